from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.grades import Agreement, priced
from bench.recorded import recorded_games
from golf.analysis.caddie import advise, play_out
from golf.analysis.grading import grade, grade_turn
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.engine.deals import deal
from golf.engine.errors import BadInputError, IllegalMoveError
from golf.engine.position import DRAW, Status
from golf.engine.rules import RULES
from tests.analysis.boards import board, outlook, plain_fair_value, small_positions


@st.composite
def games(draw):
    """A start and legal moves from it, which may stop before the end."""
    start = position = draw(small_positions())
    moves = ""
    while position.legal_moves and draw(st.integers(0, 20)) < 20:
        moves += draw(st.sampled_from(position.legal_moves))
        position = position.play(moves[-1])
    return start, moves


@settings(max_examples=60)
@given(games())
def test_the_expected_the_lost_and_the_luck_add_up_to_the_score(game):
    start, moves = game
    grades = finish(grade(start, moves))
    assert grades.expected + grades.lost + grades.luck == start.after(moves).cards_left
    assert [turn.played for turn in grades.turns] == moves.split(DRAW)
    assert all(turn.lost >= 0 for turn in grades.turns)
    assert grades.turns[-1].luck == 0
    if start.after(moves).status is not Status.PLAYING:
        assert grades.expected == finish(advise(Sight.of(start))).expected_strokes


@settings(max_examples=40)
@given(games())
def test_a_turn_is_graded_the_same_alone_and_in_any_order_of_the_stock(game):
    start, moves = game
    for turn in finish(grade(start, moves)).turns[:-1]:
        position = start.after(moves[: turn.index])
        reordered = replace(position, stock=position.stock[::-1])
        assert finish(grade_turn(reordered, turn.played)) == replace(turn, index=0, luck=0)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_following_the_caddie_loses_nothing(rules):
    start = deal(3, rules)
    grades = finish(grade(start, finish(play_out(start))))
    assert grades.lost == 0
    assert all(turn.played == turn.best for turn in grades.turns)


def test_a_chain_that_is_still_open_is_not_charged_for_what_it_has_yet_to_take():
    start = board("KS 8S 7S 6S", waste="5H", stock="2D")
    assert finish(grade(start, "1")).lost == 0
    assert finish(grade_turn(start, "1")).lost == 2


def test_another_way_to_the_same_tableau_loses_nothing():
    start = board("JS 6S", "JD 4S", "JC 5S", waste="5H", stock="9D 2D 2C KD")
    one_way, other_way = finish(grade_turn(start, "132")), finish(grade_turn(start, "231"))
    assert one_way.best in ("132", "231")
    assert one_way.lost == other_way.lost == 0


def test_a_slip_that_the_draws_forgive_is_still_charged():
    # With the six passed over, the nine goes only if the five comes before the eight.
    start = board("9S 6S", waste="7H", stock="5D 8D")
    grades = finish(grade(start, "d1d1"))
    assert (grades.strokes, grades.expected, grades.lost, grades.luck) == (0, 0, 0.5, -0.5)
    assert grades.turns[0].best == "1"


def test_luck_is_what_the_draw_adds_to_the_outlook():
    # The five must come before the eight, for the eight to take the nine.
    kind = board("9S 6S", waste="KH", stock="5D 8D")
    unkind = replace(kind, stock=kind.stock[::-1])
    assert outlook(kind, "") == Outlook(0.5, 0.5, is_exact=True)
    assert finish(grade(kind, "d1d1")).luck == -0.5
    assert finish(grade(unkind, "dd1")).luck == 0.5


def test_moves_that_cannot_be_played_are_refused():
    start = board("9S", waste="5H", stock="2D")
    with pytest.raises(IllegalMoveError):
        finish(grade(start, "d1"))
    with pytest.raises(IllegalMoveError):
        outlook(start, "1")
    with pytest.raises(BadInputError, match="picks only"):
        finish(grade_turn(start, "d"))


@settings(max_examples=40)
@given(small_positions(tallest=2, most_in_stock=1))
def test_with_one_draw_left_the_outlook_is_exact(position):
    found = outlook(position, "")
    assert found.strokes == -plain_fair_value(position, lambda left: -left)
    assert found.win_chance == plain_fair_value(position, lambda left: left == 0)


def test_it_blames_the_turns_that_exact_play_blames():
    games = [game for game in recorded_games() if game.player == "longest"][::17]
    agreement = Agreement.of([turn for game in games for turn in priced(game)])
    assert min(fmean(agreement.wins), fmean(agreement.strokes)) >= 0.8
    assert fmean(agreement.harmless) <= 0.15


def test_a_player_who_only_draws_is_never_promised_a_win():
    grades = finish(grade(deal(1, RULES["classic"]), DRAW * 16))
    late = grades.turns[-4].played_outlook
    assert late.win_chance < 0.01
    assert 15 < late.strokes <= 35


def test_a_card_left_with_nothing_to_go_on_leaves_no_chance_of_winning():
    position = board("7C", "2C", "3D", waste="8H", stock="AC AD 4C 4D 2H 3H")
    assert outlook(position, "").win_chance == 0
    assert outlook(position, "1").win_chance > 0.5
