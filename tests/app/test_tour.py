"""The Tour's lessons and finals, and the line that greets a player on another day."""

import pytest

from golf.analysis.grading import grade_turn
from golf.analysis.opponents import LADDER
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.kernel.commands import Ask, Do, Open
from golf.app.model.kinds import Kind
from golf.app.model.tour import STAGES, Progress, Won
from golf.app.tour.chosen import lesson, matches
from golf.engine.rules import EASY, HARD
from golf.web.picture import picture
from tests.support import NEXT, Memory, Player, best_moves, found

LESSONS = [stage for stage in STAGES.values() if stage.habit]


def play_match(player, stage, play=Player.play_well):
    return play(player.do(Do.PLAY_STAGE(stage)).play_holes(2, play))


def first_offer(player):
    return player.do(Open.TOUR).sees.commands[0]


@pytest.mark.parametrize("stage", LESSONS, ids=lambda stage: stage.id)
def test_a_lesson_names_its_habit_after_either_answer(stage):
    position, name = lesson(stage).position, say.HABITS[stage.id].name
    tempting = finish(LADDER[stage.opponent].picks(Sight.of(position)))
    best = finish(grade_turn(position, tempting)).best
    player = Player().do(Do.SHOW_LESSON(stage.id)).play(tempting)
    assert (player.study.verdict.right, name in player.sees.text) == (False, True)
    player.do(Ask.TRY_AGAIN).play(best)
    assert (player.study.verdict.right, name in player.sees.text) == (True, True)
    assert player.sees.commands == [Do.PLAY_STAGE(stage.id)]
    assert player.records.drills == Player().records.drills


def test_a_newcomer_is_led_from_one_lesson_to_the_next():
    player = Player()
    assert first_offer(player) == Do.SHOW_LESSON("chain")
    play_match(player, "chain")
    assert found(say.MATCH_WON.rstrip("."), player.sees.text)["name"] == "the Magpie"
    assert Open.TOUR in player.sees.commands
    assert first_offer(player.open()) == Do.SHOW_LESSON("tall")
    assert say.STAGES_WON.format(n=1, of=9) in player.do(Open.MATCHES).sees.text
    assert {result.kind for result in player.results} == {Kind.TOUR}


def test_a_loss_offers_fresh_holes():
    player = play_match(Player(), "tall", Player.play_hopelessly)
    lost = player.round
    assert Do.PLAY_STAGE("tall") in player.sees.commands
    assert set(player.do(Do.PLAY_STAGE("tall")).round.deals).isdisjoint(lost.deals)
    assert player.records.tour.at("tall") == Progress(2, Won.NOT_YET)


def test_nothing_is_locked_and_a_match_waits_where_it_was_left():
    player = Player().do(Do.PLAY_STAGE("final")).play_holes(1).play("d")
    path = player.hand.key
    assert player.deal(2).open().do(first_offer(player)).hand.key == path
    assert player.round.handicap is None


def test_a_win_counts_though_the_player_leaves_before_the_opponent_has_played():
    player = Player().do(Do.PLAY_STAGE("chain")).play_holes(2, Player.play_well)
    for move in best_moves(player.game):
        player.start(Do.MOVE(move))
    assert player.start(Do.NEW).open().records.tour.at("chain").won


def test_a_stage_in_other_rules_says_so_and_leaves_the_players_own_alone():
    player = Player().do(Do.PLAY_STAGE("ends"))
    assert (player.game.rules, say.RULE_SUMMARIES["hard"] in player.scene.message.text) == (
        HARD,
        True,
    )
    assert player.play_holes(1).do(Do.NEW).game.rules is EASY


def test_progress_merges_and_outlives_a_clearing():
    one = play_match(Player(), "chain")
    other = play_match(one.another_device(), "run").do(Do.PLAY_STAGE("tall")).play_holes(1)
    assert say.WILL_ADD_TOUR in one.offer(other.export()).sees.text
    other.take_in(one.do(Do.IMPORT).export())
    assert one.records.tour == other.records.tour == one.clear().open().records.tour
    assert [stage for stage, progress in one.records.tour.stages.items() if progress.won] == [
        "chain",
        "run",
    ]
    assert one.do(Do.PLAY_STAGE("tall")).hand.hole.number == 2


def test_a_hole_is_shared_as_a_deal():
    player = play_match(Player(), "chain")
    friend = player.another_device(player.shared_text())
    assert (friend.game.deal, friend.scene.against) == (player.game.deal, 0)


def test_winning_the_final_is_an_occasion_that_leads_on():
    player = play_match(Player(), "final")
    assert (say.TOUR_WON in player.sees.words, "triumph" in player.sees.markup) == (True, True)
    assert player.sees.commands[:2] == [Open.PUZZLES, Do.ROUND_WITH_CADDIE]
    assert player.do(Do.ROUND_WITH_CADDIE).round.takes_handicap


def tomorrow(player, link=""):
    player.clock.wait(days=1)
    return player.open(link)


def test_there_is_one_line_a_day_and_none_on_the_first():
    player = Player().play("d")
    assert player.open().said == ""
    assert tomorrow(player).message.is_aside
    assert (player.play("d").said, player.open().said) == ("", "")
    assert not tomorrow(player, "deal=2").message.is_aside


def test_a_streak_comes_first_and_then_a_position_that_is_due():
    player = (
        Player("daily").play_carelessly().do(Do.PRACTISE_SLIP, Ask.SUBMIT, Do.DONE, NEXT).play("d")
    )
    assert tomorrow(player).message[::2] == (say.WELCOME_STREAK(1), Do.TODAY)
    assert tomorrow(player).message.command is Do.PRACTISE_DUE


def test_someone_who_only_wants_cards_hears_only_of_the_daily():
    assert tomorrow(Player().play("d")).said == say.WELCOME_DAILY


def test_at_an_ending_the_line_is_in_the_panel_and_not_over_the_cards():
    player = tomorrow(Player().play_carelessly())
    assert player.said in player.sees.words
    assert picture(player.session, player.scene)["message-text"] == {"text": ""}


def test_a_player_from_an_earlier_release_gets_the_daily_too():
    player = Player(storage=Memory.of("save-v2.json"))
    del player.storage.items["golf.visited"]
    assert tomorrow(player).hand.daily == player.session.today


def test_going_back_to_a_hole_leaves_the_players_rules_alone_too():
    player = Player().do(Do.PLAY_STAGE("final")).play("d").do(Do.NEW)
    assert player.do(player.message.command).do(Do.NEW).game.rules is EASY


def test_holes_that_were_only_looked_at_stay_fresh_and_the_last_says_so():
    player = Player()
    for _ in range(5):
        player.do(Do.PLAY_STAGE("tall"), Do.PLAY_STAGE("chain"))
    for _ in matches(STAGES["chain"]):
        assert not play_match(player, "chain", Player.play_carelessly).round.helped
    assert player.do(Do.PLAY_STAGE("chain")).said == say.NO_FRESH_HOLES


def test_the_menu_still_leads_to_a_round_that_was_left_for_the_tour():
    player = Player("course=5").play_holes(1).do(Do.PLAY_STAGE("chain")).do(Open.MATCHES)
    assert player.do(player.sees.commands[0]).round.course == 5


def test_leaving_a_lesson_leads_back_to_the_tour():
    player = Player().do(Open.TOUR, Do.SHOW_LESSON("ends"))
    assert player.scene == Player(player.scene.link).scene
    assert (player.do(Do.DONE).study, player.title) == (None, say.TOUR)


def test_another_go_at_a_scored_hole_says_from_the_start_that_it_changes_nothing():
    player = Player().do(Do.PLAY_STAGE("chain")).play_hopelessly()
    kept = say.SCORECARD_KEEPS.format(n=player.strokes)
    assert player.do(Do.UNDO).scene.message.text == kept
