"""A solver's rating, by Mark Glickman's Glicko. A puzzle's own rating is taken as exact."""

from math import log, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_LEAST_DOUBT = 50
"""So that the rating goes on following someone who improves."""
MOST_CHANGE = 80
"""From one puzzle, so that a wrong tap can't undo a new player."""
SUITS_BY = 150
"""A puzzle this far below a rating is solved seven times in ten."""


def chance(solver: float, puzzle: float) -> float:
    return float(1 / (1 + 10 ** ((puzzle - solver) / 400)))


class Rating(NamedTuple):
    value: float = 1000
    doubt: float = 500
    """One standard deviation."""

    def after(self, puzzle: int, *, right: bool) -> "Rating":
        expected = chance(self.value, puzzle)
        variance = 1 / (self.doubt**-2 + expected * (1 - expected) / _SCALE**2)
        change = variance / _SCALE * (right - expected)
        value = self.value + max(-MOST_CHANGE, min(change, MOST_CHANGE))
        return Rating(max(0.0, value), max(_LEAST_DOUBT, sqrt(variance)))
