"""The state of the tab's history entry. It lasts through a reload, and through Safari's sweep."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from golf.web.dom import options


class TabStorage:
    """Each entry that the game visits is given all of it, so Back never finds an older value."""

    def __init__(self) -> None:
        state = window.history.state
        self._values: dict[str, str] = state.to_py() if hasattr(state, "to_py") else {}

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
