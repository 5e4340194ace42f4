"""Python's side of the early table: taking over from it, and leaving it a snapshot."""

import json
from contextlib import suppress
from typing import Any

from pyscript import window

from golf.app.dispatch.arrival import EarlyGame
from golf.app.dispatch.snapshot import snapshot
from golf.app.kernel.session import Session
from golf.app.storage.store import StorageError
from golf.engine.game import Game
from golf.engine.rules import RULES
from golf.web.address import parse_query
from golf.web.browser import LocalStorage

# js/early/kept.js has the same keys.
_SNAPSHOT = "golf.snapshot"
_QUEUE = "golf.early"
_TAUGHT = "golf.early.taught"
_SAVE_START = 200
"""This many characters of the save hold its game's deal and moves."""


class EarlyTable:
    def __init__(self) -> None:
        handed = json.loads(window.golfTable.handOver())
        self.query = parse_query(handed["query"])
        self.games = [_early_game(entry) for entry in handed["early"]]
        self.taught: bool = handed["taught"]
        self.shows_cards: bool = handed["showsCards"]
        self.carried: str = handed["carried"]
        self._storage = LocalStorage()
        self._to_remove = {key: self._storage.get(key) for key in (_QUEUE, _TAUGHT)}
        self._head: str | None = None

    def keep_in_step(self, session: Session) -> None:
        """Write a snapshot of each new save, and delete the early moves once they are saved."""
        keeper, head = session.keeper, session.keeper.store.head
        if keeper.failing or head is None or head is self._head:
            return
        self._head = head
        with suppress(StorageError):
            while self._to_remove:
                key, handed = self._to_remove.popitem()
                # If another tab has added to its early moves since, that tab will remove them.
                if handed and self._storage.get(key) == handed:
                    self._storage.remove(key)
            made = snapshot(keeper.records, session.today) | {"save": head[:_SAVE_START]}
            self._storage.set(_SNAPSHOT, json.dumps(made, separators=(",", ":")))

    def forget_shown(self, session: Session) -> None:
        """The board keeps each move that it shows, until the save has it."""
        if not session.keeper.failing:
            window.golfTable.forgetShown()


def _early_game(entry: dict[str, Any]) -> EarlyGame:
    moves = entry["moves"]
    found = Game(entry["deal"], RULES[entry["rules"]], moves[: len(str(entry.get("found", "")))])
    query, since = parse_query(str(entry.get("query", ""))), entry.get("since")
    return EarlyGame(query, found, moves[len(found.moves) :], since if type(since) is int else 0)
