"""Fills in the pages' holes, such as `${include table}` and `${say NAME}`.

What comes out is still a template: golf/cli/site.py fills the holes for a host's choices.
"""

from collections.abc import Callable
from html import escape
from unittest.mock import patch

from golf.app import phrases
from golf.app.kernel.markup import icon
from golf.cli.site import Names, Page, script_json
from golf.engine.cards import DECK, RANKS
from golf.engine.position import PICKS
from golf.engine.rules import RULES
from tools import PROJECT, figures
from tools.given import given, script_phrases
from tools.languages import Language

PAGES = ("index.html", "fullscreen.html")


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
        with patch.object(phrases, "NAME", "${json-title}"):
            texts |= {
                f"given-{name}.json": script_json(given(rules)) for name, rules in RULES.items()
            }
    return {name: text.encode() for name, text in texts.items()}


def _read(name: str) -> str:
    return (PROJECT / name).read_text(encoding="utf-8")


def _filled(text: str, language: Language, known: dict[str, str]) -> str:
    def included(name: str) -> str:
        part = language.guide if name == "guide" else _read(f"html/{name}.html")
        return _filled(part, language, known)

    makers: dict[str, Callable[[str], str]] = {
        "include": included,
        "say": lambda name: escape(getattr(phrases, name)),
        "string": lambda name: script_json(getattr(phrases, name))[1:-1],
        "icon": icon,
        "cards": lambda codes: figures.faces(codes.split()),
        "habit": figures.habit,
        "position": lambda board: figures.picture(figures.read_position(board)),
    }
    page = Page(text)
    calls = (hole.split(" ", 1) for hole in page.get_identifiers() if " " in hole)
    return page.safe_substitute(known | {f"{name} {of}": makers[name](of) for name, of in calls})


def _written_out() -> dict[str, str]:
    return {
        "phrases": script_json(script_phrases()),
        "back-to-site": escape(phrases.BACK_TO_SITE.format(site="${home-name}")),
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
