"""Games and reviews as HTML, for notebooks.

It is markup alone. Every style is inline, since some notebooks drop style sheets. Text takes the
page's own colour, and the cards bring their felt, so that it reads on light and dark pages.
"""

from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote

from golf.analysis.chart import chart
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
        _div(
            "font-size:.85em",
            "The strokes to expect, by turn. Up is fewer, and each dot is a slip.",
        ),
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
    """As a picture, since an untrusted notebook drops an `svg` element."""
    line, _, dots, *_ = chart(grades)
    paths = "".join(
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" vector-effect="non-scaling-stroke"/>'
        for path, colour, width in ((line, _GOOD, 2.5), (dots, _BAD, 10))
    )
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 0 104 100" '
        f'preserveAspectRatio="none">{paths}</svg>'
    )
    return (
        f'<img src="data:image/svg+xml,{quote(picture)}" width="480" height="120" '
        'style="max-width:100%" alt="A chart of the strokes to expect, turn by turn"/>'
    )
