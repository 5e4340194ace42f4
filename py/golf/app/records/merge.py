"""Merging two devices' records, or two tabs', losing nothing and doubling nothing."""

from dataclasses import replace

from golf.app.model.hand import Hand
from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.round import Round
from golf.app.records.parts import PARTS
from golf.app.records.records import Records, trimmed


def merge(ours: Records, theirs: Records, log: Log) -> Records:
    """Merge each part by its own rule. Then `log`, which is both sides', says what is finished."""
    sides = vars(ours.off_the_table()), vars(theirs.off_the_table())
    parts = {name: part.merge(*(side[name] for side in sides)) for name, part in PARTS.items()}
    merged = Records(**parts)
    done = [entry for entry in log if isinstance(entry, Round)]
    rounds = [each for each in merged.rounds if not any(_covers(other, each) for other in done)]
    rounds += [each for each in ours.rounds if each.complete and each not in rounds]
    table, unfinished = _games_in_play(ours.table, merged.unfinished, log)
    return replace(merged.with_log(log), table=table, unfinished=unfinished, rounds=tuple(rounds))


def _games_in_play(
    table: Hand, in_play: tuple[Hand, ...], log: Log
) -> tuple[Hand, tuple[Hand, ...]]:
    """The one on the table, and the others."""
    endings: dict[tuple[str, int], list[str]] = {}
    for result in results(log):
        if result.ended:
            endings.setdefault((result.id, result.deal), []).append(result.moves)

    def finished(hand: Hand) -> bool:
        """Whether this is an earlier moment of a game that has gone on to its end."""
        ways = endings.get((hand.id, hand.game.deal), [])
        played_on = any(not moves or moves.startswith(hand.game.moves) for moves in ways)
        return played_on and hand.fewest_logged is None

    if table.unfinished:
        table = _caught_up(table, next(h for h in in_play if h.key.startswith(table.key)))
        if finished(table):
            table = _ended_as_logged(table, log)
    elif not table.begun and any(result.deal == table.game.deal for result in results(log)):
        table = table.marked(Mark.REPEAT)
    others = (hand for hand in in_play if table.over or hand.key != table.key)
    return table, trimmed(hand for hand in others if not finished(hand))


def _caught_up(table: Hand, further: Hand) -> Hand:
    """The table's game with what a copy adds to it. Moves that were undone here stay undone."""
    if further.key == table.key:
        further = replace(further, game=table.game, undone=table.undone)
    return replace(further, marks=further.marks - {Mark.GIVEN_UP})


def _covers(done: Round, other: Round) -> bool:
    """Whether `other` is an earlier moment of this finished round."""
    return done.key.startswith(other.key) or (bool(done.old.totals) and done.id == other.id)


def _ended_as_logged(hand: Hand, log: Log) -> Hand:
    """The table's game as it ended elsewhere, or its bare deal if those moves are gone."""
    for result in results(log):
        same_try = result.id == hand.id and result.moves.startswith(hand.game.moves)
        if same_try and result.ended and result.moves:
            game, score = result.game, result.score
            return replace(hand, game=game, undone="", marks=result.marks, fewest_logged=score)
    return Hand(hand.game.rewound(0), stamp=hand.stamp, marks=frozenset({Mark.REPEAT}))
