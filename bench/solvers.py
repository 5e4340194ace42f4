"""Simulated solvers of puzzles, who see more or less far and sometimes err."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from golf.analysis.habits import cards_left, hosts
from golf.analysis.plays import chains_in
from golf.analysis.proofs import is_sure
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.engine.cards import ACE
from golf.engine.position import DRAW, Position


class Option(NamedTuple):
    picks: str
    runs_out: bool
    depth: int | None
    """The draws that one must look ahead to see that it is wrong. None if it is right."""


@cache
def options(sight: Sight) -> list[Option]:
    def depth(stop: Sight) -> int | None:
        if finish(is_sure(stop)):
            return None
        return next(draws for draws in range(len(stop.stock) + 1) if _looks_lost(stop, draws))

    return [Option(*chain, depth(sight.after(chain.picks))) for chain in chains_in(sight)]


def after_each_draw(stop: Sight) -> list[Sight]:
    def without(rank: int) -> tuple[int, ...]:
        return tuple(count - (each == rank) for each, count in enumerate(stop.in_stock, ACE))

    return [replace(stop, waste=rank, in_stock=without(rank)) for rank in dict.fromkeys(stop.stock)]


@cache
def _looks_lost(stop: Sight, draws: int) -> bool:
    """Where looking ahead ends, a table is lost if some rank has too few cards to go on."""
    on_table = Counter(rank for column in stop.columns for rank in column)
    in_play = on_table + Counter(stop.stock)
    if not (on_table and stop.stock):
        return bool(on_table)
    if any(n > sum(in_play[h] for h in hosts(rank, stop.rules)) for rank, n in on_table.items()):
        return True
    return draws > 0 and any(
        all(_looks_lost(drawn.after(picks), draws - 1) for picks, _ in chains_in(drawn))
        for drawn in after_each_draw(stop)
    )


class Solver(NamedTuple):
    sight: int
    """How many draws it looks ahead. With -1 it checks nothing."""
    care: float
    """Its chance of keeping each card in mind."""
    whim: float
    """The standard deviation of the error in its liking for a chain. A card taken is worth 1."""

    def solves(self, position: Position, dice: Random) -> bool:
        while position.cards_left:
            chosen = self._choice(_sight_of(position), dice)
            if chosen.depth is not None:
                return False
            position = _after(position, chosen.picks)
        return True

    def _choice(self, sight: Sight, dice: Random) -> Option:
        """The first that it sees no fault in. It thinks of stopping early only after the rest."""
        cards = cards_left(sight)

        def liking(option: Option) -> tuple[bool, float]:
            return option.runs_out, len(option.picks) + dice.gauss(0, self.whim)

        def sees_fault(option: Option) -> bool:
            if option.depth is None or option.depth > self.sight:
                return False
            return bool(dice.random() < self.care ** (cards * (1 + option.depth)))

        liked = sorted(options(sight), key=liking, reverse=True)
        return next(option for option in liked if not sees_fault(option))


_sight_of = cache(Sight.of)


@cache
def _after(position: Position, picks: str) -> Position:
    end = position.after(picks)
    return end.play(DRAW) if end.cards_left else end


def forget() -> None:
    for kept in (options, _looks_lost, _sight_of, _after):
        kept.cache_clear()


FITTED = (
    Solver(-1, 0.0, 1.0),
    Solver(-1, 0.0, 10.0),
    Solver(-1, 0.0, 3.0),
    Solver(0, 0.95, 2.0),
    Solver(1, 0.93, 3.0),
    Solver(1, 0.98, 1.0),
    Solver(2, 0.96, 2.0),
    Solver(2, 0.99, 1.0),
    Solver(3, 0.98, 2.0),
    Solver(3, 0.995, 1.0),
    Solver(5, 0.99, 2.0),
    Solver(5, 0.998, 1.0),
)
"""Those that the ratings are fitted to. The first, who likes long chains, is rated 1,000."""

HELD_OUT = (
    Solver(-1, 0.0, 6.0),
    Solver(0, 0.7, 0.7),
    Solver(1, 0.985, 0.7),
    Solver(4, 0.999, 0.7),
    Solver(5, 1.0, 0.7),
)
"""Weakest first, and spread over the lists. The last is never wrong."""
