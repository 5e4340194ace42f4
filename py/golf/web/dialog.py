"""The one dialog, which shows each sheet in turn."""

from pyscript import document

from golf.app.kernel.session import Session
from golf.web.dom import focus
from golf.web.region import Region

# Never a field, which would bring up a phone's keyboard.
_FIRST_CONTROL = ":scope > .primary, .buttons > .primary, .way.primary, [aria-pressed=true]"


class Dialog:
    def __init__(self) -> None:
        self.node = document.getElementById("sheet")
        self._body = Region("sheet-body")
        self._alert = document.getElementById("alert")
        self._view: object = None

    def show(self, session: Session) -> None:
        sheet = session.screen.shown.sheet
        if sheet is None:
            self._close()
            return
        opening = sheet.view != self._view
        self._body.show(sheet.body(session), afresh=opening)
        if self._view is None:
            # All else is out of reach behind a modal dialog, so the alert comes along.
            document.getElementById("sheet-frame").append(self._alert)
        if not self.node.open:
            self.node.showModal()
        if opening:
            document.getElementById("sheet-title").textContent = sheet.title
            self._body.node.scrollTop = 0
        if opening or not self.node.contains(document.activeElement):
            first = self._body.node.querySelector(_FIRST_CONTROL)
            focus(first or document.getElementById("sheet-close"))
        self._view = sheet.view

    def _close(self) -> None:
        if self._view is not None:
            self._view = None
            self.node.close()
            self._body.show("")
            document.getElementById("speech").before(self._alert)
