import csv
from pathlib import Path

import pytest
from hypothesis import given, settings

from golf.analysis.solver import Solution, fewest_left, last_winnable, solve, winnable
from golf.analysis.work import finish
from golf.engine.deals import deal
from golf.engine.game import Game
from golf.engine.position import Status
from golf.engine.rules import CLASSIC, EASY, HARD, RULES
from tests.analysis.boards import board, plain_fewest_left, small_positions
from tests.support import careless_moves

FIGURES = Path(__file__).parents[1] / "data" / "fewest-left.csv"


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_it_agrees_with_an_independent_solver_on_whole_deals(rules):
    lines = [line for line in FIGURES.read_text().splitlines() if not line.startswith("#")]
    sample = list(csv.DictReader(lines))[::20]
    assert len(sample) == 50
    for row in sample:
        position = deal(int(row["deal"]), rules)
        solution = finish(solve(position))
        assert solution.fewest_left == int(row[rules.name]), row
        assert position.after(solution.moves).cards_left == solution.fewest_left


@settings(max_examples=300)
@given(small_positions())
def test_it_agrees_with_a_plain_search_and_plays_to_the_end(position):
    fewest = plain_fewest_left(position)
    solution = finish(solve(position))
    end = position.after(solution.moves)
    assert solution.fewest_left == end.cards_left == finish(fewest_left(position)) == fewest
    assert end.status is not Status.PLAYING
    assert finish(winnable(position)) == (fewest == 0)


@pytest.mark.parametrize(("rules", "left"), [(EASY, 0), (HARD, 1), (CLASSIC, 3)])
def test_the_rule_set_decides_what_goes_on_a_king(rules, left):
    position = board("AS KS QH", waste="KH", rules=rules)
    assert finish(fewest_left(position)) == left


def test_it_draws_past_a_pick_when_that_wins():
    # The five is the only way to the four, and the four isn't uncovered yet.
    position = board("5S", "4S 9S", waste="6H", stock="TD 6D")
    assert finish(solve(position)) == Solution(0, "d2d12")


def test_a_finished_game_needs_no_moves():
    assert finish(solve(board(waste="5H", stock="2D"))) == Solution(0, "")
    assert finish(solve(board("9S", waste="5H"))) == Solution(1, "")


def test_it_pauses_at_least_once_a_draw():
    position = deal(1, CLASSIC)
    assert sum(1 for _ in fewest_left(position)) > len(position.stock)


def leftmost(game):
    return game.play(careless_moves(game))


def test_the_last_winnable_position_is_just_before_the_fatal_move():
    game = leftmost(Game(2, HARD))
    count = finish(last_winnable(game))
    assert finish(winnable(game.rewound(count).position))
    assert not finish(winnable(game.rewound(count + 1).position))


def test_a_game_that_can_still_be_won_needs_no_going_back():
    assert finish(last_winnable(Game(2, HARD))) == 0
    assert finish(last_winnable(Game(2, HARD, "3d2"))) == 3


def test_a_hopeless_deal_was_never_winnable():
    assert finish(last_winnable(leftmost(Game(1, HARD)))) is None
