"""Putting a day's deal on the table."""

from dataclasses import replace
from datetime import date

from golf.analysis.graded import daily_deal
from golf.app import phrases as say
from golf.app.daily.state import Daily
from golf.app.kernel import wording
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.dealing import FIRST_DAILY
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.quoting import quoted
from golf.app.records.records import Records
from golf.app.table.deals import asked_for, in_hand, switch
from golf.engine.errors import BadInputError
from golf.engine.rules import Rules


def play_today(session: Session, rules: Rules | None = None) -> None:
    """The deal of the day on which it is pressed."""
    play_daily(session, session.today, rules or daily_rules(session))


def daily_rules(session: Session) -> Rules:
    """Return those of the latest group that the player has sent to, or else the chosen ones."""
    groups = session.records.friends.daily_groups()
    return next((each.rules for each in groups if each.my_name.text), session.chosen_rules)


def play_daily(session: Session, day: date, rules: Rules) -> None:
    hand = in_hand(session, lambda hand: is_daily(hand, day, rules))
    switch(session, hand or as_daily(asked_for(session, daily_deal(day, rules), rules), day))
    if not hand:
        say_if_late(session, day)


def say_if_late(session: Session, day: date) -> None:
    is_late = day < session.today and not session.records.dailies.has(day)
    if is_late and not session.screen.shown.message.text:
        session.screen.tell(Message(say.TOO_LATE_FOR_STREAK))


def as_daily(hand: Hand, day: date) -> Hand:
    """A daily is chosen so that people can win it, so it gives no handicap."""
    return replace(hand, played_for=Daily(day), kind=Kind.GENTLE)


def is_daily(hand: Hand, day: date, rules: Rules | None = None) -> bool:
    return hand.played_for == Daily(day) and rules in (None, hand.game.rules)


def is_time_for_the_daily(records: Records, today: date) -> bool:
    """Whether today's deal should take the table of someone who has come back on a new day."""
    is_idle = records.table.over and not mode_of(records).has_more_to_play()
    return is_idle and records.dailies.waits_for(today)


def parse_day(text: str, today: date, days_ahead: int = 0) -> date:
    try:
        day = date.fromisoformat(text.strip()) if text.strip() else today
    except ValueError:
        raise BadInputError(say.NOT_A_DATE.format(text=quoted(text), example=today)) from None
    if (day - today).days > days_ahead:
        raise BadInputError(say.DAILY_TOO_SOON.format(day=wording.full_date(day)))
    if day < FIRST_DAILY:
        raise BadInputError(say.DAILY_TOO_OLD.format(day=wording.full_date(FIRST_DAILY)))
    return day
