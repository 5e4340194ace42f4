"""Playing a stage: its match in play, or else fresh holes."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app.kernel.commands import Command, PlayStage, ShowLesson
from golf.app.kernel.session import Session
from golf.app.model.round import Round
from golf.app.model.tour import Progress, Stage, Tour
from golf.app.model.venue import Scoring, pars
from golf.app.rounds.play import in_play, play_next_hole, tee_off
from golf.app.tour.chosen import matches


def way_into(stage: Stage, tour: Tour) -> Command:
    """A course begins with its lesson."""
    is_new = stage.habit and not tour.at(stage.id).tries
    return ShowLesson(stage.id) if is_new else PlayStage(stage.id)


def play_stage(session: Session, stage: Stage) -> Work[None]:
    if played := in_play(session, lambda each: each.stage == stage.id):
        play_next_hole(session, played)
        return
    chosen, tries = matches(stage), session.records.tour.at(stage.id).tries
    deals = chosen[tries % len(chosen)]
    played = Round("", 0, stage.rules, 0, (yield from pars(deals, stage.rules, Scoring.STANDARD)))
    yield from tee_off(
        session, played._replace(opponent=stage.opponent, stage=stage.id, deals=deals)
    )
    records = session.records
    session.keep(replace(records, tour=records.tour.reaching(stage.id, Progress(tries + 1))))
