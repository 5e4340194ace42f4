"""Changing a setting. The terms of play reach the table only if its game hasn't begun."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.mode import leaderboard_of, mode_of
from golf.app.kernel.screen import Cue, Message
from golf.app.kernel.session import Session
from golf.app.model.dealing import best_possible
from golf.app.model.kinds import Kind
from golf.app.table.deals import asked_for, deal_by_lot, switch


@keeps_dialog
def choose(session: Session, name: str, value: str | bool) -> None:
    session.keep_setting(name, value)
    if name == "timer" and value and session.hand.moved and not session.hand.seconds:
        session.screen.tell(Message(say.CLOCK_FROM_NEXT_DEAL))
    if name == "no_undo" and not session.screen.shown.study:
        if session.hand.moved:
            session.screen.tell(Message(say.FOR_NEXT_DEAL))
        else:
            session.keep_hand(replace(session.hand, no_undo=bool(value)))


@keeps_dialog
def toggle_sound(session: Session) -> None:
    session.keep_setting("sound", not session.records.settings.sound)
    session.screen.speak("", Cue.RIGHT)


@keeps_dialog
def choose_term(session: Session, name: str, value: str) -> Job:
    session.keep_setting("rules", session.next_rules.name)
    session.linked = None
    session.jobs.cancel(Lane.ASKED)
    choose(session, name, value)
    if session.screen.shown.study:
        return None
    hand, settings = session.hand, session.records.settings
    mode = mode_of(session.records)
    if mode.has_own_deals and not hand.begun:
        # A kind of deal belongs to plain Golf, so choosing one leaves the mode.
        if name == "deals":
            return deal_by_lot(session, session.chosen_rules, give_up=False)
        if hand.game.rules != session.chosen_rules:
            switch(session, mode.fresh_hand(session))
        return None
    if hand.begun or hand.played_for or leaderboard_of(session.records):
        session.screen.tell(Message(say.FOR_NEXT_DEAL))
        return None
    # A deal that was asked for by its number stays, whatever the rules make of it.
    is_dealt = name == "deals" or hand.by_lot
    if is_dealt and Kind.GENTLE in (settings.deals, hand.kind):
        return deal_by_lot(session, session.next_rules, give_up=False)
    if name == "rules":
        same_deal = asked_for(session, hand.game.deal, session.next_rules)
        switch(session, replace(same_deal, by_lot=hand.by_lot))
    return _make_winnable(session) if is_dealt and settings.deals == Kind.WINNABLE else None


def _make_winnable(session: Session) -> Work[None]:
    game = session.hand.game
    if (yield from best_possible(game.deal, game.rules)) == 0:
        session.keep_hand(replace(session.hand, kind=Kind.WINNABLE))
    else:
        yield from deal_by_lot(session, game.rules, give_up=False) or ()
