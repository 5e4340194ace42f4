"""The one dialog, which shows each sheet in turn."""

from pyscript import document, window

from golf.app.kernel.commands import Action
from golf.app.kernel.session import Session
from golf.web.dom import focus, options

# Never a field, which would bring up a phone's keyboard.
_FIRST_CONTROL = ":scope > .primary, .buttons > .primary, .tile, [aria-pressed=true]"


class Dialog:
    def __init__(self) -> None:
        self.node = document.getElementById("sheet")
        self._body = document.getElementById("sheet-body")
        self._alert = document.getElementById("alert")
        self._identity: object = None
        self.actions: dict[str, Action] = {}
        """What the controls of the sheet on show do, by their `data-key`."""

    def show(self, session: Session) -> None:
        sheet = session.screen.shown.sheet
        if sheet is None:
            self._close()
            return
        opening, content = sheet.identity != self._identity, sheet.content(session)
        html, self.actions = content.body.numbered("sheet")
        window.golfMarkup("sheet-body", html, opening)
        if self._identity is None:
            # All else is out of reach behind a modal dialog, so the alert comes along.
            document.getElementById("sheet-frame").append(self._alert)
        if not self.node.open:
            self.node.showModal()
        if opening:
            document.getElementById("sheet-title").textContent = content.title
            self._body.scrollTop = 0
            if next_step := self._body.querySelector('[aria-current="step"]'):
                next_step.scrollIntoView(options(block="nearest"))
        if opening or not self.node.contains(document.activeElement):
            first = self._body.querySelector(_FIRST_CONTROL)
            focus(first or document.getElementById("sheet-close"))
        self._identity = sheet.identity

    def _close(self) -> None:
        if self._identity is not None:
            self._identity = None
            self.node.close()
            window.golfMarkup("sheet-body", "", True)
            document.getElementById("speech").before(self._alert)
