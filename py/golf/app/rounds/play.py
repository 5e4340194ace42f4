"""Starting a round, and going on with one."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app.dealing import LAST_COURSE, course_pars, hole_deal
from golf.app.jobs import Job
from golf.app.records.hand import Hole
from golf.app.rounds.match import handicap_strokes
from golf.app.rounds.round import Round
from golf.app.saves.pages import read_log
from golf.app.session import Session
from golf.app.table.deals import asked_for, in_hand, switch
from golf.engine.deals import parse_number
from golf.engine.rules import Rules


def parse_course(text: str) -> int:
    return parse_number(text, "course", LAST_COURSE)


def new_round(session: Session) -> Work[None]:
    return _start(session, session.dice(LAST_COURSE), session.next_rules)


def play_course(session: Session, course: int, rules: Rules | None) -> Job:
    """Go on with the round on this course, or start one. With no rules, any will do."""
    for played in session.records.rounds:
        if played.course == course and rules in (None, played.rules) and not played.complete:
            resume_round(session, played)
            return None
    return _start(session, course, rules or session.next_rules)


def play_on_round(session: Session, played: Round) -> None:
    if played.complete:
        from golf.app.rounds.scorecard import Scorecard

        session.screen.open(Scorecard())
        return
    chosen = session.next_rules
    resume_round(session, played)
    session.keep_setting("rules", chosen.name)


def resume_round(session: Session, played: Round) -> None:
    hole = Hole(played.id, len(played.scores) + 1)
    session.keep(session.records.with_round(played))
    hand = in_hand(session, lambda hand: hand.hole == hole)
    if hand is None:
        hand = asked_for(session, hole_deal(played.course, hole.number), played.rules)
    switch(session, replace(hand, hole=hole))


def _start(session: Session, course: int, rules: Rules) -> Work[None]:
    pars = yield from course_pars(course, rules)
    handicap = yield from handicap_strokes((yield from read_log(session.keeper)), rules)
    records = session.records
    stamp = records.next_stamp(session.clock.now())
    # A round that was only looked at is nobody's, like an untouched deal.
    begun = {hand.hole.round_id for hand in records.hands if hand.hole and hand.begun}
    kept = (each for each in records.rounds if each.scores or each.rival or each.id in begun)
    session.keep(replace(records, rounds=tuple(kept)))
    resume_round(session, Round(session.new_id(), stamp, rules, course, pars, handicap=handicap))
