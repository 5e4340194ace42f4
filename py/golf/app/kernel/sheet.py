"""What every sheet of the dialog has. Each feature keeps its own sheets beside its logic."""

from abc import ABC, abstractmethod

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.commands import Do, Outcome
from golf.app.kernel.markup import Markup, tag
from golf.app.kernel.session import Session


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


def open_when_ready(session: Session, title: str, making: Work[Sheet]) -> Work[None]:
    """Open the dialog at once, and return the work that fills it.

    If it already shows another view of the same sheet, that one stays meanwhile.
    """

    def fill() -> Work[None]:
        session.screen.open((yield from making))

    sheet = session.screen.shown.sheet
    if not (sheet and sheet.title == title):
        session.screen.open(Waiting(title))
    return fill()
