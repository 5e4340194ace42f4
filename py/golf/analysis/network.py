"""The caddie's judgement of a position: a small learned network, run on big integers.

All the hidden units lie side by side in one integer, 15 bits each. So a feature is one addition,
and the whole output layer is a mask, a few folds and a remainder.
"""

from collections.abc import Sequence

from golf.analysis.features import (
    ALWAYS,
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
    wraps,
)
from golf.analysis.work import Work
from golf.engine.cards import ACE, KING
from golf.engine.rules import Rules

_BITS = 15
_ROW = UNITS * _BITS
_ALL = (1 << KING * _ROW) - 1
_ONES = _ALL // ((1 << _BITS) - 1)
_ZERO = 1 << _BITS - 1
"""What a unit holds when its sum is 0. Its top bit is then set unless the sum is negative."""
_TOPS = _ONES * _ZERO
_ALTERNATING = (1 << 2 * _BITS) + 1
"""As with 11 in decimal, a remainder by this is the first pair of units, less the second, and so
on: luck in its low half and trouble in its high half."""
_FOLDS = [(cut, (1 << cut) - 1) for cut in (KING * _ROW // 2, KING * _ROW // 4, KING * _ROW // 8)]
"""Adding one half to the other leaves that remainder as it was, and is quicker than dividing."""
_OUTPUT_ZEROS = _ZERO << _BITS | _ZERO
_BYTE_ZERO = 128

_loaded: dict[Rules, "Network"] = {}


class Network:
    """Gives the parts of a position as sums that can be added together and then judged."""

    def __init__(self, rules: Rules, features: list[dict[int, int]], sizes: list[int]) -> None:
        self._links = links_of(rules)
        self._features = features
        self._sizes = [size + features[ALWAYS][MIDDLE] + _TOPS for size in sizes]

    def column(self, ranks: Sequence[int]) -> int:
        return sum(self._features[kind][rank] for kind, rank in column_features(ranks, self._links))

    def on_tableau(self, rank: int, count: int) -> int:
        return self._features[tableau_kind(count)][rank] if count else 0

    def stock(self, ranks: Sequence[int]) -> int:
        total = self._sizes[len(ranks)]
        for rank in set(ranks):
            total += self._features[stock_kind(rank, ranks.count(rank), self._links)][rank]
        return total


def judge(total: int) -> float:
    """The value of a position, from the sum of its columns, its rank counts and its stock."""
    win, strokes = estimate(total)
    return WIN * win - strokes


def estimate(total: int) -> tuple[float, float]:
    """The chance of winning and the strokes to expect, from the same sum."""
    positive = total & _TOPS
    active = total & positive - (positive >> _BITS - 1)
    for cut, lower in _FOLDS:
        active = (active >> cut) + (active & lower)
    trouble, luck = divmod((active + _OUTPUT_ZEROS) % _ALTERNATING, 1 << _BITS)
    return outlook(luck - _ZERO, trouble - _ZERO)


def load(rules: Rules) -> Work[Network]:
    if rules not in _loaded:
        weights = read_weights(rules)
        rows: list[int] = []
        for start in range(0, len(weights), UNITS):
            rows.append(_packed(weights[start : start + UNITS]))
            if len(rows) % 100 == 0:
                yield
        features, wrapping = [], wraps(links_of(rules))
        for kind in range(KINDS):
            features.append(_by_rank(rows[kind * WINDOW : (kind + 1) * WINDOW], wrapping))
            if kind % 16 == 0:
                yield
        every_rank = _ALL // ((1 << _ROW) - 1)
        sizes = [row * every_rank - _ONES * _BYTE_ZERO for row in rows[KINDS * WINDOW :]]
        _loaded[rules] = Network(rules, features, sizes)
    return _loaded[rules]


def read_weights(rules: Rules) -> bytes:
    """Signed bytes, UNITS to a row: WINDOW rows for each kind, then one for each stock size."""
    # The module's own loader reads from a folder and from a zip alike.
    folder = __file__[: __file__.rindex("network.")]
    weights: bytes = __spec__.loader.get_data(f"{folder}{rules.name}.weights")  # type: ignore[union-attr]
    return weights


def _packed(row: bytes) -> int:
    """The weights side by side, each raised by _BYTE_ZERO so that they can be cut apart."""
    packed = 0
    for weight in reversed(row):
        packed = packed << _BITS | weight ^ _BYTE_ZERO
    return packed


def _by_rank(rows: list[int], wrapping: bool) -> dict[int, int]:
    """A kind's effect on all the units: the same weights, slid along to each rank."""
    nothing, strip = _packed(bytes(UNITS)), 0
    for distance in range(KING - ACE, -KING, -1):
        seen = wrapping or abs(distance) <= REACH
        strip = strip << _ROW | (rows[(distance + REACH) % WINDOW] if seen else nothing)
    raised = _ONES * _BYTE_ZERO
    return {rank: (strip >> (KING - rank) * _ROW & _ALL) - raised for rank in range(ACE, KING + 1)}
