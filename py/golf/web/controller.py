"""Hands each command to the app, shows what came of it, and runs the background work."""

from asyncio import ensure_future, sleep
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from math import ceil, inf
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.dispatch import runner
from golf.app.dispatch.arrival import arrive
from golf.app.kernel.commands import Command
from golf.app.kernel.device import Browser, DeviceRequest
from golf.app.kernel.jobs import Lane
from golf.app.kernel.scene import View
from golf.app.kernel.screen import ENDINGS, Cue, Effects, Message
from golf.app.kernel.session import Session, call
from golf.app.table import controls
from golf.app.view.scene import scene
from golf.web.early import EarlyTable
from golf.web.page import Page
from golf.web.tab import TabStorage
from golf.web.timer import Timer

_SLICE = 0.002
"""Seconds of thinking between one chance to draw a frame and the next."""
_AWAITED_SLICE = 0.008
"""The same while the player waits. Each slice begins by reading the save, so fewer are quicker."""
_FIRST_SLICE = 0.025
"""Seconds for which an answer may hold up its command, so that the two are shown together."""
_REST = 0.25
"""Seconds in which a card in flight, or a finger, has the page to itself."""
_REST_IN_CHAIN = 0.8
"""A chain's cards are tapped in quick succession, so thinking waits longer after a pick."""
_SPARE_AFTER = 2.0
"""Seconds without a move before the spare copy is made, so that no run of moves pays for it."""
_SECOND, _AUTO_STEP = 1000, 650
"""Milliseconds."""
_STEP_IN = {View.REVIEW: 1500, View.TRY_OUT: 280}
"""A review's step has words to read, and the end of a solved puzzle has nothing to think about."""


class Controller:
    def __init__(self, session: Session, tab: TabStorage) -> None:
        self.session, self.page = session, Page(tab)
        # Unlike a timer, a message to ourselves isn't held back by the browser.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = self._thinker = self.listener(self._think)
        self._posted = False
        self._resting_until, self._alarm = 0.0, 0
        self._auto_step = Timer(self.listener(lambda _: self._when_seen(scene(session).auto_step)))
        self._tick = Timer(self.listener(self._tick_if_in_view))
        self._tasks: set[object] = set()
        self._early, self._take_moves = EarlyTable(), window.golfTable.takeMoves

    async def arrive(self) -> None:
        """Open what the early table shows, or is waiting for."""
        early = self._early
        if early.taught:
            self.session.keep_setting("taught", True)
        # While there are cards to tap, no frame may come between reading the moves and taking over.
        may_pause, deadline = not early.shows_cards, perf_counter() + _SLICE
        games = () if early.is_bare_start else early.games
        for _ in arrive(self.session, early.query, games, early.carried):
            if may_pause and perf_counter() > deadline:
                await sleep(0)
                deadline = perf_counter() + _SLICE

    def start(self) -> None:
        effects = self.session.screen.take_effects()
        if effects.cue not in ENDINGS:
            effects = effects._replace(cue=None if self._early.shows_cards else Cue.DEAL)
        self._resting_until = perf_counter() + _REST
        self._show(effects)
        document.documentElement.setAttribute("data-ready", "")
        window.golfTable.retire(self.listener(lambda _: None))
        window.golfUnsaved = create_proxy(self._unsaved)
        if self._early.is_bare_start:
            # Now that the game has started, these moves can't stop it.
            with self._guarded():
                finish(arrive(self.session, {}, self._early.games))
                self._show()

    def command(self, *commands: Command, by_player: bool = True) -> None:
        session, deadline = self.session, perf_counter() + _FIRST_SLICE
        was_waiting = runner.keeps_waiting(session)
        for command in commands:
            runner.perform(session, command, by_player=by_player)
        while not was_waiting and runner.keeps_waiting(session) and perf_counter() < deadline:
            runner.think(session)
        if by_player:
            in_chain = session.hand.game.chain and not session.hand.over
            self._resting_until = perf_counter() + (_REST_IN_CHAIN if in_chain else _REST)
        self._show()

    def _confirm(self, moves: str) -> None:
        if moves:
            self.command(*(call(controls.move, move) for move in moves))

    def _unsaved(self) -> str:
        """Return a copy for the next page of the game, if the records can't be saved."""
        from golf.app.transfer.carrying import unsaved_copy  # spares the start

        self._confirm(self._take_moves())
        return unsaved_copy(self.session)

    def catch_up(self, *, returning: bool = False) -> None:
        """With another tab, and with the calendar."""
        if document.hidden:
            runner.put_away(self.session)
        has_synced = runner.sync_with_tabs(self.session)
        if runner.notice_new_day(self.session, returning=returning) or has_synced:
            self._show()
        self._think_on()

    def listener(self, handle: Callable[[Any], None]) -> Any:
        """A function for the browser to call. Moves that the page has shown come first."""

        def guarded(event: Any = None) -> None:
            with self._guarded():
                handle(event)

        return create_proxy(guarded)

    def later(self, command: Awaitable[Command]) -> None:
        """Do a command once the browser has supplied it."""

        async def guarded() -> None:
            supplied = await command
            with self._guarded():
                self.command(supplied)

        task = ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A fault of ours. The save holds the last whole command, so reloading is safe."""
        try:
            self._confirm(self._take_moves())
            yield
        except Exception as error:
            from traceback import format_exc  # spares the start

            window.console.error(format_exc())
            text, screen = (
                say.SOMETHING_WRONG.format(fault=type(error).__name__),
                self.session.screen,
            )
            screen.warn(Message(text, say.RELOAD, call(controls.ask_browser, Browser.RELOAD)))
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
        pace = _STEP_IN.get(now.view, _AUTO_STEP)
        self._auto_step.set(pace if now.auto_step else None)
        self._tick.set(_SECOND if session.hand.seconds else None)
        self._early.keep_in_step(session)
        if effects.request:
            self._run(effects.request)
        self._think_on()

    def _run(self, request: DeviceRequest) -> None:
        from golf.web import device  # spares the start

        if outcome := device.run(request):
            self.later(outcome)

    def _when_seen(self, command: Command | None) -> None:
        if command and not document.hidden:
            self.command(command, by_player=False)

    def _tick_if_in_view(self, _event: object) -> None:
        if window.golfTable.inView():
            self._when_seen(call(controls.tick))

    def _rest_left(self) -> float:
        """Seconds until thinking may go on. What the player is waiting for never rests."""
        if runner.keeps_waiting(self.session):
            return 0.0
        if document.hidden:
            return inf
        if window.golfTable.isTouched():
            return _REST
        longer = _SPARE_AFTER if self.session.jobs.most_urgent is Lane.SPARE else 0
        return max(0.0, self._resting_until + longer - perf_counter())

    def _think_on(self) -> None:
        if not self.session.jobs.busy or self._posted:
            return
        window.clearTimeout(self._alarm)
        if not (rest := self._rest_left()):
            self._posted = True
            self._channel.port2.postMessage(0)
        elif rest < inf:
            self._alarm = window.setTimeout(self._thinker, ceil(1000 * rest))

    def _think(self, _event: object) -> None:
        self._posted = False
        changed = runner.sync_with_tabs(self.session)
        length = _AWAITED_SLICE if runner.keeps_waiting(self.session) else _SLICE
        deadline = 0.0 if self._rest_left() else perf_counter() + length
        while self.session.jobs.busy and not changed and perf_counter() < deadline:
            changed = runner.think(self.session)
        if changed:
            self._show()
        else:
            self._think_on()
