"""Rules of thumb, and the player who keeps them.

A habit is a measure of the table that a turn leaves: the lower, the better. The player weighs the
measures of each place where a chain could stop, and takes the stop with the fewest points.
docs/caddie.md describes the habits, and docs/measurements.md says what each is worth.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from golf.analysis.plays import chains_in
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, PICKS
from golf.engine.rules import Rules

CHAIN, TALL, ENDS, RUN, ANSWER, CROWD = "chain", "tall", "ends", "run", "answer", "crowd"
RANKS = range(ACE, KING + 1)
RUN_SEEN = 6
"""How much of a run counts. Seeing further would score better, but people can't be asked to."""

Weights: TypeAlias = Mapping[str, float]
"""The habits that a player keeps, each with the points for one unit of its measure."""


@cache
def hosts(rank: int, rules: Rules) -> tuple[int, ...]:
    """The ranks that a card of this rank can go on."""
    return tuple(host for host in RANKS if rank in rules.ranks_on(host))


def cards_left(stop: Sight) -> int:
    return sum(map(len, stop.columns))


def unevenness(stop: Sight) -> float:
    """The squares of the columns' differences from their mean height."""
    return sum(len(column) ** 2 for column in stop.columns) - cards_left(stop) ** 2 / COLUMNS


def ends_left(stop: Sight) -> int:
    return sum(column.count(ACE) + column.count(KING) for column in stop.columns)


def longest_run(stop: Sight, first_ranks: Container[int]) -> str:
    """The picks of the longest run that begins with one of these ranks, as far as RUN_SEEN."""
    columns, heights = stop.columns, [len(column) for column in stop.columns]
    ranks_on = stop.rules.ranks_on

    def longest(fitting: Container[int], most: int) -> str:
        best = ""
        for at, height in enumerate(heights):
            if len(best) < most and height and (rank := columns[at][height - 1]) in fitting:
                heights[at] -= 1
                best = max(best, PICKS[at] + longest(ranks_on(rank), most - 1), key=len)
                heights[at] += 1
        return best

    return longest(first_ranks, RUN_SEEN)


def ready_run(stop: Sight) -> str:
    """The picks of the longest run on the table whose first card fits a card still to come."""
    return longest_run(stop, {rank for draw in stop.stock for rank in stop.rules.ranks_on(draw)})


def dead_draws(stop: Sight) -> list[int]:
    """The cards still to come on which no uncovered card would go."""
    answered = {host for column in stop.columns if column for host in hosts(column[-1], stop.rules)}
    return [rank for rank in stop.stock if rank not in answered]


def rank_counts(stop: Sight) -> list[int]:
    """How many cards of each rank are on the table, indexed by the rank."""
    counts = [0] * (KING + 1)
    for column in stop.columns:
        for rank in column:
            counts[rank] += 1
    return counts


def crowding(stop: Sight) -> float:
    """High when the commonest ranks on the table outnumber the cards there that they go on."""
    counts, mean, total = rank_counts(stop), cards_left(stop) / len(RANKS), 0.0
    for rank in RANKS:
        # A rank with one neighbour is compared with it twice, or it would always look crowded.
        near = hosts(rank, stop.rules)
        total += (counts[rank] - mean) * (counts[rank] - counts[near[0]] - counts[near[-1]])
    return total


MEASURES: dict[str, Callable[[Sight], float]] = {
    CHAIN: cards_left,
    TALL: unevenness,
    ENDS: ends_left,
    RUN: lambda stop: -len(ready_run(stop)),
    ANSWER: lambda stop: len(dead_draws(stop)) / sum(stop.in_stock),
    CROWD: crowding,
}


def taught(rules: Rules) -> Weights:
    """The habits that are worth something in these rules."""
    return {habit: each.weight for habit, each in PROFILES[rules.name].habits.items()}


def without(weights: Weights, *habits: str) -> Weights:
    return {habit: weight for habit, weight in weights.items() if habit not in habits}


def measures(stop: Sight) -> dict[str, float]:
    """When the game ends with this turn, only the cards left matter."""
    if any(stop.in_stock) and any(stop.columns):
        return {habit: measure(stop) for habit, measure in MEASURES.items()}
    return dict.fromkeys(MEASURES, 0.0) | {CHAIN: cards_left(stop)}


class Play(NamedTuple):
    picks: str
    runs_out: bool
    measures: dict[str, float]

    def points(self, weights: Weights) -> float:
        total = 0.0
        # `sum` rounds differently from one version of Python to the next.
        for habit, weight in weights.items():
            total += weight * self.measures[habit]
        return total


def plays(sight: Sight) -> Iterator[Play]:
    for picks, runs_out in chains_in(sight):
        yield Play(picks, runs_out, measures(sight.after(picks)))


def favourite(options: list[Play], weights: Weights) -> Play:
    """A win, or else the fewest points. One who doesn't count the cards never stops early."""
    open_to = (play for play in options if play.runs_out or CHAIN in weights)
    return min(open_to, key=lambda play: (play.measures[CHAIN] > 0, play.points(weights)))


def by_habit(sight: Sight, weights: Weights) -> str:
    """The picks of a player who keeps these habits and does nothing else."""
    return favourite(list(plays(sight)), weights).picks
