"""Everything that can happen in a puzzle, worked out once, so that each verdict is a look-up.

A set of tableaus is one integer, as in tableaus.py, so a pick is made in all of them at once.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import combinations
from operator import and_, or_
from typing import TypeAlias

from golf.analysis.plays import chains
from golf.analysis.tableaus import Layer, Tableaus
from golf.analysis.work import Work
from golf.engine.cards import ACE, KING
from golf.engine.position import Position

Stock: TypeAlias = tuple[int, ...]
"""The ranks still to come, lowest first."""
Starts: TypeAlias = Callable[[int], Layer]
"""Gives a set of tableaus for the rank of the waste card that a turn starts on."""
_EVERY_TABLEAU: Layer = ~0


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

    @cached_property
    def _nothing_fits(self) -> dict[int, Layer]:
        """For each waste card, the tableaus in which no card goes on it."""
        found = dict.fromkeys(range(ACE, KING + 1), _EVERY_TABLEAU)
        for waste in found:
            for rank, mask, _ in self._picks:
                if rank in self._ranks_on(waste):
                    found[waste] &= ~mask
        return found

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

    def before(self, stops: Layer, *, must_run_out: bool = False) -> Work[Starts]:
        """Find, for any waste card, the tableaus from which a turn can end at one of these.

        With `must_run_out`, a turn can't end while a card still fits.
        """
        by_first_pick: dict[int, Layer] = {}

        def starts(waste: int) -> Layer:
            found = stops & self._nothing_fits[waste] if must_run_out else stops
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

    def risks(self, stock: Stock) -> Work[dict[Stock, Starts]]:
        """For each part of the stock, find where taking all that fits can lose in some order."""
        uncleared = ~(1 << self.tableaus.cleared)
        risks: dict[Stock, Starts] = {(): (yield from self.before(uncleared, must_run_out=True))}
        for size in range(1, len(stock) + 1):
            for part in dict.fromkeys(combinations(stock, size)):
                stops = reduce(or_, (risks[rest](rank) for rank, rest in draws_from(part)))
                risks[part] = yield from self.before(stops, must_run_out=True)
        return risks


@dataclass(frozen=True, eq=False)
class Proof:
    """It answers for any position that can follow the one that it was made from."""

    turns: Turns
    sure: dict[Stock, Layer]
    risks: dict[Stock, Starts]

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
        """Whether every way of taking all that fits wins from here, whatever comes."""
        at_risk = self.risks[stock_of(position)](position.waste[-1].rank)
        return not self.turns.only(position) & at_risk


def prove(start: Position) -> Work[Proof]:
    turns, stock = Turns(start), stock_of(start)
    sure = yield from turns.wins(stock, whatever_comes=True)
    return Proof(turns, sure, (yield from turns.risks(stock)))
