"""Commands are typed calls, a mode's value is saved whole, and a setting needs no new version."""

import json
from dataclasses import dataclass

import pytest
from mypy import api

from golf.app.kernel.markup import button, joined, tag
from golf.app.model.played_for import PlayedFor
from golf.app.records.played_for import register_saved
from golf.app.storage.store import HEAD
from tests.actions import Do
from tests.support import Parsed
from tools import PROJECT

WRONG_CALLS = """
from golf.app.kernel.session import call
from golf.app.table import controls

call(controls.move, "d")
call(controls.move, 3)
call(controls.move)
call(controls.missing)
"""


def test_a_wrong_argument_or_a_missing_target_fails_the_type_checker(monkeypatch):
    monkeypatch.chdir(PROJECT)
    report, _, _ = api.run(["--config-file=", "--follow-imports=silent", "-c", WRONG_CALLS])
    lines = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert lines == {6, 7, 8}, report


def test_text_cannot_take_a_buttons_command():
    markup = joined(tag("p", 'a\0b" data-key="\0"', title="\0"), button("x", "New", Do.NEW))
    assert Parsed(markup).commands == [Do.NEW]


def test_a_saved_field_without_a_codec_is_refused():
    @dataclass(frozen=True)
    class Sprint(PlayedFor):
        seconds: int

    with pytest.raises(TypeError, match=r"Sprint\.seconds has no codec"):
        register_saved("sprint", Sprint)


def with_settings(player, **settings):
    head = json.loads(player.storage.items[HEAD])
    head["settings"] = head.get("settings", {}) | settings
    player.storage.items[HEAD] = json.dumps(head)
    return player.open()


def saved_settings(player):
    return json.loads(player.storage.items[HEAD])["settings"]


def test_a_later_releases_setting_and_choice_are_kept_and_written_back(player):
    later = {"confetti": ["lots", 2], "theme": "plum"}
    with_settings(player.play("d"), **later).play("d").choose("timer")
    assert (player.alert, player.records.settings.theme) == ("", "green")
    assert saved_settings(player).items() >= later.items()
    assert json.loads(player.export())["settings"].items() >= later.items()


def test_choosing_replaces_a_choice_that_is_unknown(player):
    with_settings(player.play("d"), theme="plum").choose("theme", "wine")
    assert saved_settings(player)["theme"] == "wine"
