"""For quick tests: the solver's answers are remembered, and the caddie has a stand-in."""

from functools import cache

import pytest

from golf.analysis import caddie, grading, solver
from golf.analysis.evidence import obvious_chain
from golf.analysis.grading import Grades, Turn
from golf.analysis.outlook import Outlook
from golf.analysis.work import finish
from golf.app.coach import memory
from golf.engine.position import DRAW


def as_work(function):
    """The function as thinking that takes two steps, and is only ever done once."""
    answer = cache(function)

    def work(*arguments):
        yield
        return answer(*arguments)

    return work


def remembered(think):
    return as_work(lambda *arguments: finish(think(*arguments)))


@as_work
def longest_chains(position, _recall=None):
    moves = ""
    while position.legal_moves:
        turn = obvious_chain(position) or DRAW
        position, moves = position.after(turn), moves + turn
    return moves


@as_work
def grade_by_length(start, moves, _recall=None):
    """Half a stroke for each card by which a turn fell short of the longest chain."""
    turns, position, index = [], start, 0
    for played in moves.split(DRAW):
        best = obvious_chain(position)
        lost = (len(best) - len(played)) / 2
        # They claim to be exact, so that the coach takes no closer look.
        outlooks = Outlook(0.3 if lost else 0.5, 3 + lost, True), Outlook(0.5, 3, True)
        turns.append(Turn(index, played, best, lost, 0.0, *outlooks))
        position = position.after(moves[index : index + len(played) + 1])
        index += len(played) + 1
    lost = sum(turn.lost for turn in turns)
    return Grades(position.cards_left, 3, lost, position.cards_left - 3 - lost, tuple(turns))


_SOLVER = {name: remembered(vars(solver)[name]) for name in ("fewest_left", "winnable")}
_SOLVE = remembered(solver.solve)
_CADDIE = remembered(grading.grade), remembered(caddie.play_out)


def _coach_with(patch, grade, play_out):
    patch.setattr(memory, "grade", grade)
    patch.setattr(memory, "play_out", play_out)


@pytest.fixture(scope="module", autouse=True)
def stand_ins():
    with pytest.MonkeyPatch.context() as patch:
        for name, work in _SOLVER.items():
            patch.setattr(solver, name, work)
        patch.setattr(memory, "_solution", _SOLVE)
        _coach_with(patch, grade_by_length, longest_chains)
        yield


@pytest.fixture
def real_caddie(monkeypatch):
    """From here on, games are graded and matched by the caddie itself."""
    _coach_with(monkeypatch, *_CADDIE)


def forget_thinking():
    memory._choices.cache_clear()
    memory._search.cache_clear()


@pytest.fixture
def caddie_afresh(monkeypatch):
    """The caddie itself, with nothing worked out yet."""
    _coach_with(monkeypatch, grading.grade, caddie.play_out)
    forget_thinking()
