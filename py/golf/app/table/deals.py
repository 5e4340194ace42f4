"""Putting a game on the table. Only New and Reset give up the one that was there."""

from collections.abc import Callable

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.jobs import Job
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Cue, Message
from golf.app.kernel.session import Session, call
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark
from golf.app.model.result import Result
from golf.app.model.typed import parse_deal
from golf.app.table.fair_play import warn_before_help
from golf.app.table.links import Query
from golf.engine.deals import LAST_DEAL
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.rules import Rules


def new(session: Session) -> Job:
    """Deal fresh cards in the same mode, if it has any, or else a single deal."""
    if (mode := mode_of(session.records)).has_own_deals:
        switch(session, mode.fresh_hand(session), give_up=not session.screen.shown.study)
        return None
    return new_deal(session)


def new_deal(session: Session) -> Job:
    """A game that is out of sight behind a study is only left, not given up."""
    session.keep_setting("rules", session.next_rules.name)
    return deal_by_lot(session, session.chosen_rules, give_up=not session.screen.shown.study)


def deal_by_lot(session: Session, rules: Rules, *, give_up: bool) -> Job:
    kind = Kind(session.records.settings.deals)

    def deal(number: int, is_repeat: bool = False) -> None:
        no_undo = session.records.settings.no_undo
        hand = Hand(Game(number, rules), no_undo=no_undo, by_lot=True, kind=kind)
        switch(session, hand.marked(Mark.REPEAT) if is_repeat else hand, give_up=give_up)

    def search() -> Work[None]:
        deal((yield from session.winnable.find(rules)))

    if kind is Kind.GENTLE:
        from golf.app.table.gentle import draw_gentle  # spares the start

        number, is_repeat = draw_gentle(session, rules)
        deal(number, is_repeat)
    elif kind is Kind.ANY:
        deal(session.dice(LAST_DEAL))
    elif ready := session.winnable.take(rules):
        deal(ready)
    else:
        return search()
    return None


def reset(session: Session) -> None:
    hand = session.hand
    if not hand.begun:
        raise GolfError(say.AT_ITS_START)
    warn_before_help(session)
    again = asked_for(session, hand.game.deal, hand.game.rules).in_the_mode_of(hand)
    switch(session, again, give_up=True)


def play_deal(session: Session, number: int, rules: Rules) -> None:
    start = Game(number, rules)
    hand = in_hand(session, lambda hand: hand.game.rewound(0) == start)
    switch(session, hand or asked_for(session, number, rules))


def play_typed_deal(session: Session, rules: Rules, typed: str) -> None:
    play_deal(session, parse_deal(typed), rules)


def play_again(session: Session, earlier: Result) -> None:
    """Deal a logged game afresh, even if another try at it is in hand."""
    switch(session, asked_for(session, earlier.deal, earlier.rules).in_the_mode_of(earlier))


def take_up(session: Session, rules: Rules | None, wanted: Callable[[Hand], bool]) -> bool:
    """Go to the game that a link names, if it is on the table or in hand. None is any rules."""

    def is_named(hand: Hand) -> bool:
        return wanted(hand) and rules in (None, hand.game.rules)

    if not is_named(session.hand) and (hand := in_hand(session, is_named)):
        switch(session, hand)
    return is_named(session.hand)


def follow_deal(session: Session, query: Query, rules: Rules | None) -> None:
    number = parse_deal(query["deal"])
    if not take_up(session, rules, lambda hand: hand.game.deal == number):
        play_deal(session, number, rules or session.chosen_rules)


def follow_rules(session: Session, rules: Rules) -> Job:
    """A link with rules and nothing else asks for any deal in those rules."""
    session.keep_setting("rules", rules.name)
    if rules == session.hand.game.rules:
        return None
    if (mode := mode_of(session.records)).has_own_deals:
        switch(session, mode.fresh_hand(session))
        return None
    return deal_by_lot(session, rules, give_up=False)


def resume(session: Session, key: str) -> None:
    hand = in_hand(session, lambda hand: hand.key == key)
    if hand is None:
        raise GolfError(say.NO_LONGER_IN_HAND)
    switch(session, hand)


def in_hand(session: Session, wanted: Callable[[Hand], bool]) -> Hand | None:
    """Return the latest hand that `wanted` accepts and that can still be played."""
    return next((hand for hand in session.records.hands if wanted(hand) and not hand.over), None)


def asked_for(session: Session, number: int, rules: Rules) -> Hand:
    """Make a hand of a deal that the player named, marked as a repeat if they have played it."""
    hand = Hand(Game(number, rules), no_undo=session.records.settings.no_undo, kind=Kind.ANY)
    return hand.marked(Mark.REPEAT) if session.save.has_played(number) else hand


def switch(session: Session, hand: Hand, *, give_up: bool = False) -> None:
    """Put a hand on the table, and say what has become of the one that was there."""
    records = session.records.with_table(session.stopwatch.credited(session.hand))
    now = session.clock.now()
    before, before_name = records.table, mode_of(records).name()
    session.keep((records.given_up(now) if give_up else records).switched(hand, now))

    message = Message()
    if any(each.key == before.key for each in session.records.unfinished):
        phrase = say.GAME_GIVEN_UP if give_up and before.fewest_logged is None else say.GAME_KEPT
        message = Message(phrase.format(game=before_name), say.BACK_TO_IT, call(resume, before.key))
    name, rules = mode_of(session.records).name(), wording.rules_name(hand.game.rules)
    intro = f"{say.NOW_PLAYING.format(game=name, rules=rules)} {wording.table(hand.game)}"
    session.screen.study(None)
    session.screen.tell(message, intro)
    if not hand.game.moves and hand.game != before.game:
        session.screen.speak("", Cue.DEAL)
