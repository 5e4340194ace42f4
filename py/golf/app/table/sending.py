"""A sheet that shows a message with a link, and sends it."""

from abc import abstractmethod

from golf.app import phrases as say
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import CopyText, Outcome, SendLink
from golf.app.kernel.markup import Markup, button, buttons, joined, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, Sheet, call


class Sending(Sheet):
    @abstractmethod
    def message(self, session: Session) -> SendLink: ...

    def ways_to_send(self, session: Session) -> Markup:
        """The buttons, and exactly what they will send."""
        message, sends = self.message(session), session.device.shares_text
        return joined(
            # Not every share sheet offers to copy.
            buttons(
                button("button.primary", say.SEND, call(self.send_link)) if sends else None,
                button("button" if sends else "button.primary", say.COPY, call(self.copy_link)),
            ),
            tag("p.sendable", message.whole, id="sendable", translate="no", data_link=message.link),
        )

    @keeps_dialog
    def send_link(self, session: Session) -> None:
        session.screen.send(self.message(session))

    @keeps_dialog
    def copy_link(self, session: Session) -> None:
        session.screen.send(CopyText(self.message(session).whole))

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
        if outcome is Outcome.SENT:
            session.screen.close()
        said = {Outcome.COPIED: say.LINK_COPIED, Outcome.REFUSED: say.COPY_IT_YOURSELF}
        session.screen.tell(Message(said.get(outcome, "")))
