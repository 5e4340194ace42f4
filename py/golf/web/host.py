"""What the build wrote into the page for its host: see golf/cli/site.py."""

import json

from pyscript import document

from golf.app import phrases
from golf.app.kernel.site import Site
from golf.engine.rules import RULES
from golf.web.dom import FRAMED

_HOST = json.loads(document.getElementById("host").textContent)


def take_words() -> None:
    """Call this before the rest of the app is imported, since that reads some phrases."""
    phrases.NAME = _HOST["title"]


def this_site() -> Site:
    return Site(RULES[_HOST["rules"]], FRAMED)
