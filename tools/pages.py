"""Fills in the two pages' fields, such as `{{include table}}` and `{{say NAME}}`."""

import json
import re
from html import escape
from pathlib import Path

from golf.app import phrases
from golf.app.kernel.markup import icon
from golf.engine.cards import DECK, RANKS
from golf.engine.position import PICKS
from tools import figures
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
                return figures.faces(argument.split())
            case "habit":
                return figures.habit(argument)
            case "position":
                return figures.picture(figures.read_position(argument))
        return known[name]

    known = _REPEATED | {"given": _json(given()), "phrases": _json(script_phrases())} | values
    return _FIELD.sub(fill, page.read_text(encoding="utf-8"))


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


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
