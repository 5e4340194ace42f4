"""The records in the browser's storage.

One small key, the head, is rewritten at every move. The log goes on numbered pages that a move
never reads or writes. The head says which pages count, so writing it commits a change however
many pages that change took. Pages of format 1 are read as they are, so that migrating a save is
one write of the head too. In place of many friends the head has their checksum, so that other tabs
see when they change.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import is_not
from time import time_ns
from typing import Protocol
from zlib import crc32

from golf.app import phrases as say
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand
from golf.app.model.log import Entry
from golf.app.model.settings import Settings
from golf.app.quoting import quoted
from golf.app.records.codec import Json
from golf.app.records.lines import entry_in, write_line
from golf.app.records.parts import PARTS, VERSION
from golf.app.records.records import Records
from golf.app.records.shapes import HAND
from golf.app.storage.as_json import is_newer, read_records, whole_members, write_parts
from golf.engine.errors import GolfError
from golf.engine.game import Game

HEAD = "golf"
FRIENDS = "golf.friends"
PAGE = "golf.results."
DAMAGED = "golf.damaged"
PAGE_LINES = 200
_MOST_PAGES = 10_000
_FRIENDS_IN_HEAD = 1000
"""With more characters than this, the friends have a key of their own, which no move writes."""


class StorageError(GolfError):
    """Nothing can be written."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """Write all of it, or raise StorageError."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.head: str | None = None
        """As it was last read or written."""
        self._pages = range(0)
        self._damaged_head: str | None = None
        self._rest: tuple[list[object], str] = [], ""
        self.friends_apart = ""
        """The JSON of the friends, unless that is in the head."""
        self._friends: tuple[Friends | None, str] = None, ""
        self._moment: tuple[str, Game] | None = None
        self.birth = ""
        """Tells this save from one that was here before the browser cleared its storage."""
        self.edition = 0
        """How many times the game on the table has changed. A stale head has fewer."""
        self.too_new = False
        self.current = False
        """Whether the head that was loaded is sound and of this format."""

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def changed(self) -> bool:
        """Whether another tab has saved, or the browser has cleared all, since we last looked."""
        return self._storage.get(HEAD) != self.head

    def load(self, blank: Hand) -> tuple[Records, list[str]]:
        """All that is sound in the save, and what wasn't. With none, `blank` is on the table."""
        self.head, self.current = self._storage.get(HEAD), False
        self.birth = f"{time_ns():x}"
        fresh = Records(settings=Settings(rules=blank.game.rules.name), table=blank)
        if self.head is None:
            self._pages, self._friends = self._find_pages(), (None, "")
            return self._recovered(fresh) if self._pages else fresh, []
        data, is_whole = whole_members(self.head)
        version, faults = data.get("version"), [] if is_whole else [say.FAULT_GARBLED]
        self.too_new = is_newer(version)
        if self.too_new:
            self._pages = range(0)
            return fresh, []
        if version not in range(1, VERSION + 1):
            faults.append(say.FAULT_VERSION)
        self._rest, self._friends, self.friends_apart = ([], ""), (None, ""), ""
        if isinstance(data.get("friends"), int):
            self.friends_apart = self._storage.get(FRIENDS) or ""
            members, is_whole = whole_members(self.friends_apart)
            data["friends"] = members.get("friends") if is_whole else "?"
        records = read_records(data, blank, faults)
        self._moment = records.table.id, records.table.game
        if isinstance(birth := data.get("birth"), str) and birth.isalnum():
            self.birth = birth
        match data.get("pages"), data.get("edition", 0):
            case [int(first), int(end)], int(edition) if 0 <= first <= end <= first + _MOST_PAGES:
                self._pages, self.edition = range(first, end), edition
            case _:
                faults.append(say.FAULT_LINE.format(line=quoted("pages")))
                self._pages = self._find_pages()
        if faults:
            self._damaged_head = (
                "\n".join(filter(None, (self.head, self.friends_apart))) or self.head
            )
        self.current = version == VERSION and not faults
        if version != VERSION:
            records = self._with_old_rivals(records)
        return self._recovered(records) if faults or version in (1, 2) else records, faults

    def save(self, records: Records) -> None:
        self._commit(records, self._pages)

    def file(self, records: Records) -> Records:
        """Move the unfiled entries to the pages.

        The last page is topped up in place. If the head's write then fails, those entries stand
        twice for a while, and reading counts them once.
        """
        if not self.current:
            self.save(records)
        lines, start = list(map(write_line, records.unfiled)), self._pages.stop
        if self._pages:
            last = self._page(start - 1).splitlines()
            if len(last) < PAGE_LINES:
                lines, start = list(dict.fromkeys(last + lines)), start - 1
        filed = replace(records, unfiled=())
        self._commit(filed, range(self._pages.start, self._write_pages(start, lines)))
        return filed

    def add(self, records: Records, entries: Sequence[Entry]) -> None:
        """Save the records and many entries: all of it, or nothing."""
        try:
            end = self._write_pages(self._pages.stop, list(map(write_line, entries)))
            self._commit(records, range(self._pages.start, end))
        finally:
            self._sweep()

    def forget_pages(self, records: Records) -> None:
        """Save the records with no log. The pages go only once a head without them is written."""
        none = range(self._pages.stop, self._pages.stop)
        try:
            self._commit(records, none)
        except StorageError:
            if not (self.current and self.head):
                raise
            # A full storage has no room for a head that has grown, but has for the last one.
            head = re.sub(r'(?<="pages":)\[.*?]', "[0,0]", self.head, count=1)
            self.write(HEAD, head)
            self.head, self._pages = head, range(0)
        self._sweep()

    def pages(self, *, latest_first: bool = False) -> Iterator[tuple[int, str]]:
        numbers = reversed(self._pages) if latest_first else self._pages
        return ((number, self._page(number)) for number in numbers)

    def rewrite_page(self, number: int, lines: list[str]) -> None:
        self.write(f"{PAGE}{number}", "\n".join(lines))

    def write(self, key: str, text: str) -> None:
        """Nothing is written beside a save from a later version."""
        if self.too_new:
            raise StorageError(say.STORAGE_NEWER)
        self._storage.set(key, text)

    def damaged(self) -> str | None:
        """Any saves that couldn't be read, as they were found."""
        kept, found = self._storage.get(DAMAGED), self._damaged_head
        if found is None or (kept is not None and kept.endswith(found)):
            return kept
        return found if kept is None else f"{kept}\n{found}"

    def _recovered(self, records: Records) -> Records:
        """Recover from the pages what an old, damaged or missing head doesn't say."""
        from golf.app.storage.upgrade import PICTURE  # spares the start

        # This makes room for the new head, even in a full storage.
        with suppress(StorageError):
            self._storage.remove(PICTURE)
        lines = (line for _, page in self.pages() for line in page.splitlines())
        entries = [*records.unfiled, *filter(None, map(entry_in, lines))]
        # A copy that was made here may hold games that this head has lost.
        return replace(records.with_log(entries), copies=())

    def _with_old_rivals(self, records: Records) -> Records:
        from golf.app.storage.upgrade import with_old_rivals  # spares the start

        lines = (line for _, page in self.pages() for line in page.splitlines())
        return replace(records, friends=with_old_rivals(records.friends, lines))

    def _page(self, number: int) -> str:
        return self._storage.get(f"{PAGE}{number}") or ""

    def _write_pages(self, number: int, lines: list[str]) -> int:
        for start in range(0, len(lines), PAGE_LINES):
            self.rewrite_page(number, lines[start : start + PAGE_LINES])
            number += 1
        return number

    def _commit(self, records: Records, pages: range) -> None:
        # A damaged save is only replaced once its copy is safe.
        if self._damaged_head is not None:
            self.write(DAMAGED, self.damaged() or "")
            self._damaged_head = None
        moment = records.table.id, records.table.game
        edition = self.edition + (moment != self._moment)
        start = {"version": VERSION, "birth": self.birth, "pages": [pages.start, pages.stop]}
        start_text = _compact(start | {"table": HAND.write(records.table), "edition": edition})
        head = f"{start_text[:-1]}{self._rest_text(records)}{self._friends_text(records)}}}"
        self.write(HEAD, head)
        self.head, self._pages, self.current = head, pages, True
        self._moment, self.edition = moment, edition

    def _rest_text(self, records: Records) -> str:
        """All but the table and the friends, written out again only when some of it has changed."""
        names = [name for name in PARTS if name not in ("table", "friends")]
        parts = [getattr(records, name) for name in names]
        if not self._rest[0] or any(map(is_not, parts, self._rest[0])):
            members = _compact(write_parts(records, names))[1:-1]
            self._rest = parts, members and f",{members}"
        return self._rest[1]

    def _friends_text(self, records: Records) -> str:
        """Return the head's member for the friends, having first written them apart if need be."""
        if records.friends is not self._friends[0]:
            text, self.friends_apart = _compact(write_parts(records, ["friends"])), ""
            member = text[1:-1]
            if len(text) > _FRIENDS_IN_HEAD:
                # With no room for them twice over, they stay in the head that has them now.
                with suppress(StorageError):
                    self.write(FRIENDS, text)
                    member, self.friends_apart = f'"friends":{crc32(text.encode())}', text
            self._friends = records.friends, member and f",{member}"
        return self._friends[1]

    def _stored_pages(self) -> list[int]:
        tails = (name[len(PAGE) :] for name in self._storage.names() if name.startswith(PAGE))
        return [int(tail) for tail in tails if tail.isdecimal()]

    def _find_pages(self) -> range:
        numbers = self._stored_pages()
        return range(min(numbers), max(numbers) + 1) if numbers else range(0)

    def _sweep(self) -> None:
        for number in self._stored_pages():
            if number not in self._pages and not self.too_new:
                with suppress(StorageError):
                    self._storage.remove(f"{PAGE}{number}")


def _compact(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))
