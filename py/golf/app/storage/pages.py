"""The log's pages: reading them all, and dropping old moves. No start or move does either."""

from contextlib import suppress
from itertools import chain

from golf.analysis.work import Work
from golf.app.model.log import MOVES_KEPT, Entry, Log, extended, results, union, without_moves
from golf.app.records.lines import entry_in, write_line
from golf.app.storage.store import StorageError, Store

Page = dict[str, Entry | None]
"""Each line's entry, or None for a line that can't be read."""


class Pages:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[int, tuple[str, Page]] = {}
        """Each page as it was last read, so that only its new lines have to be parsed."""
        self._filed: tuple[list[Page], Log] = [], []
        """The pages as they were last read, and the log that they make up."""

    def log(self, unfiled: tuple[Entry, ...]) -> Work[Log]:
        """All that is on the pages, and these entries too."""
        pages = yield from self._read()
        if self._filed[0] != pages:
            self._filed = pages, (yield from union(chain(*map(_entries, pages))))
        return (yield from extended(self._filed[1], unfiled))

    def read_ahead(self) -> Work[None]:
        """Make the log before it is wanted, unless nothing has been filed since it was made."""
        last = next(self._store.pages(latest_first=True), None)
        if last and self._filed[0][-1:] != [self._parse(*last)]:
            yield from self.log(())

    def unreadable_lines(self) -> list[str]:
        """Return the lines that were left out when the log was last read."""
        return [line for page in self._filed[0] for line in _unreadable(page)]

    def drop_old_moves(self) -> Work[None]:
        """Rewrite each page that holds moves, once all of its games are older than those kept."""
        games = results((yield from self.log(())))
        if len(games) <= MOVES_KEPT:
            return
        oldest_kept = games[-MOVES_KEPT].stamp
        for number, text in list(self._store.pages()):
            page = self._parse(number, text)
            if " m" in text and all(entry.stamp < oldest_kept for entry in _entries(page)):
                lines = [write_line(without_moves(entry)) for entry in _entries(page)]
                with suppress(StorageError):
                    # Another tab may have changed the page while this work was paused.
                    if (number, text) in self._store.pages():
                        self._store.rewrite_page(number, lines + _unreadable(page))
                yield

    def _read(self) -> Work[list[Page]]:
        pages = []
        for number, text in self._store.pages():
            pages.append(self._parse(number, text))
            yield
        return pages

    def _parse(self, number: int, text: str) -> Page:
        known_text, page = self._parsed.get(number, ("", {}))
        if text != known_text:
            page = {line: page.get(line) or entry_in(line) for line in text.splitlines()}
            self._parsed[number] = text, page
        return page


def _entries(page: Page) -> list[Entry]:
    return [entry for entry in page.values() if entry]


def _unreadable(page: Page) -> list[str]:
    return [line for line, entry in page.items() if not entry]
