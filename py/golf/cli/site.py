"""The built site that the package carries, with a host's choices filled in.

tools/site.py leaves a set of templates for each language. In them `@@name@@` is a hole.
"""

import json
import re
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from golf.cli.headers import header_rules, headers_file
from golf.cli.hosting import Hosting
from golf.engine.errors import GolfError

SITE = Path(__file__).resolve().parent.parent / "site"
# The release that package.json pins, and explains.
DEFAULT_CDN = "https://cdn.jsdelivr.net/pyodide/v314.0.7/full/"
TEMPLATES = "templates/"
_IN_EACH_FOLDER = ("index.html", "fullscreen.html", "manifest.webmanifest", "sw.js")
_HOLE = re.compile(r"@@([a-z-]+)@@")
_HOME_LINK = re.compile(r"<!--home-->(.*?)<!--/home-->", re.DOTALL)

Files = dict[str, bytes]


class Language(NamedTuple):
    code: str
    title: str
    """This and the next two name the game, unless the host does."""
    tab_title: str
    short_title: str


def site_files(hosting: Hosting) -> Files:
    """Every file of the site, by its path."""
    if not (SITE / TEMPLATES).is_dir():
        raise GolfError("The site isn’t built: run `make play` in the checkout, or reinstall.")
    paths = (path for path in sorted(SITE.rglob("*")) if "__pycache__" not in path.parts)
    built = {p.relative_to(SITE).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    return filled_in(built, hosting)


def filled_in(built: Files, hosting: Hosting) -> Files:
    listed = json.loads(built[f"{TEMPLATES}languages.json"])
    languages = {each["code"]: Language(**each) for each in listed}
    files = {name: content for name, content in built.items() if not name.startswith(TEMPLATES)}
    files |= _folder(built, hosting, languages[hosting.language], "")
    return files | {"_headers": headers_file(header_rules(hosting)).encode()}


def _folder(built: Files, hosting: Hosting, language: Language, folder: str) -> Files:
    def template(name: str) -> str:
        return built[f"{TEMPLATES}{language.code}/{name}"].decode()

    holes = _holes(hosting, language, "../" if folder else "")
    files = {}
    for name in _IN_EACH_FOLDER:
        text = template(name).replace("@@given@@", template(f"given-{hosting.rules}.json"))
        text = _HOME_LINK.sub(r"\1" if hosting.home else "", text)
        # In one pass, so that what a host wrote is never taken for a hole.
        files[folder + name] = _HOLE.sub(lambda hole: holes[hole[1]], text).encode()
    return files


def _holes(hosting: Hosting, language: Language, top: str) -> dict[str, str]:
    title, home = hosting.title or language.title, hosting.home or ""
    in_markup = {
        "top": top,
        "title": title,
        "tab-title": hosting.title or language.tab_title,
        "home": home,
        "home-name": (urlsplit(home).hostname or "").removeprefix("www."),
        # There is no og:url: a site that follows it would lose a challenge's query.
        "preview": f"{hosting.address or top}icons/preview.png",
    }
    in_strings = {"json-title": title, "json-short-title": hosting.title or language.short_title}
    return {
        **{hole: escape(text) for hole, text in in_markup.items()},
        **{hole: _json(text)[1:-1] for hole, text in in_strings.items()},
        "cdn": _json(hosting.cdn),
        "host": _json({"title": title, "rules": hosting.rules}),
    }


def _json(value: object) -> str:
    """A "<" could end the script element that this stands in."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
