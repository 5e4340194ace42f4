"""Starting a round, and going on with one."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.model.dealing import LAST_COURSE, course_pars, hole_deal
from golf.app.model.hand import Hole
from golf.app.model.round import Round
from golf.app.model.statistics import handicap_strokes
from golf.app.rounds.scorecard import Scorecard
from golf.app.table.deals import asked_for, in_hand, switch
from golf.engine.errors import GolfError
from golf.engine.rules import Rules


def new_round(session: Session) -> Work[None]:
    return start_round(session, session.dice(LAST_COURSE), session.next_rules)


def play_course(session: Session, course: int, rules: Rules | None) -> Job:
    """Go on with the round on this course, or start one. With no rules, any will do."""
    for played in session.records.rounds:
        if played.course == course and rules in (None, played.rules) and not played.complete:
            _play_next_hole(session, played)
            return None
    return start_round(session, course, rules or session.next_rules)


def resume(session: Session, path: str) -> None:
    played = next((each for each in session.records.rounds if each.path == path), None)
    if played is None:
        raise GolfError(say.NO_LONGER_IN_HAND)
    _play_next_hole(session, played)


def play_on(session: Session, played: Round) -> None:
    """After a hole: the next one, or the finished scorecard."""
    if played.complete:
        session.screen.open(Scorecard())
        return
    chosen = session.next_rules
    _play_next_hole(session, played)
    session.keep_setting("rules", chosen.name)


def _play_next_hole(session: Session, played: Round) -> None:
    hole = Hole(played.id, len(played.scores) + 1)
    session.keep(session.records.with_round(played))
    hand = in_hand(session, lambda hand: hand.hole == hole)
    if hand is None:
        hand = asked_for(session, hole_deal(played.course, hole.number), played.rules)
    switch(session, replace(hand, hole=hole))


def start_round(session: Session, course: int, rules: Rules) -> Work[None]:
    pars = yield from course_pars(course, rules)
    handicap = yield from handicap_strokes((yield from session.keeper.read_log()), rules)
    records = session.records
    stamp = records.next_stamp(session.clock.now())
    # A round that was only looked at is dropped, as an untouched deal is.
    begun = {hand.hole.round_id for hand in records.hands if hand.hole and hand.begun}
    kept = (each for each in records.rounds if each.scores or each.id in begun)
    session.keep(replace(records, rounds=tuple(kept)))
    _play_next_hole(session, Round(session.new_id(), stamp, rules, course, pars, handicap=handicap))
