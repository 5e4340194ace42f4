"""The built site that the package carries, with a host's choices filled in.

tools/site.py leaves a set of templates for each language. In them `${name}` is a hole.
"""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import urlsplit
from zlib import crc32

from golf.cli.headers import header_rules, headers_file
from golf.cli.hosting import Hosting
from golf.engine.errors import BadInputError, GolfError, quoted

SITE = Path(__file__).resolve().parent.parent / "site"
# The release that package.json pins, and explains.
DEFAULT_CDN = "https://cdn.jsdelivr.net/pyodide/v314.0.7/full/"
TEMPLATES = "templates/"
PSEUDO = "en-XA"
"""A stretched English for finding faults. A site has it only as its top language."""
_IN_EACH_FOLDER = ("index.html", "fullscreen.html", "manifest.webmanifest", "sw.js")

Files = dict[str, bytes]


class Page(Template):
    """A hole's name may have spaces and punctuation in it, as `${say HINT}` has."""

    braceidpattern = "[^}]+"


class Names(NamedTuple):
    """What a language calls itself, and the game."""

    code: str
    name: str
    offer: str
    """The link to it from the other languages' pages."""
    title: str
    """This and the next two give way to a host's."""
    tab_title: str
    short_title: str


def site_files(hosting: Hosting) -> Files:
    """Every file of the site, by its path."""
    if not (SITE / TEMPLATES).is_dir():
        raise GolfError("The site isn’t built: run `make play` in the checkout, or reinstall.")
    paths = (path for path in sorted(SITE.rglob("*")) if "__pycache__" not in path.parts)
    built = {p.relative_to(SITE).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    languages = _languages(built, hosting)
    files = {name: content for name, content in built.items() if not name.startswith(TEMPLATES)}
    # The language at the top has its own folder too, so that no link depends on a host's choice.
    folders = {"": hosting.language} | {f"{code}/": code for code in languages}
    for folder, code in folders.items():
        holes = _holes(hosting, languages, code, top="../" if folder else "")
        files |= _folder(built, hosting, f"{TEMPLATES}{code}/", folder, holes)
    return files | {"_headers": headers_file(header_rules(hosting)).encode()}


def _languages(built: Files, hosting: Hosting) -> dict[str, Names]:
    listed = {
        each["code"]: Names(**each) for each in json.loads(built[f"{TEMPLATES}languages.json"])
    }
    if hosting.language != PSEUDO:
        del listed[PSEUDO]
    if hosting.language not in listed:
        raise BadInputError(
            f"There is no language {quoted(hosting.language)}: choose from {', '.join(listed)}."
        )
    return listed


def _folder(
    built: Files, hosting: Hosting, source: str, folder: str, holes: dict[str, str]
) -> Files:
    own = {name.removeprefix(source): built[name] for name in built if name.startswith(source)}
    files = {name: content for name, content in own.items() if name.startswith("static/")}

    def filled(name: str, holes: dict[str, str]) -> str:
        return Page(own[name].decode()).safe_substitute(holes)

    holes = holes | {"given": filled(f"given-{hosting.rules}.json", holes)}
    files |= {folder + name: filled(name, holes).encode() for name in _IN_EACH_FOLDER}
    files[f"{folder}sw.js"] += built[f"{TEMPLATES}sw.js"]
    return files


def _holes(hosting: Hosting, languages: dict[str, Names], code: str, top: str) -> dict[str, str]:
    names, home = languages[code], hosting.home or ""
    title = hosting.title or names.title
    folders = {each: "" if each == hosting.language else f"{each}/" for each in languages}
    in_markup = {
        "top": top,
        "choices": f"{crc32(repr(hosting).encode()):08x}",
        "title": title,
        "tab-title": hosting.title or names.tab_title,
        "home": home,
        "home-hidden": "" if home else "hidden",
        "home-name": (urlsplit(home).hostname or "").removeprefix("www."),
        # There is no og:url: a site that follows it would lose a challenge's query.
        "preview": f"{hosting.address or top}icons/preview.png",
    }
    in_strings = {"json-title": title, "json-short-title": hosting.title or names.short_title}
    listed = [
        {
            "code": each.code,
            "name": each.name,
            "offer": each.offer,
            "folder": (top + folders[each.code]) or "./",
        }
        for each in languages.values()
    ]
    site = hosting.address or top or "./"
    return {
        **{hole: escape(text) for hole, text in in_markup.items()},
        **{hole: script_json(text)[1:-1] for hole, text in in_strings.items()},
        "cdn": script_json(hosting.cdn),
        "host": script_json(
            {"title": title, "rules": hosting.rules, "languages": listed, "isTop": not top}
        ),
        "index-alternates": _alternates(site, folders, ""),
        "fullscreen-alternates": _alternates(site, folders, "fullscreen.html"),
    }


def _alternates(site: str, folders: dict[str, str], page: str) -> str:
    """Tells search engines of the same page in each language."""
    return "\n".join(
        f'<link rel="alternate" hreflang="{code}" href="{escape(site + folder + page)}">'
        for code, folder in (folders | {"x-default": ""}).items()
    )


def script_json(value: object) -> str:
    """A "<" could end the script element that this stands in."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
