"""The last few games that were graded or played by the caddie, so that none is done twice."""

from collections.abc import Callable
from typing import TypeVar

from golf.analysis.caddie import play_out
from golf.analysis.grading import Grades, grade
from golf.analysis.work import Work
from golf.app.model.result import Grade
from golf.engine.game import Game

T = TypeVar("T")

_KEPT = 4
_grades: dict[Game, Grades] = {}
_caddie_moves: dict[Game, str] = {}


def grades_of(game: Game) -> Work[Grades]:
    return _remembered(_grades, game, lambda: grade(game.rewound(0).position, game.moves))


def summary(grades: Grades) -> Grade:
    """As the log keeps it."""
    slips = sum(turn.slip for turn in grades.turns)
    return Grade(round(10 * grades.lost) / 10, round(10 * grades.luck) / 10, slips)


def caddie_game(game: Game) -> Work[Game]:
    """The caddie's own game on the same deal."""
    start = game.rewound(0)
    return start.play(
        (yield from _remembered(_caddie_moves, start, lambda: play_out(start.position)))
    )


def _remembered(known: dict[Game, T], game: Game, work: Callable[[], Work[T]]) -> Work[T]:
    if game not in known:
        answer = yield from work()
        if len(known) >= _KEPT:
            del known[next(iter(known))]
        known[game] = answer
    return known[game]
