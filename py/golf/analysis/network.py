"""The caddie's judgement of a position: a small learned network, run on big integers.

All the hidden units lie side by side in one integer, 16 bits each. So a feature is one addition,
and the whole output layer is a mask, a few folds and a remainder.
"""

from collections.abc import Sequence
from functools import lru_cache
from struct import iter_unpack

from golf.analysis.features import (
    ALWAYS,
    BLEND_SCALE,
    KINDS,
    MIDDLE,
    REACH,
    UNITS,
    WIN,
    WINDOW,
    column_features,
    links_of,
    outlook,
    stock_kind,
    tableau_kind,
    upside_down,
    wraps,
)
from golf.analysis.files import read_file
from golf.analysis.profiles import PROFILES
from golf.analysis.work import Work
from golf.engine.cards import ACE, KING
from golf.engine.position import STOCK, TABLEAU
from golf.engine.rules import Rules

BLENDS_AT = (KINDS * WINDOW + STOCK + 1) * UNITS
"""Where the rows end in a file of weights."""

_BITS = 16
_PER_RANK = 2 * UNITS * _BITS
_WIDTH = KING * _PER_RANK
_ALL = (1 << _WIDTH) - 1
_ONES = _ALL // ((1 << _BITS) - 1)
_ZERO = 1 << (_BITS - 1)
"""What a unit holds when its sum is 0. Its top bit is then set unless the sum is negative."""
_TOPS = _ONES * _ZERO
_ALTERNATING = (1 << (2 * _BITS)) + 1
"""As with 11 in decimal, a remainder by this is the first pair of units, less the second, and so
on: luck in its low half and trouble in its high half."""
_FOLDS = [(_WIDTH >> times, (1 << (_WIDTH >> times)) - 1) for times in (1, 2, 3, 4)]
"""Adding one half to the other leaves that remainder as it was, and is quicker than dividing."""
_OUTPUT_ZEROS = (_ZERO << _BITS) | _ZERO
_BYTE_ZERO = 128
_RAISED = _ONES * _BYTE_ZERO
_RAISE = bytes(byte ^ _BYTE_ZERO for byte in range(256))
"""Turns a signed byte into one that is _BYTE_ZERO higher, so that rows can be cut apart."""
_KINDS_PER_SLICE = 12

_loaded: dict[Rules, "Network"] = {}


class Network:
    """Gives the parts of a position as sums that can be added together and then judged."""

    def __init__(
        self,
        rules: Rules,
        features: list[dict[int, int]],
        sizes: list[int],
        blends: Sequence[Sequence[float]],
    ) -> None:
        self.blends = blends
        """By the stock's size."""
        self.links = links_of(rules)
        self._features = features
        self._sizes = [size + features[ALWAYS][MIDDLE] for size in sizes]
        # Every turn of a deal asks for the same columns.
        self._recent_column = lru_cache(maxsize=2 * TABLEAU)(self._column)

    def column(self, ranks: Sequence[int]) -> int:
        return self._recent_column(tuple(ranks))

    def _column(self, ranks: tuple[int, ...]) -> int:
        return sum(self._features[kind][rank] for kind, rank in column_features(ranks, self.links))

    def on_tableau(self, rank: int, count: int) -> int:
        return self._features[tableau_kind(count)][rank] if count else 0

    def in_stock(self, rank: int, count: int) -> int:
        return self._features[stock_kind(rank, count, self.links)][rank] if count else 0

    def size(self, cards: int) -> int:
        return self._sizes[cards]

    def stock(self, ranks: Sequence[int]) -> int:
        counts = sum(self.in_stock(rank, ranks.count(rank)) for rank in set(ranks))
        return self.size(len(ranks)) + counts + _TOPS

    def drawn(self, total: int, ranks: Sequence[int], rank: int) -> int:
        """The sum of the stock `ranks`, which is `total`, once a card of this rank is drawn."""
        count, size = ranks.count(rank), len(ranks)
        total += self._sizes[size - 1] - self._sizes[size] - self.in_stock(rank, count)
        return total + self.in_stock(rank, count - 1) if count > 1 else total


def judge(total: int, blend: Sequence[float]) -> float:
    """The value of a position, from the sum of its columns, its rank counts and its stock."""
    win, strokes = estimate(total, blend)
    return WIN * win - strokes


def estimate(total: int, blend: Sequence[float]) -> tuple[float, float]:
    """The chance of winning and the strokes to expect, from the same sum."""
    # A unit counts only if its sum isn't negative. Its top bit says so, and less one is its mask.
    top_bits = total & _TOPS
    active = total & (top_bits - (top_bits >> (_BITS - 1)))
    for cut, lower in _FOLDS:
        active = (active >> cut) + (active & lower)
    trouble, luck = divmod((active + _OUTPUT_ZEROS) % _ALTERNATING, 1 << _BITS)
    return outlook(luck - _ZERO, trouble - _ZERO, blend)


def load(rules: Rules) -> Work[Network]:
    """The rule set's network, which is read once."""
    if rules not in _loaded:
        weights = read_weights(rules)
        rows = _rows(weights[:BLENDS_AT])
        features, wrapping = [], wraps(links_of(rules))
        for kind in range(KINDS):
            if kind % _KINDS_PER_SLICE == 0:
                yield
            own = rows[kind * WINDOW :][:WINDOW]
            twins = rows[upside_down(kind) * WINDOW :][:WINDOW]
            twinned = [row + twin for row, twin in zip(own, reversed(twins), strict=True)]
            features.append(_by_rank(twinned, wrapping))
        sizes = [_packed(row * 2 * KING) - _RAISED for row in rows[KINDS * WINDOW :]]
        whole = iter_unpack("<4h", weights[BLENDS_AT:])
        blends = [tuple(number / BLEND_SCALE for number in blend) for blend in whole]
        _loaded[rules] = Network(rules, features, sizes, blends)
    return _loaded[rules]


def read_weights(rules: Rules) -> bytes:
    """The rule set's file of weights.

    Signed bytes come first, UNITS to a row: WINDOW rows for each kind, then one for each size of
    the stock. Each size's blend follows, in little-endian 16-bit numbers.
    """
    return read_file(PROFILES[rules.name].weights)


def _rows(weights: bytes) -> list[bytes]:
    return [weights[start : start + UNITS] for start in range(0, len(weights), UNITS)]


def _packed(weights: bytes) -> int:
    """The weights side by side, each raised by _BYTE_ZERO."""
    wide = bytearray(2 * len(weights))
    wide[::2] = weights.translate(_RAISE)
    return int.from_bytes(wide, "little")


def _by_rank(rows: list[bytes], wrapping: bool) -> dict[int, int]:
    """A kind's effect on all the units: the same weights, slid along to each rank."""
    strip = _packed(
        b"".join(
            rows[(distance + REACH) % WINDOW]
            if wrapping or abs(distance) <= REACH
            else bytes(2 * UNITS)
            for distance in range(ACE - KING, KING)
        )
    )
    return {
        rank: ((strip >> ((KING - rank) * _PER_RANK)) & _ALL) - _RAISED
        for rank in range(ACE, KING + 1)
    }
