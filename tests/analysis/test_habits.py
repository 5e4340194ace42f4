"""The habits, the player who keeps them, and finding the one that a player lacks."""

from dataclasses import replace
from statistics import fmean

import pytest

import golf
from bench.habits import scores
from bench.learners import Learner
from golf.analysis.decisions import decisions
from golf.analysis.grading import grade_turn
from golf.analysis.habit_positions import find_position
from golf.analysis.habits import CHAIN, MEASURES, by_habit, measures, taught, without
from golf.analysis.leaks import leaks
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY, HARD, RULES
from tools.figures import read_position

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def played_with(weights, game):
    while game.position.legal_moves:
        game = game.play(by_habit(Sight.of(game.position), weights))
        game = game.play(DRAW) if DRAW in game.position.legal_moves else game
    return game


def decided(play, deals, rules):
    starts = [Game(deal, rules) for deal in deals]
    return [each for game in starts for each in finish(decisions(game.position, play(game).moves))]


def test_each_measure_of_a_small_table():
    table = Sight.of(read_position("hard: KS 5D 4C, 6H, AC / 9D / 3H 9S 9H 9C"))
    found = measures(table)
    assert found.pop("tall") == pytest.approx(9 + 1 + 1 - 25 / 7)
    assert found.pop("crowd") == pytest.approx((1 - 5 / 13) * (1 + 0 - 1 + 0 + 1) + 5 / 13 * 4)
    assert found == {"chain": 5, "ends": 2, "run": -3, "answer": 0.75}


def test_at_the_end_of_the_stock_only_the_cards_left_matter():
    table = Sight.of(read_position("hard: KS 5D 4C, 6H, AC / 9D / "))
    assert measures(table) == dict.fromkeys(MEASURES, 0) | {CHAIN: 5}


@each_rule_set
def test_each_habit_is_worth_about_what_is_said(rules):
    deals, weights = range(1, 3001), taught(rules)
    with_all = fmean(scores(deals, rules, weights))
    for habit, standing in PROFILES[rules.name].habits.items():
        worth = fmean(scores(deals, rules, without(weights, habit))) - with_all
        # On this many deals a worth's standard error is up to 0.08.
        assert worth == pytest.approx(standing.worth, abs=0.2), habit
        assert worth > 0


def test_aces_and_kings_are_not_taught_where_the_ranks_wrap():
    assert golf.HABITS["ends"].worth["easy"] == 0 < golf.HABITS["ends"].worth["hard"]
    assert list(taught(HARD)) == list(golf.HABITS) == list(MEASURES)
    assert "ends" not in taught(EASY)


def test_a_decision_is_a_finished_turn_with_a_card_that_fits():
    game = played_with(taught(EASY), Game(2, EASY))
    whole = finish(decisions(Game(2, EASY).position, game.moves))
    for each in whole:
        assert each.position == game.rewound(each.moves_before).position
        assert each.position.picks
    open_turn = game.moves[: whole[3].moves_before + len(whole[3].played.picks)]
    assert finish(decisions(Game(2, EASY).position, open_turn)) == whole[:3]


@pytest.mark.parametrize("lacks", [*taught(HARD), None])
@pytest.mark.slow
def test_a_simulated_player_is_told_the_habit_that_they_lack(lacks):
    learner = Learner(without(taught(HARD), lacks), "seed")
    found = finish(leaks(decided(learner.play, range(1, 21), HARD), HARD))
    assert found[:1] == ([lacks] if lacks else [])


@pytest.mark.parametrize("habit", ["tall", "ends", "answer"])
def test_a_position_for_a_habit_catches_a_player_who_lacks_it(habit):
    position = finish(find_position(iter(range(2001, 2200)), HARD, habit)).position
    picks = by_habit(Sight.of(position), without(taught(HARD), habit))
    for stock in (position.stock, position.stock[::-1]):
        turn = finish(grade_turn(replace(position, stock=stock), picks))
        assert (turn.slip, turn.habit) == (True, habit)


def test_running_out_of_deals_is_an_error():
    with pytest.raises(BadInputError, match="None of those deals"):
        finish(find_position(iter([]), HARD, "tall"))
