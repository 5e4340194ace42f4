"""The way through: a command goes to the app, and the page shows what came of it."""

from asyncio import ensure_future, sleep
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from golf.app import phrases as say
from golf.app.dispatch import runner
from golf.app.dispatch.arrival import arrive
from golf.app.kernel.commands import Ask, Command, Do, Move
from golf.app.kernel.errands import Errand
from golf.app.kernel.scene import Mode
from golf.app.kernel.screen import ENDINGS, Cue, Effects, Message
from golf.app.kernel.session import Session
from golf.app.table.view import scene
from golf.web.early import EarlyTable
from golf.web.page import Page
from golf.web.timer import Timer

_SLICE = 0.008
"""Seconds of thinking between one chance to draw a frame and the next."""
_REST = 0.6
"""Seconds after a move in which chores wait, so that its card and the next tap have the page."""
_BEATS = {Mode.REVIEW: 1500}
_BEAT, _SECOND = 650, 1000


class Controller:
    def __init__(self, session: Session) -> None:
        self.session, self.page = session, Page()
        # Unlike a timer, a message to ourselves isn't held back by the browser.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = self._thinker = self.listener(self._think)
        self._posted = False
        self._resting_until, self._alarm = 0.0, 0
        self._beat = Timer(self.listener(lambda _: self._when_seen(Ask.BEAT)))
        self._tick = Timer(self.listener(self._tick_if_in_view))
        self._tasks: set[object] = set()
        self._early = EarlyTable()

    async def arrive(self) -> None:
        """Open what the early table shows, or is waiting for."""
        early = self._early
        if early.taught:
            self.session.keep_setting("taught", True)
        # While there are cards to tap, no frame may come between reading the moves and taking over.
        may_pause, deadline = not early.shows_cards, perf_counter() + _SLICE
        for _ in arrive(self.session, early.query, early.games):
            if may_pause and perf_counter() > deadline:
                await sleep(0)
                deadline = perf_counter() + _SLICE

    def start(self) -> None:
        effects = self.session.screen.take_effects()
        if effects.cue not in ENDINGS:
            effects = effects._replace(cue=None if self._early.shows_cards else Cue.DEAL)
        self._show(effects)
        document.documentElement.setAttribute("data-ready", "")
        window.golfTable.retire()

    def command(self, command: Command) -> None:
        runner.perform(self.session, command)
        if isinstance(command, Move) or command is Do.DRAW:
            self._resting_until = 0.0 if self.session.hand.over else perf_counter() + _REST
        self._show()

    def catch_up(self) -> None:
        """With another tab, and with the calendar."""
        if document.hidden:
            self.session.stopwatch.put_away()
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
            from traceback import format_exc  # spares the start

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
                window.golfTable.fail(text, True)

    def _show(self, effects: Effects | None = None) -> None:
        session, now = self.session, scene(self.session)
        effects = effects or session.screen.take_effects()
        self.page.show(session, now, effects)
        self._beat.set(_BEATS.get(now.mode, _BEAT) if now.running else None)
        self._tick.set(_SECOND if session.records.settings.timer else None)
        self._early.keep_in_step(session)
        if effects.errand:
            self._run(effects.errand)
        self._think_on()

    def _run(self, errand: Errand) -> None:
        from golf.web import device  # spares the start

        if outcome := device.run(errand):
            self.later(outcome)

    def _when_seen(self, command: Command) -> None:
        if not document.hidden:
            self.command(command)

    def _tick_if_in_view(self, _event: object) -> None:
        if window.golfTable.inView():
            self._when_seen(Do.TICK)

    def _think_on(self) -> None:
        jobs = self.session.jobs
        if not jobs.busy or self._posted:
            return
        rest = self._resting_until - perf_counter()
        if rest > 0 and not jobs.awaited:
            window.clearTimeout(self._alarm)
            self._alarm = window.setTimeout(self._thinker, 1000 * rest)
        else:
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
