"""The seconds since the last move. They are saved with the next, so a tick writes nothing."""

from contextlib import suppress
from dataclasses import replace

from golf.app.model.hand import Hand
from golf.app.storage.store import Storage, StorageError

KEY = "golf.stopwatch"


class Stopwatch:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._since, _, seconds = (storage.get(KEY) or "").partition(" ")
        self._seconds = int(seconds[:6]) if seconds.isdecimal() else 0

    def credited(self, hand: Hand) -> Hand:
        """Return the hand with the seconds added that haven't been saved yet."""
        unsaved = self._unsaved(hand)
        return replace(hand, seconds=hand.seconds + unsaved) if unsaved else hand

    def tick(self, hand: Hand) -> None:
        self._since, self._seconds = _saved_time(hand), self._unsaved(hand) + 1

    def reset(self) -> None:
        """Another window has moved, and has counted the time until then."""
        self._seconds = 0

    def put_away(self) -> None:
        """For the next visit. It has a key of its own, so that it can't overwrite a move."""
        if self._seconds:
            with suppress(StorageError):
                self._storage.set(KEY, f"{self._since} {self._seconds}")

    def _unsaved(self, hand: Hand) -> int:
        return self._seconds if self._since == _saved_time(hand) else 0


def _saved_time(hand: Hand) -> str:
    """It changes when the seconds are saved, so they are never added twice."""
    return f"{hand.id}.{hand.seconds}"
