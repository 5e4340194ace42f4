"""The one way through: catch up with other tabs, do a command or some thinking, and save."""

import sys
from collections.abc import Callable
from importlib import import_module

from golf.analysis.work import Work, finish
from golf.app.kernel.commands import Command, Do, imported, typed
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import refill
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.records.records import Records
from golf.app.storage.visits import note_visit
from golf.app.table.links import link_in
from golf.engine.errors import GolfError

_SOON_NEEDED = (
    "golf.analysis.network",
    "golf.analysis.blame",
    "golf.analysis.grading",
    "golf.app.coach.reasons",
    "golf.app.coach.hints",
    "golf.app.table.ending",
    "golf.app.dispatch.chores",
)
"""What a hint and an ending import, in steps that are each short enough for a pause in play."""


def perform(session: Session, command: Command) -> None:
    follow(session)
    session.today = session.date_now()
    screen, sheet = session.screen, session.screen.shown.sheet
    if command.by_player:
        screen.clear_message()
    if command.by_player and not screen.shown.study:
        screen.note_way_in((sheet, screen.shown.recipe) if sheet else None)
    if (
        typed in command.readers
        and command.arguments
        and (link := link_in(str(command.arguments[-1])))
    ):
        command = Do.OPEN_LINK(link)
    done = attempt(session, command.lane, lambda: _carry_out(session, command))
    # A refused command leaves its sheet open to show why. One that opens another sheet keeps that.
    if done and command.closes_sheet and screen.shown.sheet is sheet:
        screen.close()
    if sheet and not screen.shown.sheet:
        session.jobs.cancel(Lane.SHEET)
    settle(session)


def _carry_out(session: Session, command: Command) -> Job:
    place, _, name = command.target.partition(":")
    if place in ("study", "sheet"):
        target = getattr(getattr(session.screen.shown, place), name, None)
    else:
        target = imported(command.target)
    if isinstance(target, type):
        session.screen.open(target())
        return None
    return target(session, *command.arguments) if target else None


def attempt(session: Session, lane: Lane | None, action: Callable[[], Job]) -> bool:
    """Do the action, and let its work replace the lane's job. False if it was refused."""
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
    asked, awaited = session.jobs.running(Lane.ASKED), session.jobs.awaited
    try:
        session.jobs.advance()
    except GolfError as error:
        session.screen.refuse(str(error))
    if asked and not session.jobs.running(Lane.ASKED):
        settle(session)
    else:
        session.keeper.save()
        _keep_sheet_fresh(session)
        _keep_spare(session)
    changed = session.records is not records or session.screen.shown is not shown
    return changed or session.jobs.awaited != awaited


def keeps_waiting(session: Session) -> bool:
    """Whether the player is waiting for the work in hand: for an answer, or for their ending."""
    jobs, hand = session.jobs, session.hand
    return jobs.awaited or (jobs.running(Lane.CHORES) and hand.over and not hand.debrief.feat)


def follow(session: Session) -> bool:
    """Catch up with another tab. True if it had saved anything."""
    before = session.hand
    if not session.keeper.follow():
        return False
    if not _same_moment(before, session.hand):
        session.jobs.cancel(Lane.ASKED)
        session.screen.clear_message()
        session.screen.point_out("")
        session.stopwatch.reset()
    # The tab that wrote will do the chores, so that the two don't both grade one game.
    session.jobs.cancel(Lane.CHORES)
    _keep_sheet_fresh(session)
    _keep_ahead(session)
    return True


def notice_new_day(session: Session, *, returning: bool = False) -> bool:
    """Follow the date, as a new visit would. True if there is anything new to show."""
    shown, before, today = session.screen.shown, session.today, session.date_now()
    session.today = today
    _keep_sheet_fresh(session)
    # A dialog would hide the offer, so it waits.
    if today == session.offered or shown.sheet or shown.study:
        return today != before
    session.offered = today
    note_visit(session.storage, today)
    if returning and is_time_for_the_daily(session):
        perform(session, Do.TODAY)
    else:
        imported("menu.welcome:welcome")(session)
    return True


def is_time_for_the_daily(session: Session) -> bool:
    """For someone who has come back on a new day."""
    return session.records.rests_on_a_finished_game and session.records.dailies.waits_for(
        session.today
    )


def settle(session: Session) -> None:
    """Save, and take up any work that the records now call for."""
    session.keeper.save(retry=True)
    _keep_sheet_fresh(session)
    jobs, records = session.jobs, session.records
    if records.settings.deals == Kind.WINNABLE and not jobs.running(Lane.NEXT_DEAL):
        jobs.start(Lane.NEXT_DEAL, session.winnable.prepare(session.next_rules))
    if _has_chores(records) and not jobs.running(Lane.CHORES):
        jobs.start(Lane.CHORES, _chores(session))
    _keep_ahead(session)
    _keep_spare(session)


def put_away(session: Session) -> None:
    """As the page is hidden, perhaps for good."""
    session.stopwatch.put_away()
    if _needs_spare(session):
        finish(session.keeper.spare.refresh())


def _needs_spare(session: Session) -> bool:
    keeper = session.keeper
    return keeper.spare.is_stale and (session.hand.begun or not keeper.is_empty)


def _keep_spare(session: Session) -> None:
    if _needs_spare(session) and not session.jobs.running(Lane.SPARE):
        session.jobs.start(Lane.SPARE, session.keeper.spare.refresh())


def _keep_ahead(session: Session) -> None:
    """A study does its own thinking ahead."""
    if (hand := session.hand) is not session.thought_about and not session.screen.shown.study:
        session.thought_about = hand
        session.jobs.start(Lane.AHEAD, None if hand.over else _ahead(session))


def _keep_sheet_fresh(session: Session) -> None:
    if not session.jobs.running(Lane.SHEET):
        session.jobs.start(Lane.SHEET, refill(session))


def _has_chores(records: Records) -> bool:
    ending_is_incomplete = records.table.over and not records.table.debriefed
    opponent_has_holes_to_play = any(each.theirs is None for each in records.rounds)
    return bool(records.unfiled) or ending_is_incomplete or opponent_has_holes_to_play


def _chores(session: Session) -> Work[None]:
    from golf.app.dispatch.chores import chores  # spares the start

    yield from chores(session)


def _ahead(session: Session) -> Work[None]:
    for name in _SOON_NEEDED:
        if name not in sys.modules:
            import_module(name)
            yield
    from golf.app.coach.ahead import think_ahead  # spares the start

    yield from think_ahead(session)


def _same_moment(one: Hand, other: Hand) -> bool:
    return (one.id, one.game) == (other.id, other.game)
