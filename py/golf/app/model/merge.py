"""Joining two devices' records, or two tabs', losing nothing and doubling nothing."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from golf.app.model.challenge import gathered
from golf.app.model.hand import Hand
from golf.app.model.kinds import Dealt
from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.records import WATCHED_KEPT, Records, trimmed
from golf.app.model.round import Round

T = TypeVar("T", Hand, Round)


def merge(ours: Records, theirs: Records, log: Log) -> Records:
    """The games and rounds of both. `log` is the union of their logs; it says what is finished.

    Which side is which matters only to what is personal: the table, the settings, the day's
    practice and the copies that were made stay ours.
    """
    endings: dict[tuple[str, int], list[str]] = {}
    for result in results(log):
        if result.ended:
            endings.setdefault((result.id, result.deal), []).append(result.moves)

    def finished(hand: Hand) -> bool:
        """Whether this is an earlier moment of a game that has gone on to its end."""
        ways = endings.get((hand.id, hand.game.deal), [])
        played_on = any(not moves or moves.startswith(hand.game.moves) for moves in ways)
        return played_on and hand.logged is None

    in_play = furthest(hand for hand in ours.hands + theirs.hands if hand.unfinished)
    table = ours.table
    if table.unfinished:
        table = _caught_up(table, next(h for h in in_play if h.path.startswith(table.path)))
        if finished(table):
            table = _ended_as_logged(table, log)
    elif not table.begun and any(result.deal == table.game.deal for result in results(log)):
        table = table.marked(Mark.REPEAT)
    others = (hand for hand in in_play if table.over or hand.path != table.path)
    unfinished = trimmed(hand for hand in others if not finished(hand))

    logged = [entry for entry in log if isinstance(entry, Round)]
    rounds = [
        each
        for each in furthest(ours.rounds + theirs.rounds)
        if not any(_covers(done, each) for done in logged)
    ]
    rounds += [each for each in ours.rounds if each.complete and each not in rounds]
    return replace(
        ours,
        table=table,
        unfinished=unfinished,
        rounds=tuple(rounds),
        stamp=max(ours.stamp, theirs.stamp, log[-1].stamp if log else 0),
        watched=tuple(sorted({*ours.watched, *theirs.watched}))[-WATCHED_KEPT:],
        dailies=ours.dailies.adding(log),
        challenges=gathered(ours.challenges + theirs.challenges),
        drills=ours.drills.adding(*theirs.drills.waiting),
        tour=ours.tour.joined(theirs.tour),
        gentle={
            name: ours.gentle.get(name, Dealt()).joined(theirs.gentle.get(name, Dealt()))
            for name in {**ours.gentle, **theirs.gentle}
        },
    )


def furthest(copies: Iterable[T]) -> list[T]:
    """Latest first, without any that another has played further. Copies that parted all stay."""
    kept: list[T] = []
    # In this order a copy comes straight after one that has played it further, if any has.
    for copy in sorted(copies, key=lambda each: (each.path, *_progress(each)), reverse=True):
        if kept and kept[-1].path.startswith(copy.path):
            kept[-1] = _with_help_and_rival_of(kept[-1], copy)
        else:
            kept.append(copy)
    return sorted(kept, key=lambda each: (each.stamp, each.path), reverse=True)


def _progress(copy: Hand | Round) -> tuple[object, ...]:
    """A key that sorts copies with the same path by how much each knows, with no ties."""
    if isinstance(copy, Round):
        known = copy.theirs is not None, copy.handicap is not None, copy.handicap
        return copy.stamp, *known, copy.rival or (), repr(copy.scores)
    since = (
        copy.logged is not None,
        copy.stamp,
        Mark.UNDO in copy.marks,
        Mark.GIVEN_UP in copy.marks,
    )
    return *since, len(copy.game.moves), copy.seconds, copy.best is not None, copy.rival or ()


def _caught_up(table: Hand, further: Hand) -> Hand:
    """The table's game with what a copy adds to it. Moves that were undone here stay undone."""
    if further.path == table.path:
        further = replace(further, game=table.game, undone=table.undone)
    return replace(further, marks=further.marks - {Mark.GIVEN_UP})


def _with_help_and_rival_of(further: T, copy: T) -> T:
    """Help taken on either device counts, and a rival met on either stays."""
    marks = further.marks | (copy.marks - {Mark.GIVEN_UP})
    stamp, rival = max(further.stamp, copy.stamp), further.rival or copy.rival
    if isinstance(further, Round):
        return further._replace(marks=marks, stamp=stamp, rival=rival)
    return replace(further, marks=marks, stamp=stamp, rival=rival)


def _covers(done: Round, other: Round) -> bool:
    """Whether `other` is an earlier moment of this finished round."""
    return done.path.startswith(other.path) or (bool(done.totals) and done.id == other.id)


def _ended_as_logged(hand: Hand, log: Log) -> Hand:
    """The table's game as it ended elsewhere, or its bare deal if those moves are gone."""
    for result in results(log):
        same_try = result.id == hand.id and result.moves.startswith(hand.game.moves)
        if same_try and result.ended and result.moves:
            game, strokes = result.game, result.strokes
            return replace(hand, game=game, undone="", marks=result.marks, logged=strokes)
    return Hand(hand.game.rewound(0), stamp=hand.stamp, marks=frozenset({Mark.REPEAT}))
