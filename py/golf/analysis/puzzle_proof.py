"""Everything that can happen in a puzzle, worked out once, so that each verdict is a look-up.

A set of tableaus is one integer, as in tableaus.py, so a pick is made in all of them at once.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import TypeAlias

from golf.analysis.plays import chains
from golf.analysis.tableaus import Layer, Tableaus
from golf.analysis.work import Work
from golf.engine.position import DRAW, Position

Stock: TypeAlias = tuple[int, ...]
"""The ranks still to come, lowest first."""


def stock_of(position: Position) -> Stock:
    return tuple(sorted(card.rank for card in position.stock))


def draws_from(stock: Stock) -> Iterator[tuple[int, Stock]]:
    """Yield each rank that may come, with the stock that it leaves."""
    for rank in dict.fromkeys(stock):
        at = stock.index(rank)
        yield rank, stock[:at] + stock[at + 1 :]


class Turns:
    """Plays a whole turn, forwards or backwards, in a set of a puzzle's tableaus."""

    def __init__(self, start: Position) -> None:
        # With an empty last column, one layer holds every tableau.
        self.tableaus = Tableaus(replace(start, columns=(*start.columns, ())))
        self._picks = sorted(self.tableaus.picks())
        self._ranks_on = start.rules.ranks_on

    def only(self, position: Position) -> Layer:
        """Return the set that holds just this position's tableau."""
        columns = zip(position.columns, self.tableaus.ranks, self.tableaus.strides, strict=False)
        return 1 << sum((len(ranks) - len(left)) * stride for left, ranks, stride in columns)

    def after(self, starts: Layer, waste: int) -> Layer:
        """Return every tableau at which a turn on this waste card can stop."""
        stops, latest = starts, {waste: starts}
        while latest:
            before, latest = latest, {}
            for top, tableaus in before.items():
                fitting = self._ranks_on(top)
                for rank, mask, stride in self._picks:
                    if rank in fitting and (picked := (tableaus & mask) << stride):
                        latest[rank] = latest.get(rank, 0) | picked
                        stops |= picked
        return stops

    def before(self, stops: Layer) -> Work[Callable[[int], Layer]]:
        """Find, for any waste card, the tableaus from which a turn can end at one of these."""
        by_first_pick: dict[int, Layer] = {}

        def starts(waste: int) -> Layer:
            found = stops
            for rank in self._ranks_on(waste):
                found |= by_first_pick.get(rank, 0)
            return found

        while True:
            known = dict(by_first_pick)
            # Chains run up the ranks and down, so going both ways finds them in few rounds.
            for rank, mask, stride in (*self._picks, *reversed(self._picks)):
                by_first_pick[rank] = by_first_pick.get(rank, 0) | (starts(rank) >> stride) & mask
            if by_first_pick == known:
                return starts
            yield

    def wins(self, stock: Stock, *, whatever_comes: bool) -> Work[dict[Stock, Layer]]:
        """For each part of the stock, find the stops that win in every order of it, or in some."""
        cleared = 1 << self.tableaus.cleared
        wins: dict[Stock, Layer] = {(): cleared}
        starts = {}
        for size in range(1, len(stock) + 1):
            for rest in dict.fromkeys(combinations(stock, size - 1)):
                starts[rest] = yield from self.before(wins[rest])
            for part in combinations(stock, size):
                by_draw = (starts[rest](rank) for rank, rest in draws_from(part))
                wins[part] = reduce(and_ if whatever_comes else or_, by_draw)
        return wins


@dataclass(frozen=True, eq=False)
class Proof:
    """It answers for any position that can follow the one that it was made from."""

    turns: Turns
    sure: dict[Stock, Layer]

    def is_sure(self, stop: Position) -> bool:
        """Whether best play wins whatever comes, when the turn ends here."""
        return bool(self.turns.only(stop) & self.sure[stock_of(stop)])

    def best_play(self, position: Position) -> str:
        """Return the longest chain that keeps the win sure."""
        plays = (picks for picks, _ in chains(position) if self.is_sure(position.after(picks)))
        return max(plays, key=len)

    def trap(self, position: Position) -> str:
        """Return the longest chain that runs out and gives up the sure win, if there is one."""
        whole = (picks for picks, runs_out in chains(position) if runs_out)
        wrong = (picks for picks in whole if not self.is_sure(position.after(picks)))
        return max(wrong, key=len, default="")

    def cannot_go_wrong(self, position: Position) -> bool:
        """Whether every way of taking all that fits keeps the win sure, to the end of this deal."""
        waiting, seen = [position], set()
        while waiting:
            now = waiting.pop()
            key = tuple(map(len, now.columns)), now.waste[-1].rank, len(now.stock)
            if now.cards_left and key not in seen:
                seen.add(key)
                if not (now.picks or self.is_sure(now)):
                    return False
                waiting += map(now.play, now.picks or DRAW)
        return True


def prove(start: Position) -> Work[Proof]:
    turns = Turns(start)
    return Proof(turns, (yield from turns.wins(stock_of(start), whatever_comes=True)))
