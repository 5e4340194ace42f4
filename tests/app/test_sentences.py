"""A sample of what bench.sentences checks, and that its checker can tell a lie."""

import pytest

import golf
from bench.claims import Cards, figures_hold, is_true_of_a_turn
from bench.sentences import Sitting, cards_of
from tests.actions import Do
from tests.support import Player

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
    game = golf.deal(5).play("1477d6243d6d12421d7d1717662d4263dd5d5dd545ddddd")
    assert untrue(Sitting(0).review(game)) == []


def test_an_estimate_beyond_the_apps_reach_is_near_what_a_longer_search_finds(monkeypatch):
    monkeypatch.setattr("bench.claims.REACH", 500_000)
    moves = "62dddd7d5d21367412d675161d"
    player = Player("deal=434794881&rules=hard").play(moves).do(Do.ODDS)
    table = cards_of(golf.deal(434794881, "hard").play(moves))
    assert "On average" in player.said
    assert is_true_of_a_turn(player.said, table, player.scene.plan.strip("d"))


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Take the 5 of clubs. Your chance of winning is then 100%.", True),
        ("Take the 5 of hearts.", False),
        ("Your chance of winning is then 50%.", False),
        ("On average, the game then ends with about 2.0 cards left.", False),
        ("That clears a card without using up a draw.", True),
        ("That clears 2 more cards.", False),
        ("That pays off if your next draw is a 6: you could take 7–8–9 instead of nothing.", False),
        (
            "Later you’ll need a 7 to put the 8 of hearts on, so save the 7 of spades for that.",
            False,
        ),
        ("A habit well kept.", False),
    ],
)
def test_the_checker_knows_a_lie(text, is_true):
    assert is_true_of_a_turn(text, TABLE, "1") == is_true


@pytest.mark.parametrize(("yours", "caddies", "hold"), [(1.0, 0.0, True), (0.5, 0.5, False)])
def test_the_checker_wants_a_slips_figures_to_favour_the_caddie(yours, caddies, hold):
    text = f"Cards left when the game ends, on average You Draw {yours} Caddie 5 {caddies}"
    assert figures_hold(text, TABLE.after("1"), TABLE, is_slip=True) == hold


def test_the_checker_wants_a_lost_chance_to_be_a_real_one():
    text, good = "Your play lowered your chance of winning.", TABLE.after("1")
    assert figures_hold(text, good, TABLE, is_slip=True)
    assert not figures_hold(text, TABLE, good, is_slip=True)
