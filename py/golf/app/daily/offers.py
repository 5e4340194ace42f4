"""The line that offers today's deal to someone who has come back."""

from datetime import date

from golf.app import phrases as say
from golf.app.daily.play import play_today
from golf.app.daily.state import Daily
from golf.app.kernel.screen import Message
from golf.app.kernel.session import call
from golf.app.records.records import Records


def urgent_offer(records: Records, today: date) -> Message | None:
    """Return the offer if an earlier day's deal lies untouched, or if a streak depends on it."""
    if records.dailies.has(today):
        return None
    hand = records.table
    if isinstance(hand.played_for, Daily) and hand.played_for.day < today and not hand.begun:
        return Message(say.TOO_LATE_FOR_STREAK, say.TODAYS_DEAL, call(play_today))
    if streak := records.dailies.streak(today):
        return Message(say.WELCOME_STREAK(streak), say.PLAY_IT, call(play_today))
    return None


def usual_offer(records: Records, today: date) -> Message | None:
    if records.dailies.has(today):
        return None
    return Message(say.WELCOME_DAILY, say.PLAY_IT, call(play_today))
