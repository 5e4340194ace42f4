"""The way through: a command goes to the app, and the page shows what came of it."""

import json
from asyncio import ensure_future
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from golf.app import phrases as say
from golf.app import runner
from golf.app.commands import Ask, Command, Do
from golf.app.errands import Errand
from golf.app.saves.store import StorageError
from golf.app.screen import Cue, Effects, Message
from golf.app.session import Session
from golf.app.table.arrival import EarlyGame, arrive
from golf.app.table.scene import Mode
from golf.app.table.view import scene
from golf.engine.game import Game
from golf.engine.rules import RULES
from golf.web.address import parse_query
from golf.web.browser import LocalStorage
from golf.web.page import Page
from golf.web.timer import Timer

# js/table/6-early.js writes this key.
EARLY = "golf.early"
_SLICE = 0.008
"""Seconds of thinking between one chance to draw a frame and the next."""
_BEATS = {Mode.REVIEW: 1500}
_BEAT, _SECOND = 650, 1000


class Controller:
    def __init__(self, session: Session) -> None:
        self.session, self.page = session, Page()
        # Unlike a timer, a message to ourselves isn't held back by the browser.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = self.listener(self._think)
        self._posted = False
        self._beat = Timer(self.listener(lambda _: self._when_seen(Ask.BEAT)))
        self._tick = Timer(self.listener(lambda _: self._when_seen(Do.TICK)))
        self._tasks: set[object] = set()
        self._early_moves_unsaved = True

    def start(self) -> None:
        """Take over from js/table/6-early.js, with no frame in between."""
        handed = json.loads(window.golfTable.handOver())
        arrive(self.session, parse_query(handed["address"]), list(map(_early, handed["early"])))
        effects = self.session.screen.take_effects()
        dealt_early = document.querySelector("#table[data-deal]")
        self._show(effects._replace(cue=None if dealt_early else Cue.DEAL))
        document.documentElement.setAttribute("data-ready", "")
        window.golfTable.grantWish()

    def command(self, command: Command) -> None:
        runner.perform(self.session, command)
        self._show()

    def catch_up(self) -> None:
        """With another tab, and with the calendar."""
        if runner.follow(self.session) | runner.notice_new_day(self.session):
            self._show()

    def listener(self, handle: Callable[[Any], None]) -> Any:
        """A function for the browser to call."""

        def guarded(event: Any = None) -> None:
            with self._guarded():
                handle(event)

        return create_proxy(guarded)

    def later(self, command: Awaitable[Command]) -> None:
        """Do a command once the browser has supplied it."""

        async def guarded() -> None:
            with self._guarded():
                self.command(await command)

        task = ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A fault of ours. The save holds the last whole command, so reloading is safe."""
        try:
            yield
        except Exception as error:
            from traceback import format_exc

            window.console.error(format_exc())
            text, screen = (
                say.SOMETHING_WRONG.format(fault=type(error).__name__),
                self.session.screen,
            )
            screen.warn(Message(text, say.RELOAD, Do.RELOAD))
            screen.close()
            screen.study(None)
            try:
                self._show()
            except Exception:
                window.golfGate.fail(text, True)

    def _show(self, effects: Effects | None = None) -> None:
        session, now = self.session, scene(self.session)
        effects = effects or session.screen.take_effects()
        self.page.show(session, now, effects)
        self._beat.set(_BEATS.get(now.mode, _BEAT) if now.running else None)
        self._tick.set(_SECOND if session.records.settings.timer else None)
        if self._early_moves_unsaved and not session.keeper.failing:
            self._early_moves_unsaved = False
            with suppress(StorageError):
                LocalStorage().remove(EARLY)
        if effects.errand:
            self._run(effects.errand)
        self._think_on()

    def _run(self, errand: Errand) -> None:
        from golf.web import device

        if outcome := device.run(errand):
            self.later(outcome)

    def _when_seen(self, command: Command) -> None:
        if not document.hidden:
            self.command(command)

    def _think_on(self) -> None:
        if self.session.jobs.busy and not self._posted:
            self._posted = True
            self._channel.port2.postMessage(0)

    def _think(self, _event: object) -> None:
        self._posted = False
        changed, deadline = runner.follow(self.session), perf_counter() + _SLICE
        while self.session.jobs.busy and not changed and perf_counter() < deadline:
            changed = runner.think(self.session)
        if changed:
            self._show()
        else:
            self._think_on()


def _early(entry: dict[str, Any]) -> EarlyGame:
    moves = entry["moves"]
    found = Game(entry["deal"], RULES[entry["rules"]], moves[: len(str(entry.get("found", "")))])
    return EarlyGame(parse_query(str(entry.get("query", ""))), found, moves[len(found.moves) :])
