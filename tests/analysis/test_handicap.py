import pytest

from golf.analysis.handicap import FEWEST_GAMES, MOST, RECENT_GAMES, handicap
from golf.analysis.profiles import PROFILES
from golf.engine.rules import EASY, HARD


def of(*lost):
    return handicap([(EASY, each) for each in lost])


def test_a_handicap_is_the_strokes_lost_over_nine_holes():
    assert of(0, 1, 2, 3, 4, 2, 2, 2, 2) == 18


def test_there_is_no_handicap_until_enough_games_are_played():
    assert (of(), of(*[0] * (FEWEST_GAMES - 1)), of(*[0] * FEWEST_GAMES)) == (None, None, 0)


def test_only_recent_games_count():
    assert of(30, *[1] * RECENT_GAMES) == 9 < of(30, *[1] * (RECENT_GAMES - 1))


def test_the_same_play_in_harder_rules_gives_the_same_figure():
    harder = [(HARD, PROFILES["hard"].severity)] * 5
    assert handicap(harder + [(EASY, 1)] * 5) == pytest.approx(9)


def test_games_that_are_thrown_away_give_no_more_than_the_most():
    assert of(*[30] * FEWEST_GAMES) == MOST
