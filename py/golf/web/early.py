"""Python's side of the early table: taking over from it, and leaving it a snapshot."""

import json
from contextlib import suppress
from typing import Any

from pyscript import window

from golf.app.dispatch.arrival import Carried
from golf.app.dispatch.early_moves import EarlyGame
from golf.app.kernel.session import Session
from golf.app.storage.store import StorageError
from golf.app.view.snapshot import snapshot
from golf.engine.game import Game
from golf.engine.rules import RULES
from golf.web.address import parse_query
from golf.web.browser import LocalStorage

# js/early/kept.js reads both.
_SNAPSHOT = "golf.snapshot"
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
        copy, is_ours = handed["carried"]["copy"], handed["carried"]["isOurs"]
        self.carried = Carried(copy, is_ours) if copy else None
        self.is_bare_start: bool = handed["isBareStart"]
        self._storage, self._forget_saved = LocalStorage(), window.golfTable.forgetSaved
        self._head: str | None = None

    def keep_in_step(self, session: Session) -> None:
        """Delete the early moves once they are saved, and write a snapshot of each new save."""
        save, head = session.save, session.save.store.head
        if save.failing or head is None:
            return
        self._forget_saved()
        if head is self._head:
            return
        self._head = head
        with suppress(StorageError):
            if self.taught:
                self._storage.remove(_TAUGHT)
            made = snapshot(save.records, session.today) | {"save": head[:_SAVE_START]}
            self._storage.set(_SNAPSHOT, json.dumps(made, separators=(",", ":")))


def _early_game(entry: dict[str, Any]) -> EarlyGame:
    """js/early/checks.js has checked the entry."""
    moves = entry["moves"]
    found = Game(entry["deal"], RULES[entry["rules"]], moves[: len(entry["found"])])
    return EarlyGame(parse_query(entry["query"]), found, moves[len(found.moves) :], entry["since"])
