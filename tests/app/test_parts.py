"""Every part in the save's table keeps to the schema, makes a round trip and merges lawfully."""

import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from golf.app.model.settings import Settings
from golf.app.records.parts import PARTS, VERSION, keep_ours
from golf.app.records.records import Records
from golf.app.storage.store import HEAD
from tests.actions import Do
from tests.app.acting import act, twin
from tests.schema import busy_player, schema
from tests.support import DATA, Memory, Player

RAISE_IT = "What is saved has changed. Raise VERSION, as docs/saves.md says."


def test_the_schema_is_that_of_its_version():
    assert schema() == (DATA / f"schema-v{VERSION}.txt").read_text(encoding="utf-8"), RAISE_IT


def test_a_real_save_of_this_version_is_written_back_letter_for_letter():
    storage = Memory.of(f"save-v{VERSION}.json")
    before, player = storage.items[HEAD], Player(storage=storage)
    player.session.save.store.save(player.records)
    assert (storage.items[HEAD], player.alert) == (before, ""), RAISE_IT
    assert player.export() == (DATA / f"export-v{VERSION}.json").read_text("utf-8"), RAISE_IT


def test_a_save_begins_with_its_version_which_is_all_that_an_older_tab_reads():
    assert Player().play("d").storage.items[HEAD].startswith(f'{{"version":{VERSION},')


@pytest.fixture(scope="module")
def busy():
    return busy_player()


def whole(player):
    return replace(player.records.off_the_table(), unfiled=tuple(player.log))


@pytest.fixture(scope="module", params=range(12))
def three_devices(request, busy):
    """They part from one save, and each goes its own way."""
    dice = Random(request.param)
    players = [twin(busy, seed) for seed in range(3)]
    for player in players:
        for _ in range(dice.randint(1, 10)):
            act(player, dice)
        player.do(Do.DONE).export()
    return [whole(player) for player in players]


@pytest.mark.parametrize("name", PARTS)
def test_the_busy_player_has_something_in_every_part(busy, name):
    nothing = Records(table=Player().hand)
    assert getattr(whole(busy), name) != getattr(nothing, name)


@pytest.mark.parametrize("name", PARTS)
def test_a_part_comes_back_from_its_json(three_devices, name):
    codec = PARTS[name].codec
    for records in three_devices:
        value, faults = getattr(records, name), []
        assert codec.read(json.loads(json.dumps(codec.write(value))), faults) == value
        assert faults == []


def in_any_order(value):
    """A short list has no order that two devices share."""
    if isinstance(value, tuple):
        items = list(map(in_any_order, value))
        return items if hasattr(value, "_fields") else sorted(items, key=repr)
    return sorted(value) if isinstance(value, frozenset) else value


@pytest.mark.parametrize("name", PARTS)
def test_a_part_merges_the_same_however_often_and_in_whatever_order(three_devices, name):
    merge = PARTS[name].merge
    for a, b, c in permutations(getattr(records, name) for records in three_devices):
        both = merge(a, b)
        assert merge(both, both) == merge(both, b) == both
        assert in_any_order(merge(both, c)) == in_any_order(merge(a, merge(b, c)))
        if merge not in (keep_ours, Settings.merged):
            assert in_any_order(both) == in_any_order(merge(b, a))
