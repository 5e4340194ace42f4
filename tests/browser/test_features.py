"""Every feature, in the browser: this is what proves that the trimmed library is enough."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

import golf
from golf.analysis.work import finish
from golf.app.model.dealing import daily_deal
from golf.engine.rules import EASY
from tests.support import WIN, best_moves, careless_moves

EXPORT = Path(__file__).parent.parent / "data/export-v1.json"


def test_every_module_of_the_page_imports(table):
    source = Path(golf.__file__).parent
    paths = (path for part in ("app", "web") for path in (source / part).rglob("[a-z]*.py"))
    names = [".".join(path.relative_to(source.parent).with_suffix("").parts) for path in paths]
    code = f"from importlib import import_module\nlen([*map(import_module, {names})])"
    assert table.python(code) == len(names) > 50


def test_turning_on_winnable_deals_goes_on_after_the_dialog_is_closed(visitor):
    table = visitor().open("fullscreen.html?deal=7&rules=classic")
    table.press("#title")
    table.page.uncheck("#winnable_only")
    table.page.evaluate("winnable_only.click(); byId('sheet-close').click()")
    expect(table.page.locator("#subtitle")).to_contain_text("Classic · Winnable")
    table.play(best_moves(table.game))
    table.has(status="won", rules="classic")


def test_the_clock_runs_only_in_a_begun_game_that_is_in_view(visitor):
    table = visitor().open("?deal=2")
    timer = table.page.locator("#time")
    expect(timer).to_be_empty()
    table.menu("Settings")
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.page.locator("#timer").dispatch_event("click")
    table.keys(["Escape"])
    table.page.clock.run_for(2000)
    table.play("d")
    table.page.clock.run_for(3000)
    table.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    table.page.clock.run_for(5000)
    expect(timer).to_have_text("0:03")


def at(visitor, zone, *time):
    table = visitor(timezone_id=zone)
    table.page.clock.set_fixed_time(datetime(*time, tzinfo=ZoneInfo(zone)))
    return table


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("Etc/GMT+12", (2026, 6, 1)),
        ("Pacific/Kiritimati", (2026, 6, 1)),
        ("America/New_York", (2026, 3, 8)),
        ("America/New_York", (2026, 11, 1)),
    ],
)
def test_one_daily_for_each_local_date(visitor, zone, day):
    table = at(visitor, zone, *day, 0, 1).open("?daily&rules=easy")
    for moment in ((*day, 0, 1), (*day, 23, 59), (*day[:2], day[2] + 1, 0, 1)):
        time = datetime(*moment, tzinfo=ZoneInfo(zone))
        table.page.clock.set_fixed_time(time)
        table.menu("Daily deal", "Play today’s deal")
        expect(table.dialog).to_be_hidden()
        table.has(deal=finish(daily_deal(time.date(), EASY)))


def test_a_daily_across_midnight_and_a_tab_left_open(visitor):
    table = at(visitor, "UTC", 2026, 3, 10, 23, 58).open("fullscreen.html?daily")
    table.play("d")
    table.page.clock.set_fixed_time("2026-03-11T00:03:00Z")
    table.play(careless_moves(table.game))
    expect(table.ending).to_contain_text("Your daily streak")
    table.menu("Daily deal")
    expect(table.dialog.locator(".on-time")).to_contain_text("10")
    expect(table.dialog.get_by_role("definition")).to_have_text(["1", "1"])
    table.keys(["Escape"])

    table.page.clock.set_fixed_time("2026-03-12T08:00:00Z")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.choose("Play it", within=table.node)
    expect(table.page.locator("#subtitle")).to_contain_text("12 March")
    table.menu("Daily deal")
    expect(table.dialog.get_by_role("definition")).to_have_text(["0", "1"])
    table.choose("Earlier month", "14 February")
    expect(table.page.locator("#subtitle")).to_contain_text("14 February")


def test_the_daily_has_a_sign_until_it_is_played_and_then_a_tick(table):
    table.choose("Daily deal: today’s is waiting", within=table.node)
    table.choose("Hard")
    table.has(deal=2, rules="easy")
    table.choose("Play today’s deal")
    table.has(rules="hard")
    table.finish_carelessly()
    expect(table.page.get_by_role("button", name="Daily deal: done for today")).to_be_visible()
    table.choose("Share", within=table.panel)
    expect(table.dialog).to_contain_text(f"&rules=hard&against={table.game.moves}")


def test_a_shared_game_is_watched_and_not_counted(visitor):
    table = visitor().open(f"?deal=2&rules=easy&moves={WIN}")
    table.keys("r" * len(WIN))
    table.has(status="won")
    assert table.figure("Games") == ["0", "0"]


def offer(table, content):
    with table.page.expect_file_chooser() as chooser:
        table.choose("Open a file")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})


def test_an_export_restores_everything_once(table):
    table.keys(WIN + "n")
    table.idle().keys("dd")
    game = table.game
    with table.page.expect_download() as download:
        table.menu("Back up or move", "Save a file")
    text = Path(download.value.path()).read_text()
    table.page.evaluate("localStorage.clear()")
    table.open()
    previews = {"utf-16": "add 1 result", "utf-8-sig": "nothing new", "utf-32": "nothing new"}
    for encoding, preview in previews.items():
        table.menu("Back up or move")
        offer(table, text.replace("\n", "\r\n").encode(encoding))
        expect(table.dialog).to_contain_text(preview)
        table.choose("Import")
        expect(table.dialog).to_be_hidden()
        assert (table.game, table.figure("Wins")) == (game, ["1 (100%)", "0"])


def test_a_bad_file_is_refused_as_text(table):
    data = json.loads(EXPORT.read_bytes()) | {"results": ["<img src=x>"]}
    table.menu("Back up or move")
    saved = table.saved()["golf"]
    for content, cause in (
        (json.dumps(data).encode(), "“<img src=x>”"),
        (b"x" * 9_000_000, "8 MB"),
        (b"[" * 100_000, "not a Golf Solitaire copy"),
    ):
        offer(table, content)
        expect(table.dialog).to_contain_text(cause)
    assert table.saved()["golf"] == saved


def test_statistics_are_cleared_only_after_a_question(table):
    table.play(WIN)
    table.menu("Statistics", "Clear statistics", "Keep them", "Close")
    assert table.figure("Games") == ["1", "0"]
    table.menu("Statistics", "Clear statistics", "Clear")
    assert table.figure("Games") == ["0", "0"]


def test_settings_take_effect_and_last(visitor):
    count = """window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""
    table = visitor(script=count).open("?deal=2")
    table.page.get_by_role("button", name="Got it").click()
    table.keys("du")
    assert table.page.evaluate("tones") == 0
    expect(table.page.locator("[data-playable]")).to_have_count(0)
    table.menu("Settings")
    for label in ("Wine", "Tartan", "Dark", "Fast", "Four-colour", "Mark cards", "Sounds"):
        table.dialog.get_by_label(label).check()
    table.reload()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "wine")
    expect(table.page.locator("[data-playable]")).to_have_count(2)
    expect(table.page.locator('[data-card="QD"]')).to_have_css("color", "rgb(20, 86, 196)")
    table.button("draw").click()
    assert table.page.evaluate("tones") == 1


def test_the_menu_leads_to_the_guide_and_restarts_python_only_to_change_page(visitor, page_name):
    table = visitor().open(page_name)
    table.page.evaluate("window.stayed = true")
    table.menu()
    table.dialog.get_by_role("link", name="How to play").click()
    expect(table.page.locator("#how")).to_be_in_viewport()
    assert table.page.evaluate("'stayed' in window") == (page_name == "index.html")
