"""A sample of what bench.sentences checks, and that its checker can tell a lie."""

import pytest

from bench.claims import Cards, is_true_of_a_turn
from bench.sentences import Sitting

pytestmark = pytest.mark.usefixtures("real_caddie")


@pytest.mark.parametrize("seed", range(3))
def test_every_sentence_is_true_of_the_table(seed):
    sitting = Sitting(seed)
    checks = [check for hints in (False, True) for check in sitting.game(hints=hints)]
    assert len(checks) > 60
    assert [said for said, is_true in checks if not is_true] == []


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Take the 5 of clubs. That’s 100% to win.", True),
        ("Take the 5 of hearts.", False),
        ("It takes the 5 of clubs from a taller column.", False),
        ("That’s 52% to win.", False),
        ("It frees the 2 of spades, which fits 2 cards to come.", False),
        ("A habit well kept.", False),
    ],
)
def test_the_checker_knows_a_lie(text, is_true):
    columns = (((5, "C"),), ((9, "D"), (8, "H"), (7, "S")))
    assert is_true_of_a_turn(text, Cards(columns, 4, (6, 12), "easy"), "1") == is_true
