"""The log's pages: reading them all, and dropping old moves. No start or move does either."""

from contextlib import suppress
from functools import lru_cache
from itertools import chain

from golf.analysis.work import Work
from golf.app.records.log import MOVES_KEPT, Log, results, union, without_moves
from golf.app.records.records import Entry
from golf.app.saves.keeper import Keeper
from golf.app.saves.lines import read_line, write_line
from golf.app.saves.store import PAGE_LINES, StorageError
from golf.engine.errors import BadInputError

Page = tuple[list[Entry], list[str]]
"""Its entries, and the lines that can't be read."""

_read_before: dict[int, tuple[str, Page]] = {}


def read_log(keeper: Keeper) -> Work[Log]:
    # The unfiled entries are taken first, in case they are filed while the pages are read.
    unfiled = keeper.records.unfiled
    pages = yield from _read_pages(keeper)
    return (yield from union(chain(*(entries for entries, _ in pages.values()), unfiled)))


def unreadable_lines(keeper: Keeper) -> Work[list[str]]:
    pages = yield from _read_pages(keeper)
    return [line for _, lines in pages.values() for line in lines]


def drop_old_moves(keeper: Keeper) -> Work[None]:
    """Rewrite each page that holds moves, once all of its games are older than those kept."""
    games = results((yield from read_log(keeper)))
    if len(games) <= MOVES_KEPT:
        return
    oldest_kept = games[-MOVES_KEPT].stamp
    for number, text in list(keeper.store.pages()):
        entries, unreadable = _page(number, text)
        if " m" in text and all(entry.stamp < oldest_kept for entry in entries):
            lines = [write_line(without_moves(entry)) for entry in entries]
            with suppress(StorageError):
                if (number, text) in keeper.store.pages():
                    keeper.store.rewrite_page(number, lines + unreadable)
            yield


def _read_pages(keeper: Keeper) -> Work[dict[int, Page]]:
    pages = {}
    for number, text in keeper.store.pages():
        pages[number] = _page(number, text)
        yield
    for number in _read_before.keys() - pages.keys():
        del _read_before[number]
    return pages


def _page(number: int, text: str) -> Page:
    if number not in _read_before or _read_before[number][0] != text:
        entries, unreadable = [], []
        for line in text.splitlines():
            try:
                entries.append(_entry(line))
            except BadInputError:
                unreadable.append(line)
        _read_before[number] = text, (entries, unreadable)
    return _read_before[number][1]


_entry = lru_cache(maxsize=PAGE_LINES)(read_line)
"""The last page grows by a line at a time, and the rest of it needn't be read again."""
