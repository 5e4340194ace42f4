"""Choosing the next position to practise: the player's own slips first, then made-up ones."""

from dataclasses import replace

from golf.analysis.puzzles import find_puzzle
from golf.analysis.work import Work
from golf.app.coach.leak import diagnosis, own_slip
from golf.app.coach.quiz import Quiz
from golf.app.kernel.commands import Do
from golf.app.kernel.session import Session
from golf.app.model.kinds import Kind
from golf.app.model.statistics import statistics
from golf.engine.deals import LAST_DEAL
from golf.engine.game import Game
from golf.engine.rules import Rules


def practise(session: Session) -> Work[None]:
    drills = session.records.drills
    if missed := drills.missed_before(session.today):
        Quiz(missed).show(session)
    else:
        (yield from _quiz(session, session.next_rules, drills.latest_slip)).show(session)


def practise_leak(session: Session, rules: Rules) -> Work[None]:
    replace((yield from _quiz(session, rules, None)), another=Do.PRACTISE_LEAK(rules)).show(session)


def _quiz(session: Session, rules: Rules, any_slip: Game | None) -> Work[Quiz]:
    found = yield from statistics((yield from session.keeper.read_log()), rules, Kind.ANY)
    leak = yield from diagnosis(found)
    habit = leak.habit if leak else None
    if habit and (own := (yield from own_slip(habit, found, session.records.drills))):
        return Quiz(own, habit=habit)
    if any_slip:
        return Quiz(any_slip)
    numbers = iter(lambda: session.dice(LAST_DEAL), 0)
    return Quiz((yield from find_puzzle(numbers, rules, habit)), habit=habit)
