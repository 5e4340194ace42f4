"""Exact fair play: the best that can be done without knowing the order of the stock.

Every card is drawn in the end, so one on which nothing left can go changes nothing, and two that
take the same cards are alike. Counting the stock by those kinds is what makes an ending quick.
"""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from golf.analysis.features import WIN
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.cards import ACE, KING
from golf.engine.rules import Rules

ALWAYS_CARDS, ALWAYS_DRAWS = 6, 3
"""With so few cards on the table, or in the stock, an ending is always worked out."""
AFFORDABLE = 40_000
"""So is any other whose tableaus times its stocks are this few. It is about as slow as a search."""
_MOST_KEPT = 40_000
_EFFORT_PER_SLICE = 25
_BITS = 5

Stock = int
"""For one table: the count of each kind of draw, in _BITS bits."""


class Value(NamedTuple):
    """Of a table just before a draw. The greater is the better."""

    worth: float
    spare: float
    """The share of the stock that a win leaves, counting one card more than there is."""
    win_chance: float
    strokes: float


class Table:
    """A tableau without what never matters: its suits, and the order of its columns."""

    def __init__(self, columns: tuple[tuple[int, ...], ...], search: "Endings") -> None:
        self.columns, self._search = columns, search
        self.cards_left = sum(map(len, columns))
        ranks = {rank for column in columns for rank in column}
        kinds: dict[frozenset[int], int] = {}
        self.units = [0] * (KING + 1)
        """By a draw's rank: what it adds to a Stock. It is 0 if nothing here goes on it."""
        self._samples: list[int] = []
        for draw, takes in search.takes:
            if kind := takes & ranks:
                if kind not in kinds:
                    kinds[kind] = 1 << _BITS * len(kinds)
                    self._samples.append(draw)
                self.units[draw] = kinds[kind]
        self.values = {0: _final(self.cards_left)}
        self._stops: dict[int, list[Table]] = {}

    def stock(self, draws: Iterable[tuple[int, int]]) -> Stock:
        """From each rank and its count."""
        return sum([self.units[rank] * count for rank, count in draws])

    def draws(self, stock: Stock) -> list[tuple[int, int]]:
        """A rank of each kind that is in the stock, and how many cards are of that kind."""
        counts = ((rank, stock // self.units[rank] % (1 << _BITS)) for rank in self._samples)
        return [each for each in counts if each[1]]

    def stops(self, waste: int) -> list["Table"]:
        """Where a chain on this waste card can stop, the barest first, and this table last."""
        if waste not in self._stops:
            found, fitting = [self], self._search.rules.ranks_on(waste)
            for at, column in enumerate(self.columns):
                if column[-1] in fitting:
                    rest = (*self.columns[:at], column[:-1], *self.columns[at + 1 :])
                    found += self._search.table(rest).stops(column[-1])
            found = sorted(dict.fromkeys(found), key=lambda table: table.cards_left)
            self._stops[waste] = found if found[0].cards_left else found[:1]
        return self._stops[waste]

    def forget_stops(self) -> None:
        self._stops.clear()


class Endings:
    """The tables that have been met in one rule set. A value depends on nothing but its table."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.takes = [(rank, frozenset(rules.ranks_on(rank))) for rank in range(ACE, KING + 1)]
        self._tables: dict[tuple[tuple[int, ...], ...], Table] = {}
        self.kept = self._effort = 0

    def table(self, columns: Iterable[tuple[int, ...]]) -> Table:
        key = tuple(sorted(filter(None, columns)))
        if key not in self._tables:
            self._tables[key] = Table(key, self)
            self.kept, self._effort = self.kept + 8, self._effort + 2
        return self._tables[key]

    def forget(self) -> None:
        """Tables refer to one another, so they would linger until garbage is collected."""
        for table in self._tables.values():
            table.forget_stops()
        self._tables.clear()

    def is_slice_over(self) -> bool:
        """Count a step of work, and say whether it is time to pause."""
        self._effort = self._effort + 1 if self._effort < _EFFORT_PER_SLICE else 0
        return not self._effort

    def value(self, table: Table, stock: Stock) -> Work[Value]:
        if stock in table.values:
            return table.values[stock]
        if self.is_slice_over():
            yield
        draws, stocks = table.draws(stock), dict[Table, Stock]()
        size = spare = wins = strokes = 0.0
        for rank, count in draws:
            best = None
            for stop in table.stops(rank):
                if stop not in stocks:
                    stocks[stop] = stop.stock(draws)
                rest = stocks[stop] - stop.units[rank]
                found = stop.values.get(rest) or (yield from self.value(stop, rest))
                if best is None or found > best:
                    best = found
            assert best
            size += count
            spare += count * best.spare
            wins += count * best.win_chance
            strokes += count * best.strokes
        # Rounding lets equal plays tie, whatever order their sums were made in.
        worth = round((WIN * wins - strokes) / size, 9)
        table.values[stock] = Value(worth, spare / (size + 1), wins / size, strokes / size)
        self.kept += 1
        return table.values[stock]


_searches: dict[Rules, Endings] = {}


def ending_of(sight: Sight) -> tuple[Endings, Table, Stock]:
    if sight.rules not in _searches or _searches[sight.rules].kept > _MOST_KEPT:
        while _searches:
            _searches.popitem()[1].forget()
        _searches[sight.rules] = Endings(sight.rules)
    search = _searches[sight.rules]
    table = search.table(sight.columns)
    return search, table, table.stock(enumerate(sight.in_stock, ACE))


def is_ending(sight: Sight, affordable: int = AFFORDABLE) -> bool:
    """Whether exact play is within reach."""
    _, table, stock = ending_of(sight)
    if table.cards_left <= ALWAYS_CARDS or sum(sight.in_stock) <= ALWAYS_DRAWS:
        return True
    tableaus = prod(len(column) + 1 for column in table.columns)
    return tableaus * prod(count + 1 for _, count in table.draws(stock)) <= affordable


def exact(stop: Sight) -> Work[Value]:
    """The value of ending the turn here."""
    search, table, stock = ending_of(stop)
    return search.value(table, stock)


def _final(cards_left: int) -> Value:
    return Value(-cards_left, 0.0, 0.0, cards_left) if cards_left else Value(WIN, 1.0, 1.0, 0.0)
