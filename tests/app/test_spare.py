"""Progress that outlives the browser's storage, and writes that fail half-way."""

from dataclasses import replace
from random import Random

import pytest

from golf.app import phrases as say
from golf.app.dispatch.runner import put_away
from golf.app.kernel.site import Site
from golf.app.model.hand import Hand
from golf.app.model.log import identity, without_moves
from golf.app.storage.spare import LIMIT, LOST
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open
from tests.app.acting import twin
from tests.app.long_history import with_log, years_of_play
from tests.schema import busy_player
from tests.support import NEXT, Player


def swept(player):
    put_away(player.session)
    player.storage.items.clear()
    return player.open()


def progress(player):
    records = player.records
    return player.log, player.in_hand, records.settings, records.friends, records.puzzles


@pytest.fixture(scope="module")
def busy():
    return busy_player()


def test_a_swept_save_is_offered_back_and_one_button_restores_it(busy):
    player = twin(busy)
    before, alert = progress(player), swept(player).session.screen.shown.alert
    assert (alert.text, alert.label, player.log) == (say.SAVE_DELETED, say.BRING_IT_BACK, [])
    assert progress(player.do(alert.command)) == before
    assert (progress(player.open()), player.alert) == (before, "")


def test_the_spare_waits_through_reloads_and_new_games(busy):
    player = twin(busy)
    log = player.log
    later = swept(player).open().deal(9).play_carelessly().open().log
    assert player.do(Open.TRANSFER).sees.sending(Do.RESTORE)
    assert player.do(Do.RESTORE).log == log + later


def test_a_sweep_under_an_open_tab_is_noticed_and_nothing_is_restored_unasked(busy):
    player = twin(busy)
    log = player.log
    put_away(player.session)
    player.storage.items.clear()
    assert (player.do(Open.MENU).alert, player.another_tab().log) == (say.SAVE_DELETED, [])
    assert player.do(Do.RESTORE).log == log


@pytest.mark.parametrize("return_to_it", [Player.open, lambda each: each.do(Do.DRAW)])
def test_the_spare_is_offered_though_another_tab_has_begun_a_new_save(busy, return_to_it):
    player = twin(busy)
    log = player.log
    put_away(player.session)
    player.storage.items.clear()
    later = player.another_tab("deal=9").play_carelessly().do(Do.NEW).log
    assert return_to_it(player).alert == say.SAVE_DELETED
    assert player.pause().do(Do.RESTORE).log == log + later


def test_a_clearing_that_fails_leaves_the_last_one_to_bring_back(player):
    first = player.play_carelessly().log
    second = player.clear().do(Do.NEW).play_carelessly().log
    player.storage.fail(after=1)
    player.clear().storage.recover()
    assert player.do(Do.BRING_BACK).log == first + second


def test_a_move_leaves_the_spare_to_later(player):
    player.tab.touched.clear()
    assert player.start(Do.DRAW).tab.touched == set()
    assert player.pause().tab.touched
    assert swept(player).do(Do.RESTORE).game.moves == "d"


def test_a_newcomer_is_offered_nothing(player):
    assert swept(player).alert == ""


def test_with_years_of_history_the_spare_keeps_the_latest_and_all_else(busy):
    log = list(map(without_moves, years_of_play(5000)))
    player = with_log(twin(busy), log)
    rest = progress(player)[1:]
    put_away(player.session)
    assert LIMIT // 2 < player.tab.size < LIMIT + 100
    assert swept(player).do(Do.RESTORE).said == say.BACK_BUT_THE_OLDEST
    assert progress(player)[1:] == rest
    assert len(player.log) > 1000
    assert {each.id for each in log[-1000:]} <= {each.id for each in player.log}


def test_the_moves_of_older_games_give_way_to_results(player, monkeypatch):
    monkeypatch.setattr("golf.app.storage.store.PAGE_LINES", 5)
    for _ in range(30):
        player.play_carelessly().do(NEXT)
    log = player.log
    put_away(player.session)
    monkeypatch.setattr("golf.app.storage.spare.LIMIT", player.tab.size - 300)
    assert swept(player.play("d")).do(Do.RESTORE).said == say.IMPORTED
    assert list(map(without_moves, player.log)) == list(map(without_moves, log))
    assert (player.log[0].moves, player.log[-1].moves) == ("", log[-1].moves)


KEPT_ACROSS_A_RESTART = 60_000


def test_a_spare_that_waits_and_a_new_one_fit_what_chromium_keeps_across_a_restart(busy):
    player = with_log(swept(with_log(twin(busy), years_of_play(3000))), years_of_play(2999))
    put_away(player.session)
    assert LIMIT < player.tab.size < KEPT_ACROSS_A_RESTART


def test_a_head_that_is_too_long_gives_up_its_oldest_games_and_leaves_room_for_results(player):
    dice = Random(1)
    hands = (
        Hand(Game(dice.randrange(1, 10**9), EASY, "d"), str(dice.randrange(10**9)))
        for _ in range(5000)
    )
    player.session.keep(replace(player.play_carelessly().records, unfinished=tuple(hands)))
    log, latest = player.choose("large_print").log, player.in_hand[:100]
    put_away(player.session)
    assert player.tab.size < KEPT_ACROSS_A_RESTART
    assert swept(player).do(Do.RESTORE).said == say.BACK_BUT_THE_OLDEST
    assert (player.log, player.records.settings.large_print) == (log, True)
    assert set(latest) <= set(player.in_hand)


def test_what_was_chosen_comes_back_unless_it_has_been_chosen_again():
    player = Player(site=Site(HARD)).choose("rules", "easy").choose("large_print")
    swept(player.choose("theme", "wine").play_carelessly())
    player.play_carelessly().choose("theme", "blue")
    settings = player.do(Do.RESTORE).records.settings
    assert (settings.rules, settings.large_print, settings.theme) == ("easy", True, "blue")


def test_a_copy_brings_the_chosen_rules_to_a_site_that_begins_in_others(player):
    copy = player.play("d").export()
    assert Player(site=Site(HARD)).take_in(copy).records.settings.rules == "easy"


@pytest.mark.parametrize("junk", ["?", "eJzLAAAAaQBp", "eJyLjgUAARUAuQ==", "eJyrrgUAAXUA+Q=="])
def test_a_spare_that_cannot_be_read_says_so_and_is_not_offered_again(player, junk):
    player.tab.items[LOST] = junk
    assert say.FAULT_GARBLED in player.do(Do.RESTORE).said
    assert Do.RESTORE not in player.do(Open.TRANSFER).sees.commands


def test_safari_is_warned_of_once_at_an_ending_when_there_is_something_to_lose():
    player, warned = Player(forgets=True), []
    for _ in range(5):
        assert player.play("d").said == ""
        warned.append(say.BROWSER_FORGETS in player.play_carelessly().sees.text)
        if warned[-1]:
            assert say.HOME_SCREEN_STEPS in player.do(player.message.command).sees.text
        player.open().do(NEXT)
    assert warned == [False, False, True, False, False]


ACTIONS = {
    "an ending": (lambda player: player, Player.play_carelessly),
    "clearing": (lambda player: player, Player.clear),
    "bringing back": (Player.clear, lambda player: player.do(Do.BRING_BACK)),
    "the spare": (swept, lambda player: player.do(Do.RESTORE)),
    "an import": (
        lambda player: player.offer(with_log(Player(), years_of_play(450)).export()),
        lambda player: player.do(Do.IMPORT),
    ),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_nothing_is_lost_whichever_write_fails(busy, action):
    prepare, act = ACTIONS[action]
    for writes in range(100):
        player = prepare(twin(busy))
        player.storage.fail(after=writes)
        was_enough = act(player).storage.writes_left > 0
        player.storage.recover()
        player.open().do(Do.BRING_BACK, Do.RESTORE)
        assert {*map(identity, busy.log)} <= {*map(identity, player.log)}, writes
        assert len(player.log) == len({*map(identity, player.log)})
        assert player.open().alert == ""
        if was_enough:
            return
    pytest.fail("It never stops writing.")
