"""What the caddie has worked out lately. One turn's thinking gives its hint and its grade."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from golf.analysis.caddie import play_out
from golf.analysis.choices import Choices, Search
from golf.analysis.decisions import Decision, decisions, options
from golf.analysis.grading import Grades, grade
from golf.analysis.network import load
from golf.analysis.opponents import LADDER
from golf.analysis.sight import Sight
from golf.analysis.solver import Solution, solve
from golf.analysis.work import Work
from golf.engine.game import Game
from golf.engine.position import Position

_TURNS_KEPT = 100
"""A turn's answers are small. This holds the player's game, the caddie's, and one more."""
_SEARCHES_KEPT = 3
"""A search is large. These are the turn on the table, the one before, and any other under way."""
_SOLUTIONS_KEPT = 20
_DECISIONS_KEPT = 400
"""Enough for all the games in which a leak is looked for."""

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_search = lru_cache(_SEARCHES_KEPT)(Search.of)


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


def caddie_game(game: Game) -> Work[Game]:
    """The caddie's own game on the same deal."""
    start = game.rewound(0)
    return start.play((yield from play_out(start.position, recall)))


def opponent_game(opponent: str, game: Game) -> Work[Game]:
    """An opponent's own game on the same deal."""
    start = game.rewound(0)
    return start.play((yield from _opponents_moves((opponent, start.position))))


def _play_as(question: tuple[str, Position]) -> Work[str]:
    opponent, start = question
    return LADDER[opponent].play_out(start, recall)


def remembering(
    think: Callable[[Question], Work[Answer]], most: int
) -> Callable[[Question], Work[Answer]]:
    """The same thinking, with its latest answers kept. `lru_cache` would keep a spent generator."""
    answers: dict[Question, Answer] = {}

    def answer(question: Question) -> Work[Answer]:
        if question not in answers:
            found = yield from think(question)
            if len(answers) >= most:
                del answers[next(iter(answers))]
            answers[question] = found
        return answers[question]

    return answer


_solution = remembering(solve, _SOLUTIONS_KEPT)
_opponents_moves = remembering(_play_as, _SOLUTIONS_KEPT)
_options = remembering(options, _DECISIONS_KEPT)


def solution(position: Position) -> Work[Solution]:
    return _solution(position)


def decisions_in(game: Game) -> Work[list[Decision]]:
    return decisions(game.rewound(0).position, game.moves, _options)
