"""The page's address, and the browser's Back button.

A link is acted on once and then leaves the address, so that Back, a bookmark or a reopened tab
asks for nothing. While something covers the game there is one extra entry in the history, for
Back to take away. An entry's state is the link of the study on show, after a `+` on that entry.
"""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from golf.app.table.links import Query

_EXTRA = "+"


def parse_query(text: str) -> Query:
    return {pair[0]: pair[1] for pair in window.URLSearchParams.new(text).entries()}


def site_folder() -> str:
    return str(window.URL.new(".", window.location.href).href)


class Address:
    def __init__(self) -> None:
        self._showing: tuple[str, bool] | None = None
        self._on_extra = _state().startswith(_EXTRA)
        # A reopened tab shows the table, not the part of the guide that was last read.
        window.history.scrollRestoration = "manual"

    def show(self, link: str, *, covered: bool) -> None:
        if (link, covered) != self._showing:
            self._showing = link, covered
            self.tidy()
        if covered:
            self.cover()

    def cover(self) -> None:
        if not self._on_extra:
            with suppress(JsException):
                window.history.pushState(_EXTRA, "")
                self._on_extra = True
            self.tidy()

    def tidy(self) -> None:
        """Take the query and the fragment off the address."""
        link, covered = self._showing or ("", False)
        # What covers the game belongs to the extra entry alone, or Back would bring it back.
        state = _EXTRA + link if self._on_extra else "" if covered else link
        # Safari refuses when this is done very often; the game matters more than the address.
        with suppress(JsException):
            window.history.replaceState(state, "", window.location.pathname)

    def went_back(self) -> bool:
        """After the history has moved: whether that was Back, off the extra entry."""
        was_extra, self._on_extra = self._on_extra, _state().startswith(_EXTRA)
        went_back = was_extra and not self._on_extra and not window.location.hash
        self.tidy()
        return bool(went_back)


def _state() -> str:
    state = window.history.state
    return state if isinstance(state, str) else ""
