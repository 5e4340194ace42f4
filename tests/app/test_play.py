"""Moves, deals and the terms of play."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.screen import Cue
from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark
from golf.app.records.records import GIVEN_UP_KEPT
from golf.app.table.choosers import choosing
from golf.app.tour.state import opening_hand
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import CLASSIC, EASY, HARD, RULES
from tests.actions import Do, Open, name_of
from tests.support import LOSS, NEXT, WIN, Player, best_moves, found


def can_be_won(game):
    return not game.play(best_moves(game)).position.cards_left


def test_undo_inverts_every_move_and_redo_repeats_it(player):
    games = [player.game] + [player.play(move).game for move in WIN]
    for game in reversed(games[:-1]):
        assert player.do(Do.UNDO).game == game
    assert player.do(Do.UNDO).said == say.NOTHING_TO_UNDO
    for game in games[1:]:
        assert player.do(Do.REDO).game == game
    assert player.do(Do.REDO).said == say.NOTHING_TO_REDO


def test_a_different_move_ends_what_could_be_redone(player):
    assert player.play("3").do(Do.UNDO).scene.can_redo
    assert not player.play("d").scene.can_redo


def test_a_return_visit_resumes_with_undo_and_redo(player):
    before = player.play("ddd").do(Do.UNDO).open().records
    assert player.open().records == before
    assert player.do(Do.REDO).game.moves == "ddd"


def test_the_game_goes_on_while_a_card_fits_after_the_last_draw(player):
    assert not player.play("d" * 16).hand.over
    assert (player.results, player.scene.panel) == ([], None)
    assert player.play(LOSS[16:]).effects.cue is Cue.LOST
    assert say.CARDS_LEFT(player.strokes) in player.effects.speech


def test_clearing_the_table_after_the_last_draw_is_a_win():
    games = (Game(number, EASY) for number in range(1, 99))
    game = next(g for g in games if can_be_won(g) and best_moves(g).count(DRAW) == 16)
    player = Player().deal(game.deal).play_well()
    assert player.effects.cue is Cue.WON
    assert say.YOU_WIN in player.sees.text


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "1", say.DOES_NOT_FIT),
        ("d" * 16, "d", say.STOCK_EMPTY_PLAY_ON),
        (WIN[:-1], "1", say.COLUMN_EMPTY),
        (WIN, "d", say.ALREADY_WON),
    ],
    ids=["misfit", "empty stock", "empty column", "won"],
)
def test_a_move_that_cannot_be_made_changes_nothing_and_says_why(player, before, move, reason):
    records = player.play(before).records
    assert found(reason, player.play(move).said)
    assert (player.records, player.effects.refused) == (records, move)


def test_a_king_that_takes_nothing_is_explained():
    player = Player("deal=11&rules=classic")
    assert found(say.LESSON_GOAL_DRAW, player.scene.message.text)
    assert found(say.NOTHING_GOES_ON, player.play("1").said)


def test_each_move_is_announced_with_the_waste_and_the_counts(player):
    ace_of_clubs = say.CARD.format(rank=say.RANKS[0], suit=say.SUITS["C"])
    assert say.PICKED.format(column=3) in player.play("3").effects.speech
    assert say.STATE.format(card=ace_of_clubs, left=34, stock=16) in player.effects.speech


def test_the_lesson_states_the_goal_and_goes_when_dismissed_or_learnt(player):
    assert found(say.LESSON_GOAL, player.scene.message.text)
    assert player.do(player.scene.message.command).open().scene.message.text == ""
    learner = Player("deal=2").play(WIN[:4])
    assert learner.scene.message.text
    assert learner.play(WIN[4:12]).scene.message.text == ""


def test_a_newcomer_gets_an_opening_deal_and_keeps_it():
    player = Player()
    assert (game := player.game) == opening_hand(EASY).game
    assert player.open().open().game == game


def test_no_undo_is_chosen_before_the_first_move(player):
    player.do(Do.HINT).choose("no_undo").play("d").choose("no_undo", False)
    for command in (Do.UNDO, Do.TAKE_BACK):
        assert player.do(command).said == say.UNDO_IS_OFF
    assert player.game.moves == "d"
    assert player.do(Do.NEW).play("d").scene.can_undo


def test_a_begun_game_keeps_its_rules(player):
    assert player.play("d").choose("rules", "classic").said == say.FOR_NEXT_DEAL
    assert player.reload().game == Game(2, EASY, "d")
    assert player.do(Do.RESET).game == Game(2, EASY)
    assert player.do(Do.NEW).game.rules is CLASSIC


def test_an_untouched_deal_takes_new_rules_at_once(player):
    assert player.choose("rules", "hard").game == Game(2, HARD)


@pytest.mark.parametrize("commands", [[Do.NEW], [Do.RESET], [Do.NEW, Do.NEW, Do.RESET, Do.NEW]])
def test_a_game_that_was_given_up_can_be_had_back(player, commands):
    before = player.play("ddd").do(Do.UNDO).hand
    assert Do.RESUME(before.key) in player.do(*commands).do(Open.UNFINISHED).sees.commands
    after = player.do(Do.RESUME(before.key)).hand
    assert (after.key, after.game, after.marks) == (before.key, before.game, before.marks)


def test_a_game_that_was_only_left_outlasts_any_number_given_up(player):
    player.choose("deals", "any").play("dd").deal(3)
    for _ in range(GIVEN_UP_KEPT + 2):
        player.play("d").do(Do.NEW)
    assert player.in_hand[-1] == (2, "dd")
    assert len(player.in_hand) == GIVEN_UP_KEPT + 1
    assert player.statistics().given_up == GIVEN_UP_KEPT + 2


def test_a_game_that_another_tab_has_finished_cannot_be_resumed(player):
    back = player.play("d").deal(3).message.command
    player.another_tab().do(back).play_carelessly().do(NEXT)
    assert player.do(back).said == say.NO_LONGER_IN_HAND


@pytest.mark.parametrize("typed", [" #1,234 ", "1 234"])
def test_a_deal_is_understood_as_people_type_it(player, typed):
    assert player.deal(typed).game.deal == 1234


def test_a_mistyped_deal_leaves_the_sheet_open_with_the_cause(player):
    assert "12x" in player.do(Open.RULES).deal("12x").said
    assert (player.title, player.game.deal) == (say.PLAIN_GOLF, 2)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_new_deal_can_be_won(rules):
    player = Player(f"rules={rules.name}").choose("deals", "winnable")
    for _ in range(4):
        # With no time to get one ready, too.
        assert player.start(Do.NEW).do(Do.NEW).hand.kind is Kind.WINNABLE
        assert player.game.rules is rules
        assert can_be_won(player.game)


@pytest.mark.parametrize("meanwhile", [Do.CLOSE, Do.CHOOSE("no_undo", True)], ids=name_of)
def test_the_search_for_a_winnable_deal_goes_on_behind_the_dialog(meanwhile):
    player = Player("deal=7&rules=classic").choose("deals", "any")
    assert not can_be_won(player.game)
    player.do(Open.RULES).start(choosing("deals", "winnable")).do(meanwhile)
    assert can_be_won(player.game)


def test_a_typed_deal_stays_whatever_new_rules_make_of_it():
    assert not can_be_won(Game(7, CLASSIC))
    assert Player().deal(7).choose("rules", "classic").game == Game(7, CLASSIC)


def test_the_review_shows_the_best_that_was_possible():
    player = Player("deal=1&rules=classic").play_carelessly()
    assert f"6 {say.BEST_POSSIBLE}" in player.do(Do.REVIEW).sees.text


def test_the_clock_interrupts_neither_a_message_nor_a_thought(player):
    said = player.choose("timer").play("d").start(Do.CHECK).do(Do.TICK).said
    assert player.do(Do.TICK).said == said == say.STILL_WINNABLE


def test_seeing_what_has_gone_is_not_help(player):
    words = player.choose("stock_strip").play("dd").do(Open.WASTE).sees.words
    ranks = [card.rank for card in player.game.position.stock]
    counts = words[words.index(say.IN_STOCK_ROW) + 1 :][:13]
    assert counts == [str(ranks.count(rank)) for rank in range(1, 14)]
    assert player.hand.marks == set()


def test_a_reset_game_is_a_second_go(player):
    assert player.do(Do.RESET).said == say.AT_ITS_START
    assert player.play("d").do(Do.RESET).hand.marks == {Mark.REPEAT}


def test_an_empty_number_box_gets_a_prompt_and_arabic_digits_are_read(player):
    assert player.deal(" ").said == "Type a deal number, from 1 to 2,147,483,647."
    assert player.deal("\u0661\u066c\u0662\u0663\u0667").game.deal == 1237


def test_the_rules_that_were_chosen_stay_chosen(player):
    back = player.play("d").choose("rules", "hard").do(Do.NEW).message.command
    assert player.do(back, Do.NEW).game.rules is HARD
