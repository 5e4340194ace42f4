"""The page's address, and the browser's Back button.

A link is acted on once and then leaves the address, so that Back, a bookmark or a reopened tab
asks for nothing. Only a friend's stays, until it has been played.

Each thing that covers the game has an entry in the history, for Back to take away. The entry is
pushed when the thing opens, since Chrome skips one that is pushed after Back. An entry's state has
its depth, and the link of the study on show. In a frame there are no such entries, because Back
belongs to the page around it.
"""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from golf.app.table.links import Query
from golf.web.dom import FRAMED
from golf.web.tab import TabStorage, read_entry


def parse_query(text: str) -> Query:
    """A link from its `?` on, as table/links.py takes it."""
    search, _, fragment = text.partition("#")
    query = {pair[0]: pair[1] for pair in window.URLSearchParams.new(search).entries()}
    return query and query | {"#": fragment, "?": text}


def site_folder() -> str:
    return str(window.URL.new(".", window.location.href).href)


class Address:
    def __init__(self, tab: TabStorage) -> None:
        self._tab = tab
        self._showing: tuple[str, str, int] | None = None
        self._depth = _depth_in_history()
        self.scrolls_before_jumps: list[float] = []
        """How far down the page was before each jump to a part of the guide."""
        # A reopened tab shows the table, not the part of the guide that was last read.
        window.history.scrollRestoration = "manual"

    def show(self, link: str, query: str, covers: int) -> None:
        """`link` reopens the study, `query` stays in the address, and `covers` can be closed."""
        if (link, query, covers) != self._showing:
            self._showing = link, query, covers
            self._tidy()
            self._push_entries(covers + len(self.scrolls_before_jumps))

    def note_jump(self) -> None:
        self.scrolls_before_jumps.append(window.scrollY)
        self._push_entries(self._depth + 1)

    def went_back(self) -> bool:
        """After the history has moved: whether that was Back, off one of our entries."""
        before, self._depth = self._depth, _depth_in_history()
        went_back = self._depth < before and window.history.state
        self._tidy()
        return bool(went_back)

    def _push_entries(self, depth: int) -> None:
        with suppress(JsException):
            while self._depth < depth and not FRAMED:
                self._tab.push_entry()
                self._depth += 1
                self._tidy()

    def _tidy(self) -> None:
        link, query, covers = self._showing or ("", "", 0)
        # The first entry mustn't hold a study that covers the game, or Back would bring it back.
        state = {"depth": str(self._depth), "link": link if self._depth or not covers else ""}
        self._tab.write(state, window.location.pathname + query)


def _depth_in_history() -> int:
    return int(read_entry().get("depth", 0))
