"""The habit that makes one play better than another, and the cards that show it.

With six habits, one of them favours almost any play. So a habit is named only when they all
together prefer the better play, and then the one that prefers it most, if it has cards to show.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from golf.analysis import habits
from golf.analysis.habits import (
    Play,
    dead_draws,
    hosts,
    measures,
    rank_counts,
    ready_run,
    taught,
)
from golf.analysis.sight import Sight
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, PICKS

Place: TypeAlias = tuple[int, int]
"""A card's column and its row, each from 0."""


class Point(Enum):
    """What the better play does, and the other doesn't. `number` is the evidence's."""

    TAKES_MORE = auto()
    """It takes `number` more cards."""
    DIGS = auto()
    """It takes the card, from a column that the other leaves `number` high, above the mean."""
    SPARES_SHORT = auto()
    """It leaves the card, in a column that the other brings below the mean."""
    SHEDS = auto()
    """It takes the card, an ace or a king."""
    READIES = auto()
    """It leaves these cards as a run, which a card to come can start."""
    COVERS = auto()
    """It leaves the card uncovered, for `number` cards to come on which the other has no play."""
    THINS = auto()
    """It takes the card, one of `number` of a rank that outnumbers each of its neighbours."""
    SPARES_HOST = auto()
    """It leaves the card for the `number` others, which go on it and outnumber its rank."""


class Evidence(NamedTuple):
    point: Point
    places: tuple[Place, ...]
    """The card that it is about comes first."""
    number: int = 0


class Blame(NamedTuple):
    habit: str
    evidence: Evidence


def blame(sight: Sight, better: str, other: str) -> Blame | None:
    """The habit that the picks `better` keep and the picks `other` break, if there is one."""
    good, poor, weights = sight.after(better), sight.after(other), taught(sight.rules)
    ours, theirs = (Play("", False, measures(stop)) for stop in (good, poor))
    if not any(good.columns):
        weights = {habits.CHAIN: 1}
    if ours.points(weights) >= theirs.points(weights):
        return None
    gains = {
        habit: weight * (theirs.measures[habit] - ours.measures[habit])
        for habit, weight in weights.items()
    }
    for habit in sorted(gains, key=gains.__getitem__, reverse=True):
        if gains[habit] > 0 and (found := list(_EVIDENCE[habit](sight, good, poor))):
            return Blame(habit, max(found, key=lambda evidence: evidence.number))
    return None


def places_of(sight: Sight, picks: str) -> tuple[Place, ...]:
    """Where the cards lie that these picks take, in their order."""
    return tuple(
        (PICKS.index(pick), len(sight.columns[PICKS.index(pick)]) - 1 - picks[:made].count(pick))
        for made, pick in enumerate(picks)
    )


def _cards(stop: Sight) -> dict[Place, int]:
    return {
        (at, row): rank for at, column in enumerate(stop.columns) for row, rank in enumerate(column)
    }


def _only_in(one: Sight, other: Sight) -> dict[Place, int]:
    """The cards that one stop has and the other hasn't, those nearest to being uncovered first."""
    shared = _cards(other)
    return {place: rank for place, rank in reversed(_cards(one).items()) if place not in shared}


def _chain(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    more = habits.cards_left(poor) - habits.cards_left(good)
    yield Evidence(Point.TAKES_MORE, tuple(_only_in(poor, good)), more)


def _tall(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    mean = habits.cards_left(poor) / COLUMNS
    for at, (ours, theirs) in enumerate(zip(good.columns, poor.columns, strict=True)):
        if len(ours) < len(theirs) > mean:
            yield Evidence(Point.DIGS, ((at, len(theirs) - 1),), len(theirs))
        elif len(ours) > len(theirs) < mean:
            yield Evidence(Point.SPARES_SHORT, ((at, len(theirs)),))


def _ends(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    for place, rank in _only_in(poor, good).items():
        if rank in (ACE, KING) and rank_counts(good)[rank] < rank_counts(poor)[rank]:
            yield Evidence(Point.SHEDS, (place,))


def _run(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    if len(run := ready_run(good)) > 1:
        yield Evidence(Point.READIES, places_of(good, run))


def _answer(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    missed = dead_draws(poor)
    for at, column in enumerate(good.columns):
        if column and (draws := sum(draw in hosts(column[-1], start.rules) for draw in missed)):
            yield Evidence(Point.COVERS, ((at, len(column) - 1),), draws)


def _covers(upper: Place, lower: Place) -> bool:
    return upper[0] == lower[0] and upper[1] > lower[1]


def _crowd(start: Sight, good: Sight, poor: Sight) -> Iterator[Evidence]:
    counts, ours, theirs = map(rank_counts, (start, good, poor))
    for place, rank in _only_in(poor, good).items():
        rivals = max(1, *(counts[host] for host in hosts(rank, start.rules)))
        if ours[rank] < theirs[rank] and counts[rank] > rivals:
            twins = [at for at, each in _cards(start).items() if each == rank and at != place]
            yield Evidence(Point.THINS, (place, *twins), counts[rank])
    for place, rank in _only_in(good, poor).items():
        fitting = [at for at, each in _cards(good).items() if each in start.rules.ranks_on(rank)]
        needy = [at for at in fitting if not _covers(at, place)]
        if theirs[rank] < ours[rank] < len(needy):
            yield Evidence(Point.SPARES_HOST, (place, *needy), len(needy))


_EVIDENCE: dict[str, Callable[[Sight, Sight, Sight], Iterator[Evidence]]] = {
    habits.CHAIN: _chain,
    habits.TALL: _tall,
    habits.ENDS: _ends,
    habits.RUN: _run,
    habits.ANSWER: _answer,
    habits.CROWD: _crowd,
}
