"""A sample of what bench.sentences checks, and that its checker can tell a lie."""

import pytest

import golf
from bench.claims import Cards, figures_hold, is_true_of_a_turn
from bench.sentences import Sitting

pytestmark = pytest.mark.usefixtures("real_caddie")

TABLE = Cards((((5, "C"),), ((9, "D"), (8, "H"), (7, "S"))), 4, (6, 12), "easy")
"""Taking the 5 wins for certain, since the 6 then takes the rest. Drawing first leaves a card."""


def untrue(checks):
    return [said for said, is_true in checks if not is_true]


@pytest.mark.parametrize("seed", range(3))
def test_every_sentence_is_true_of_the_table(seed):
    sitting = Sitting(seed)
    checks = [check for hints in (False, True) for check in sitting.game(hints=hints)]
    assert len(checks) > 60
    assert untrue(checks) == []


def test_a_review_with_slips_of_both_kinds_is_true():
    game = golf.deal(88).play("71dd2273d5dd246153744dd124333647711d2ddd5ddddd5")
    assert untrue(Sitting(0).review(game)) == []


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Take the 5 of clubs. Your chance of winning is then 100%.", True),
        ("Take the 5 of hearts.", False),
        ("Your chance of winning is then 50%.", False),
        ("On average, the game then ends with about 2.0 cards left.", False),
        ("Then if you draw a 6, you can take 7–8–9.", True),
        ("Then if you draw an 8, you can take 7–8–9.", False),
        ("That uncovers the 8 of hearts.", False),
        ("The next draw was kind.", True),
        ("The next draw was unkind.", False),
        ("A habit well kept.", False),
    ],
)
def test_the_checker_knows_a_lie(text, is_true):
    assert is_true_of_a_turn(text, TABLE, "1", luck=-1) == is_true


@pytest.mark.parametrize(("yours", "caddies", "hold"), [(1, 0, True), (0.5, 0.5, False)])
def test_the_checker_wants_a_slips_figures_to_favour_the_caddie(yours, caddies, hold):
    text = f"You about {yours} left at the end Caddie about {caddies} left at the end"
    assert figures_hold(text, TABLE.after("1"), TABLE, is_slip=True) == hold
