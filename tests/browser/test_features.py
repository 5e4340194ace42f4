"""Every feature, in the browser: this is what proves that the trimmed library is enough."""

import json
import re
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

import golf
from golf.analysis.graded import daily_deal
from golf.app import phrases as say
from golf.engine.rules import EASY
from tests.browser.table import PHONE
from tests.support import WIN, best_moves

EXPORT = Path(__file__).parent.parent / "data/export-v1.json"


def test_every_module_of_the_page_is_in_the_games_archive_and_imports(table):
    code = """import importlib, marshal
with open("/lib/game", "rb") as archive:
    paths = [path for path in marshal.load(archive) if path.endswith(".py")]
names = [path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths]
" ".join(importlib.import_module(name).__file__ for name in names)"""
    source = Path(golf.__file__).parent
    paths = (path for part in ("app", "web", "analysis") for path in (source / part).rglob("*.py"))
    wanted = {path.relative_to(source.parent).as_posix() for path in paths}
    assert wanted | {"pyscript/__init__.py"} < set(table.python(code).split())


def test_python_collects_garbage_and_prints_tracebacks_once_started(table):
    code = """import gc, traceback
try:
    1 / 0
except ZeroDivisionError:
    text = traceback.format_exc()
f"{gc.isenabled()} {text}" """
    assert re.fullmatch(r"(?s)True Traceback.*line 3.*division by zero\n", table.python(code))


def test_turning_on_winnable_deals_goes_on_after_the_dialog_is_closed(tab):
    table = tab("fullscreen.html?deal=7&rules=classic")
    table.press("#title")
    table.page.check("#deals-any")
    table.page.evaluate(
        "(ids) => ids.forEach((id) => document.getElementById(id).click())",
        ["deals-winnable", "sheet-close"],
    )
    table.idle()
    table.play(best_moves(table.game))
    table.has(status="won", rules="classic")


@pytest.mark.slow
def test_the_clock_runs_only_in_a_begun_game_that_is_in_view(visitor):
    table = visitor().open("?deal=2")
    timer = table.page.locator("#time")
    expect(timer).to_be_empty()
    table.menu("Settings", say.MORE)
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.page.locator("#timer").dispatch_event("click")
    table.page.keyboard.press("Escape")
    table.page.clock.run_for(2000)
    table.page.keyboard.press("d")
    table.page.clock.run_for(50)
    table.page.clock.run_for(3000)
    table.page.evaluate("scrollTo(0, 2000)")
    table.page.clock.run_for(4000)
    table.page.evaluate(
        "scrollTo(0, 0); Object.defineProperty(document, 'hidden', { value: true })"
    )
    table.page.clock.run_for(5000)
    expect(timer).to_have_text("0:04")
    table.page.clock.resume()
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert table.saved()["golf.stopwatch"].endswith(" 3")


def test_the_date_is_the_local_one_in_any_zone_and_when_the_clocks_change(table):
    devtools = table.page.context.new_cdp_session(table.page)
    days = [("Etc/GMT+12", 6, 1), ("Pacific/Kiritimati", 6, 1)]
    days += [("America/New_York", 3, 8), ("America/New_York", 11, 1)]
    for zone, month, day in days:
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        for moment in ((day, 0, 1), (day, 23, 59), (day + 1, 0, 1)):
            time = datetime(2026, month, *moment, tzinfo=ZoneInfo(zone))
            code = f"str(BrowserClock().date_at({int(time.timestamp())}))"
            assert table.python(code) == str(time.date())
    devtools.detach()


@pytest.mark.slow
def test_a_tab_left_open_overnight_offers_the_new_daily(visitor):
    table = visitor(timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time("2026-03-10T10:58:00Z")
    table.open("fullscreen.html?daily").has(deal=daily_deal(date(2026, 3, 10), EASY))
    table.page.clock.set_fixed_time("2026-03-10T11:03:00Z")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.choose(say.TODAYS_DEAL, within=table.node)
    expect(table.page.locator("#subtitle")).to_contain_text("11 March")
    table.press("#daily")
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
    expect(table.dialog).to_contain_text("&rules=hard#b")


def test_a_shared_game_is_watched_and_not_counted(tab):
    table = tab(f"index.html?deal=2&rules=easy&moves={WIN}&step={len(WIN) - 2}")
    table.keys("rr")
    table.has(status="won")
    assert table.figure("Games") == "0"


def offer(table, content):
    with table.page.expect_file_chooser() as chooser:
        table.choose("Open a file")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})


def test_an_export_restores_everything_once(table):
    table.play(WIN)
    table.keys("n")
    table.idle().keys("dd")
    game = table.game
    with table.page.expect_download() as download:
        table.menu("Save or restore a copy", "Save a file")
    text = Path(download.value.path()).read_text()
    table.arrive(save={})
    previews = {"utf-16": "add 1 result", "utf-8-sig": "nothing new", "utf-32": "nothing new"}
    for encoding, preview in previews.items():
        table.menu()
        table.press("dialog [data-command=open_transfer]")
        offer(table, text.replace("\n", "\r\n").encode(encoding))
        expect(table.dialog).to_contain_text(preview)
        table.choose("Import")
        expect(table.dialog).to_be_hidden()
    assert (table.game, table.figure("Wins")) == (game, "1 (100%)")


def test_a_bad_file_is_refused_as_text(table):
    table.menu(say.RESTORE_A_COPY)
    saved = table.saved()["golf"]
    for content, cause in (
        (b"x" * 7_800_000, "not a Golf Solitaire copy"),
        (b"x" * 9_000_000, "8 MB"),
        (b"[" * 100_000, "not a Golf Solitaire copy"),
    ):
        offer(table, content)
        expect(table.dialog).to_contain_text(cause)
    offer(
        table, json.dumps(json.loads(EXPORT.read_bytes()) | {"results": ["<img src=x>"]}).encode()
    )
    expect(table.dialog).to_contain_text("“<img src=x>”")
    assert table.saved()["golf"] == saved


def test_statistics_are_cleared_after_a_question_and_can_be_brought_back(table):
    table.play(WIN)
    table.menu("Statistics", "More figures", "Clear statistics", "Keep them", "Close")
    assert table.figure("Games") == "1"
    table.menu("Statistics", "More figures", "Clear statistics", "Clear")
    assert table.figure("Games") == "0"
    table.arrive().menu("Statistics", "Bring back", "Close")
    assert table.figure("Games") == "1"


@pytest.mark.slow
def test_settings_take_effect_and_last(visitor):
    count = """window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""
    table = visitor(script=count).open("?deal=2")
    table.page.get_by_role("button", name="Got it").click()
    table.keys("du")
    assert table.page.evaluate("tones") == 0
    expect(table.page.locator("[data-playable]")).to_have_count(0)
    table.menu("Settings", say.MORE)
    for label in ("Wine", "Tartan", "Dark", "Fast", "Four-colour", "Mark cards", "Sound"):
        table.dialog.get_by_label(label).check()
    table.reload()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "wine")
    expect(table.page.locator("[data-playable]")).to_have_count(2)
    expect(table.page.locator('[data-card="QD"]')).to_have_css("color", "rgb(20, 86, 196)")
    table.button("draw").click()
    table.page.wait_for_function("tones === 1")


@pytest.mark.slow
def test_the_menu_leads_to_the_guide_and_restarts_python_only_to_change_page(visitor, page_name):
    table = visitor(PHONE).open(page_name)
    table.page.evaluate("window.stayed = true")
    table.menu()
    table.dialog.get_by_role("link", name="How to play").click()
    expect(table.page.locator("#how")).to_be_in_viewport()
    assert table.page.evaluate("'stayed' in window") == (page_name == "index.html")
