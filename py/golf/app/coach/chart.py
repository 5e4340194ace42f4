"""The review's chart."""

from collections.abc import Callable

from golf.analysis.chart import chart
from golf.analysis.grading import Grades
from golf.app import phrases as say
from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, tag


def outlook_chart(grades: Grades, at: int, spoken: str, go_to: Callable[[int], Command]) -> Markup:
    """Draw it with a slider. Step n is the start of turn n, and the last is the game's end."""
    line, drops, dots, fewest, most = chart(grades)
    drawing = tag(
        "svg",
        tag("path.area", d=f"{line}V100H0Z"),
        tag("path.curve", d=line),
        tag("path.drop", d=drops),
        tag("path.dot", d=dots),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    slider = tag(
        "input",
        type="range",
        id="scrub",
        min=0,
        max=len(grades.turns),
        value=at,
        aria_label=say.OUTLOOK_CHART,
        aria_valuetext=spoken,
        sends=lambda step: go_to(int(step)),
    )
    scale = tag("p.scale", tag("span", fewest), tag("span", most), aria_hidden="true")
    legend = tag("p.legend", tag("span.luck", say.LEGEND_CARDS), tag("span.slip", say.LEGEND_SLIP))
    return tag("div.outlook", drawing, scale, slider, legend)
