"""The day of this browser's latest visit. It is no part of the save, and can be thrown away."""

from contextlib import suppress
from datetime import date

from golf.app.storage.store import Storage, StorageError

VISITED = "golf.visited"


def note_visit(storage: Storage, today: date) -> None:
    if storage.get(VISITED) != today.isoformat():
        with suppress(StorageError):
            storage.set(VISITED, today.isoformat())
