"""What every sheet of the dialog has. Each feature keeps its own sheets beside its logic."""

from abc import ABC, abstractmethod

from golf.app import phrases as say
from golf.app.commands import Do, Outcome
from golf.app.markup import Markup, tag
from golf.app.session import Session


class Sheet(ABC):
    title: str

    @abstractmethod
    def body(self, session: Session) -> Markup:
        """Its markup. This only reads the session."""

    def act(self, session: Session, command: Do) -> None:  # noqa: B027  # most have no such button
        """Do what one of its own buttons asks."""

    def report(self, session: Session, outcome: Outcome) -> None:  # noqa: B027  # nor any errand
        """Hear how the errand that it sent went."""


class Waiting(Sheet):
    """Stands in for a sheet that has to read the log."""

    def __init__(self, title: str) -> None:
        self.title = title

    def body(self, session: Session) -> Markup:
        return tag("p.waiting", say.ONE_MOMENT)


def wait_for(session: Session, title: str) -> None:
    """Open the dialog at once, unless it already shows another view of the same sheet."""
    sheet = session.screen.shown.sheet
    if not (sheet and sheet.title == title):
        session.screen.open(Waiting(title))
