"""Starting a round, going on with one, and giving one up."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.contest import Contest
from golf.app.model.dealing import HOLES, LAST_ROUND, ROUND_LENGTHS, best_possible
from golf.app.model.marks import Mark, Marks
from golf.app.model.round import Round
from golf.app.model.typed import parse_round
from golf.app.quoting import quoted
from golf.app.rounds.state import next_hole_of
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.table.links import Query
from golf.engine.errors import BadInputError, GolfError
from golf.engine.rules import Rules


def new_round(session: Session) -> Work[None]:
    holes = int(session.records.settings.holes)
    return start_round(session, Contest(session.chosen_rules, session.dice(LAST_ROUND), holes))


def play_typed_round(session: Session, rules: Rules, typed: str) -> Job:
    holes = int(session.records.settings.holes)
    return play_round(session, Contest(rules, parse_round(typed), holes))


def linked_round(query: Query, rules: Rules) -> Contest:
    holes = query.get("holes", str(HOLES))
    if holes.strip() not in map(str, ROUND_LENGTHS):
        raise BadInputError(say.NOT_A_LENGTH.format(text=quoted(holes)))
    return Contest(rules, parse_round(query["course"]), int(holes))


def play_round(session: Session, contest: Contest, *, in_any_rules: bool = False) -> Job:
    """Go on with the round of this number that is in play, or else start one."""

    def is_named(each: Round) -> bool:
        return each.contest == (contest._replace(rules=each.rules) if in_any_rules else contest)

    if played := session.records.round_in_play(is_named):
        _play_next_hole(session, played)
        return None
    return start_round(session, contest)


def start_round(session: Session, contest: Contest) -> Work[None]:
    """Start a new round, even if one of this number is in play."""
    pars = yield from round_pars(contest)
    records = session.records
    # A round that was only looked at is dropped, as an untouched deal is.
    begun = {hand.played_for for hand in records.hands if hand.begun}
    kept = (each for each in records.rounds if each.scores or next_hole_of(each) in begun)
    session.keep(replace(records, rounds=tuple(kept)))
    stamp = records.next_stamp(session.clock.now())
    _play_next_hole(session, Round(session.new_id(), stamp, contest.rules, contest.number, pars))


def round_pars(contest: Contest) -> Work[tuple[int, ...]]:
    from golf.analysis.profiles import PROFILES  # spares the start

    pars, allowance = [], PROFILES[contest.rules.name].allowance
    for number in contest.deals:
        pars.append((yield from best_possible(number, contest.rules)) + allowance)
    return tuple(pars)


def resume_round(session: Session, key: str) -> None:
    played = next((each for each in session.records.rounds if each.key == key), None)
    if played is None:
        raise GolfError(say.NO_LONGER_IN_HAND)
    if played.given_up:
        played = _with_marks(session, played, played.marks - {Mark.GIVEN_UP})
    _play_next_hole(session, played)


def give_up_round(session: Session, key: str) -> None:
    """The round waits among the unfinished games. Meanwhile its holes are ordinary deals."""
    if played := session.records.round_in_play(lambda each: each.key == key):
        _with_marks(session, played, played.marks | {Mark.GIVEN_UP})
        session.screen.tell(Message(say.ROUND_GIVEN_UP, say.BACK_TO_IT, call(resume_round, key)))


def _with_marks(session: Session, played: Round, marks: Marks) -> Round:
    """The new stamp makes this the copy that stands in a merge."""
    changed = played._replace(marks=marks, stamp=session.take_stamp())
    session.keep(session.records.with_round(changed, instead_of=played))
    return changed


def _play_next_hole(session: Session, played: Round) -> None:
    hole = next_hole_of(played)
    session.keep(session.records.with_round(played))
    hand = in_hand(session, lambda hand: hand.played_for == hole)
    hand = hand or asked_for(session, played.game(hole.number).deal, played.rules)
    switch(session, replace(hand, played_for=hole))
    if not (hand.moved or played.scores):
        session.screen.speak(say.ABOUT_ROUNDS)
