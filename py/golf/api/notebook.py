"""Games and reviews as HTML, for notebooks.

It is markup alone. Every style is inline, since some notebooks drop style sheets. Text takes the
page's own colour, and the cards bring their felt, so that it reads on light and dark pages.
"""

from collections.abc import Iterable, Sequence
from html import escape

from golf.analysis.grading import Grades
from golf.engine.cards import RANKS, Card
from golf.engine.position import PICKS, Position

# The last character asks for text, and not an emoji.
_SUITS = {
    suit: f"{sign}\N{VARIATION SELECTOR-15}" for suit, sign in zip("CDHS", "♣♦♥♠", strict=True)
}
_CARD = (
    "box-sizing:border-box;width:2.9em;height:3.8em;padding:.15em 0;border:1px solid #777;"
    "border-radius:.35em;font-weight:700;text-align:center;"
)
_GOOD, _BAD = "#2f9463", "#e0505c"
_WIDTH, _HEIGHT, _MARGIN = 480, 120, 10
_LEAST_RANGE = 3.0
"""Strokes. With less, a level game would look like a wild one."""


def table(position: Position, heading: str) -> str:
    """The stock stays face down."""
    piles = [
        _pile(pick, cards, fits=pick in position.picks)
        for pick, cards in zip(PICKS, position.columns, strict=True)
    ]
    back = "background:#a3262f;color:#fff;line-height:3.3" if position.stock else "line-height:3.3"
    stock = _div("text-align:center", "Stock", _div(_CARD + back, str(len(position.stock))))
    return _div(
        "display:inline-block;padding:.8em;border-radius:.8em;background:#14553b;color:#fff;"
        "font:14px/1.3 sans-serif",
        _div("max-width:24em;margin-bottom:.5em;overflow-wrap:anywhere", escape(heading)),
        _div("display:flex;gap:.4em", *piles),
        _div(
            "display:flex;gap:1em;justify-content:center;margin-top:.6em",
            _pile("Waste", position.waste[-1:], fits=False),
            stock,
        ),
    )


def review(grades: Grades, summary: Iterable[str], slips: Sequence[Sequence[str]]) -> str:
    """`slips` is a table's rows, headings first, or none."""
    rows = (
        "<tr>" + "".join(_cell("td" if number else "th", text) for text in row) + "</tr>"
        for number, row in enumerate(slips)
    )
    style = "margin:.6em 0;border-collapse:collapse;color:inherit;font:inherit"
    return _div(
        "max-width:48em",
        *(_div("margin:.2em 0", escape(line)) for line in summary),
        _chart(grades),
        _div("font-size:.85em", "Your outlook by turn. Up is good, and each dot is a slip."),
        f'<table style="{style}">{"".join(rows)}</table>' if slips else "",
    )


def _div(style: str, *children: str) -> str:
    return f'<div style="{style}">{"".join(children)}</div>'


def _cell(name: str, text: str) -> str:
    return f'<{name} style="padding:.2em .8em .2em 0;text-align:left">{escape(text)}</{name}>'


def _pile(label: str, cards: Sequence[Card], *, fits: bool) -> str:
    faces = (
        _card(card, covered=number < len(cards), marked=fits and number == len(cards))
        for number, card in enumerate(cards, 1)
    )
    return _div("min-width:2.9em;text-align:center", label, *faces)


def _card(card: Card, *, covered: bool, marked: bool) -> str:
    ink = "#b91226" if card.suit in "DH" else "#1c2230"
    style = f"{_CARD}color:{ink};background:{'#e4e4dc' if covered else '#fffdf7'}"
    style += ";margin-bottom:-2.1em" if covered else ""
    style += ";box-shadow:0 4px 0 #ffd45e" if marked else ""
    face = RANKS[card.rank - 1].replace("T", "10") + _SUITS[card.suit]
    return f'<div style="position:relative;{style}" title="{card.name}">{face}</div>'


def _chart(grades: Grades) -> str:
    """A slip drops straight down, and luck slopes."""
    before = [turn.best_outlook.strokes for turn in grades.turns]
    after = [turn.best_outlook.strokes + turn.lost for turn in grades.turns]
    best = min(before)
    spread = max(_LEAST_RANGE, max(after) - best)

    def point(turn: int, strokes: float) -> tuple[str, str]:
        x = _MARGIN + (_WIDTH - 2 * _MARGIN) * turn / max(1, len(before) - 1)
        return f"{x:.0f}", f"{_MARGIN + (_HEIGHT - 2 * _MARGIN) * (strokes - best) / spread:.0f}"

    line = " ".join(
        ",".join(point(turn, strokes))
        for turn, pair in enumerate(zip(before, after, strict=True))
        for strokes in pair
    )
    dots = (point(number, after[number]) for number, turn in enumerate(grades.turns) if turn.slip)
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" height="{_HEIGHT}" role="img" '
        'style="max-width:100%" aria-label="A chart of the outlook, turn by turn">'
        f'<polyline points="{line}" fill="none" stroke="{_GOOD}" stroke-width="2.5"/>'
        + "".join(f'<circle cx="{x}" cy="{y}" r="5" fill="{_BAD}"/>' for x, y in dots)
        + "</svg>"
    )
