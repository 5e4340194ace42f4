"""The lists of games, and sheets that follow the records while they are open."""

import json

from golf.analysis.handicap import FEWEST_GAMES
from golf.app import phrases as say
from golf.app.dispatch.runner import sync_with_tabs
from golf.app.history.finished import PER_PAGE
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.actions import Ask, Do, Open
from tests.support import LOSS, WIN, Memory, Player


def listed(player, kind):
    return player.sees.sending(kind)


def test_the_history_opens_each_game_latest_first(player):
    assert say.NO_HISTORY in player.do(Open.HISTORY).sees.text
    back = Do.RESUME(player.play(LOSS).deal(3).play("d").hand.key)
    review = Do.REVIEW(Game(2, EASY, LOSS))
    commands = player.do(Do.NEW).open().do(Open.HISTORY).sees.commands
    first, second = map(Do.PLAY_AGAIN, player.results)
    assert commands == [back, second, review, first]
    assert (player.do(review).study.game.moves, player.sheet) == (LOSS, None)


def test_a_result_with_no_moves_offers_its_deal_alone():
    player = Player(storage=Memory.of("save-v1.json")).do(Open.HISTORY)
    assert [len(listed(player, each)) for each in (Do.PLAY_AGAIN, Do.START_ROUND)] == [12, 1]
    assert listed(player, Do.REVIEW) == []


def test_the_history_has_every_game_under_its_date(player):
    for deal in range(1, PER_PAGE + 14):
        player.deal(deal).play("d").do(Do.NEW).clock.wait(hours=1)
    deals = [each.arguments[0].deal for each in listed(player.do(Open.HISTORY), Do.PLAY_AGAIN)]
    assert player.sees.words[0] == "13 March 2026"
    deals += [
        each.arguments[0].deal
        for each in listed(player.do(*listed(player, Open.HISTORY)), Do.PLAY_AGAIN)
    ]
    assert deals == list(range(PER_PAGE + 13, 0, -1))
    assert ("10 March 2026" in player.sees.words, listed(player, Open.HISTORY)) == (
        True,
        [Open.HISTORY(0)],
    )


def test_the_history_and_the_statistics_agree_on_a_second_go(player):
    other = player.another_device("deal=2")
    player.play(WIN).take_in(other.play(LOSS).export())
    assert (player.statistics().games, player.statistics().unaided_wins) == (2, 1)
    assert player.do(Open.HISTORY).sees.text.count(say.HELP_REPEAT) == 1


def test_a_given_up_game_says_so_and_play_again_begins_it_afresh(player):
    player.play("dd").do(Do.NEW).deal(3).play("d").deal(4)
    assert player.do(Open.UNFINISHED).sees.text.count(say.GIVEN_UP) == 1
    assert player.do(*listed(player.do(Open.HISTORY), Do.PLAY_AGAIN)).game == Game(2, EASY)


def test_playing_a_course_again_begins_a_new_round(player):
    player.course(1).play_holes(9).course(1).play_holes(1).do(Open.HISTORY)
    assert player.do(*listed(player, Do.START_ROUND)).round.scores == ()


def test_a_hole_from_format_1_says_that_its_moves_were_not_kept():
    player = Player(storage=Memory.of("save-v1.json")).course(2).scorecard()
    game = player.game
    assert player.do(*listed(player, Do.REVIEW)).said == say.MOVES_NOT_KEPT
    assert player.game == game


def test_open_statistics_follow_a_game_that_is_still_being_graded(player):
    player.play(WIN[:-1]).start(Do.MOVE(WIN[-1])).start(Open.STATISTICS).wait()
    assert say.HANDICAP_NEEDS(FEWEST_GAMES - 1) in player.sees.text


def test_leaving_a_review_leads_back_to_the_page_of_the_history_that_opened_it(player):
    player.play(LOSS)
    for deal in range(3, PER_PAGE + 5):
        player.deal(deal).play("d").do(Do.NEW)
    player.do(*listed(player.do(Open.HISTORY(1)), Do.REVIEW))
    assert player.do(Ask.NEXT_SLIP, Do.DONE).sheet.page == 1


def test_a_wrong_clock_dates_only_the_game_that_was_played_by_it(player):
    player.clock.wait(days=365)
    player.play(WIN).clock.wait(days=-365)
    player.deal(3).play_carelessly().clock.wait(days=3)
    other = player.another_device().take_in(player.export())
    assert other.do(Open.HISTORY).sees.words[0] == "10 March 2026"


def test_an_open_sheet_follows_another_tab(player):
    player.do(Open.HISTORY).another_tab().play(WIN)
    sync_with_tabs(player.session)
    assert say.WON_TO_SPARE(7) in player.wait().sees.text


def test_a_copy_is_made_when_it_is_asked_for(player):
    player.do(Open.TRANSFER).another_tab().play(WIN)
    sent = player.start(Do.SEND_EXPORT).session.screen.take_effects().request
    assert len(json.loads(sent.text)["log"]) == 1
