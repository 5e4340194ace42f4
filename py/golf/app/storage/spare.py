"""A spare copy in the tab's history, which Safari's sweep of a site's storage doesn't reach.

It is the save's head and then its pages, latest first, each packed on a line of its own.
"""

import json
from contextlib import suppress

from golf.analysis.work import Work
from golf.app.storage.store import Storage, StorageError, Store

SPARE, LOST = "spare", "lost"
"""The second is a spare whose save has gone. It waits for the player to ask for it."""
BIRTH = "birth"
"""Of the save that the spare was made from."""
LIMIT = 250_000
"""Characters. Each of a tab's entries has the spare, and iOS keeps 2 MB of them in all."""


class Spare:
    def __init__(self, tab: Storage, store: Store) -> None:
        self._tab, self._store = tab, store
        self._head: str | None = None
        self._pages: dict[str, str] = {}
        """Packed, by their text."""

    @property
    def is_stale(self) -> bool:
        return self._store.current and self._store.head is not self._head

    @property
    def lost(self) -> str | None:
        return self._tab.get(LOST)

    def refresh(self) -> Work[None]:
        from golf.app.storage.copies import packed  # spares the start

        pages, room = {}, LIMIT - len(packed(self._store.head or ""))
        for _, page in self._store.pages(latest_first=True):
            line = self._pages.get(page)
            if line is None:
                line = packed(page)
                yield
            if (room := room - len(line) - 1) < 0:
                break
            pages[page] = line
        # If the storage was cleared meanwhile, the pages that were packed before are all there is.
        if not self._store.changed():
            self._pages = pages
            self._write()

    def set_aside_unless_of(self, head: str) -> bool:
        """True if its save has gone. Of two spares that wait, the fuller is kept."""
        if (birth := self._tab.get(BIRTH)) is None or birth in head:
            return False
        if self._head and self.is_stale:
            self._write()
        with suppress(StorageError):
            if len(spare := self._tab.get(SPARE) or "") > len(self.lost or ""):
                self._tab.set(LOST, spare)
            self._tab.remove(SPARE)
            self._tab.remove(BIRTH)
        self._head, self._pages = None, {}
        return True

    def as_export(self) -> tuple[str, bool]:
        """The lost spare as a copy's text, and whether it has every page."""
        from golf.app.storage.copies import FORMAT, unpacked  # spares the start

        head, *pages = map(unpacked, (self.lost or "").split())
        data = json.loads(head)
        lines = [line for page in reversed(pages) for line in page.splitlines()]
        copy = data | {"format": FORMAT, "log": lines + data.get("log", [])}
        return json.dumps(copy), len(pages) >= len(range(*data["pages"]))

    def forget_lost(self) -> None:
        with suppress(StorageError):
            self._tab.remove(LOST)

    def _write(self) -> None:
        from golf.app.storage.copies import packed  # spares the start

        self._head = self._store.head
        with suppress(StorageError):
            if self._tab.get(BIRTH) != self._store.birth:
                self._tab.set(BIRTH, self._store.birth)
            self._tab.set(SPARE, "\n".join([packed(self._head or ""), *self._pages.values()]))
