"""Games and reviews, as a notebook draws them and as they print."""

import json
import pickle
import random
import re
from dataclasses import asdict, replace
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

import golf


@pytest.fixture(scope="module")
def review():
    return golf.review(golf.play_out(golf.deal(1), "tortoise"))


def parsed(drawn):
    markup = drawn._repr_html_()
    assert not re.search(r"<script|<style|<link|<svg|src=\"(?!data:)|href=|url\(", markup)
    return ElementTree.fromstring(markup)


@pytest.mark.parametrize("seen", [lambda game: game, lambda game: game.table])
def test_a_game_draws_the_cards_that_a_player_sees_and_no_others(seen):
    game = golf.deal(1, "hard").play("d4")
    shown = [node.get("title") for node in parsed(seen(game)).iterfind(".//*[@title]")]
    assert shown == [card.name for pile in (*game.columns, [game.waste]) for card in pile]


def test_a_won_game_and_one_with_no_moves_draw_too():
    game = golf.deal(2)
    won = game.play(golf.solve(game).moves)
    assert "won" in "".join(parsed(won).itertext())
    assert "no slips" in "".join(parsed(golf.review(game)).itertext())


def test_a_review_draws_each_slip_on_its_chart_and_names_its_habit(review):
    page = parsed(review)
    picture = ElementTree.fromstring(unquote(page.find(".//img").get("src").partition(",")[2]))
    assert picture[-1].get("d").count("M") == len(review.slips) > 1
    habits = [row[-1].text for row in page.iterfind(".//tr")][1:]
    assert habits == [turn.habit and golf.HABITS[turn.habit].name for turn in review.slips]


def test_a_review_prints_briefly(review):
    assert len(repr(review)) < 80
    assert len(str(review).splitlines()) <= 8
    assert f"{len(review.slips)} slips" in str(review)


def test_a_review_is_still_plain_grades(review):
    grades = golf.Grades(review.strokes, review.expected, review.lost, review.luck, review.turns)
    assert (review, grades, hash(review)) == (grades, review, hash(grades))
    assert json.dumps(asdict(review)) == json.dumps(asdict(grades))
    assert str(pickle.loads(pickle.dumps(review))) == str(review)
    assert "lost=0.0" in str(replace(review, lost=0))


def test_a_deal_with_no_number_is_random_and_can_be_dealt_again():
    random.seed(1)
    games = [golf.deal(rules="hard") for _ in range(5)]
    assert len({game.deal for game in games}) == 5
    assert games[0] == golf.deal(games[0].deal, "hard")


def test_the_names_that_are_easier_to_guess(review):
    game = golf.deal(1).play("d4")
    assert (game.undo(), game.cards_left, game.is_over) == (game.rewound(1), 34, False)
    assert golf.play_out(game, golf.PLAYERS["hare"]) == golf.selfplay(game, "hare")
    assert review.slips[0].strokes_lost == review.slips[0].lost
    with pytest.raises(golf.IllegalMoveError, match="no move to undo"):
        golf.deal(1).undo()


def test_a_player_ties_with_itself_on_the_ladder():
    result = golf.ladder(golf.PLAYERS["fox"], [3], "hard")
    assert list(result.players) == list(golf.PLAYERS)
    assert result.strategy == result.players["fox"]
    assert result.games == (golf.play_out(golf.deal(3, "hard"), "fox"),)
