"""Runs every command and background job: it catches up with other tabs, acts, and then saves."""

from golf.analysis.work import Work, finish
from golf.app.daily.play import is_time_for_the_daily, play_today
from golf.app.dispatch.troubles import report_troubles, warn_if_browser_forgets
from golf.app.dispatch.welcome import welcome
from golf.app.kernel.commands import Command
from golf.app.kernel.jobs import Lane
from golf.app.kernel.mode import mode_of
from golf.app.kernel.session import Session, call
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.storage.visits import note_visit
from golf.engine.errors import GolfError


def perform(session: Session, command: Command, *, by_player: bool = True) -> None:
    """Carry out a command and save. One that a timer sends leaves the player's message alone."""
    sync_with_tabs(session)
    session.today = session.date_now()
    screen, sheet, before = session.screen, session.screen.shown.sheet, session.hand
    if by_player:
        screen.clear_message()
    if by_player and not screen.shown.study:
        screen.note_way_in(sheet)
    try:
        work = command.function(session, *command.arguments, **command.named)
    except GolfError as error:
        # The dialog stays open, to show why.
        screen.refuse(str(error))
    else:
        if work or not command.keeps_dialog:
            session.jobs.start(Lane.ASKED, work)
        if not command.keeps_dialog and screen.shown.sheet is sheet:
            screen.close()
    if sheet and not screen.shown.sheet:
        session.jobs.cancel(Lane.SHEET)
    if session.hand.over and not before.over and before.game.is_same_deal(session.hand.game):
        warn_if_browser_forgets(session)
    settle(session)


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
        session.save.write()
        report_troubles(session)
        _keep_sheet_fresh(session)
        _keep_spare(session)
    changed = session.records is not records or session.screen.shown is not shown
    return changed or session.jobs.awaited != awaited


def keeps_waiting(session: Session) -> bool:
    """Whether the player is waiting for the work in hand: for an answer, or for their ending."""
    jobs, hand = session.jobs, session.hand
    return jobs.awaited or (jobs.running(Lane.AFTER_GAME) and hand.over and not hand.notes.news)


def sync_with_tabs(session: Session) -> bool:
    """Catch up with another tab. True if it had saved anything."""
    before = session.hand
    if not session.save.sync_with_tabs():
        return False
    report_troubles(session)
    if not _same_moment(before, session.hand):
        session.jobs.cancel(Lane.ASKED)
        session.screen.clear_message()
        session.screen.point_out("")
        session.stopwatch.reset()
    # The tab that wrote will grade any game that has ended, so that the two don't both do it.
    session.jobs.cancel(Lane.AFTER_GAME)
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
    if returning and is_time_for_the_daily(session.records, today):
        perform(session, call(play_today))
    else:
        welcome(session)
    return True


def settle(session: Session) -> None:
    """Save, and take up any work that the records now call for."""
    session.save.write(retry=True)
    report_troubles(session)
    _keep_sheet_fresh(session)
    jobs, records = session.jobs, session.records
    if records.settings.deals == Kind.WINNABLE and not jobs.running(Lane.NEXT_DEAL):
        jobs.start(Lane.NEXT_DEAL, session.winnable.prepare(session.next_rules))
    has_ended = records.unfiled or (records.table.over and not records.table.fully_noted)
    if has_ended and not jobs.running(Lane.AFTER_GAME):
        jobs.start(Lane.AFTER_GAME, _after_game(session))
    _keep_ahead(session)
    _keep_spare(session)


def put_away(session: Session) -> None:
    """Call this as the page is hidden, since that may be for good."""
    session.stopwatch.put_away()
    if _needs_spare(session):
        finish(session.save.spare.refresh())


def _needs_spare(session: Session) -> bool:
    save = session.save
    return save.spare.is_stale and (session.hand.begun or not save.is_empty)


def _keep_spare(session: Session) -> None:
    if _needs_spare(session) and not session.jobs.running(Lane.SPARE):
        session.jobs.start(Lane.SPARE, session.save.spare.refresh())


def _keep_ahead(session: Session) -> None:
    """Start thinking ahead about a new hand, unless a study is on show, which does its own."""
    if (hand := session.hand) is not session.thought_about and not session.screen.shown.study:
        session.thought_about = hand
        session.jobs.start(Lane.AHEAD, _ahead(session))


def _keep_sheet_fresh(session: Session) -> None:
    if (sheet := session.screen.shown.sheet) and not session.jobs.running(Lane.SHEET):
        session.jobs.start(Lane.SHEET, sheet.refreshed(session))


def _after_game(session: Session) -> Work[None]:
    from golf.app.dispatch.after_game import after_game  # spares the start

    yield from after_game(session)


def _ahead(session: Session) -> Work[None]:
    yield from _import_ahead()
    from golf.app.coach.ahead import think_ahead  # spares the start

    yield from mode_of(session.records).think_ahead(session) or ()
    if not session.hand.over:
        yield from think_ahead(session)
    yield from session.save.pages.read_ahead()


def _import_ahead() -> Work[None]:
    """Import what a hint and an ending need, in steps that each fit into a pause in play."""
    import golf.analysis.network

    yield
    import golf.analysis.blame

    yield
    import golf.analysis.grading

    yield
    import golf.app.coach.reasons

    yield
    import golf.app.coach.hints

    yield
    import golf.app.dispatch.after_game  # noqa: F401

    yield


def _same_moment(one: Hand, other: Hand) -> bool:
    return (one.id, one.game) == (other.id, other.game)
