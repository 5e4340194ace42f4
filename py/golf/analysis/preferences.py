"""How much weight a player gives to each of some measures, judging by the choices that they made.

This is a conditional logit: an option is chosen with a chance in proportion to exp(-cost), where
its cost is its measures, each times the player's weight for it. Newton's method finds the
likeliest weights.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from golf.analysis.work import Work

_STEPS, _SETTLED = 12, 0.02
_PULL_TO_ZERO = 1.0
"""So that a few choices can't make a weight look immense."""
_OPTIONS_PER_SLICE = 100


class Observation(NamedTuple):
    options: list[list[float]]
    """The measures of each."""
    chosen: list[float]


def fitted_weights(choices: Sequence[Observation], count: int) -> Work[list[float]]:
    """The weight of each of `count` measures."""
    found = [0.0] * count
    for _ in range(_STEPS):
        slopes = [-_PULL_TO_ZERO * weight for weight in found]
        curves = [
            [_PULL_TO_ZERO * (row == column) for column in range(count)] for row in range(count)
        ]
        effort = 0
        for choice in choices:
            _add(choice, found, slopes, curves)
            if (effort := effort + len(choice.options)) > _OPTIONS_PER_SLICE:
                effort = 0
                yield
        step = _solve(curves, slopes)
        found = [weight + change for weight, change in zip(found, step, strict=True)]
        if max(map(abs, step)) < _SETTLED:
            break
    return found


def _add(
    choice: Observation, found: list[float], slopes: list[float], curves: list[list[float]]
) -> None:
    """Add one choice to the likelihood's first and second derivatives."""
    costs = [sum(map(mul, found, option)) for option in choice.options]
    least = min(costs)
    odds = [exp(least - cost) for cost in costs]
    total = sum(odds)
    columns = list(zip(*choice.options, strict=True))
    weighted = [[n * each / total for n, each in zip(c, odds, strict=True)] for c in columns]
    means = list(map(sum, weighted))
    for row, mean in enumerate(means):
        slopes[row] += mean - choice.chosen[row]
        for at, column in enumerate(columns):
            curves[row][at] += sum(map(mul, weighted[row], column)) - mean * means[at]


def _solve(matrix: list[list[float]], totals: list[float]) -> list[float]:
    """By elimination, which needs no pivoting for a matrix of curvatures. NumPy would add 3 MB."""
    rows = [[*row, total] for row, total in zip(matrix, totals, strict=True)]
    for at in range(len(rows)):
        pivot = [each / rows[at][at] for each in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]
