"""The browser's storage, clock, dice and abilities, in the shapes that the app asks for."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from golf.app import phrases as say
from golf.app.kernel.device import Device
from golf.app.storage.store import StorageError
from golf.web.address import site_folder
from golf.web.dom import FRAMED, options


class LocalStorage:
    def get(self, key: str) -> str | None:
        with suppress(StorageError), _explained():
            value = window.localStorage.getItem(key)
            if isinstance(value, str):
                return value
        return None

    def set(self, key: str, value: str) -> None:
        with _explained():
            window.localStorage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _explained():
            window.localStorage.removeItem(key)

    def names(self) -> list[str]:
        with suppress(StorageError), _explained():
            return list(window.Object.keys(window.localStorage))
        return []


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    # With site data blocked, reading `localStorage` throws, or gives null in some web views.
    except (JsException, AttributeError, TypeError) as error:
        # Pyodide may wrap the browser's error in another, but keeps its name in the text.
        text = str(error) if isinstance(error, JsException) else "SecurityError"
        causes = {"QuotaExceededError": say.STORAGE_FULL, "SecurityError": say.STORAGE_BLOCKED}
        known = (cause for name, cause in causes.items() if name in text)
        raise StorageError(next(known, say.STORAGE_FAILED)) from None


class BrowserClock:
    def now(self) -> int:
        return int(window.Date.now() // 1000)

    def date_at(self, moment: int) -> date:
        local = window.Date.new(1000.0 * moment)
        return date(local.getFullYear(), local.getMonth() + 1, local.getDate())


def random_number(last: int) -> int:
    return int(window.Math.random() * last) + 1


def this_device() -> Device:
    navigator = window.navigator
    shares = bool(getattr(navigator, "share", None))
    shares_files = False
    if shares and getattr(navigator, "canShare", None):
        sample = window.File.new(to_js(["a"]), "a.txt", options(type="text/plain"))
        shares_files = bool(navigator.canShare(options(files=[sample])))
    return Device(site_folder(), shares, shares_files, _forgets())


def _forgets() -> bool:
    """Safari sweeps all but an installed app, and any browser keeps another site's frame apart."""
    agent, here = str(window.navigator.userAgent), window.location
    is_safari = "AppleWebKit" in agent and "Chrome/" not in agent
    if not FRAMED:
        return is_safari and bool(window.matchMedia("(display-mode: browser)").matches)
    ancestors = getattr(here, "ancestorOrigins", None)
    around = window.URL.new(ancestors.item(0) if ancestors else document.referrer, here.href)
    if is_safari:
        return bool(around.origin != here.origin)
    return bool(around.hostname.split(".")[-2:] != here.hostname.split(".")[-2:])
