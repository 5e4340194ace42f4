"""What a host can choose for the site. Each choice is checked before anything is written."""

import re
from contextlib import suppress
from dataclasses import dataclass
from unicodedata import category
from urllib.parse import SplitResult, urlsplit

from golf.engine.errors import BadInputError, quoted
from golf.engine.rules import EASY

_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?|[0-9a-f]*:[0-9a-f:.]+")
"""A name, or an IP address of either kind."""
_SHOWN = 60


@dataclass(frozen=True)
class Hosting:
    cdn: str | None = None
    """The folder that the pages try first for Pyodide."""
    address: str | None = None
    """The site's own folder. Link previews need it."""
    title: str | None = None
    rules: str = EASY.name
    """A newcomer's."""
    language: str = "en"
    """That of the pages at the top."""
    home: str | None = None
    embed: tuple[str, ...] = ()
    """The origins that may frame the game."""


def parse_title(text: str) -> str:
    title = " ".join(text.split())
    if all(category(char) in ("Cf", "Zs") for char in title):
        raise BadInputError("The title is empty.")
    # Control characters, and bytes that weren't text.
    if any(category(char) in ("Cc", "Cs") for char in title):
        raise BadInputError(f"The title {quoted(title, _SHOWN)} has a character that isn’t text.")
    return title


def parse_home(text: str) -> str:
    _check_is_public(_web_address(text, "an http or https address, such as https://example.org"))
    return text.strip()


def parse_origin(text: str) -> str:
    wanted = "an origin, such as https://example.org, with no path or *"
    parts = _web_address(text, wanted)
    if parts.path not in ("", "/") or any(char in text for char in "@?#"):
        raise BadInputError(f"{quoted(text, _SHOWN)} is not {wanted}.")
    return origin_of(text.strip())


def parse_cdn(text: str) -> str:
    return _folder(text, "pyodide.mjs")


def parse_address(text: str) -> str:
    return re.sub(r"[^/]+\.html?/$", "", _folder(text, "index.html"))


def origin_of(address: str) -> str:
    """As a header has to spell it: in ASCII."""
    parts = urlsplit(address)
    host, port = _ascii_host(parts), f":{parts.port}" if parts.port else ""
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"


def _folder(text: str, file: str) -> str:
    """End the address with a slash. It may be given with this file of the folder's on its end."""
    _check_is_public(_web_address(text, "the http or https address of a folder"))
    if "?" in text or "#" in text:
        raise BadInputError(f"{quoted(text, _SHOWN)} must be a folder’s address, with no ? or #.")
    return text.strip().removesuffix(f"/{file}").rstrip("/") + "/"


def _web_address(text: str, wanted: str) -> SplitResult:
    address = text.strip()
    with suppress(ValueError):
        parts = urlsplit(address)
        is_plain = address.isprintable() and " " not in address and "\\" not in address
        is_web = parts.scheme in ("http", "https") and parts.port != 0
        if is_plain and is_web and _HOST.fullmatch(_ascii_host(parts)):
            return parts
    raise BadInputError(f"{quoted(text, _SHOWN)} is not {wanted}.")


def _ascii_host(parts: SplitResult) -> str:
    return (parts.hostname or "").encode("idna").decode()


def _check_is_public(parts: SplitResult) -> None:
    if parts.username is not None:
        raise BadInputError("The address is shown to everyone: leave out the name and password.")
