"""The caddie with its search compiled from C, for benchmarks that play thousands of games.

The limits and the weights are the real ones, and tests/analysis/test_fast_search.py holds the
answers to the real search's.
"""

import ctypes
from ctypes import c_double, c_int32
from functools import cache, lru_cache
from struct import pack

from bench.fast.compiler import compiled
from golf.analysis import features, lookahead
from golf.analysis.chains import Chains, Tableau
from golf.analysis.choices import Choices, Search
from golf.analysis.network import Network, lanes
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.cards import KING
from golf.engine.position import COLUMNS, ROWS, STOCK

_HEIGHTS = (1 << (3 * COLUMNS)) - 1
_SUITS = 4


class _Outlook(ctypes.Structure):
    _fields_ = (("win", c_double), ("strokes", c_double))


class FastChoices(Choices):
    """Only the latest one that was made may be asked anything."""

    def __init__(self, sight: Sight, network: Network) -> None:
        super().__init__(sight, network)
        self._search = Search(Chains(sight, network), _Lookahead(sight, network))


class _Lookahead(lookahead.Lookahead):
    def __init__(self, sight: Sight, network: Network) -> None:
        ranks = [rank for column in sight.columns for rank in (*column, *[0] * ROWS)[:ROWS]]
        numbers = (*ranks, *map(len, sight.columns), 0, *sight.in_stock)
        self._columns = [
            _column(network, column[:height])
            for column in sight.columns
            for height in range(ROWS + 1)
        ]
        addresses = map(ctypes.addressof, self._columns)
        packed = pack(f"{len(numbers)}i{len(self._columns)}P", *numbers, *addresses)
        library().begin(_network(network), packed, _limits())

    def best(self, stops: tuple[Tableau, ...]) -> Work[Tableau]:
        by_heights = {stop & _HEIGHTS: stop for stop in stops}
        yield
        return by_heights[library().best((c_int32 * len(stops))(*by_heights), len(stops))]

    def outlook(self, stop: Tableau, depth: int) -> Work[tuple[float, float]]:
        found = library().outlook(stop & _HEIGHTS, depth)
        yield
        return found.win, found.strokes


@cache
def library() -> ctypes.CDLL:
    loaded = compiled("lookahead.c")
    loaded.outlook.restype = _Outlook
    return loaded


@lru_cache(maxsize=256)
def _column(network: Network, ranks: tuple[int, ...]) -> "ctypes.Array[ctypes.c_char]":
    return ctypes.create_string_buffer(lanes(network.column(ranks)))


@cache
def _network(network: Network) -> bytes:
    counts = [(rank, count * bool(rank)) for rank in range(KING + 1) for count in range(_SUITS + 1)]
    sums = (
        *(network.on_tableau(*each) for each in counts),
        *(network.in_stock(*each) for each in counts),
        *(network.size(size) for size in range(STOCK + 1)),
    )
    blends = [share for blend in network.blends for share in blend]
    numbers = *blends, features.LUCK_SCALE, features.TROUBLE_SCALE, *network.links
    return b"".join(map(lanes, sums)) + pack(f"{len(blends) + 2}d{KING + 1}i", *numbers)


def _limits() -> bytes:
    limits = *lookahead.SHORTLISTS, *lookahead.REPLIES, lookahead.LIKELY
    numbers = [number for limit in limits for number in limit]
    first = features.WIN, lookahead.BUDGET, lookahead.TREND
    return pack("3d" + "id" * len(limits), *first, *numbers)
