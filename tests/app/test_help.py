"""Hints, and the solver's peeks at the stock."""

import pytest

import golf
from golf.analysis.outlook import Outlook
from golf.app import phrases as say
from golf.app.coach.hints import odds_against
from golf.app.kernel import wording
from golf.app.model.marks import Mark
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY
from tests.actions import Do, Open
from tests.support import LOSS, WIN, Player, best_moves, found

LOST_LATE = "1477d6243d6d12421d7d1717662d4263dd"
"""Of deal 5."""


def can_be_won(game):
    return not game.play(best_moves(game)).position.cards_left


def test_a_hint_shows_a_legal_chain_until_escape(player):
    scene = player.do(Do.HINT).scene
    assert scene.hinted == scene.plan[0]
    assert player.game.play(scene.plan).moves == scene.plan
    assert player.hand.marks == {Mark.HINT}
    assert player.do(Do.ESCAPE).scene.plan == ""


def test_a_hint_gives_a_reason_and_marks_its_cards_and_the_odds_are_for_those_who_ask():
    player = Player("deal=5").do(Do.HINT)
    why, scene = player.said, player.scene
    assert why.startswith("I’d take ")
    assert scene.evidence
    assert "On average" not in why
    assert "On average" in player.do(player.message.command).said
    assert player.scene == scene
    assert player.do(player.message.command).said == why
    assert player.play(scene.plan[0]).scene.evidence == ()


def test_the_odds_are_help_too(player):
    assert player.do(Do.ODDS).hand.marks == {Mark.HINT}


def test_a_hint_stays_on_the_cards_while_it_is_followed():
    player = Player()
    while len(plan := player.do(Do.HINT).scene.plan) < 3:
        assert not player.play(plan).hand.over
    assert player.play(plan[0]).scene.plan == plan[1:]
    assert player.play("d").scene.plan == ""


def test_thinking_is_dropped_when_the_player_moves_on(player):
    player.start(Do.CHECK).play("d")
    assert (player.said, player.hand.marks) == ("", set())


def test_thinking_is_dropped_when_another_tab_moves(player):
    other = player.another_tab()
    player.start(Do.HINT)
    other.play("d")
    assert (player.do(Do.DISMISS).scene.plan, player.hand.marks) == ("", set())


def test_a_thought_outlasts_a_look_at_the_menu(player):
    player.start(Do.HINT).do(Open.MENU).do(Do.CLOSE)
    assert player.scene.plan


def test_the_solver_says_that_it_peeked_and_takes_the_player_back(player):
    assert player.do(Do.CHECK).said == say.STILL_WINNABLE
    assert player.hand.marks == {Mark.PEEK, Mark.SHOWN_WAY}
    assert player.play("d" * 15).do(Do.CHECK).said == say.NO_LONGER_WINNABLE
    player.do(player.message.command)
    assert can_be_won(player.game)
    assert not can_be_won(player.game.play("d"))


def test_take_me_back_names_the_losing_move_and_hints_offer_the_one_that_wins():
    player = Player("deal=5").play(LOST_LATE).do(Do.TAKE_BACK)
    game, plan = player.game, player.scene.plan
    losing, winning = LOST_LATE[len(game.moves)], plan[0]
    names = (wording.chain_name(game.position, move.strip(DRAW)) for move in (losing, winning))
    assert found(say.TAKEN_BACK, player.said).group("losing", "winning") == tuple(names)
    assert not can_be_won(game.play(losing))
    assert player.do(Do.HINT).scene.plan == plan
    assert say.PEEK_SHOWS_WIN in player.said
    assert can_be_won(game.play(plan))


def test_a_hint_from_before_the_rescue_is_for_one_turn_and_names_no_card_of_the_stock():
    player = Player("deal=5").play(LOST_LATE).do(Do.TAKE_BACK, Do.RESET, Do.HINT)
    assert player.scene.plan == "1477"
    assert player.said.startswith(f"I’d take {wording.chain_name(player.game.position, '1477')} ")


def test_a_deal_that_nobody_could_win_has_one_story():
    player = Player("deal=11").play("43d").do(Do.TAKE_BACK)
    best = Game(11, EASY).play(best_moves(Game(11, EASY))).position.cards_left
    assert player.said == say.NEVER_WINNABLE(best)
    assert player.game.moves == "43d"


def test_asking_the_solver_after_the_end_is_no_help(player):
    assert player.play(LOSS).do(Do.CHECK).said == say.NO_LONGER_WINNABLE
    assert player.hand.marks == player.results[0].marks == set()


def test_there_is_no_help_to_give_in_a_game_that_is_won(player):
    assert player.play(WIN).do(Do.HINT).said == say.GAME_OVER
    for command in (Do.CHECK, Do.TAKE_BACK):
        assert player.do(command).said == say.ALREADY_WON
    assert (player.game.moves, player.hand.marks) == (WIN, set())


@pytest.mark.parametrize(
    ("best", "other", "said"),
    [
        (Outlook(0.52, 1), Outlook(0.31, 2), "about 1.0 cards left, instead of 2.0."),
        (Outlook(0.52, 1), Outlook(0.51, 1), "about 1.0 cards left."),
        (Outlook(0.05, 3.7, True), Outlook(0.02, 4.4, True), "3.7 cards left, instead of 4.4."),
        (Outlook(0.5, 1, True), Outlook(0.3, 2), "is then 50%."),
        (Outlook(1, 0, True), Outlook(2 / 3, 1, True), "is then 100%, instead of 67%."),
    ],
)
def test_the_odds_give_a_chance_of_winning_only_if_it_is_exact(best, other, said):
    assert odds_against(best, other).endswith(said)


def test_the_odds_work_out_an_ending_that_the_caddie_only_estimates():
    said = Player("deal=245").play("64227dd31224dd6d565d2151346d").do(Do.ODDS).said
    assert said.endswith(say.CHANCE_AGAINST.format(chance="45%", other="0%"))


@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        (47143, "76d14546d662331ddd415727d55322347325d7d"),
        (7679, "12d4d52d3d153272d6d6175724716d5734"),
    ],
)
def test_a_position_that_cannot_be_won_is_given_no_chance(deal, moves):
    assert golf.hint(golf.deal(deal).play(moves)).win_chance == 0
    assert "%" not in Player(f"deal={deal}").play(moves).do(Do.ODDS).said
