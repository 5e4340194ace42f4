"""Choosing where to stop a chain, by averaging over the cards that the next draws may bring.

Every value here depends on its arguments alone, never on what was worked out before it. So the
caddie comes to the same answer halfway through a chain as it foresaw at the start.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from golf.analysis.chains import CLEARED, Chains, Tableau, cards_left
from golf.analysis.features import WIN
from golf.analysis.network import Network, estimate, judge
from golf.analysis.work import Work
from golf.engine.cards import KING


class Limit(NamedTuple):
    """How many stops stay in the running, and how many strokes behind the best they may be."""

    width: int
    margin: float


# The limits were chosen by their regret against exact values, for the time that they took. A
# larger budget plays a little better, and costs processor time.
BUDGET = 20_000
"""The most positions that looking one draw further may be expected to meet."""
SHORTLISTS = (Limit(12, 3.0), Limit(6, 1.6), Limit(4, 0.65), Limit(3, 0.5), Limit(2, 0.4))
"""For this turn's stops, before each further draw."""
REPLIES = (Limit(3, 0.7), Limit(2, 0.3), Limit(2, 0.15))
"""The same for the chains that follow a draw, which matter less."""
LIKELY = Limit(3, 0.8)
"""For the chains that follow a second or later draw. They are sifted once, with this turn's stock,
and the same few are then tried whichever cards have gone. That halves the work."""
TREND = 0.7
"""A stop that gained by looking one draw further is expected to gain this share of it again."""

_EFFORT_PER_SLICE = 40
"""About how many positions are met between two pauses."""


class Stock:
    """The ranks still to come, and the values found with just these cards to come."""

    def __init__(self, ranks: tuple[int, ...], network: Network, total: int | None = None) -> None:
        self.ranks = ranks
        self.sum = network.stock(ranks) if total is None else total
        self.blend = network.blends[len(ranks)]
        self.values: list[dict[Tableau, float]] = [{CLEARED: WIN} for _ in range(len(ranks) + 1)]
        """By the number of draws looked ahead."""
        self.draws: list[tuple[int, int, Stock]] = []


class Lookahead:
    """The search for one turn. What it has worked out is kept for its later questions."""

    def __init__(self, chains: Chains, network: Network, stock: tuple[int, ...]) -> None:
        self._chains, self._network = chains, network
        self._stock = Stock(stock, network)
        self._stocks: dict[tuple[int, ...], Stock] = {}
        self._likely: list[dict[Tableau, Sequence[Tableau]]] = [{} for _ in range(KING + 1)]
        """By the rank drawn, and the tableau that it is drawn to."""
        self._effort = 0

    def best(self, stops: tuple[Tableau, ...]) -> Work[Tableau]:
        """Look further and further ahead at fewer and fewer stops, until one is left."""
        stock = self._stock
        if CLEARED in stops or len(stops) == 1:
            return min(stops)
        values = yield from self._values(stops, stock, 0)
        for depth in range(1, len(stock.ranks) + 1):
            rivals = _shortlist(values, SHORTLISTS[min(depth, len(SHORTLISTS)) - 1])
            yield
            # When there are too many to afford, the two best may still be told apart.
            while len(rivals) > 2 and depth > 1 and self._cost(rivals, depth) > BUDGET:
                rivals.pop()
            if len(rivals) == 1 or (depth > 1 and self._cost(rivals, depth) > BUDGET):
                break
            values = yield from self._values(rivals, stock, depth)
            if depth < len(stock.ranks):
                before = stock.values[depth - 1]
                values = {at: now + TREND * (now - before[at]) for at, now in values.items()}
        return _best(values)

    def outlook(self, stop: Tableau, depth: int) -> Work[tuple[float, float]]:
        """The chance of winning and the strokes to expect at a stop, `depth` draws ahead."""
        return (yield from self._outlook(stop, self._stock, min(depth, len(self._stock.ranks))))

    def _outlook(self, stop: Tableau, stock: Stock, depth: int) -> Work[tuple[float, float]]:
        if stop == CLEARED or not stock.ranks:
            return float(stop == CLEARED), cards_left(stop)
        if not depth:
            return estimate(self._chains.sums[stop] + stock.sum, stock.blend)
        wins = strokes = 0.0
        for rank, count, rest in self._draws(stock):
            stops = yield from self._stops_after(stop, rank, stock)
            if len(stops) > 1:
                stops = [_best((yield from self._replies(stops, rest, depth - 1)))]
            win, left = yield from self._outlook(stops[0], rest, depth - 1)
            wins += count * win
            strokes += count * left
        yield
        return wins / len(stock.ranks), strokes / len(stock.ranks)

    def _cost(self, stops: list[Tableau], depth: int) -> float:
        """About how many positions there are to meet, `depth` draws after these stops."""
        draws, size = self._draws(self._stock), len(self._stock.ranks)
        cost: float = sum(len(self._chains.stops(at, rank)) for at in stops for rank, _, _ in draws)
        # A table that is rich in chains keeps branching, however few cards there are to draw.
        branching = (cost / len(stops) / len(draws)) ** 0.5
        for drawn in range(1, depth):
            # Draws in another order often come to the same position, which is judged once.
            cost *= max(branching, len(draws) * (size - drawn) / size / drawn**0.5)
        return cost

    def _values(
        self, stops: Sequence[Tableau], stock: Stock, depth: int
    ) -> Work[dict[Tableau, float]]:
        known = stock.values[depth]
        for stop in stops:
            if stop not in known:
                if depth:
                    known[stop] = yield from self._expected(stop, stock, depth)
                else:
                    known[stop] = self._guess(stop, stock)
                if self._effort > _EFFORT_PER_SLICE:
                    self._effort = 0
                    yield
        return {stop: known[stop] for stop in stops}

    def _expected(self, tableau: Tableau, stock: Stock, depth: int) -> Work[float]:
        """The mean, over the next card, of the value of the best chain on it."""
        total, sifted = 0.0, self._is_sifted(stock)
        for rank, count, rest in self._draws(stock):
            # Most of the time is spent here, so the common cases make no generator.
            stops = self._likely[rank].get(tableau) if sifted else None
            if stops is None:
                stops = yield from self._stops_after(tableau, rank, stock)
            if depth == 1 and len(stops) <= LIKELY.width:
                best, known = -inf, rest.values[0]
                for stop in stops:
                    value = known.get(stop)
                    if value is None:
                        value = known[stop] = self._guess(stop, rest)
                    if value > best:
                        best = value
            else:
                best = max((yield from self._replies(stops, rest, depth - 1)).values())
            total += count * best
        self._effort += 2
        return total / len(stock.ranks)

    def _is_sifted(self, stock: Stock) -> bool:
        """Whether only the likely chains follow a draw from this stock. The ending tries all."""
        return stock is not self._stock and len(stock.ranks) > 2

    def _stops_after(self, tableau: Tableau, rank: int, stock: Stock) -> Work[Sequence[Tableau]]:
        """The stops to try when this rank is drawn from `stock`."""
        stops = self._chains.stops(tableau, rank)
        if CLEARED in stops:
            return (CLEARED,)
        if not self._is_sifted(stock):
            return stops
        likely = self._likely[rank]
        if tableau not in likely:
            if len(stops) > 1:
                values = yield from self._values(stops, self._stock, 0)
                likely[tableau] = _shortlist(values, LIKELY)
            else:
                likely[tableau] = stops
        return likely[tableau]

    def _replies(
        self, stops: Sequence[Tableau], stock: Stock, depth: int
    ) -> Work[dict[Tableau, float]]:
        """The values, `depth` draws ahead, of the stops that are still in the running by then."""
        for ahead in range(depth):
            if len(stops) > 1:
                values = yield from self._values(stops, stock, ahead)
                stops = _shortlist(values, REPLIES[min(ahead, len(REPLIES) - 1)])
        return (yield from self._values(stops, stock, depth))

    def _guess(self, stop: Tableau, stock: Stock) -> float:
        """A stop's value with no looking ahead."""
        self._effort += 1
        if not stock.ranks:
            return -cards_left(stop)
        return judge(self._chains.sums[stop] + stock.sum, stock.blend)

    def _draws(self, stock: Stock) -> list[tuple[int, int, Stock]]:
        """Each rank that may come next, how many cards have it, and the stock after it."""
        if not stock.draws:
            for rank in sorted(set(stock.ranks)):
                at = stock.ranks.index(rank)
                rest = stock.ranks[:at] + stock.ranks[at + 1 :]
                if rest not in self._stocks:
                    total = self._network.drawn(stock.sum, stock.ranks, rank)
                    self._stocks[rest] = Stock(rest, self._network, total)
                stock.draws.append((rank, stock.ranks.count(rank), self._stocks[rest]))
            self._effort += len(stock.draws)
        return stock.draws


def _best(values: dict[Tableau, float]) -> Tableau:
    """The stop with the highest value, or the barest in a tie."""
    return min(values, key=lambda stop: (-values[stop], stop))


def _shortlist(values: dict[Tableau, float], limit: Limit) -> list[Tableau]:
    """The stops worth a closer look, in the order of `_best`."""
    ranked = sorted([(-value, stop) for stop, value in values.items()])[: limit.width]
    best = -ranked[0][0]
    # A misjudged chance of winning moves the value most when the game hangs in the balance.
    chance = max(0.0, (best + 4) / (WIN + 4))
    least = best - limit.margin * min(1 + 8 * chance, 6 * (1 - chance))
    return [ranked[0][1], *[stop for value, stop in ranked[1:] if -value > least]]
