"""The built site that the package carries, and the headers it is served with."""

import html
import json
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from golf.engine.errors import GolfError

SITE = Path(__file__).resolve().parent.parent / "site"
# The release that package.json pins, and explains.
DEFAULT_CDN = "https://cdn.jsdelivr.net/pyodide/v314.0.7/full/"
_HOSTING = "netlify.toml"
_PREVIEW = "icons/preview.png"

HeaderRules = list[tuple[str, dict[str, str]]]


def site_files(cdn: str | None, address: str | None = None) -> dict[str, bytes]:
    """Read every file, by its path.

    With a CDN, the pages try that first for Pyodide. With the address of the site's own folder,
    they give link previews the absolute addresses that those need.
    """
    if not (SITE / "index.html").is_file():
        raise GolfError("The site isn’t built: run `make play` in the checkout, or reinstall.")
    # A "<" could end the script element that this stands in.
    setting = json.dumps(cdn).replace("<", "\\u003c")
    files = {}
    for path in sorted(SITE.rglob("*")):
        if path.is_file() and path.name != _HOSTING and "__pycache__" not in path.parts:
            content = path.read_bytes()
            if path.suffix == ".html":
                content = content.replace(b'"cdn": null', f'"cdn": {setting}'.encode())
                content = _with_preview(content, address) if address else content
            files[path.relative_to(SITE).as_posix()] = content
    return files


def _with_preview(page: bytes, address: str) -> bytes:
    """There is no og:url: a site that follows it would lose a challenge's query."""
    tag = '<meta property="og:image" content="{}">'
    absolute = html.escape(address + _PREVIEW)
    return page.replace(tag.format(_PREVIEW).encode(), tag.format(absolute).encode())


def header_rules() -> HeaderRules:
    """Read from the file that Netlify reads, so that the two can't differ."""
    hosting = tomllib.loads((SITE / _HOSTING).read_text(encoding="utf-8"))
    return [(rule["for"], rule["values"]) for rule in hosting["headers"]]


def headers_for(path: str, rules: HeaderRules) -> dict[str, str]:
    matching = (values for pattern, values in rules if fnmatchcase(path, pattern))
    return {name: value for values in matching for name, value in values.items()}
