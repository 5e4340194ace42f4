"""Why a play gives up a sure win: the draws that beat it, and the card that they strand."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from golf.analysis.plays import chains_in
from golf.analysis.proofs import is_hopeless, is_sure
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.cards import ACE


class Refutation(NamedTuple):
    draws: tuple[int, ...]
    """The fewest ranks after which it is lost. With none, it is lost whatever comes."""
    stranded: tuple[int, int] | None
    """The column and the row of a card that then can never be taken, if any one can't."""
    is_guess: bool = False
    """Whether no order beats it outright. After the one draw, the player would have to guess."""


def refute(stop: Sight) -> Work[Refutation]:
    """For the end of a turn after which the win isn't sure."""
    fronts: list[tuple[tuple[int, ...], set[Sight]]] = [((), {stop})]
    for draws, stops in fronts:
        for each in stops:
            if not (yield from is_hopeless(each)):
                break
        else:
            return Refutation(draws, (yield from _stranded(stops)))
        fronts += (((*draws, rank), after) for rank, after in _after_a_draw(stops))
    for rank, stops in _after_a_draw({stop}):
        for each in stops:
            if (yield from is_sure(each)):
                break
        else:
            return Refutation((rank,), None, is_guess=True)
    raise AssertionError("The win is sure.")


def _after_a_draw(stops: set[Sight]) -> Iterator[tuple[int, set[Sight]]]:
    """Each rank that may come, and every stop that can follow it. All have one stock."""
    some = next(iter(stops))
    for rank in dict.fromkeys(some.stock):
        rest = tuple(count - (each == rank) for each, count in enumerate(some.in_stock, ACE))
        drawn = [replace(stop, waste=rank, in_stock=rest) for stop in stops]
        after = (each.after(picks) for each in drawn for picks, _ in chains_in(each))
        yield rank, {replace(each, waste=0) for each in after}


def _stranded(stops: set[Sight]) -> Work[tuple[int, int] | None]:
    by_stock, lowest = {next(iter(stops)).in_stock: stops}, list(next(iter(stops)).columns)
    while by_stock:
        reached = by_stock.pop(max(by_stock, key=sum))
        for each in reached:
            lowest = [min(pair, key=len) for pair in zip(lowest, each.columns, strict=True)]
        for _, after in _after_a_draw(reached):
            by_stock.setdefault(next(iter(after)).in_stock, set()).update(after)
            yield
    return next(((at, len(column) - 1) for at, column in enumerate(lowest) if column), None)
