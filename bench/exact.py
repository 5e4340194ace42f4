"""The exact value of the best play that never sees the order of the stock.

Let V(S, T) be the value just before a draw, with the ranks S to come and the tableau T, and let
W(S, T, r) be the value with rank r on the waste:

    W(S, T, r) = the best of V(S, T), and of W(S, T less a card that fits r, that card's rank)
    V(S, T)    = the mean, over the cards c of S, of W(S less c, T, c)

Tableaus are taken from the barest up, each with all of its stocks side by side.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations
from typing import NamedTuple

from golf.analysis.features import links_of
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, ROWS, Position
from tools.train.compiled import Array, compiled, inner_loop, np


@dataclass(frozen=True)
class Goal:
    """What an ending is worth: so much for a win, less so much for each stroke."""

    win: float
    stroke: float


MOST_WINS = Goal(win=1, stroke=0)
FEWEST_STROKES = Goal(win=0, stroke=1)


class Layout(NamedTuple):
    """A start's tableaus. Each one's number has a digit for each column's height."""

    ranks: Array
    """By column and row, with 0 above a column's last card."""
    strides: Array
    """What a card in each column adds to the number, and last, how many tableaus there are."""
    links: Array


class Stocks(NamedTuple):
    """Every multiset of ranks that may be left in a start's stock, numbered from the smallest."""

    firsts: Array
    """By size, the number of the first stock that has it."""
    draws: Array
    """For each card of each stock: its rank times `width`, plus the place of the stock without it
    among those of its size."""
    width: int
    """The most stocks of any one size."""


def values(start: Position, goal: Goal, stops: Sequence[Position]) -> list[float]:
    """The value of each stop: a position that can follow `start`, just before a draw.

    A whole deal takes about 4 GB, and as long for one stop as for thousands.
    """
    layout, to_come = _layout(start), _to_come(start)
    by_size = [sorted(set(combinations(to_come, size))) for size in range(len(to_come) + 1)]
    stocks = _stocks(by_size)
    numbers = {ranks: number for number, ranks in enumerate(r for same in by_size for r in same)}
    heights = np.array([list(map(len, stop.columns)) for stop in stops])
    tableaus = heights @ layout.strides[:COLUMNS]
    order = np.argsort(tableaus)
    asked = np.array([(tableaus[at], numbers[_to_come(stops[at])]) for at in order])
    largest = len(to_come) - _fewest_draws(layout, start.waste[-1].rank, np.array(to_come, int))
    answers = np.empty(len(stops))
    answers[order] = _solve(layout, stocks, largest, float(goal.win), float(goal.stroke), asked)
    return list(answers.tolist())


def _to_come(position: Position) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in position.stock))


def _layout(start: Position) -> Layout:
    ranks = np.zeros((COLUMNS, ROWS + 1), int)
    for column, cards in enumerate(start.columns):
        ranks[column, : len(cards)] = [card.rank for card in cards]
    strides = np.cumprod([1, *(len(cards) + 1 for cards in start.columns)])
    return Layout(ranks, strides, np.array(links_of(start.rules)))


def _stocks(by_size: list[list[tuple[int, ...]]]) -> Stocks:
    width = max(map(len, by_size))
    places = {ranks: place for same in by_size for place, ranks in enumerate(same)}
    draws = np.zeros((len(places), len(by_size)), np.uint32)
    for number, ranks in enumerate(places):
        for at, rank in enumerate(ranks):
            draws[number, at] = rank * width + places[ranks[:at] + ranks[at + 1 :]]
    return Stocks(np.array([0, *accumulate(map(len, by_size))]), draws, width)


@inner_loop
def _height(layout: Layout, tableau: int, column: int) -> int:
    return int(tableau % layout.strides[column + 1] // layout.strides[column])


@compiled
def _fewest_draws(layout: Layout, waste: int, to_come: Array) -> Array:
    """At least how many draws each tableau needs. No larger stock has to be valued with it."""
    count = layout.strides[COLUMNS]
    by_waste = np.full((count, KING + 1), len(to_come) + 1)
    by_waste[count - 1, waste] = 0
    fewest = np.empty(count, np.int64)
    for tableau in range(count - 1, -1, -1):
        draws = by_waste[tableau]
        fewest[tableau] = draws.min()
        for rank in to_come:
            draws[rank] = min(draws[rank], fewest[tableau] + 1)
        for column in range(COLUMNS):
            height = _height(layout, tableau, column)
            if height:
                rank = layout.ranks[column, height - 1]
                after = by_waste[tableau - layout.strides[column]]
                for on in range(ACE, KING + 1):
                    if layout.links[on] >> rank & 1:
                        after[rank] = min(after[rank], draws[on])
    return fewest


@compiled
def _solve(
    layout: Layout, stocks: Stocks, largest: Array, win: float, stroke: float, asked: Array
) -> Array:
    """V for each pair of a tableau and a stock in `asked`, which is sorted by tableau."""
    ranks, strides, _ = layout
    # A pick from a column leads one stride back, so a ring of that many rows holds all the W that
    # are still wanted: those with the column's last pick on the waste.
    picked = np.empty((strides[:COLUMNS].sum(), stocks.firsts[-1]), np.float32)
    before_draw = np.empty(stocks.firsts[-1], np.float32)
    by_waste = np.empty((KING + 1, stocks.width), np.float32)
    rows, uncovered, last_picks = np.zeros((3, COLUMNS), np.int64)
    answers, answered = np.empty(len(asked)), 0
    for tableau in range(strides[COLUMNS]):
        left = ring = 0
        for column in range(COLUMNS):
            height = _height(layout, tableau, column)
            uncovered[column] = ranks[column, height - 1] if height else 0
            last_picks[column] = ranks[column, height]
            rows[column] = ring + tableau % strides[column]
            left, ring = left + height, ring + strides[column]
        before_draw[0] = -stroke * left if left else win
        for size in range(largest[tableau] + 1):
            first, end = stocks.firsts[size], stocks.firsts[size + 1]
            if size:
                _average(before_draw[first:end], by_waste.ravel(), stocks.draws[first:end], size)
            _choose(by_waste, before_draw, picked, first, end, layout.links, rows, uncovered)
            for column in range(COLUMNS):
                if last_picks[column]:
                    _copy(picked[rows[column], first:end], by_waste[last_picks[column]])
        while answered < len(asked) and asked[answered, 0] == tableau:
            answers[answered] = before_draw[asked[answered, 1]]
            answered += 1
    return answers


@inner_loop
def _average(before_draw: Array, by_waste: Array, draws: Array, size: int) -> None:
    """V for the stocks of one size, from W for the size below."""
    share = np.float32(1 / size)
    for stock in range(len(before_draw)):
        total = np.float32(0)
        for card in range(size):
            total += by_waste[draws[stock, card]]
        before_draw[stock] = total * share


@inner_loop
def _choose(
    by_waste: Array,
    before_draw: Array,
    picked: Array,
    first: int,
    end: int,
    links: Array,
    rows: Array,
    uncovered: Array,
) -> None:
    """W for the stocks from `first` to `end`, and each rank on the waste."""
    for waste in range(ACE, KING + 1):
        best = by_waste[waste, : end - first]
        _copy(best, before_draw[first:end])
        for column in range(COLUMNS):
            if links[waste] >> uncovered[column] & 1:
                after = picked[rows[column], first:end]
                for stock in range(len(best)):
                    best[stock] = max(best[stock], after[stock])


@inner_loop
def _copy(target: Array, source: Array) -> None:
    for at in range(len(target)):
        target[at] = source[at]
