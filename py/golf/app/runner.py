"""The one way through: catch up with other tabs, do a command or some thinking, and save."""

from collections.abc import Callable

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.commands import (
    Ask,
    Choose,
    Command,
    Do,
    Offer,
    Open,
    Report,
    ShowCalendar,
    ShowRound,
    ShowStatistics,
)
from golf.app.dispatch import dispatch
from golf.app.jobs import Job, Lane
from golf.app.records.hand import Hand
from golf.app.screen import Message
from golf.app.session import Session
from golf.app.table.terms import DEAL_TERMS
from golf.engine.errors import GolfError

_UNNOTICED = (Do.TICK, Ask.BEAT)
_ASIDES = (
    *(Do.DISMISS, Do.DESCRIBE, Do.END_LESSON, Do.RELOAD, Do.FILL_SCREEN),
    *(Do.SHARE, Do.SEND_EXPORT, Do.COPY_EXPORT, Do.CHOOSE_FILE),
)


def perform(session: Session, command: Command) -> None:
    follow(session)
    session.today = session.date_now()
    screen, lane = session.screen, _lane(session, command)
    sheet = screen.shown.sheet
    if command not in _UNNOTICED:
        screen.hush()
    done = attempt(session, lane, lambda: dispatch(session, command))
    # A command for the table is over as far as its sheet goes, though its thinking may not be.
    if done and sheet and screen.shown.sheet is sheet and _leaves_sheet(command, lane):
        screen.close()
    if not screen.shown.sheet:
        session.jobs.cancel(Lane.SHEET)
    settle(session)


def attempt(session: Session, lane: Lane | None, action: Callable[[], Job]) -> bool:
    """Do something in place of whatever its lane was doing. False if it was refused."""
    try:
        work = action()
    except GolfError as error:
        session.screen.refuse(str(error))
        return False
    if lane:
        session.jobs.start(lane, work)
    return True


def think(session: Session) -> bool:
    """Do a few milliseconds of the work in hand. True if there may be more to show."""
    records, shown = session.records, session.screen.shown
    asked = session.jobs.running(Lane.ASKED)
    try:
        ended = session.jobs.advance()
    except GolfError as error:
        session.screen.refuse(str(error))
        ended = True
    if asked and not session.jobs.running(Lane.ASKED):
        settle(session)
    else:
        session.keeper.save()
    return ended or session.records is not records or session.screen.shown is not shown


def follow(session: Session) -> bool:
    """Catch up with another tab. True if it had saved anything."""
    before = session.hand
    if not session.keeper.follow():
        return False
    if not _same_moment(before, session.hand):
        session.jobs.cancel(Lane.ASKED)
        session.screen.hush()
        session.screen.point_out("")
    # Chores fall to the tab that was used last.
    session.jobs.cancel(Lane.CHORES)
    return True


def notice_new_day(session: Session) -> bool:
    """Offer the new daily deal if the date has changed. True if it has."""
    shown, today = session.screen.shown, session.date_now()
    # A dialog would hide the offer, so it waits.
    if today == session.offered or shown.sheet or shown.study:
        return False
    session.today = session.offered = today
    if today not in (session.hand.daily, session.records.last_daily):
        session.screen.tell(Message(say.NEW_DAY, say.PLAY_IT, Do.TODAY))
    return True


def settle(session: Session) -> None:
    """Save, and take up any work that the records now call for."""
    session.keeper.save()
    jobs, records = session.jobs, session.records
    if records.settings.winnable_only and not jobs.running(Lane.NEXT_DEAL):
        jobs.start(Lane.NEXT_DEAL, session.winnable.prepare(session.next_rules))
    undebriefed = records.table.over and records.table.debrief.feats is None
    uncaddied = any(each.caddie is None for each in records.rounds)
    if (records.unfiled or undebriefed or uncaddied) and not jobs.running(Lane.CHORES):
        jobs.start(Lane.CHORES, _chores(session))


def _chores(session: Session) -> Work[None]:
    from golf.app.coach.chores import chores

    yield from chores(session)


def _lane(session: Session, command: Command) -> Lane | None:
    """The lane that a command takes over. With None it interrupts nothing."""
    if isinstance(command, Choose):
        return Lane.ASKED if command.setting in DEAL_TERMS else None
    if isinstance(command, Report) or command in _UNNOTICED or command in _ASIDES:
        return None
    about_sheets = Open | Offer | ShowCalendar | ShowStatistics | ShowRound
    closing = command is Do.CLOSE or (command is Do.ESCAPE and session.screen.shown.sheet)
    return Lane.SHEET if closing or isinstance(command, about_sheets) else Lane.ASKED


def _leaves_sheet(command: Command, lane: Lane | None) -> bool:
    stays = isinstance(command, Choose) or command in (Do.EXPORT, Do.EXPORT_DAMAGED)
    return lane is Lane.ASKED and not stays


def _same_moment(one: Hand, other: Hand) -> bool:
    return (one.id, one.game) == (other.id, other.game)
