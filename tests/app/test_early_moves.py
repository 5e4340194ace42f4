"""Moves made before Python has started are played once each, in the game they were made in."""

import pytest

from golf.app import phrases as say
from golf.app.dispatch.arrival import EarlyGame
from golf.app.model.marks import Mark
from golf.app.tour.state import opening_hand
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Do
from tests.support import LOSS, NEXT, WIN, Player, found, query_of


def early(moves, deal=2, found="", link="", rules=EASY):
    return EarlyGame(query_of(link), Game(deal, rules, found), moves)


@pytest.mark.parametrize("moves", ["", "dd"])
def test_a_newcomer_keeps_the_opening_deal_that_was_on_show(moves):
    deal = opening_hand(EASY).game.deal
    player = Player(early=[early(moves, deal)])
    assert (player.game, player.hand.marks) == (Game(deal, EASY, moves), set())
    assert player.scene.place == (1, 1)
    assert player.open().game == Game(deal, EASY, moves)


def test_an_opening_deal_that_was_only_on_show_takes_no_games_place():
    player, other = Player("deal=2").play("d"), opening_hand(EASY).game.deal
    assert player.game == player.open(early=[early("", other)]).game


def test_early_moves_go_on_from_the_saved_game_and_can_be_undone(player):
    before = player.play("dd").hand
    assert player.open(early=[early("dd", found="dd")]).in_hand == [(2, "dddd")]
    assert (player.hand.id, player.hand.marks) == (before.id, set())
    assert player.do(Do.UNDO).game.moves == "ddd"


@pytest.mark.parametrize("link", ["", "deal=2&rules=easy"])
@pytest.mark.parametrize("moves", [WIN[:9], WIN], ids=["begun", "won"])
def test_early_moves_that_are_handed_over_twice_are_made_once(player, link, moves):
    queue = [early(moves, link=link)]
    records, log = player.open(link, queue).records, player.log
    assert (player.game.moves, len(log)) == (moves, moves == WIN)
    assert (player.open(link, queue).records, player.log) == (records, log)


@pytest.mark.parametrize("link", ["", "deal=2&rules=easy"])
@pytest.mark.parametrize("saved", [0, 5])
def test_a_game_that_ended_early_is_not_counted_again_after_the_next_deal(player, link, saved):
    queue = [early(WIN[saved:], found=WIN[:saved], link=link)]
    game = player.play(WIN[:saved]).open(link, queue).do(NEXT).play("d").game
    assert player.open(early=queue).game == game
    assert (len(player.results), len(player.in_hand)) == (1, 1)


@pytest.mark.parametrize("theirs", [3, 6, 9, len(WIN)])
def test_moves_that_another_tab_has_made_too_are_not_doubled(player, theirs):
    player.play(WIN[:theirs]).open(early=[early(WIN[2:6], found=WIN[:2])])
    assert player.game.moves == WIN[: max(6, theirs)]
    assert (player.records.unfinished, player.hand.marks) == ((), set())


def test_early_moves_and_another_tabs_different_moves_are_both_kept(player):
    player.play("5d2").open(early=[early("dd", found="5d")])
    assert player.in_hand == [(2, "5ddd"), (2, "5d2")]
    assert (player.hand.marks, player.log) == ({Mark.REPEAT}, [])


def test_early_moves_find_their_game_after_another_tab_has_left_it(player):
    player.play("d").deal(3).play("d").open(early=[early("d", found="d")])
    assert player.in_hand == [(2, "dd"), (3, "d")]


def test_early_moves_at_a_link_keep_the_game_in_hand(player):
    link = "deal=7&rules=hard"
    player.play("d").open(link, [early("dd", 7, link=link, rules=HARD)])
    assert (player.game, player.in_hand[1:]) == (Game(7, HARD, "dd"), [(2, "d")])
    assert found(say.GAME_KEPT, player.said)


def test_early_moves_of_several_visits_are_all_kept_and_the_latest_link_has_the_table(player):
    queue = [early("d", found="d"), early("ddd", 7, link="deal=7")]
    player.play("d").open("deal=9", queue)
    assert (player.game.deal, player.in_hand, player.log) == (9, [(7, "ddd"), (2, "dd")], [])


def test_a_challenge_can_be_played_to_its_end_early():
    link = f"deal=2&rules=easy&against={LOSS}&by=Ann"
    player = Player(link, early=[early(WIN, link=link)])
    assert found(say.YOU_BEAT, player.sees.text)
    assert [(result.strokes, result.marks) for result in player.results] == [(0, set())]


def test_early_moves_at_an_answer_are_a_second_go_against_the_same_rival(player):
    link = f"deal=2&rules=easy&against={WIN}"
    player.play(LOSS).do(NEXT).open(link, [early("dd", link=link)])
    assert (player.game.moves, player.hand.marks, player.scene.against) == ("dd", {Mark.REPEAT}, 0)


@pytest.mark.parametrize("link", ["daily", "course=1"])
def test_early_moves_count_for_the_daily_or_the_hole_that_was_on_the_table(link):
    player = Player(link)
    before = player.hand
    player.open(link, [early("dd", before.game.deal, link=link)])
    assert player.hand.played_for == before.played_for is not None
    assert (player.game.moves, player.hand.marks) == ("dd", set())


def test_early_moves_stop_at_one_that_the_engine_refuses(player):
    assert player.open(early=[early("5d1d")]).game.moves == "5d"
