"""The save in the browser: tabs, a full storage, damage, and its size."""

import itertools
import json

import pytest

from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.kernel import stopwatch
from golf.app.model.kinds import Kind
from golf.app.model.log import MOVES_KEPT, without_moves
from golf.app.model.result import Result
from golf.app.model.round import Round, Score
from golf.app.quoting import quoted
from golf.app.records.lines import read_line, write_line
from golf.app.records.parts import VERSION
from golf.app.storage.store import DAMAGED, HEAD, PAGE, PAGE_LINES
from golf.app.storage.visits import VISITED
from golf.engine.rules import RULES
from tests.actions import Do, Open
from tests.app.long_history import with_log, years_of_play
from tests.support import FULL, LOSS, NEXT, WIN, Memory, Player, found

CANNOT_SAVE = say.CANNOT_SAVE.format(cause=FULL)


@pytest.fixture
def veteran(player):
    """One win, a setting, an unfinished game and one on the table."""
    return player.play(WIN).choose("theme", "wine").deal(7).play("dd").deal(8).play("ddd")


def test_each_rule_set_and_each_kind_of_deal_has_its_own_stored_code():
    codes = {name: rules.code for name, rules in RULES.items()}
    assert codes.items() >= {"easy": "e", "hard": "h", "classic": "c"}.items()
    assert len(set(codes.values())) == len(codes)
    for rules, kind in itertools.product(RULES.values(), Kind):
        result = Result("a", 1, rules, 2, 3, 4, kind=kind)
        assert read_line(write_line(result)) == result


def test_two_tabs_follow_each_other(player):
    other = player.another_tab()
    for number, move in enumerate(WIN):
        (player, other)[number % 2].play(move)
    assert player.do(Do.CLOSE).game.moves == other.do(Do.CLOSE).game.moves == WIN
    assert len(player.results) == len(other.results) == 1


def test_a_full_storage_is_reported_once_and_play_goes_on(player):
    player.storage.fail()
    assert player.play(WIN[0]).alert == CANNOT_SAVE
    assert player.do(Do.DISMISS).play(WIN[1:]).alert == ""
    assert player.statistics().wins == 1
    player.storage.recover()
    assert len(player.do(Do.NEW).open().results) == 1


def test_there_is_a_warning_each_time_that_writes_begin_to_fail(player):
    for theme in ("blue", "wine"):
        player.do(Open.SETTINGS).storage.fail()
        assert player.choose("theme", theme).alert == CANNOT_SAVE
        player.storage.recover()
        assert player.do(Do.DISMISS).play("d").alert == ""


def test_a_storage_with_room_for_moves_but_not_for_a_new_page_warns_once(player):
    with_log(player, years_of_play(PAGE_LINES)[:PAGE_LINES])
    write = player.storage.set

    def refuse_pages(key, value):
        player.storage.fail(0 if key.startswith(PAGE) else 1)
        write(key, value)

    player.storage.set = refuse_pages
    player.play(WIN).do(Do.DISMISS, NEXT)
    assert player.play("d").alert == ""
    assert player.open().results[-1].moves == WIN


def test_a_bad_link_and_a_full_storage_are_both_reported():
    storage = Memory()
    storage.fail()
    alert = Player("deal=0", storage).alert
    assert found(say.BAD_LINK, alert)
    assert CANNOT_SAVE in alert


@pytest.mark.parametrize("writes", range(1, 10))
def test_a_result_is_neither_lost_nor_doubled_wherever_writing_stops(veteran, writes):
    veteran.deal(2).play(LOSS[:-1]).storage.fail(after=writes)
    veteran.play(LOSS[-1]).storage.recover()
    assert [result.moves for result in veteran.open().results] == [WIN, LOSS]
    assert not veteran.results[-1].awaits_grade


def test_a_round_that_could_not_be_saved_outlives_another_tabs_write(player):
    other = player.course(1).another_tab()
    player.storage.fail()
    player.play_holes(3).play("d").storage.recover()
    other.choose("theme", "blue")
    for copy in (player.another_device().take_in(player.export()), other.open()):
        assert (len(copy.round.scores), len(copy.results), copy.game) == (3, 3, player.game)
        assert copy.records.settings.theme == "blue"


def test_a_game_finished_in_another_tab_does_not_come_back_from_one_that_could_not_save(player):
    other = player.play(WIN[:3]).deal(3).another_tab()
    player.storage.fail()
    player.play("d").storage.recover()
    other.deal(2).play(WIN[3:]).do(NEXT)
    assert player.play("d").in_hand == [(3, "dd")]


def test_a_save_cut_anywhere_keeps_its_results_and_the_original(veteran):
    whole = veteran.storage.items[HEAD]
    for length in (*range(0, len(whole), 7), len(whole) - 1):
        player = Player(storage=Memory(veteran.storage.items | {HEAD: whole[:length]}))
        assert found(say.SAVE_DAMAGED, player.alert)
        assert (len(player.results), player.storage.items[DAMAGED]) == (1, whole[:length])
    assert (player.in_hand, player.records.settings.theme) == ([(8, "ddd"), (7, "dd")], "wine")


def test_a_game_is_kept_up_to_its_illegal_move(veteran):
    original = veteran.storage.items[HEAD] = veteran.storage.items[HEAD].replace('"ddd"', '"dx"')
    assert say.FAULT_MOVES.format(deal=8) in veteran.open().alert
    assert (veteran.open().game.moves, veteran.alert) == ("d", "")
    assert veteran.do(Do.EXPORT_DAMAGED).effects.request.text == original


def test_one_unreadable_field_does_not_cost_its_game():
    player = Player("daily").play("dd")
    player.storage.items[HEAD] = player.storage.items[HEAD].replace("2026-03-10", "someday")
    assert say.FAULT_LINE.format(line=quoted("played_for")) in player.open().alert
    assert player.game.moves == "dd"


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_a_deeply_nested_save_is_damaged_and_never_reaches_the_parser(monkeypatch, opening):
    """Pyodide has no RecursionError: it dies."""
    deep = '{"format":"golf-solitaire","table":' + opening * 100_000
    monkeypatch.setattr(json.JSONDecoder, "raw_decode", lambda *_: pytest.fail("It was parsed."))
    player = Player(storage=Memory({HEAD: deep}))
    assert found(say.SAVE_DAMAGED, player.alert)
    assert say.FAULT_GARBLED in player.offer(deep).said


def test_a_damaged_save_is_not_replaced_while_it_cannot_be_copied():
    storage = Memory({HEAD: "[1,"})
    storage.fail()
    assert Player(storage=storage).do(Do.EXPORT_DAMAGED).effects.request.text == "[1,"
    assert storage.items == {HEAD: "[1,"}


def test_a_damaged_save_is_copied_once_however_often_it_cannot_be_replaced():
    storage = Memory({HEAD: "[1,"})
    storage.room = 100
    for _ in range(3):
        Player(storage=storage)
    assert storage.items == {HEAD: "[1,", DAMAGED: "[1,", VISITED: "2026-03-10"}


def test_a_damaged_result_is_left_out_reported_and_can_be_exported(veteran):
    veteran.storage.items[PAGE + "0"] += "\n17 e nonsense"
    assert veteran.play_carelessly().statistics().games == 2
    assert say.RESULTS_DAMAGED(1) in veteran.do(Open.STATISTICS).sees.text
    assert veteran.do(Do.EXPORT_DAMAGED).effects.request.text == "17 e nonsense"


def test_a_save_that_has_lost_its_head_keeps_its_results_in_order(veteran):
    del veteran.storage.items[HEAD]
    veteran.clock.wait(days=-1)
    assert [result.deal for result in veteran.open("deal=3").play_carelessly().results] == [2, 3]


@pytest.mark.parametrize("rest", ['"shape":[]}', '"cut":[1,'])
def test_a_save_from_a_later_version_is_never_overwritten(veteran, rest):
    exported = veteran.export()
    veteran.storage.items[HEAD] = f'{{"version":{VERSION + 1},{rest}'
    before = dict(veteran.storage.items)
    assert veteran.play("d").alert == say.SAVE_NEWER
    assert veteran.game.moves == "dddd"
    assert veteran.open("deal=2").alert == say.SAVE_NEWER
    veteran.play(WIN).clear().take_in(exported)
    assert veteran.storage.items == before


def test_neither_a_start_nor_a_move_touches_the_pages(veteran):
    veteran.storage.touched.clear()
    veteran.open().play("dd").do(Do.UNDO, Do.REDO)
    assert veteran.storage.touched == {HEAD, stopwatch.KEY, VISITED}


def test_nor_does_a_start_at_an_ending_or_the_next_deal(veteran):
    veteran.choose("deals", "winnable").play_carelessly().storage.touched.clear()
    veteran.open().do(NEXT).play("d")
    assert veteran.storage.touched == {HEAD, stopwatch.KEY, VISITED}


def test_the_latest_games_keep_their_moves_and_older_ones_lose_nothing_else(player):
    log = years_of_play(MOVES_KEPT + 3 * PAGE_LINES)[: MOVES_KEPT + 3 * PAGE_LINES]
    after = with_log(player, log).play(LOSS).open().log
    assert [*map(without_moves, after[:-1])] == [*map(without_moves, log)]
    assert all(result.moves for result in player.results[-MOVES_KEPT:])
    assert not any(result.moves for result in player.results[: -MOVES_KEPT - PAGE_LINES])
    old_round = next(entry for entry in after if isinstance(entry, Round))
    assert old_round.scores == (Score(3),) * 9


def test_twenty_thousand_games_fit_in_two_and_a_half_megabytes(player):
    finish(with_log(player, years_of_play(20_000)).session.save.pages.drop_old_moves())
    assert 2 * player.storage.size < 2_500_000
    assert len(player.storage.items[HEAD]) < 1000
    assert len(player.results) == 20_000


def test_the_alert_that_nothing_can_be_saved_goes_with_its_cause(player):
    player.play("d").storage.fail()
    assert found(say.CANNOT_SAVE, player.play("d").alert)
    player.storage.recover()
    assert player.do(Open.MENU).alert == ""
    assert player.open().game.moves == "dd"
