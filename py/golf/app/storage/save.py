"""The records in memory, kept in step with the storage and so with other tabs."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from golf.analysis.work import Work, finish
from golf.app.model.hand import Hand
from golf.app.model.log import Log
from golf.app.model.result import Result
from golf.app.records.lines import entry_in, mentions_deal
from golf.app.records.records import Records
from golf.app.storage.cleared import Bin, Cleared
from golf.app.storage.pages import Pages
from golf.app.storage.spare import Spare
from golf.app.storage.store import HEAD, Storage, StorageError, Store

_RACE = 5
"""A head is taken to have crossed with ours if it is at most this many editions behind."""


class Fault(Enum):
    CANNOT_SAVE = auto()
    DAMAGED = auto()
    TOO_NEW = auto()
    DELETED = auto()


class Trouble(NamedTuple):
    fault: Fault
    cause: str = ""
    has_passed: bool = False


class Save:
    def __init__(self, storage: Storage, tab: Storage, blank: Hand) -> None:
        """`blank` is the table of someone with no save."""
        self.store = Store(storage)
        self.pages, self.bin = Pages(self.store), Bin(storage, self.store)
        self.spare = Spare(tab, self.store)
        self._storage, self._blank = storage, blank
        self._troubles: list[Trouble] = []
        self._failure: Trouble | None = None
        """Why the last write failed, if it did. It is reported each time that failing begins."""
        self._saved: Records | None = None
        self.records = self._load()

    @property
    def failing(self) -> bool:
        return self._failure is not None

    @property
    def is_empty(self) -> bool:
        """Whether no game has been finished or left."""
        return not (self.store.page_count or self.records.unfiled or self.records.unfinished)

    def take_troubles(self) -> list[Trouble]:
        """Return what the player hasn't been told of yet."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def write(self, *, retry: bool = False) -> None:
        """Write the records if they have changed, or with `retry` if the last write failed."""
        if self.records is self._saved and not (retry and self.failing):
            return
        self._saved = self.records
        try:
            self.store.save(self.records)
        except StorageError as error:
            if not self.failing:
                self._fail(Trouble(Fault.CANNOT_SAVE, str(error)))
        else:
            self.adopt(self.records)

    def read_log(self) -> Work[Log]:
        # The unfiled entries are taken now, in case they are filed while the pages are read.
        return self.pages.log(self.records.unfiled)

    def file(self) -> None:
        """Put the unfiled entries with the rest of the log. Failing that, they stay in the head."""
        with suppress(StorageError):
            self.adopt(self.store.file(self.records))

    def clear(self, records: Records, cleared: Cleared) -> bool:
        """Keep only these records, or raise StorageError. False if the way back isn't stored."""
        earlier = self.bin.look(cleared.day)
        stored = self.bin.hold([*earlier, cleared])
        try:
            self.store.forget_pages(records)
        except StorageError:
            self.bin.hold(earlier)
            raise
        self.records = records
        self.write()
        return stored or self.bin.hold([*earlier, cleared])

    def adopt(self, stored: Records) -> None:
        """Take on records that have just been written."""
        self.records = self._saved = stored
        if self._failure:
            self._troubles.append(self._failure._replace(has_passed=True))
        self._failure = None

    def sync_with_tabs(self) -> bool:
        """Catch up with another tab, keeping whatever couldn't be saved here. True if it wrote."""
        if not self.store.changed():
            return False
        ours, edition = self.records, self.store.edition
        theirs = self._load()
        if self.store.too_new:
            return True
        if self.store.head is None and not (self.spare.lost and not self.failing):
            # The storage was cleared, and with no spare these records are all that there is.
            return True
        # A window learns of another's write a moment late, so it can write over a move unawares.
        crossed = self.store.current and 0 < edition - self.store.edition <= _RACE
        self.records = self._merged(ours, theirs) if self.failing or crossed else theirs
        if crossed:
            self.store.edition = edition
            self.write()
        return True

    def has_played(self, deal: int) -> bool:
        """Whether this deal's stock may have been seen, in any rule set."""
        records = self.records
        return (
            deal in records.watched
            or any(hand.begun and hand.game.deal == deal for hand in records.hands)
            or any(isinstance(entry, Result) and entry.deal == deal for entry in records.unfiled)
            or any(mentions_deal(page, deal) for _, page in self.store.pages())
        )

    def results_of(self, deals: list[int]) -> list[Result]:
        """Find the logged games of a few deals, without parsing the whole log."""

        def is_wanted(text: str) -> bool:
            return any(mentions_deal(text, deal) for deal in deals)

        pages = (page for _, page in self.store.pages() if is_wanted(page))
        lines = (line for page in pages for line in page.splitlines() if is_wanted(line))
        entries = (*map(entry_in, lines), *self.records.unfiled)
        return [each for each in entries if isinstance(each, Result) and each.deal in deals]

    def _fail(self, trouble: Trouble) -> None:
        self._failure = trouble
        self._troubles.append(trouble)

    def _load(self) -> Records:
        was_too_new = self.store.too_new
        is_deleted = self.spare.set_aside_unless_of(self._storage.get(HEAD) or "")
        records, faults = self.store.load(self._blank)
        if self.spare.lost and (is_deleted or not (self.store.page_count or records.table.begun)):
            self._troubles.append(Trouble(Fault.DELETED))
        if faults:
            self._troubles.append(Trouble(Fault.DAMAGED, faults[0]))
        if self.store.too_new and not was_too_new:
            self._fail(Trouble(Fault.TOO_NEW))
        self._saved = records if self.store.current else None
        return records

    def _merged(self, ours: Records, theirs: Records) -> Records:
        from golf.app.records.merge import merge  # spares the start

        log = finish(self.pages.log(ours.unfiled + theirs.unfiled))
        return replace(merge(ours, theirs, log), settings=theirs.settings)
