"""Making the page match the session."""

import json
from typing import TYPE_CHECKING, Any

from pyscript import document, window

from golf.app.kernel.commands import Action
from golf.app.kernel.markup import Markup, closed_up
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import ENDINGS, Effects
from golf.app.kernel.session import Session
from golf.web.address import Address
from golf.web.dialog import Dialog
from golf.web.dom import focus
from golf.web.picture import board, picture
from golf.web.tab import TabStorage

if TYPE_CHECKING:
    from golf.web.sound import Speaker

_WHERE_TO_FOCUS = {View.SHARED: "redo", View.WATCH: "run", View.REVIEW: "redo"}


class Page:
    def __init__(self, tab: TabStorage) -> None:
        self.dialog, self.address = Dialog(), Address(tab)
        self._panel = document.getElementById("panel")
        self._paint, self._show_markup = window.golfTable.show, window.golfMarkup
        self._spoken = ""
        self._panel_actions: dict[str, Action] = {}
        self._shape: tuple[object, ...] = ()
        self._speaker: Speaker | None = None

    def action(self, key: str) -> Action | None:
        """Return what the control with this `data-key` does, in the markup that is on show."""
        return self._panel_actions.get(key) or self.dialog.actions.get(key)

    def show(self, session: Session, scene: Scene, effects: Effects) -> None:
        shown, settings = session.screen.shown, session.records.settings
        nodes = picture(session, scene)
        if effects.speech and not shown.sheet:
            # A screen reader skips text that hasn't changed, so a repeat is made to differ.
            speech = closed_up(effects.speech)
            self._spoken = speech + ("\xa0" if speech == self._spoken else "")
            nodes["speech"] = {"text": self._spoken}
        # Only when one of these changes can the control that has the focus have gone.
        shape = scene.view, scene.panel, shown.sheet, nodes["message-button"], shown.alert
        focused = document.activeElement if shape != self._shape else None
        self._paint(json.dumps({"picture": nodes, "board": board(scene, effects)}))
        html, self._panel_actions = (scene.panel or Markup()).numbered("panel")
        self._show_markup("panel", html, False)
        self._show_markup("to-come", (scene.to_come or Markup()).numbered("to-come")[0], False)
        self.dialog.show(session)
        if focused and not shown.sheet:
            self._keep_focus(scene, effects, focused)
        self._shape = shape
        # A shared game is what its link came for, so Back leaves the page from there.
        studies = shown.study.depth - (scene.view is View.SHARED) if shown.study else 0
        sheets = (shown.sheet is not None) + bool(shown.study and shown.came_through)
        self.address.show(scene.link, scene.address, studies + sheets)
        if effects.cue and settings.sound:
            from golf.web import sound  # spares the start

            self._speaker = self._speaker or sound.Speaker()
            self._speaker.play(effects.cue, scene.game)
        elif self._speaker and not settings.sound:
            self._speaker.stop()

    def _keep_focus(self, scene: Scene, effects: Effects, before: Any) -> None:
        now = document.activeElement
        gone = now == document.body or not now.getClientRects().length
        ended = effects.cue in ENDINGS and scene.view is View.PLAY
        if ended or (gone and before != document.body):
            main = self._panel.querySelector(".primary")
            focus(main or document.getElementById(_WHERE_TO_FOCUS.get(scene.view, "move-d")))
