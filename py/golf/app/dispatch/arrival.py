"""Opening the page: the early moves, a copy that came with it, its link, and a welcome."""

from collections.abc import Sequence
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app.daily.play import is_time_for_the_daily, play_today
from golf.app.dispatch.early_moves import EarlyGame, catch_up, is_already_logged
from golf.app.dispatch.links import follow_link
from golf.app.dispatch.runner import settle
from golf.app.dispatch.troubles import report_troubles
from golf.app.dispatch.welcome import welcome
from golf.app.kernel import wording
from golf.app.kernel.jobs import Lane
from golf.app.kernel.session import Session
from golf.app.storage.visits import VISITED, note_visit
from golf.app.table.links import Query


class Carried(NamedTuple):
    """A copy that has come with the page, from a frame or from a page that couldn't save."""

    copy: str
    is_ours: bool
    """Whether a page of the game sent it, and not someone's link."""


def arrive(
    session: Session, query: Query, early: Sequence[EarlyGame] = (), carried: Carried | None = None
) -> Work[None]:
    """Everything is opened before anything is shown, so that the table doesn't change twice."""
    report_troubles(session)
    followed, last_here = None, _last_here(session)
    for each in early:
        if is_already_logged(session, each):
            continue
        if each.query != followed:
            yield from follow_link(session, each.query)
        catch_up(session, each)
        followed = each.query
    if carried:
        from golf.app.transfer.carrying import take_over  # spares the start

        yield from take_over(session, carried.copy, is_ours=carried.is_ours)
    if query != followed:
        yield from follow_link(session, query)
    if any(each.moves for each in early):
        # Those moves were announced as they were made.
        session.screen.speak_only(wording.state(session.hand.game))
    if session.site.framed:
        # A dialog that opened unasked would take the focus from the page around the frame.
        session.screen.close()
    # Someone who follows a link already has a thing to do.
    is_new_day = "" < last_here < session.today.isoformat() and not (query or carried)
    if (
        is_new_day
        and is_time_for_the_daily(session.records, session.today)
        and not any(each.moves for each in early)
    ):
        play_today(session)
    session.jobs.start(Lane.WELCOME, _welcome(session, is_new_day, has_link=bool(query or carried)))
    settle(session)


def _last_here(session: Session) -> str:
    """Return the day of the last visit in ISO form, or nothing for a newcomer."""
    stamp = min(session.records.stamp, session.clock.now())
    played = session.clock.date_at(stamp).isoformat() if stamp else ""
    return session.storage.get(VISITED) or played


def _welcome(session: Session, is_new_day: bool, *, has_link: bool) -> Work[None]:
    """This waits until the page has started."""
    yield
    if not session.save.store.too_new:
        note_visit(session.storage, session.today)
        welcome(session, is_new_day=is_new_day, may_offer_tour=not has_link)
