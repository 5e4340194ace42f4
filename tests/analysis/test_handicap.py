from golf.analysis.handicap import FEWEST_GAMES, RECENT_GAMES, handicap


def test_a_handicap_is_the_strokes_lost_over_nine_holes():
    assert handicap([0, 1, 2, 3, 4]) == 18


def test_there_is_no_handicap_until_enough_games_are_played():
    assert handicap([]) is None
    assert handicap([0] * (FEWEST_GAMES - 1)) is None
    assert handicap([0] * FEWEST_GAMES) == 0


def test_only_recent_games_count():
    assert handicap([30] + [1] * RECENT_GAMES) == 9
    assert handicap([30] + [1] * (RECENT_GAMES - 1)) > 9
