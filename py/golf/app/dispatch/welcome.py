"""One quiet line, with one thing to do, for someone who comes back."""

from golf.app import phrases as say
from golf.app.daily.play import is_daily, play_today
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.menu.openers import practise_due
from golf.app.tour.mode import open_map


def welcome(session: Session) -> None:
    """Show the offer, unless a message, a dialog or a study has appeared meanwhile."""
    shown, line = session.screen.shown, _line(session)
    if line and not (shown.message.text or shown.sheet or shown.study):
        session.screen.tell(line._replace(is_aside=True))


def offer_tour(session: Session) -> bool:
    """Tell a player of plain Golf about the Tour, once. True if that has just been done."""
    records, shown = session.records, session.screen.shown
    knows_it = records.settings.tour_offered or records.tour.stars or mode_of(records).place()
    if knows_it or shown.message.text or shown.sheet or shown.study:
        return False
    session.keep_setting("tour_offered", True)
    session.screen.tell(Message(say.TOUR_OFFER, say.TRY_IT, call(open_map), is_aside=True))
    return True


def _line(session: Session) -> Message | None:
    """Choose the offer. A streak that is about to be lost comes before anything else."""
    records, today, hand = session.records, session.today, session.hand
    if is_daily(hand, today) and not hand.over:
        return None
    daily_waits = not records.dailies.has(today)
    day = hand.played_for and hand.played_for.streak_day
    if day and day < today and daily_waits and not hand.begun:
        return Message(say.TOO_LATE_FOR_STREAK, say.TODAYS_DEAL, call(play_today))
    if daily_waits and (streak := records.dailies.streak(today)):
        return Message(say.WELCOME_STREAK(streak), say.PLAY_IT, call(play_today))
    if due := records.drills.due(today):
        words = say.WELCOME_PRACTICE if due[0].puzzle else say.WELCOME_TURN
        return Message(words, say.TRY_IT, call(practise_due))
    return Message(say.WELCOME_DAILY, say.PLAY_IT, call(play_today)) if daily_waits else None
