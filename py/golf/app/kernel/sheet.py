"""Putting a sheet in the dialog: at once, or when the work of making it is done."""

from collections.abc import Callable

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import Outcome
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.markup import Child, joined, tag
from golf.app.kernel.session import Content, Session, Sheet

MakeSheet = Callable[[], Work[Sheet]]


def titled(title: str, *children: Child) -> Content:
    return Content(title, joined(children))


@keeps_dialog
def open_sheet(session: Session, sheet: Sheet) -> None:
    session.jobs.cancel(Lane.SHEET)
    session.screen.open(sheet)


def open_when_ready(session: Session, title: str, make: MakeSheet) -> None:
    """Open the dialog at once, and start the work that fills it.

    If the dialog already shows another page of the same sheet, that one stays meanwhile.
    """
    sheet = session.screen.shown.sheet
    if not (sheet and sheet.content(session).title == title):
        session.screen.open(_Waiting(title))
    session.jobs.start(Lane.SHEET, fill(session, make))


def fill(session: Session, make: MakeSheet) -> Work[None]:
    """Make a sheet, and show it unless something else has taken the dialog meanwhile."""
    made_from, before = (session.records, session.today), session.screen.shown.sheet
    work: Work[Sheet] | None = make()
    while work:
        sheet = yield from work
        if session.screen.shown.sheet is not before:
            return
        before, work = LiveSheet(sheet, make, made_from), sheet.completed()
        session.screen.open(before)


class _Waiting(Sheet):
    """Stands in for a sheet that has to read the log."""

    def __init__(self, title: str) -> None:
        self.title = title

    def content(self, session: Session) -> Content:
        return titled(self.title, tag("p.waiting", say.ONE_MOMENT))


class LiveSheet(Sheet):
    """Shows a sheet that took work to make, and makes it again when the records or date change."""

    def __init__(self, sheet: Sheet, make: MakeSheet, made_from: tuple[object, object]) -> None:
        self.sheet, self._make, self._made_from = sheet, make, made_from

    @property
    def identity(self) -> object:
        return self.sheet.identity

    def content(self, session: Session) -> Content:
        return self.sheet.content(session)

    def refreshed(self, session: Session) -> Job:
        records, today = self._made_from
        is_fresh = records is session.records and today == session.today
        return None if is_fresh else fill(session, self._make)

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
        self.sheet.hear_outcome(session, outcome)
