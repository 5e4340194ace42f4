"""What the caddie has worked out lately. One turn's thinking gives its hint and its grade."""

from functools import lru_cache

from golf.analysis.caddie import play_out
from golf.analysis.choices import Choices, Search
from golf.analysis.grading import Grades, grade
from golf.analysis.network import load
from golf.analysis.sight import Sight
from golf.analysis.solver import Solution, solve
from golf.analysis.work import Work
from golf.app.model.result import Grade
from golf.engine.game import Game
from golf.engine.position import Position

_TURNS_KEPT = 100
"""A turn's answers are small. This holds the player's, the caddie's and a rival's."""
_SEARCHES_KEPT = 3
"""A search is large. These are the turn on the table, the one before, and any other under way."""
_SOLUTIONS_KEPT = 20

_search = lru_cache(_SEARCHES_KEPT)(Search.of)
_solutions: dict[Position, Solution] = {}


class _KeptChoices(Choices):
    def search(self) -> Search:
        return _search(self.sight, self.network)


_choices = lru_cache(_TURNS_KEPT)(_KeptChoices)


def recall(sight: Sight) -> Work[Choices]:
    network = yield from load(sight.rules)
    yield
    return _choices(sight, network)


def grades_of(game: Game) -> Work[Grades]:
    return grade(game.rewound(0).position, game.moves, recall)


def summary(grades: Grades) -> Grade:
    """As the log keeps it."""
    slips = sum(turn.slip for turn in grades.turns)
    return Grade(round(10 * grades.lost) / 10, round(10 * grades.luck) / 10, slips)


def caddie_game(game: Game) -> Work[Game]:
    """The caddie's own game on the same deal."""
    start = game.rewound(0)
    return start.play((yield from play_out(start.position, recall)))


def solution(position: Position) -> Work[Solution]:
    if position not in _solutions:
        found = yield from solve(position)
        if len(_solutions) >= _SOLUTIONS_KEPT:
            del _solutions[next(iter(_solutions))]
        _solutions[position] = found
    return _solutions[position]
