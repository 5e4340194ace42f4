"""Playing a stage: its match in play, or else fresh holes."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.round import Round
from golf.app.model.tour import STAGES, Progress
from golf.app.model.venue import Scoring, pars
from golf.app.rounds.play import play_next_hole, tee_off
from golf.app.tour.chosen import matches
from golf.app.tour.next import match_in_play


def play_stage(session: Session, name: str) -> Work[None]:
    stage = STAGES[name]
    if played := match_in_play(stage, session.records):
        play_next_hole(session, played)
        return
    chosen, tries = matches(stage), session.records.tour.at(stage.id).tries
    in_turn = [chosen[(tries + later) % len(chosen)] for later in range(len(chosen))]
    fresh = next((each for each in in_turn if not any(map(session.keeper.has_played, each))), None)
    deals = fresh or in_turn[0]
    its_pars = yield from pars(deals, stage.rules, Scoring.STANDARD)
    match = Round("", 0, stage.rules, None, its_pars, opponent=stage.opponent)
    yield from tee_off(session, match._replace(stage=stage.id, deals=deals))
    records = session.records
    session.keep(replace(records, tour=records.tour.reaching(stage.id, Progress(tries + 1))))
    if not fresh:
        session.screen.tell(Message(say.NO_FRESH_HOLES))
