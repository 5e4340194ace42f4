"""The records in memory, kept in step with the storage and so with other tabs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.commands import Do
from golf.app.records.hand import Hand
from golf.app.records.records import Records
from golf.app.records.result import Result
from golf.app.saves.lines import mentions_deal
from golf.app.saves.store import Storage, StorageError, Store
from golf.app.screen import Message


class Keeper:
    def __init__(self, storage: Storage, blank: Hand, warn: Callable[[Message], None]) -> None:
        """`blank` is the table of someone with no save."""
        self.store = Store(storage)
        self._blank, self._warn = blank, warn
        self.failing = False
        """Whether the last write failed. The player is warned each time that this begins."""
        self._saved: Records | None = None
        self.records = self._load()

    def save(self) -> None:
        if self.records is self._saved:
            return
        self._saved = self.records
        try:
            self.store.save(self.records)
        except StorageError as error:
            if not self.failing:
                text = say.CANNOT_SAVE.format(cause=error)
                self._warn(Message(text, say.SAVE_A_COPY, Do.EXPORT))
            self.failing = True
        else:
            self.failing = False

    def file(self) -> None:
        """Put the unfiled entries with the rest of the log. Failing that, they stay in the head."""
        with suppress(StorageError):
            self.adopt(self.store.file(self.records))

    def adopt(self, stored: Records) -> None:
        """Take on records that have just been written."""
        self.records = self._saved = stored
        self.failing = False

    def follow(self) -> bool:
        """Catch up with another tab, keeping whatever couldn't be saved here. True if it wrote."""
        if not self.store.changed():
            return False
        ours, theirs = self.records, self._load()
        if self.store.too_new:
            return True
        self.records = self._joined(ours, theirs) if self.failing else theirs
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

    def _load(self) -> Records:
        was_too_new = self.store.too_new
        records, faults = self.store.load(self._blank)
        if faults:
            text = say.SAVE_DAMAGED.format(fault=faults[0])
            self._warn(Message(text, say.EXPORT_ORIGINAL, Do.EXPORT_DAMAGED))
        if self.store.too_new and not was_too_new:
            self._warn(Message(say.SAVE_NEWER, say.RELOAD, Do.RELOAD))
            self.failing = True
        self._saved = records if self.store.current else None
        return records

    def _joined(self, ours: Records, theirs: Records) -> Records:
        from golf.app.records.log import union
        from golf.app.records.merge import merge
        from golf.app.saves.pages import read_log

        unfiled = finish(union(ours.unfiled + theirs.unfiled))
        joined = merge(ours, theirs, finish(union(finish(read_log(self)) + unfiled)))
        last_daily = max(filter(None, (ours.last_daily, theirs.last_daily)), default=None)
        return replace(
            joined, settings=theirs.settings, unfiled=tuple(unfiled), last_daily=last_daily
        )
