"""The state of the tab's history entry. It lasts through a reload, and through Safari's sweep."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from golf.web.dom import options


def read_entry() -> dict[str, str]:
    """Return the values of the current entry that js/page/tab.js finds usable."""
    return dict(window.golfTable.readTab().to_py())


class TabStorage:
    """Each entry that the game visits is given all of it, so Back never finds an older value."""

    def __init__(self) -> None:
        self._values = read_entry()

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def set(self, key: str, value: str) -> None:
        self.write({key: value})

    def remove(self, key: str) -> None:
        if self._values.pop(key, None) is not None:
            self.write({})

    def names(self) -> list[str]:
        return list(self._values)

    def write(self, values: dict[str, str], address: str | None = None) -> None:
        self._values |= values
        # Safari refuses when this is done very often; the game matters more than the history.
        with suppress(JsException):
            window.history.replaceState(options(**self._values), "", address)

    def push_entry(self) -> None:
        """Move on to a new entry, and take the spare along, since iOS keeps only 2 MB in all."""
        place = {name: self._values.get(name, "") for name in ("depth", "link")}
        try:
            window.history.replaceState(options(**place), "")
            window.history.pushState(options(**place), "")
        finally:
            self.write({})
