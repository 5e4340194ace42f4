"""Fills in the pages' fields, such as `{{include table}}` and `{{say NAME}}`.

What comes out is still a template: golf/cli/site.py fills the holes for a host's choices.
"""

import re
from html import escape
from unittest.mock import patch

from golf.app import phrases
from golf.app.kernel.markup import icon
from golf.cli.site import Names, script_json
from golf.engine.cards import DECK, RANKS
from golf.engine.position import PICKS
from golf.engine.rules import RULES
from tools import PROJECT, figures
from tools.given import given, script_phrases
from tools.languages import Language

PAGES = ("index.html", "fullscreen.html")
_FIELD = re.compile(r"\{\{(\w+) ?([^}]*)\}\}")


def names(language: Language) -> Names:
    with language.spoken():
        titles = phrases.NAME, phrases.TAB_TITLE, phrases.SHORT_NAME
        return Names(language.code, language.name, phrases.PLAY_IN_THIS_LANGUAGE, *titles)


def templates(language: Language, values: dict[str, str]) -> dict[str, bytes]:
    with language.spoken():
        known = (
            _written_out() | values | {"language": language.code, "direction": language.direction}
        )
        texts = {
            name: _filled(_read(name), language, known) for name in (*PAGES, "manifest.webmanifest")
        }
        with patch.object(phrases, "NAME", "@@json-title@@"):
            texts |= {
                f"given-{name}.json": script_json(given(rules)) for name, rules in RULES.items()
            }
    return {name: text.encode() for name, text in texts.items()}


def _read(name: str) -> str:
    return (PROJECT / name).read_text(encoding="utf-8")


def _filled(text: str, language: Language, known: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        name, argument = match.groups()
        match name:
            case "include":
                part = language.guide if argument == "guide" else _read(f"html/{argument}.html")
                return _FIELD.sub(fill, part)
            case "say":
                return escape(getattr(phrases, argument))
            case "string":
                return script_json(getattr(phrases, argument))[1:-1]
            case "icon":
                return icon(argument)
            case "cards":
                return figures.faces(argument.split())
            case "habit":
                return figures.habit(argument)
            case "position":
                return figures.picture(figures.read_position(argument))
        return known[name]

    return _FIELD.sub(fill, text)


def _written_out() -> dict[str, str]:
    return {
        "phrases": script_json(script_phrases()),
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
