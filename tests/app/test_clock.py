"""The clock, and two windows that are both in view."""

import json

from golf.app import phrases as say
from golf.app.dispatch.runner import sync_with_tabs
from golf.app.storage.store import HEAD
from golf.engine.rules import EASY
from golf.web.picture import picture
from tests.actions import Do, Open
from tests.support import LOSS, NEXT, WIN


def seconds(player):
    return player.session.stopwatch.credited(player.hand).seconds


def test_the_clock_is_off_until_it_is_asked_for(player):
    assert seconds(player.play("d").do(Do.TICK)) == 0


def test_the_clock_runs_only_while_the_game_is_being_played(player):
    player.choose("timer").do(Do.TICK).play(WIN[0]).do(Do.TICK, Do.TICK)
    player.do(Open.MENU, Do.TICK, Do.CLOSE).do(Do.NEXT_PUZZLE(EASY), Do.TICK, Do.DONE)
    player.clock.wait(hours=1)
    player.session.stopwatch.put_away()
    player.reload().do(Do.TICK).play(WIN[1:]).do(Do.TICK)
    assert player.results[0].seconds == seconds(player) == 4


def test_a_tick_writes_nothing(player):
    saved = dict(player.choose("timer").play("d").storage.items)
    assert (seconds(player.do(Do.TICK, Do.TICK)), player.storage.items) == (3, saved)


def test_a_game_that_is_left_keeps_its_time(player):
    assert seconds(player.choose("timer").play("d").do(Do.TICK).deal(3).deal(2)) == 2


def test_time_is_counted_once_in_two_windows(player):
    windows = player.choose("timer").play(WIN[0]), player.another_tab()
    for number, move in enumerate(WIN[1:]):
        for window in windows * 2:
            window.do(Do.TICK)
        windows[number // 5 % 2].play(move)
    assert player.open().results[0].seconds == 1 + 2 * len(WIN[1:])


def test_a_move_outlasts_a_write_that_another_window_made_unaware_of_it(player):
    stale = json.loads(player.play(LOSS).storage.items[HEAD]) | {"watched": [9]}
    game = player.do(NEXT).play("dd").game
    player.storage.items[HEAD] = json.dumps(stale)
    sync_with_tabs(player.session)
    assert player.game == player.another_tab().game == game
    assert (player.records.watched, len(player.results)) == ((9,), 1)


def test_a_game_that_was_not_timed_from_its_first_move_has_no_time(player):
    assert player.play(WIN[:5]).choose("timer").do(Do.TICK).play(WIN[5:]).results[0].seconds is None


def shown_time(player):
    return picture(player.session, player.scene)["time"]["text"]


def test_a_clock_that_is_turned_on_in_mid_game_says_that_it_waits_for_the_next_deal(player):
    assert player.play("d").choose("timer").said == say.CLOCK_FROM_NEXT_DEAL
    assert (shown_time(player), shown_time(player.do(Do.NEW))) == ("", "0:00")


def test_turning_the_clock_off_only_hides_it_and_the_history_has_the_time(player):
    player.choose("timer").play(WIN[0]).choose("timer", False).do(Do.TICK).play(WIN[1:])
    assert shown_time(player) == ""
    assert "0:02" in player.do(Open.HISTORY).sees.text
