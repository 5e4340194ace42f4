"""Putting a day's deal on the table."""

from dataclasses import replace
from datetime import date

from golf.analysis.work import Work
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.model.dealing import daily_deal
from golf.app.model.kinds import Kind
from golf.app.table.deals import asked_for, in_hand, switch
from golf.engine.game import Game
from golf.engine.rules import Rules


def play_today(session: Session, rules: Rules | None = None) -> Job:
    """The deal of the day on which it is pressed."""
    return play_daily(session, session.today, rules or session.next_rules)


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
