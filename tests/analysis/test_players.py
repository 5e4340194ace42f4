"""The compiled simulated players, held to the engine and to the opponents in the page."""

import subprocess
import sys
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.players import casual, habits, longest, table
from bench.players.casual import ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS
from bench.players.dice import roll, seeded
from bench.players.table import Result, links_for, shuffled
from golf.analysis.gentle import gentle_deals
from golf.analysis.habits import taught, without
from golf.analysis.opponents import LADDER, Opponent
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.engine import deals
from golf.engine.game import Game
from golf.engine.position import COLUMNS, PICKS
from golf.engine.rules import EASY, RULES
from tests.engine.games import games
from tools import PROJECT

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def heights_in(position):
    return sum(len(cards) << (3 * column) for column, cards in enumerate(position.columns))


def real_result(opponent, number, rules):
    start = Game(number, rules)
    game = start.play(finish(opponent.play_out(start.position)))
    return Result(game.position.cards_left - game.position.spare, game.longest_chain)


def some_deals(rules, count):
    """Half are gentle, so that some games are won with cards to spare."""
    return *range(1, count // 2 + 1), *gentle_deals(rules)[: count // 2]


@pytest.mark.parametrize("number", [1, 2, 11_982, 1_000_001, deals.LAST_DEAL])
def test_a_deal_has_the_engines_cards(number):
    ranks = [card.rank for card in deals.shuffled(number)]
    assert shuffled(number, links_for(EASY)).deck.tolist() == ranks


@given(games())
def test_the_engines_picks_fit_and_no_others(game):
    deal, position = shuffled(game.deal, links_for(game.rules)), game.position
    heights, fitting = heights_in(position), deal.links[position.waste[-1].rank]
    assert table.cards_left(heights) == position.cards_left
    for column in range(COLUMNS):
        fits = table.is_among(table.uncovered(deal, heights, column), fitting)
        assert fits == (PICKS[column] in position.picks)
        if fits:
            assert table.after_pick(heights, column) == heights_in(position.play(PICKS[column]))


@given(games(), st.sampled_from([ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS]))
def test_a_casual_player_begins_any_of_the_longest_chains_that_it_sees(game, sees):
    position = game.rewound(len(game.moves) - game.chain).position
    seen = [chain.picks[:sees] for chain in chains(position)]
    most = max(map(len, seen))
    deal, dice = shuffled(game.deal, links_for(game.rules)), seeded(1)
    heights, waste = heights_in(position), position.waste[-1].rank
    chosen = {casual._pick(deal, heights, waste, sees, dice) for _ in range(100)}
    best = {
        PICKS.index(pick)
        for pick in position.picks
        if any(len(rest.picks) >= most - 1 for rest in chains(position.play(pick)))
    }
    assert chosen == (best or {casual._NO_PICK})


@each_rule_set
def test_the_longest_chain_plays_as_the_hare_does(rules):
    numbers = some_deals(rules, 20)
    real = [real_result(LADDER["hare"], number, rules) for number in numbers]
    assert [longest.play(shuffled(number, links_for(rules))) for number in numbers] == real
    assert min(real).score < 0 < max(real).score


@each_rule_set
def test_the_habits_player_plays_as_the_real_one_with_any_habit_or_without(rules):
    weights = taught(rules)
    for kept in (weights, *(without(weights, habit) for habit in weights)):
        for number in some_deals(rules, 6):
            deal = shuffled(number, links_for(rules))
            result = habits.play(deal, habits.keeping(kept), seeded(1))
            assert result == real_result(Opponent(tuple(kept)), number, rules)


def test_a_wobble_costs_strokes_and_follows_the_dice():
    def strokes(wobble, seed):
        player, dice = habits.keeping(taught(EASY), wobble), seeded(seed)
        hands = (shuffled(number, links_for(EASY)) for number in range(1, 301))
        return [habits.play(deal, player, dice).strokes for deal in hands]

    assert strokes(5, seed=1) == strokes(5, seed=1) != strokes(5, seed=2)
    assert fmean(strokes(5, seed=1)) > fmean(strokes(0, seed=1)) + 0.5


def test_rolls_are_spread_evenly_from_0_up_to_1():
    dice = seeded(1)
    tenths = [int(10 * roll(dice)) for _ in range(10_000)]
    assert [tenths.count(tenth) for tenth in range(10)] == pytest.approx([1000] * 10, abs=100)


def test_the_players_play_alike_when_they_are_loaded_from_the_cache():
    command = [sys.executable, "-m", "bench.habits", "--deals=20", "--rules=easy"]
    first, cached = (subprocess.check_output(command, cwd=PROJECT) for _ in range(2))
    assert first == cached
