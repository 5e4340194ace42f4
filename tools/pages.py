"""Fills in the two pages' fields, such as `{{include table}}` and `{{say NAME}}`."""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path

from golf.app import phrases
from golf.app.kernel.markup import icon
from golf.engine.cards import DECK, RANKS, Card
from golf.engine.game import Game
from golf.engine.position import PICKS
from golf.engine.rules import EASY
from tools.given import given, script_phrases

_FIELD = re.compile(r"\{\{(\w+) ?([^}]*)\}\}")


def render(page: Path, values: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        name, argument = match.groups()
        match name:
            case "include":
                part = page.parent / "html" / f"{argument}.html"
                return _FIELD.sub(fill, part.read_text(encoding="utf-8"))
            case "say":
                return escape(getattr(phrases, argument))
            case "icon":
                return icon(argument)
            case "cards":
                return "".join(map(_card, argument.split()))
            case "position":
                deal, moves = argument.split()
                return _position(Game(int(deal), EASY, moves))
        return known[name]

    known = _REPEATED | {"given": _json(given()), "phrases": _json(script_phrases())} | values
    return _FIELD.sub(fill, page.read_text(encoding="utf-8"))


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _card(code: str) -> str:
    """A card in one of the guide's pictures. `back` is a face-down one."""
    face = "" if code == "back" else f' data-rank="{code[0]}" data-suit="{code[1]}"'
    return f'<span class="card"{face}><i></i></span>'


def _position(game: Game) -> str:
    """A picture of a game near its end: the waste, the columns, and the cards to come."""

    def names(cards: Iterable[Card]) -> str:
        return ", ".join(card.name for card in cards)

    def faces(cards: Iterable[Card]) -> str:
        return "".join(_card(str(card)) for card in cards)

    position = game.position
    columns, to_come = [cards for cards in position.columns if cards], sorted(position.stock)
    label = phrases.WORKED_POSITION.format(
        columns="; ".join(names(reversed(cards)) for cards in columns),
        waste=position.waste[-1].name,
        stock=names(to_come),
    )
    piles = "".join(f'<span class="pile">{faces(cards)}</span>' for cards in columns)
    return (
        f'<div class="hand" role="img" aria-label="{label}"><div>{piles}</div>'
        f"<div>{phrases.WORKED_WASTE} {faces(position.waste[-1:])} "
        f"{phrases.WORKED_TO_COME} {faces(to_come)}</div></div>"
    )


_REPEATED = {
    "deck": "".join(f'<span class="card" id="card-{n}"><i></i></span>' for n in range(len(DECK))),
    "columns": "".join(
        f'<button class="column" id="move-{n}" data-column="{n}" data-repeats '
        f'aria-label="{phrases.COLUMN_LABEL_EMPTY.format(column=n)}"><i id="grip-{n}"></i></button>'
        for n in PICKS
    ),
    "ranks": "".join(
        f'<div><dt>{index}</dt><dd id="to-come-{letter}"></dd></div>'
        for letter, index in zip(RANKS, phrases.INDICES, strict=True)
    ),
}
