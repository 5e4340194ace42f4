"""What each clearing took, kept as a packed copy so that it can be brought back."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from golf.app.storage.store import Storage, StorageError, Store

KEY = "golf.cleared"
DAYS_KEPT = 30
_BETWEEN = "\n\n"


class Cleared(NamedTuple):
    day: date
    copy: str


class Bin:
    def __init__(self, storage: Storage, store: Store) -> None:
        self._storage, self._store = storage, store
        self._unstored: list[Cleared] = []

    def look(self, today: date) -> list[Cleared]:
        """Return the clearings that can still be brought back, oldest first."""
        held = self._unstored or self._stored()
        return [each for each in held if (today - each.day).days <= DAYS_KEPT]

    def hold(self, clearings: list[Cleared]) -> bool:
        """Keep these and no others. If they don't fit, they last only as long as the page."""
        self._unstored = []
        try:
            if clearings:
                text = _BETWEEN.join(f"{each.day}\n{each.copy}" for each in clearings)
                self._store.write(KEY, text)
            else:
                self._storage.remove(KEY)
        except StorageError:
            self._unstored = clearings
        return not self._unstored

    def drop_expired(self, today: date) -> None:
        if (kept := self.look(today)) != self._stored():
            self.hold(kept)

    def _stored(self) -> list[Cleared]:
        clearings = []
        for text in (self._storage.get(KEY) or "").split(_BETWEEN):
            day, _, copy = text.partition("\n")
            with suppress(ValueError):
                clearings.append(Cleared(date.fromisoformat(day), copy))
        return clearings
