"""What was last cleared, kept as a packed copy so that it can be brought back."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from golf.app.storage.store import Storage, StorageError, Store

KEY = "golf.cleared"
DAYS_KEPT = 30


class Cleared(NamedTuple):
    day: date
    copy: str


class Bin:
    def __init__(self, storage: Storage, store: Store) -> None:
        self._storage, self._store = storage, store
        self._unstored: Cleared | None = None

    def put(self, cleared: Cleared) -> bool:
        """False if it doesn't fit. It then lasts only as long as the page."""
        try:
            self._store.write(KEY, f"{cleared.day}\n{cleared.copy}")
        except StorageError:
            self._unstored = cleared
        else:
            self._unstored = None
        return self._unstored is None

    def look(self, today: date) -> Cleared | None:
        """What it holds, unless that is too old."""
        cleared = self._unstored or self._stored()
        return cleared if cleared and (today - cleared.day).days <= DAYS_KEPT else None

    def empty(self) -> None:
        self._unstored = None
        with suppress(StorageError):
            self._storage.remove(KEY)

    def _stored(self) -> Cleared | None:
        day, _, copy = (self._storage.get(KEY) or "").partition("\n")
        try:
            return Cleared(date.fromisoformat(day), copy)
        except ValueError:
            return None
