"""Choosing where to stop a chain, by averaging over the cards that the next draws may bring.

Every value here depends on its arguments alone, never on what was worked out before it. So the
caddie comes to the same answer halfway through a chain as it foresaw at the start.
"""

from collections.abc import Sequence
from math import inf

from golf.analysis.chains import CLEARED, Chains, Tableau, cards_left
from golf.analysis.features import WIN
from golf.analysis.network import Network, estimate, judge
from golf.analysis.work import Work

BUDGET = 6000
"""The most positions that looking one draw further may be expected to judge."""
SHORTLISTS = ((8, 1.8), (5, 1.0), (4, 0.65), (3, 0.5), (2, 0.4))
"""Before each further draw: how many stops stay in, and how far behind the best they may be."""
REPLIES = ((3, 0.7), (2, 0.3), (2, 0.15))
"""The same for the chains that follow a draw, which matter less."""
_EFFORT_PER_SLICE = 150


class Stock:
    """The ranks still to come, and the values found with just these cards to come."""

    def __init__(self, ranks: tuple[int, ...], network: Network) -> None:
        self.ranks = ranks
        self.sum = network.stock(ranks)
        self.values: list[dict[Tableau, float]] = [{} for _ in range(len(ranks) + 1)]
        """By the number of draws looked ahead."""
        self.draws: list[tuple[int, int, Stock]] = []


class Lookahead:
    def __init__(self, chains: Chains, network: Network, stock: tuple[int, ...]) -> None:
        self._chains, self._network = chains, network
        self._stock = Stock(stock, network)
        self._stocks: dict[tuple[int, ...], Stock] = {}
        self._effort = 0

    def best(self, stops: tuple[Tableau, ...]) -> Work[Tableau]:
        """Look further and further ahead at fewer and fewer stops, until one is left."""
        stock = self._stock
        if CLEARED in stops:
            return CLEARED
        values = yield from self._values(stops, stock, 0)
        for depth in range(1, len(stock.ranks) + 1):
            rivals = _shortlist(values, SHORTLISTS, depth)
            yield
            # When there are too many to afford, the two best may still be told apart.
            while len(rivals) > 2 and depth > 1 and self._cost(rivals, depth) > BUDGET:
                rivals.pop()
            if len(rivals) == 1 or (depth > 1 and self._cost(rivals, depth) > BUDGET):
                break
            values = yield from self._values(rivals, stock, depth)
        return _shortlist(values, SHORTLISTS, 1)[0]

    def outlook(self, stop: Tableau, depth: int) -> Work[tuple[float, float]]:
        """The chance of winning and the strokes to expect at a stop, `depth` draws ahead."""
        return (yield from self._outlook(stop, self._stock, min(depth, len(self._stock.ranks))))

    def _outlook(self, stop: Tableau, stock: Stock, depth: int) -> Work[tuple[float, float]]:
        if stop == CLEARED or not stock.ranks:
            return float(stop == CLEARED), cards_left(stop)
        if not depth:
            return estimate(self._chains.sums[stop] + stock.sum)
        wins = strokes = 0.0
        for rank, count, rest in self._draws(stock):
            stops, reply = self._chains.stops(stop, rank), CLEARED
            if CLEARED not in stops:
                values = yield from self._replies(stops, rest, depth - 1)
                reply = _shortlist(values, REPLIES, 1)[0]
            win, left = yield from self._outlook(reply, rest, depth - 1)
            wins += count * win
            strokes += count * left
        yield
        return wins / len(stock.ranks), strokes / len(stock.ranks)

    def _cost(self, stops: list[Tableau], depth: int) -> float:
        """About how many positions there are to judge, `depth` draws after these stops."""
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
        if not depth:
            self._best_guess(stops, stock)
        for stop in stops:
            if stop not in known:
                known[stop] = yield from self._expected(stop, stock, depth)
        return {stop: known[stop] for stop in stops}

    def _expected(self, tableau: Tableau, stock: Stock, depth: int) -> Work[float]:
        """The mean, over the next card, of the value of the best chain on it."""
        total = 0.0
        for rank, count, rest in self._draws(stock):
            stops = self._chains.stops(tableau, rank)
            if CLEARED in stops:
                best = WIN
            elif depth == 1:
                best = self._best_guess(stops, rest)
            else:
                best = max((yield from self._replies(stops, rest, depth - 1)).values())
            total += count * best
            self._effort += len(stops)
            if self._effort > _EFFORT_PER_SLICE:
                self._effort = 0
                yield
        return total / len(stock.ranks)

    def _replies(
        self, stops: Sequence[Tableau], stock: Stock, depth: int
    ) -> Work[dict[Tableau, float]]:
        """The values, `depth` draws ahead, of the stops that are still in the running by then."""
        for ahead in range(depth):
            if len(stops) > 1:
                values = yield from self._values(stops, stock, ahead)
                stops = _shortlist(values, REPLIES, ahead + 1)
        return (yield from self._values(stops, stock, depth))

    def _best_guess(self, stops: Sequence[Tableau], stock: Stock) -> float:
        """The best of these stops' values, with no looking ahead."""
        best, known, sums = -inf, stock.values[0], self._chains.sums
        for stop in stops:
            value = known.get(stop)
            if value is None:
                value = judge(sums[stop] + stock.sum) if stock.ranks else -cards_left(stop)
                known[stop] = value
            if value > best:
                best = value
        return best

    def _draws(self, stock: Stock) -> list[tuple[int, int, Stock]]:
        """Each rank that may come next, how many cards have it, and the stock after it."""
        if not stock.draws:
            for rank in sorted(set(stock.ranks)):
                at = stock.ranks.index(rank)
                rest = stock.ranks[:at] + stock.ranks[at + 1 :]
                if rest not in self._stocks:
                    self._stocks[rest] = Stock(rest, self._network)
                stock.draws.append((rank, stock.ranks.count(rank), self._stocks[rest]))
            self._effort += len(stock.draws)
        return stock.draws


def _shortlist(
    values: dict[Tableau, float], limits: tuple[tuple[int, float], ...], depth: int
) -> list[Tableau]:
    """The stops worth a look `depth` draws ahead: the best first, or the barest in a tie."""
    width, margin = limits[min(depth, len(limits)) - 1]
    ranked = sorted([(-value, stop) for stop, value in values.items()])[:width]
    best = -ranked[0][0]
    # A misjudged chance of winning moves the value most when the game hangs in the balance.
    chance = max(0.0, (best + 4) / (WIN + 4))
    least = best - margin * min(1 + 8 * chance, 6 * (1 - chance))
    return [ranked[0][1], *(stop for value, stop in ranked[1:] if -value > least)]
