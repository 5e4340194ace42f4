"""All that changes as someone plays, as one value: a change is saved whole or not at all."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from golf.app.model.drills import Drills
from golf.app.model.hand import Hand
from golf.app.model.marks import HELP, Mark
from golf.app.model.result import Result
from golf.app.model.rival import Rival
from golf.app.model.round import Round, Score
from golf.app.model.settings import Settings

Entry = Result | Round
"""A line of the log."""

GIVEN_UP_KEPT = 100
"""How many given-up games can be had back. A game that was only left is kept for good."""
WATCHED_KEPT = 200
LAST_STAMP = 10**15


@dataclass(frozen=True)
class Records:
    settings: Settings
    table: Hand
    unfinished: tuple[Hand, ...] = ()
    """Latest first."""
    rounds: tuple[Round, ...] = ()
    """Those in play, latest first, and a complete one while its last hole is on the table."""
    unfiled: tuple[Entry, ...] = ()
    """The end of the log. An entry is saved in one write with its move, and filed later."""
    stamp: int = 0
    """The latest that was given out."""
    watched: tuple[int, ...] = ()
    """Deals whose stock was seen in someone else's game."""
    last_daily: date | None = None
    copied: date | None = None
    """When the records last left this device."""
    drills: Drills = Drills()  # noqa: RUF009  # a tuple, so it can be shared

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.table, *self.unfinished

    def round_of(self, hand: Hand) -> Round | None:
        """The round that a hand is a hole of, unless that has moved on without it."""
        if hand.hole:
            for each in self.rounds:
                if each.id == hand.hole.round_id and hand.hole.number - len(each.scores) in (0, 1):
                    return each
        return None

    def rival_of(self, hand: Hand) -> Rival | None:
        """The rival, with only the game that they played on this hand's deal."""
        played = self.round_of(hand)
        if played and played.rival and hand.hole:
            return played.rival._replace(games=(played.rival.games[hand.hole.number - 1],))
        return hand.rival

    def next_stamp(self, now: int) -> int:
        """Seconds since 1970, but always later than the last, whatever the clock does."""
        return min(max(now, self.stamp + 1), LAST_STAMP)

    def with_table(self, hand: Hand) -> "Records":
        return replace(self, table=hand)

    def with_round(self, latest: Round, instead_of: Round | None = None) -> "Records":
        others = (each for each in self.rounds if each != (instead_of or latest))
        return replace(self, rounds=(latest, *others))

    def switched(self, hand: Hand, now: int) -> "Records":
        """With this hand on the table. The one that was there is kept, and nothing is counted."""
        stamp = self.next_stamp(now)
        left = (self.table,) if self.table.unfinished else ()
        unfinished = trimmed(other for other in left + self.unfinished if other.path != hand.path)
        played = self.round_of(hand)
        return replace(
            self,
            table=replace(hand, stamp=stamp, marks=hand.marks - {Mark.GIVEN_UP}),
            unfinished=unfinished,
            rounds=tuple(each for each in self.rounds if each is played or not each.complete),
            stamp=stamp,
        )

    def given_up(self, now: int) -> "Records":
        """With the game on the table logged as given up, if it was begun and has never ended."""
        hand = self.table
        if not hand.unfinished:
            return self
        records = self.with_table(hand.marked(Mark.GIVEN_UP))
        if hand.logged is not None:
            return records
        return records._logging(hand.result(self.next_stamp(now)))

    def played(self, hand: Hand, now: int) -> "Records":
        """The records after a move, with a result if the move ended the game."""
        # What one try shows of the stock, another try at the same deal can use.
        if Mark.OTHER_TRY in hand.marks:
            hand = hand.marked(Mark.PEEK)
        unfinished = self._marking(hand.game.deal, Mark.OTHER_TRY)
        records = replace(self, table=hand, unfinished=unfinished)
        return records._ended(now) if hand.over else records

    def having_finished(self, dailies: Iterable[date | None], today: date) -> "Records":
        """With these daily deals noted as finished. If today's is one, it stays the latest."""
        days = {day for day in (self.last_daily, *dailies) if day}
        return replace(self, last_daily=today if today in days else max(days, default=None))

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
        """The first ending stands. A later one is a repeat, and is logged only if it is better."""
        hand, strokes = self.table, self.table.game.position.cards_left
        if (logged := hand.logged) is not None:
            hand = hand.marked(Mark.REPEAT)
            if logged <= strokes:
                return self.with_table(hand)
        records = self.with_table(replace(hand, logged=strokes))
        records = records._logging(hand.result(self.next_stamp(now)))
        return records._scored(now)

    def _scored(self, now: int) -> "Records":
        hand, before = self.table, self.round_of(self.table)
        if not (before and hand.hole and len(before.scores) < hand.hole.number):
            return self
        score = Score(hand.game.position.cards_left, moves=hand.game.moves)
        after = before._replace(
            stamp=self.next_stamp(now),
            scores=(*before.scores, score),
            marks=before.marks | (hand.marks & HELP),
        )
        records = replace(self.with_round(after, before), stamp=after.stamp)
        return records._logging(after) if after.complete else records

    def _logging(self, entry: Entry) -> "Records":
        return replace(self, unfiled=(*self.unfiled, entry), stamp=entry.stamp)


def trimmed(hands: Iterable[Hand]) -> tuple[Hand, ...]:
    """These hands, less the oldest given-up ones when there are too many."""
    kept, given_up = [], 0
    for hand in hands:
        given_up += Mark.GIVEN_UP in hand.marks
        if Mark.GIVEN_UP not in hand.marks or given_up <= GIVEN_UP_KEPT:
            kept.append(hand)
    return tuple(kept)
