"""Small endings are exact fair play."""

import pytest

import golf
from bench.endings import endings

ENDINGS = list(endings())


def test_with_six_cards_or_fewer_the_odds_are_exact():
    for game, chance, strokes in (each for each in ENDINGS if each.game.cards_left <= 6):
        hint = golf.hint(game)
        assert hint.is_exact
        # It may give up a little of one goal for the other, and can better neither.
        assert chance - 0.02 < hint.win_chance < chance + 1e-5, game
        assert strokes - 1e-5 < hint.expected_strokes < strokes + 0.1, game
        assert (hint.win_chance == 0) == (chance == 0)
        assert (hint.win_chance == pytest.approx(1)) == (chance == 1)


def test_with_seven_or_eight_they_are_within_ten_points():
    for game, chance, _ in [each for each in ENDINGS if each.game.cards_left > 6][::3]:
        assert abs(golf.hint(game).win_chance - chance) < 0.1, game


def test_of_two_sure_wins_the_caddie_takes_the_one_that_spares_the_stock():
    # Either pick wins for sure. Three cards to come take the 3, and only one takes the 5.
    game = golf.read_board("Talon: 2C 2D 2H 6C\nFoundations: 4H\n3C\n5C\n" + "-\n" * 5)
    assert [golf.hint(game.play(f"{pick}d")).win_chance for pick in "12"] == [1, 1]
    assert golf.hint(game).moves == "2"
