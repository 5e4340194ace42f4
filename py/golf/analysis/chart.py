"""The strokes to expect through a game, as SVG paths for the page and for notebooks.

They lie in a square of side 100. Up is good: a slip drops straight down, and luck slopes.
"""

from math import ceil, floor
from typing import NamedTuple

from golf.analysis.grading import Grades

_LEAST_RANGE = 3
"""Strokes. With less, a level game would look like a wild one."""
_TOP, _HEIGHT = 10, 80


class Chart(NamedTuple):
    line: str
    drops: str
    dots: str
    fewest: int
    most: int
    """The strokes at its top and at its foot."""


def chart(grades: Grades) -> Chart:
    turns = grades.turns
    before = [turn.best_outlook.strokes for turn in turns]
    after = [strokes + turn.lost for strokes, turn in zip(before, turns, strict=True)]
    best = floor(min(before))
    spread = max(_LEAST_RANGE, ceil(max(after)) - best)

    def point(step: int, strokes: float) -> str:
        return f"{100 * step / len(turns):.1f} {_TOP + _HEIGHT * (strokes - best) / spread:.1f}"

    falls = [f"{point(n, before[n])}L{point(n, after[n])}" for n in range(len(turns))]
    slips = [n for n, turn in enumerate(turns) if turn.slip]
    return Chart(
        "M" + "L".join([*falls, point(len(turns), after[-1])]),
        "".join(f"M{falls[n]}" for n in slips),
        "".join(f"M{point(n, after[n])}h0" for n in slips),
        best,
        best + spread,
    )
