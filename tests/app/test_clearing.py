"""Clearing the statistics, and the way back."""

import pytest

from golf.app import phrases as say
from golf.app.storage.cleared import DAYS_KEPT
from golf.app.storage.store import PAGE
from tests.actions import Do, Open, name_of
from tests.support import LOSS, NEXT, WIN, found


@pytest.fixture
def regular(player):
    """Has a win, a match, a daily streak, a given-up game, a round and a game in hand."""
    player.play(WIN).open(f"deal=2&against={LOSS}").do(Do.TODAY).play_carelessly()
    return player.deal(5).play("d").do(Do.NEW).course(1).play_holes(1).play("d").deal(3).play("dd")


def history_of(player):
    records = player.records
    return player.log, player.streak, set(player.in_hand), records.friends, records.drills


def test_clearing_forgets_every_result_and_keeps_what_is_unfinished(regular):
    in_hand = regular.in_hand
    assert regular.clear().said == say.STATISTICS_CLEARED
    assert (regular.open().log, regular.streak, regular.in_hand) == ([], 0, in_hand)
    assert say.NO_HISTORY in regular.do(Open.HISTORY).sees.text
    assert not [name for name in regular.storage.names() if name.startswith(PAGE)]
    assert len(regular.course(1).round.scores) == 1


def test_nothing_is_cleared_without_the_question(regular):
    log = regular.log
    assert regular.do(Open.STATISTICS).sees.sending(Do.CLEAR) == []
    assert regular.do(Open.CLEAR).open().log == log


def test_clearing_can_be_undone_at_once(regular):
    before = history_of(regular)
    assert history_of(regular.do(regular.clear().message.command)) == before


def test_clearing_twice_can_be_undone_another_day_and_later_games_stay(regular):
    log = regular.log
    assert regular.clear().clear().said == say.NOTHING_TO_CLEAR
    regular.clock.wait(days=DAYS_KEPT - 1)
    later = regular.open().play_carelessly().log
    [way_back] = regular.do(Open.STATISTICS).sees.sending(Do.BRING_BACK)
    assert regular.do(way_back).sees.sending(Do.BRING_BACK) == []
    assert regular.open().log == log + later


def test_what_was_cleared_is_gone_in_the_end(regular):
    regular.clear().clock.wait(days=DAYS_KEPT + 1)
    assert regular.play_carelessly().storage.get("golf.cleared") is None
    assert regular.do(Do.BRING_BACK).said == say.NOTHING_TO_BRING_BACK


def test_a_copy_made_before_clearing_brings_everything_back(regular):
    before, copy = history_of(regular), regular.export()
    assert history_of(regular.clear().take_in(copy)) == before


def test_clearing_a_full_storage_frees_room_and_can_be_undone_after_a_reload(player):
    for _ in range(40):
        player.play_carelessly().do(NEXT)
    player.storage.room = full = player.storage.size
    for _ in range(3):
        player.play("d").do(Do.NEW)
    assert found(say.CANNOT_SAVE, player.alert)
    log = player.log
    assert player.clear().said == say.STATISTICS_CLEARED
    assert player.storage.size < full
    assert (player.open().play("d").alert, player.log) == ("", [])
    assert found(say.NOTHING_IMPORTED, player.do(Do.BRING_BACK).said)
    player.storage.recover()
    assert player.open().do(Do.BRING_BACK).open().log == log


def test_if_nothing_can_be_written_nothing_is_cleared(regular):
    before = history_of(regular)
    regular.storage.fail()
    assert found(say.NOTHING_CLEARED, regular.clear().said)
    regular.storage.recover()
    assert history_of(regular.open()) == before


def test_undo_brings_back_only_the_clearing_that_was_just_made(regular):
    later = regular.clear().deal(7).play_carelessly().log
    assert regular.do(regular.clear().message.command).log == later


@pytest.mark.parametrize("days", [0, 3])
def test_each_clearing_can_be_brought_back(regular, days):
    first = regular.log
    regular.clear().clock.wait(days=days)
    second = regular.deal(7).play_carelessly().log
    ways_back = regular.clear().open().do(Open.STATISTICS).sees.sending(Do.BRING_BACK)
    assert regular.do(*ways_back).log == first + second


def test_each_clearing_has_its_own_thirty_days(regular):
    regular.clear().clock.wait(days=20)
    second = regular.deal(7).play_carelessly().log
    regular.clear().clock.wait(days=20)
    ways_back = regular.open().do(Open.STATISTICS).sees.sending(Do.BRING_BACK)
    assert regular.do(*ways_back).log == second


def test_the_safe_choice_lies_last_where_the_button_that_asked_was(regular):
    ask = regular.do(Open.STATISTICS).sees.commands[-1]
    assert name_of(ask) == name_of(Open.CLEAR)
    assert regular.do(ask).sees.commands[-1] == Open.STATISTICS


def test_bringing_back_says_that_a_damaged_result_is_left_out(player):
    page = player.play(WIN).deal(5).play_carelessly().deal(7).storage.items[f"{PAGE}0"]
    player.storage.items[f"{PAGE}0"] = f"{page}7777"
    assert player.open().clear().do(Do.BRING_BACK).said == say.BROUGHT_BACK_BUT(1)
