from itertools import count

import pytest

from golf.analysis.grading import grade_turn
from golf.analysis.puzzles import LONGEST_ANSWER, find_puzzle
from golf.analysis.work import finish
from golf.engine.errors import BadInputError
from golf.engine.rules import HARD, RULES
from tests.analysis.plays import every_chain, ranks_left


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.parametrize("first", [1, 500])
def test_a_puzzle_has_one_short_answer_that_is_clearly_best(first, rules):
    game = finish(find_puzzle(count(first), rules))
    position = game.position
    assert (game.rules, game.chain) == (rules, 0)
    best = finish(grade_turn(position, "")).best
    assert 1 <= len(best) <= LONGEST_ANSWER
    answer = ranks_left(position, best)
    others = [play for play in every_chain(position) if ranks_left(position, play) != answer]
    assert max(map(len, others)) >= len(best)
    assert all(finish(grade_turn(position, play)).slip for play in others)


def test_the_same_numbers_give_the_same_puzzle():
    assert finish(find_puzzle(count(7), HARD)) == finish(find_puzzle(count(7), HARD))


def test_running_out_of_deals_is_an_error():
    with pytest.raises(BadInputError, match="None of those deals"):
        finish(find_puzzle(iter([]), HARD))
