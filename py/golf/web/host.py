"""What the build wrote for this page: the host's choices, and the words of its language."""

import json

from pyscript import document

from golf.app.kernel.site import Language, Site
from golf.app.language import use_words
from golf.engine.rules import RULES
from golf.web.dom import FRAMED

_HOST = json.loads(document.getElementById("host").textContent)


def take_words() -> None:
    # js/loading/interpreter.js writes it. pathlib would slow the start.
    with open("/lib/words", "rb") as file:  # noqa: PTH123
        use_words(json.loads(file.read()) | {"NAME": _HOST["title"]})


def this_site() -> Site:
    languages = (
        Language(each["code"], each["name"], each["folder"]) for each in _HOST["languages"]
    )
    return Site(RULES[_HOST["rules"]], FRAMED, tuple(languages))
