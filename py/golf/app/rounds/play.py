"""Starting a round, and going on with one."""

from collections.abc import Callable
from dataclasses import replace

from golf.analysis.handicap import handicap
from golf.analysis.profiles import PROFILES
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.dealing import LAST_COURSE
from golf.app.model.hand import Hole
from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark, Marks
from golf.app.model.round import CADDIE, Round
from golf.app.model.rounding import half_up
from golf.app.model.statistics import losses
from golf.app.model.typed import parse_course
from golf.app.model.venue import Scoring, Venue, pars
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.ways import way_of
from golf.engine.errors import GolfError
from golf.engine.rules import Rules


def new_round(session: Session) -> Work[None]:
    venue = _as_chosen(session, session.dice(LAST_COURSE), session.chosen_rules)
    return start_round(session, *venue, session.records.settings.opponent)


def round_with_caddie(session: Session) -> Work[None]:
    session.keep_setting("opponent", CADDIE)
    return new_round(session)


def play_typed_course(session: Session, rules: Rules, typed: str) -> Job:
    venue = _as_chosen(session, parse_course(typed), rules)
    opponent = session.records.settings.opponent

    def is_chosen(each: Round) -> bool:
        return (each.venue, each.opponent) == (venue, opponent)

    return _go_on_or_start(session, is_chosen, venue, opponent)


def play_course(session: Session, venue: Venue, *, in_any_rules: bool = False) -> Job:
    """Go on with the round that a link names, or start one against the caddie."""

    def is_named(each: Round) -> bool:
        return each.venue == (venue._replace(rules=each.rules) if in_any_rules else venue)

    return _go_on_or_start(session, is_named, venue, CADDIE)


def _go_on_or_start(
    session: Session, wanted: Callable[[Round], bool], venue: Venue, opponent: str
) -> Job:
    if played := session.records.round_in_play(wanted):
        play_next_hole(session, played)
        return None
    return start_round(session, *venue, opponent)


def _as_chosen(session: Session, course: int, rules: Rules) -> Venue:
    settings = session.records.settings
    return Venue(rules, course, int(settings.holes), Scoring(settings.scoring))


def resume_round(session: Session, key: str) -> None:
    played = next((each for each in session.records.rounds if each.key == key), None)
    if played is None:
        raise GolfError(say.NO_LONGER_IN_HAND)
    if played.given_up:
        played = _with_marks(session, played, played.marks - {Mark.GIVEN_UP})
    play_next_hole(session, played)


def give_up_round(session: Session, key: str) -> None:
    """It waits among the unfinished games. Meanwhile its holes are ordinary deals."""
    if played := session.records.round_in_play(lambda each: each.key == key):
        _with_marks(session, played, played.marks | {Mark.GIVEN_UP})
        session.screen.tell(Message(say.ROUND_GIVEN_UP, say.BACK_TO_IT, Do.RESUME_ROUND(key)))


def _with_marks(session: Session, played: Round, marks: Marks) -> Round:
    """The new stamp makes this the copy that stands in a merge."""
    changed = played._replace(marks=marks, stamp=session.take_stamp())
    session.keep(session.records.with_round(changed, instead_of=played))
    return changed


def next_hole(session: Session) -> None:
    played = session.records.round_of(session.hand)
    if played is None or played.complete:
        raise GolfError(say.NO_LONGER_IN_HAND)
    play_next_hole(session, played)


def play_next_hole(session: Session, played: Round) -> None:
    hole = Hole(played.id, len(played.scores) + 1)
    session.keep(session.records.with_round(played))
    hand = in_hand(session, lambda hand: hand.hole == hole)
    if hand is None:
        hand = asked_for(session, played.game(hole.number).deal, played.rules)
    switch(session, replace(hand, hole=hole, kind=Kind.TOUR if played.stage else hand.kind))
    if not hand.moved:
        session.screen.speak(way_of(session.records).heading().line)


def start_round(
    session: Session, rules: Rules, course: int, holes: int, scoring: Scoring, opponent: str
) -> Work[None]:
    """A new round, even if one on this course is in play."""
    deals = Venue(rules, course, holes).deals
    played = Round("", 0, rules, course, (yield from pars(deals, rules, scoring)))
    yield from tee_off(session, played._replace(scoring=scoring, opponent=opponent))


def tee_off(session: Session, played: Round) -> Work[None]:
    """Give a new round its id, its stamp and its handicap, and play its first hole."""
    if played.takes_handicap:
        figure = handicap(losses((yield from session.keeper.read_log()))) or 0
        played = played._replace(handicap=half_up(figure * PROFILES[played.rules.name].severity))
    records = session.records
    # A round that was only looked at is dropped, as an untouched deal is.
    begun = {hand.hole.round_id for hand in records.hands if hand.hole and hand.begun}
    kept = (each for each in records.rounds if each.scores or each.id in begun)
    session.keep(replace(records, rounds=tuple(kept)))
    stamp = records.next_stamp(session.clock.now())
    play_next_hole(session, played._replace(id=session.new_id(), stamp=stamp))
