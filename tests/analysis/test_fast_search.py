"""The benchmarks' compiled search gives the real one's answers, to the last bit."""

import pytest
from hypothesis import given, settings

from bench.caddie import fast_game, timed_game
from bench.fast import FastChoices
from golf.analysis.grading import grade
from golf.analysis.work import finish
from golf.engine.game import Game
from golf.engine.rules import RULES
from tests.analysis.boards import small_positions
from tests.support import careless_moves

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_it_plays_and_grades_whole_games_alike(rules):
    for game in Game(11, rules), Game(12, rules):
        assert fast_game(game) == timed_game(game)[0]
    start, moves = game.position, careless_moves(game)
    assert finish(grade(start, moves, FastChoices.of)) == finish(grade(start, moves))


@settings(max_examples=60)
@given(small_positions())
def test_it_settles_ties_and_endings_alike(position):
    assert finish(grade(position, "", FastChoices.of)) == finish(grade(position, ""))
