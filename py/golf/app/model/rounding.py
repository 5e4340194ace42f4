"""Rounding as people do it. Python's own `round` takes a half to the even side."""

from math import floor


def half_up(value: float) -> int:
    # The nudge makes up for halves that binary fractions fall just short of.
    return floor(value + 0.5 + 1e-9)
