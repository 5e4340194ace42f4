"""Fills in the pages' fields, such as `{{include table}}` and `{{say NAME}}`.

What comes out is still a template: golf/cli/site.py fills the holes for a host's choices.
"""

import json
import re
from html import escape
from pathlib import Path
from unittest.mock import patch

from golf.app import phrases
from golf.app.kernel.markup import icon
from golf.cli.site import Language
from golf.engine.cards import DECK, RANKS
from golf.engine.position import PICKS
from golf.engine.rules import RULES
from tools import PROJECT, figures
from tools.given import given, script_phrases

PAGES = ("index.html", "fullscreen.html")
_FIELD = re.compile(r"\{\{(\w+) ?([^}]*)\}\}")


def names(code: str) -> Language:
    return Language(code, phrases.NAME, phrases.TAB_TITLE, phrases.SHORT_NAME)


def templates(values: dict[str, str]) -> dict[str, bytes]:
    texts = {name: render(PROJECT / name, values) for name in (*PAGES, "manifest.webmanifest")}
    with patch.object(phrases, "NAME", "@@json-title@@"):
        texts |= {f"given-{name}.json": _json(given(rules)) for name, rules in RULES.items()}
    return {name: text.encode() for name, text in texts.items()}


def render(page: Path, values: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        name, argument = match.groups()
        match name:
            case "include":
                part = page.parent / "html" / f"{argument}.html"
                return _FIELD.sub(fill, part.read_text(encoding="utf-8"))
            case "say":
                return escape(getattr(phrases, argument))
            case "string":
                return _json(getattr(phrases, argument))[1:-1]
            case "icon":
                return icon(argument)
            case "cards":
                return figures.faces(argument.split())
            case "habit":
                return figures.habit(argument)
            case "position":
                return figures.picture(figures.read_position(argument))
        return known[name]

    known = _written_out() | values
    return _FIELD.sub(fill, page.read_text(encoding="utf-8"))


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _written_out() -> dict[str, str]:
    return {
        "phrases": _json(script_phrases()),
        "home": escape(phrases.BACK_TO_SITE.format(site="@@home-name@@")),
        "deck": "".join(
            f'<span class="card" id="card-{n}"><i></i></span>' for n in range(len(DECK))
        ),
        "columns": "".join(map(_column, PICKS)),
        "ranks": "".join(
            f'<div><dt>{index}</dt><dd id="to-come-{letter}"></dd></div>'
            for letter, index in zip(RANKS, phrases.INDICES, strict=True)
        ),
    }


def _column(n: str) -> str:
    label = escape(phrases.COLUMN_LABEL_EMPTY.format(column=n))
    return (
        f'<button class="column" id="move-{n}" data-column="{n}" data-repeats '
        f'aria-label="{label}"><i id="grip-{n}"></i></button>'
    )
