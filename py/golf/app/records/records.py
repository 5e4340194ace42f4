"""All that changes as someone plays, as one value: a change is saved whole or not at all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from golf.app.model.hand import Hand
from golf.app.model.log import LAST_STAMP, Entry, day_in_utc
from golf.app.model.marks import Mark
from golf.app.model.round import Round
from golf.app.records.parts import COPIES_KEPT, PARTS, WATCHED_KEPT, Parts

_SLACK = 600
"""Seconds. Stamps run a little ahead of the clock when many are given out at once."""
GIVEN_UP_KEPT = 100
"""How many given-up games can be had back. A game that was only left is kept for good."""


class Records(Parts):
    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.table, *self.unfinished

    def round_in_play(self, wanted: Callable[[Round], bool]) -> Round | None:
        """Return the latest such round that has a hole to play."""
        in_play = (each for each in self.rounds if not (each.complete or each.given_up))
        return next(filter(wanted, in_play), None)

    def next_stamp(self, now: int) -> int:
        """Seconds since 1970, but always later than the last, whatever the clock does."""
        return min(max(now, self.stamp + 1), LAST_STAMP)

    def with_table(self, hand: Hand) -> "Records":
        return replace(self, table=hand)

    def with_round(self, latest: Round, instead_of: Round | None = None) -> "Records":
        others = (each for each in self.rounds if each != (instead_of or latest))
        return replace(self, rounds=(latest, *others))

    def with_log(self, entries: Sequence[Entry]) -> "Records":
        """With all that follows from these entries: the latest stamp, dailies and leaderboards."""
        if not entries:
            return self
        last = max(entries, key=lambda entry: entry.stamp)
        return replace(
            self,
            stamp=max(self.stamp, last.stamp),
            dailies=self.dailies.adding(entries),
            friends=self.friends.with_entries(entries, day_in_utc(last)),
        )

    def knowing_copy(self, fingerprint: str) -> "Records":
        """Remember a copy that this device has made or taken in."""
        if fingerprint in self.copies:
            return self
        return replace(self, copies=(*self.copies, fingerprint)[-COPIES_KEPT:])

    def off_the_table(self) -> "Records":
        """With the table's game listed among the unfinished ones, if it is one."""
        return replace(self, unfinished=tuple(hand for hand in self.hands if hand.unfinished))

    def split_by_clear(self) -> tuple["Records", "Records"]:
        """What stays when the statistics are cleared, and what goes."""
        nothing = Records(table=Hand(self.table.game.rewound(0)))
        names = [name for name, part in PARTS.items() if part.cleared]
        stays = replace(self, **{name: getattr(nothing, name) for name in names})
        return stays, replace(nothing, **{name: getattr(self, name) for name in names})

    def switched(self, hand: Hand, now: int) -> "Records":
        """With this hand on the table. The one that was there is kept, and nothing is counted."""
        stamp = self.next_stamp(now)
        left = (self.table,) if self.table.unfinished else ()
        unfinished = trimmed(other for other in left + self.unfinished if other.key != hand.key)
        return replace(
            self,
            table=replace(hand, stamp=stamp, marks=hand.marks - {Mark.GIVEN_UP}),
            unfinished=unfinished,
            rounds=tuple(each for each in self.rounds if not each.complete or _ends_on(each, hand)),
            stamp=stamp,
        )

    def given_up(self, now: int) -> "Records":
        """With the game on the table logged as given up, if it was begun and has never ended."""
        hand = self.table
        if not hand.unfinished:
            return self
        records = self.with_table(hand.marked(Mark.GIVEN_UP))
        if hand.fewest_logged is not None:
            return records
        return records.logging(hand.result(self.next_stamp(now)), now)

    def played(self, hand: Hand, now: int) -> "Records":
        """The records after a move, with a result if the move ended the game."""
        # What one try shows of the stock, another try at the same deal can use.
        if Mark.OTHER_TRY in hand.marks:
            hand = hand.marked(Mark.PEEK)
        unfinished = self._marking(hand.game.deal, Mark.OTHER_TRY)
        records = replace(self, table=hand, unfinished=unfinished)
        return records._ended(now) if hand.over else records

    def having_watched(self, deal: int) -> "Records":
        """After stepping through someone else's game, which shows the order of its stock."""
        if deal in self.watched:
            return self
        table = self.table
        if table.game.deal == deal and not table.over:
            table = table.marked(Mark.PEEK if table.begun else Mark.REPEAT)
        watched = (*self.watched, deal)[-WATCHED_KEPT:]
        return replace(
            self, table=table, unfinished=self._marking(deal, Mark.PEEK), watched=watched
        )

    def _marking(self, deal: int, mark: Mark) -> tuple[Hand, ...]:
        hands = self.unfinished
        if all(hand.game.deal != deal or mark in hand.marks for hand in hands):
            return hands
        return tuple(hand.marked(mark) if hand.game.deal == deal else hand for hand in hands)

    def _ended(self, now: int) -> "Records":
        """After Undo, another ending is logged only if it is better."""
        hand = self.table
        result = hand.result(self.next_stamp(now))
        if hand.fewest_logged is not None and hand.fewest_logged <= result.score:
            return self
        records = self.with_table(replace(hand, fewest_logged=result.score))
        return records.logging(result, now)

    def logging(self, entry: Entry, now: int) -> "Records":
        if entry.stamp > now + _SLACK:
            entry = entry._replace(ahead=entry.stamp - max(0, now))
        return replace(self, unfiled=(*self.unfiled, entry)).with_log([entry])


def _ends_on(played: Round, hand: Hand) -> bool:
    return played.game(played.holes).is_same_deal(hand.game)


def trimmed(hands: Iterable[Hand]) -> tuple[Hand, ...]:
    """These hands, less the oldest given-up ones when there are too many."""
    kept, given_up = [], 0
    for hand in hands:
        given_up += hand.given_up
        if not hand.given_up or given_up <= GIVEN_UP_KEPT:
            kept.append(hand)
    return tuple(kept)
