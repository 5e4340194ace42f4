"""Putting a day's deal on the table."""

from dataclasses import replace
from datetime import date

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.dealing import daily_deal
from golf.app.model.kinds import Kind
from golf.app.model.people import ME
from golf.app.table.deals import asked_for, in_hand, switch
from golf.engine.game import Game
from golf.engine.rules import Rules


def play_today(session: Session, rules: Rules | None = None) -> Job:
    """The deal of the day on which it is pressed."""
    return play_daily(session, session.today, rules or daily_rules(session))


def daily_rules(session: Session) -> Rules:
    """Those of the group that the player last sent a daily to, or else the chosen ones."""
    friends = session.records.friends
    sent = (
        board.venue.rules
        for board in friends.boards
        if board.daily and board.groups
        if ME in (group := friends.group(board.groups[-1], board.venue.rules)).members
        and not group.left
    )
    return next(sent, session.chosen_rules)


def play_daily_again(session: Session, day: date, start: Game) -> None:
    hand = asked_for(session, start.deal, start.rules)
    switch(session, replace(hand, daily=day, kind=Kind.WINNABLE))


def play_daily(session: Session, day: date, rules: Rules) -> Job:
    if hand := in_hand(session, lambda hand: (hand.daily, hand.game.rules) == (day, rules)):
        switch(session, hand)
        return None
    return _deal(session, day, rules)


def _deal(session: Session, day: date, rules: Rules) -> Work[None]:
    number = yield from daily_deal(day, rules)
    hand = asked_for(session, number, rules)
    switch(session, replace(hand, best=0, daily=day, kind=Kind.WINNABLE))
    if day < session.today and not (
        session.records.dailies.has(day) or session.screen.shown.message.text
    ):
        session.screen.tell(Message(say.TOO_LATE_FOR_STREAK))
