"""The outlook through a game. Up is good: a slip drops straight down, and luck slopes."""

from golf.analysis.grading import Grades
from golf.app import phrases as say
from golf.app.kernel.commands import Scrub
from golf.app.kernel.markup import Markup, sending, tag

_LEAST_RANGE = 3.0
"""Strokes. With less, a level game would look like a wild one."""
_TOP, _HEIGHT = 10, 80


def outlook_chart(grades: Grades, at: int, spoken: str) -> Markup:
    """With a slider over it. Step n is the start of turn n, and the last is the game's end."""
    turns = grades.turns
    before = [turn.best_outlook.strokes for turn in turns]
    after = [strokes + turn.lost for strokes, turn in zip(before, turns, strict=True)]
    following = [*before[1:], grades.strokes]
    best = min(*before, grades.strokes)
    spread = max(_LEAST_RANGE, max(*after, grades.strokes) - best)

    def point(step: int, strokes: float) -> str:
        return f"{100 * step / len(turns):.1f} {_TOP + _HEIGHT * (strokes - best) / spread:.1f}"

    line = "".join(
        f"L{point(n, before[n])}L{point(n, after[n])}L{point(n + 1, following[n])}"
        for n in range(len(turns))
    )[1:]
    slips = [n for n, turn in enumerate(turns) if turn.slip]
    drawing = tag(
        "svg",
        tag("path.area", d=f"M{line}V100H0Z"),
        tag("path.curve", d=f"M{line}"),
        tag("path.drop", d="".join(f"M{point(n, before[n])}L{point(n, after[n])}" for n in slips)),
        tag("path.dot", d="".join(f"M{point(n, after[n])}h0" for n in slips)),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    slider = tag(
        "input",
        type="range",
        id="scrub",
        min=0,
        max=len(turns),
        value=at,
        aria_label=say.OUTLOOK_CHART,
        aria_valuetext=spoken,
        **sending(Scrub(0)) | {"data_argument": None},
    )
    legend = tag("p.legend", tag("span.luck", say.LEGEND_LUCK), tag("span.slip", say.LEGEND_SLIP))
    return tag("div.outlook", drawing, slider, legend)
