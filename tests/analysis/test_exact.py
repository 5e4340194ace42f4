import pytest
from hypothesis import given, settings

from bench.exact import FEWEST_STROKES, MOST_WINS, values
from bench.recorded import recorded_games, turns_of
from bench.regret import turn_values
from golf.analysis.endings import ALWAYS_DRAWS
from golf.analysis.features import WIN
from golf.analysis.opponents import LADDER
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.engine.position import DRAW
from golf.engine.rules import RULES
from tests.analysis.boards import board, plain_fair_value, small_positions


def test_it_cannot_count_on_the_order_of_the_stock():
    # Both cards go only if the five comes before the eight.
    start = board("9S 6S", waste="KH", stock="5D 8D")
    assert values(start, MOST_WINS, [start]) == [0.5]
    assert values(start, FEWEST_STROKES, [start]) == [-0.5]


@settings(max_examples=60)
@given(small_positions(tallest=2, most_in_stock=4))
def test_it_agrees_with_a_plain_search_all_through_a_game(start):
    stops = [start]
    while stops[-1].legal_moves:
        stops.append(stops[-1].play(stops[-1].legal_moves[0]))
    wins = [plain_fair_value(stop, lambda left: float(not left)) for stop in stops]
    strokes = [plain_fair_value(stop, lambda left: -left) for stop in stops]
    assert values(start, MOST_WINS, stops) == pytest.approx(wins, abs=1e-5)
    assert values(start, FEWEST_STROKES, stops) == pytest.approx(strokes, abs=1e-5)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_it_agrees_with_the_recorded_values_from_the_ninth_turn_on(rules):
    games = [game for game in recorded_games() if game.start.rules == rules and len(game.win) > 8]
    for game in games[::9]:
        ending = turns_of(game.start, game.moves)[8][0], game.moves.split(DRAW, 8)[8]
        for goal, sign, recorded in (MOST_WINS, 1, game.win), (FEWEST_STROKES, -1, game.strokes):
            ours = [sign * value for turn in turn_values([ending], goal)[0] for value in turn]
            theirs = [value for turn in recorded[8:] for value in turn]
            assert ours == pytest.approx(theirs, abs=1e-4)


@settings(max_examples=60)
@given(small_positions(most_in_stock=ALWAYS_DRAWS))
def test_the_caddie_plays_the_last_draws_perfectly(start):
    def worth(picks):
        return plain_fair_value(start.after(picks), lambda left: -left if left else WIN)

    chosen = finish(LADDER["caddie"].turn(start)).removesuffix(DRAW)
    assert worth(chosen) == pytest.approx(max(worth(chain.picks) for chain in chains(start)))
