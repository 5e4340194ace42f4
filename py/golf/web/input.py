"""Clicks, keys and forms, turned into commands. Moves come by way of js/board/moves.js."""

from typing import Any

from pyscript import document, window

from golf.app import phrases as say
from golf.app.dispatch.buttons import chord, fixed_buttons, letter_keys
from golf.app.dispatch.links import command_for, link_in, open_pasted
from golf.app.dispatch.runner import put_away
from golf.app.kernel.commands import Command
from golf.app.kernel.session import call
from golf.app.table import controls
from golf.app.view.scene import scene
from golf.engine.position import DRAW, PICKS
from golf.web.controller import Controller
from golf.web.dom import attribute, focus

_MINUTE = 60_000
_ORDER = PICKS + DRAW
_FIELDS = "input:not([type=range]), textarea"


class Input:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._session = controller, controller.session
        self._column = PICKS[0]
        self._file_reader = window.FileReader.new()

    def listen(self) -> None:
        listener = self._controller.listener
        catch_up = listener(lambda _: self._controller.catch_up())
        come_or_go = listener(lambda _: self._controller.catch_up(returning=not document.hidden))
        document.addEventListener("click", listener(self._click))
        document.addEventListener("keydown", listener(self._key))
        document.addEventListener("input", listener(self._input))
        document.addEventListener("submit", listener(self._submit))
        document.addEventListener("visibilitychange", come_or_go)
        window.addEventListener("storage", catch_up)
        window.addEventListener("pageshow", come_or_go)
        window.addEventListener("pagehide", listener(lambda _: put_away(self._session)))
        document.addEventListener("paste", listener(self._paste))
        window.addEventListener("golf:gone", listener(self._site_gone))
        window.addEventListener("golf:language-out-of-reach", listener(self._language_out_of_reach))
        window.addEventListener("popstate", listener(self._history_moved))
        window.setInterval(catch_up, _MINUTE)
        document.getElementById("file").addEventListener("change", listener(self._file_chosen))
        self._file_reader.onloadend = listener(self._file_read)
        self._controller.page.dialog.node.addEventListener("close", listener(self._closed))
        document.getElementById("table").addEventListener("contextmenu", listener(self._long_press))

    def _click(self, event: Any) -> None:
        target = event.target.closest("button, a, .sheet-frame, dialog")
        if not target:
            return
        if command := self._command_of(target):
            self._controller.command(command)
        elif (href := attribute(target, "href")).startswith("#"):
            event.preventDefault()
            self._go_to(document.getElementById(href[1:]))
        elif target.matches("dialog, dialog a"):
            self._controller.command(call(controls.close))

    def _go_to(self, node: Any) -> None:
        """Scroll there with the address as it is. Back returns to where the page was."""
        self._controller.command(call(controls.close))
        self._controller.page.address.note_jump()
        # The guide is laid out at the first scroll, and has to be before the place can be found.
        window.dispatchEvent(window.Event.new("scroll"))
        node.tabIndex = -1
        focus(node)
        node.scrollIntoView()

    def _key(self, event: Any) -> None:
        key, shown = window.golfTable.keyOf(event), self._session.screen.shown
        command: Command | None = None
        if event.altKey or getattr(event, "isComposing", False):
            return
        if key == "Escape":
            command = call(controls.close) if shown.sheet else call(controls.escape)
        elif shown.sheet or event.target.matches(_FIELDS):
            return
        elif event.ctrlKey or event.metaKey:
            command = chord(key, shift=event.shiftKey)
        elif key.startswith("Arrow"):
            self._arrow(event, key.removeprefix("Arrow"))
        elif self._session.records.settings.shortcuts:
            command = step.command if (step := letter_keys().get(key)) else None
        if command and (key == "Escape" or window.golfTable.inView()):
            event.preventDefault()
            if not event.repeat or command.function in (controls.undo, controls.redo):
                self._controller.command(command)

    def _arrow(self, event: Any, direction: str) -> None:
        move = attribute(event.target, "id").removeprefix("move-")
        on_cards, step = len(move) == 1, {"Left": -1, "Right": 1}.get(direction)
        # Elsewhere, up and down scroll the page as usual.
        if event.target.matches("input") or not (on_cards or (step and window.golfTable.inView())):
            return
        event.preventDefault()
        if step and (study := self._session.screen.shown.study) and not study.is_played:
            self._controller.command(call(controls.undo) if step < 0 else call(controls.redo))
            return
        if not scene(self._session).game.position.cards_left:
            return
        if on_cards and move != DRAW:
            self._column = move
        if on_cards and step:
            move = _ORDER[(_ORDER.index(move) + step) % len(_ORDER)]
        else:
            move = DRAW if direction == "Down" else self._column
        focus(document.getElementById(f"move-{move}"))

    def _input(self, event: Any) -> None:
        if command := self._command_of(event.target, event.target.value):
            self._controller.command(command)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        form = event.target
        if command := self._command_of(form, form.querySelector(_FIELDS).value):
            self._controller.command(command)

    def _file_chosen(self, event: Any) -> None:
        if event.target.files.length:
            from golf.app.storage.copies import MAX_BYTES  # spares the start

            # This is enough to refuse a file as too large, even at two bytes to a letter.
            self._file_reader.readAsText(event.target.files.item(0).slice(0, 2 * MAX_BYTES + 4))
            # So that choosing the same file again counts as a change.
            event.target.value = ""

    def _file_read(self, _event: Any) -> None:
        from golf.app.transfer.exporting import open_import  # spares the start

        self._controller.command(call(open_import, self._file_reader.result or ""))

    def _site_gone(self, _event: Any) -> None:
        from golf.app.transfer.exporting import offer_to_move  # spares the start

        self._controller.command(call(offer_to_move))

    def _language_out_of_reach(self, _event: Any) -> None:
        self._controller.command(call(controls.tell, say.LANGUAGE_OUT_OF_REACH))

    def _paste(self, event: Any) -> None:
        if link := link_in(event.clipboardData.getData("text")):
            event.preventDefault()
            self._controller.command(call(open_pasted, link))

    def _history_moved(self, event: Any) -> None:
        # A link that differs from the address only in its fragment loads no page.
        address, link = self._controller.page.address, link_in(window.location.href)
        if not address.went_back():
            if link and not event.state:
                self._controller.command(call(open_pasted, link))
            return
        shown = self._session.screen.shown
        if shown.sheet:
            self._controller.command(call(controls.close))
        elif address.scrolls_before_jumps:
            window.scrollTo(0, address.scrolls_before_jumps.pop())
        elif shown.study:
            self._controller.command(call(controls.done))
        else:
            # What the entry was for has been closed since, so Back goes on.
            window.history.back()

    def _closed(self, event: Any) -> None:
        """The browser can close the dialog by itself, as on Android's Back."""
        if self._session.screen.shown.sheet and not event.target.open:
            self._controller.command(call(controls.close))

    def _long_press(self, event: Any) -> None:
        if getattr(event, "pointerType", "") != "mouse" and event.target.closest(".board"):
            event.preventDefault()

    def _command_of(self, node: Any, text: str = "") -> Command | None:
        """Markup holds its own commands, and the page's fixed buttons are found by name."""
        if key := attribute(node, "data-key"):
            # A key means nothing on a node that has just left the page.
            action = self._controller.page.action(key) if node.isConnected else None
            return command_for(action, text) if action else None
        name = attribute(node, "data-action") or attribute(node, "data-command")
        return fixed_buttons(self._session).get(name) if name else None
