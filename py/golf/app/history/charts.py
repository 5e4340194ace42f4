"""The two small charts of the statistics."""

from collections.abc import Sequence

from golf.app.kernel.markup import Markup, tag
from golf.app.plural import whole

_LEAST_RANGE = 100
_BAR_WIDTH, _BAR_HEIGHT, _LABEL = 48, 64, 14


def trend_chart(figures: Sequence[float], spoken: str) -> Markup:
    """A line that falls as the figure does."""
    top = max(figures)
    spread = max(_LEAST_RANGE, top - min(figures))
    points = [
        f"{100 * n / (len(figures) - 1):.1f} {12 + 76 * (top - figure) / spread:.1f}"
        for n, figure in enumerate(figures)
    ]
    line = "M" + "L".join(points)
    return tag(
        "svg.trend",
        tag("path.area", d=f"{line}V100H0Z"),
        tag("path.curve", d=line),
        tag("path.dot", d=f"M{points[-1]}h0"),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=spoken,
    )


def bar_chart(names: Sequence[str], counts: Sequence[int], spoken: str) -> Markup:
    floor, bars = _LABEL + _BAR_HEIGHT, []
    for n, (name, count) in enumerate(zip(names, counts, strict=True)):
        height, middle = max(1, round(_BAR_HEIGHT * count / max(counts))), _BAR_WIDTH * (n + 0.5)
        bars += [
            tag("rect", x=middle - 15, y=floor - height, width=30, height=height, rx=3),
            tag("text", whole(count) if count else "", x=middle, y=floor - height - 4),
            tag("text", name, x=middle, y=floor + _LABEL),
        ]
    size = f"0 0 {_BAR_WIDTH * len(names)} {floor + _LABEL + 3}"
    return tag("svg.bars", bars, viewBox=size, role="img", aria_label=spoken)
