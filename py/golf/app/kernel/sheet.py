"""What every sheet of the dialog has. Each feature keeps its own sheets beside its logic."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Child, Markup, joined, tag
from golf.app.kernel.session import Session
from golf.app.records.records import Records


class Content(NamedTuple):
    title: str
    body: Markup


def titled(title: str, *children: Child) -> Content:
    return Content(title, joined(children))


class Sheet(ABC):
    @property
    def view(self) -> object:
        """The dialog starts again from the top when this changes."""
        return type(self)

    @abstractmethod
    def content(self, session: Session) -> Content:
        """This only reads the session."""

    def completed(self) -> "Work[Sheet] | None":
        """The work of making it whole, if it is shown before a slow part is ready."""
        return None


class Waiting(Sheet):
    """Stands in for a sheet that has to read the log."""

    def __init__(self, title: str) -> None:
        self.title = title

    def content(self, session: Session) -> Content:
        return titled(self.title, tag("p.waiting", say.ONE_MOMENT))


class Recipe(NamedTuple):
    make: Callable[[], Work[Sheet]]
    records: Records
    today: date
    """With the records, what the sheet was last made from."""


def open_when_ready(session: Session, title: str, make: Callable[[], Work[Sheet]]) -> Work[None]:
    """Open the dialog at once, and return the work that fills it.

    If it already shows another view of the same sheet, that one stays meanwhile.
    """
    sheet = session.screen.shown.sheet
    session.screen.open(
        sheet if sheet and sheet.content(session).title == title else Waiting(title)
    )
    return fill(session, make)


def fill(session: Session, make: Callable[[], Work[Sheet]]) -> Work[None]:
    """Make a sheet, and show it unless something else has taken the dialog meanwhile."""
    recipe, before = Recipe(make, session.records, session.today), session.screen.shown.sheet
    work: Work[Sheet] | None = make()
    while work:
        sheet = yield from work
        if session.screen.shown.sheet is not before:
            return
        session.screen.open(sheet, recipe)
        before, work = sheet, sheet.completed()


def refill(session: Session) -> Job:
    """The work of making the open sheet again, if the records or the date have changed."""
    recipe = session.screen.shown.recipe
    if recipe and (recipe.records is not session.records or recipe.today != session.today):
        return fill(session, recipe.make)
    return None
