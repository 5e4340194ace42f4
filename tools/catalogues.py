"""The gettext catalogues in locale/: what they must hold, and whether they do.

`python -m tools.catalogues` brings them into step with the English, and lists what is amiss.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from golf.app import phrases
from golf.app.language import Words
from golf.app.plural import Plural
from tools import PROJECT
from tools.guide import guide

FOLDER = PROJECT / "locale"
TEMPLATE = FOLDER / "golf.pot"
GUIDE = "guide"
"""The context of the guide's passages. A phrase's is its name, as in `SWITCHES.coach.0`."""
ENGLISH = {name: words for name, words in vars(phrases).items() if name.isupper()}

Forms = tuple[str, ...]
"""One text, or a plural's."""
Translate = Callable[[str, Forms], Forms]
"""From a context and the English."""

_BLANK = re.compile(r"\{\w+\}|[{}]")
_TAG = re.compile(r"<[^<>]*>|[<>]")


def translated(translate: Translate) -> Words:
    """All the phrases, as golf/app/language.py takes them."""

    def walk(context: str, english: object) -> object:
        match english:
            case Plural():
                return translate(context, english.forms)
            case tuple():
                return [walk(f"{context}.{n}", each) for n, each in enumerate(english)]
            case dict():
                return {str(key): walk(f"{context}.{key}", each) for key, each in english.items()}
            case str() if english and not english.isdecimal():
                return translate(context, (english,))[0]
        return english

    return {name: walk(name, english) for name, english in ENGLISH.items()}


def template() -> Catalog:
    catalogue, notes = (
        Catalog(project="Golf Solitaire", version="1", header_comment="# Made by `make phrases`."),
        _notes(),
    )

    def add(context: str, english: Forms) -> Forms:
        message_id = english if len(english) > 1 else english[0]
        catalogue.add(
            message_id, context=context, auto_comments=notes.pop(context.split(".")[0], [])
        )
        # Babel takes a percentage for a placeholder.
        catalogue.get(message_id, context).flags.discard("python-format")  # type: ignore[union-attr]
        return english

    translated(add)
    guide(lambda passage: add(GUIDE, (passage,))[0])
    return catalogue


def _notes() -> dict[str, list[str]]:
    source = Path(phrases.__file__).read_text(encoding="utf-8")
    found = re.findall(r"(?m)^((?:#: .*\n)+)([A-Z_]+) =", source)
    return {name: [line[3:] for line in lines.splitlines()] for lines, name in found}


def read_all() -> dict[str, Catalog]:
    """By language."""
    paths = sorted(FOLDER.glob("*.po"))
    return {
        path.stem: read_po(BytesIO(path.read_bytes()), path.stem, abort_invalid=True)
        for path in paths
    }


def forms(texts: object) -> Forms:
    return tuple(texts) if isinstance(texts, tuple | list) else (str(texts or ""),)


def plural_table(catalogue: Catalog) -> str:
    """As golf/app/conventions.py has it."""
    return "".join(str(form) for form in map(c2py(catalogue.plural_expr), range(200)))


def faults(catalogue: Catalog) -> Iterator[str]:
    table = plural_table(catalogue)
    for wanted in filter(lambda message: message.id, template()):
        found = catalogue.get(wanted.id, wanted.context)
        if fault := _fault(forms(wanted.id), found, table):
            yield f"{wanted.context} “{forms(wanted.id)[0][:40]}”: {fault}"


def _fault(english: Forms, found: Message | None, table: str) -> str | None:
    if found is None or found.fuzzy or forms(found.id) != english or not any(forms(found.string)):
        return "it is missing, or marked fuzzy"
    given, is_plural = forms(found.string), len(english) > 1
    if not all(given) or len(given) != (len(set(table)) if is_plural else 1):
        return "a plural form is missing"
    blanks = set(_BLANK.findall(english[-1]))
    for form, text in enumerate(given):
        # A form for none, one or two alone may spell its number.
        spelt = {"{n}"} if is_plural and str(form) not in table[3:] else set()
        if set(_BLANK.findall(text)) | spelt != blanks | spelt:
            return f"its blanks must be {' '.join(sorted(blanks)) or 'none'}"
        if Counter(_TAG.findall(text)) != Counter(_TAG.findall(english[0])):
            return "its tags must be those of the English"
    return None


def written(catalogue: Catalog) -> bytes:
    """With no dates, which would change at every run."""
    out = BytesIO()
    write_po(out, catalogue, width=100, ignore_obsolete=True, include_previous=True)
    return re.sub(
        rb'(?m)^"(.*-Date|Report-Msgid.*|Last-Tr.*|Language-Team): .*\n', b"", out.getvalue()
    )


def update() -> None:
    TEMPLATE.write_bytes(written(template()))
    for code, catalogue in read_all().items():
        catalogue.update(template(), no_fuzzy_matching=True)
        (FOLDER / f"{code}.po").write_bytes(written(catalogue))
        for fault in faults(catalogue):
            print(f"{code}: {fault}")


if __name__ == "__main__":
    update()
