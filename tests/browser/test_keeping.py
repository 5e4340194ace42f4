import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.table import CLICK_ALL
from tests.support import WIN

BLOCK_SITE_DATA = """
for (const [owner, name] of [[window, "localStorage"], [window, "indexedDB"], [window, "caches"],
    [Navigator.prototype, "serviceWorker"]]) {
  const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(owner, name, { get, configurable: true });
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
FREE_STORAGE = """() => {
  for (const key of Object.keys(localStorage))
    if (!key.startsWith("golf")) localStorage.removeItem(key);
}"""

# This listener comes after the game's own.
NOTE_MOVES_ON_HEARING = """addEventListener("storage", ({ key }) => {
  if (key === "golf") window.heard = document.querySelector("[data-table]").dataset.moves;
})"""


@pytest.fixture
def own_table(visitor):
    """Deal 2, in a profile that the test may spoil."""
    return visitor().open("index.html?deal=2")


@pytest.mark.slow
def test_a_win_is_recorded_once_though_the_tab_closes_at_once(own_table):
    table = own_table
    later = table.another_tab()
    # No frame comes, so Python never hears of these moves.
    table.page.evaluate("window.requestAnimationFrame = () => {}")
    table.page.evaluate(CLICK_ALL, WIN)
    table.page.close()
    later.open().has(status="won")
    later.keys("ur")
    assert later.figure("Games") == "1"


def test_two_tabs_follow_each_other(own_table):
    tabs = own_table, own_table.another_tab().open("fullscreen.html")
    # The new tab notes that it has offered the Tour. No person could cross that with ten moves.
    own_table.page.wait_for_function("() => JSON.parse(localStorage.golf).settings?.tour_offered")
    for turn, start in enumerate(range(0, len(WIN), 10)):
        tabs[turn % 2].play(WIN[start : start + 10])
        tabs[1 - turn % 2].has(moves=WIN[: start + 10])
    assert [tab.figure("Games") for tab in tabs] == ["1"] * 2
    # A tab's clock would make it catch up in the end, but it mustn't wait for that.
    tabs[1].graded().page.evaluate(NOTE_MOVES_ON_HEARING)
    tabs[0].graded().keys("u")
    tabs[1].page.wait_for_function("(moves) => window.heard === moves", arg=WIN[:-1])


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["blocks site data", "storage is full"])
def test_without_storage_it_plays_and_says_so_once(visitor, trouble):
    table = visitor(script=BLOCK_SITE_DATA if "blocks" in trouble else None).open("?deal=2")
    if "full" in trouble:
        table.page.evaluate(FILL_STORAGE)
    table.play(WIN[:8])
    expect(table.alert).to_contain_text(trouble)
    table.alert.get_by_role("button", name="OK").click()
    table.play(WIN[8:])
    table.has(status="won")
    assert table.figure("Wins") == "1 (100%)"
    expect(table.alert).to_be_hidden()


@pytest.mark.parametrize(
    ("spoil", "moves"),
    [
        (lambda save: save[:-8], "ddd"),
        (lambda save: "[1, 2]", ""),
        (lambda save: save.replace('"ddd"', '"ddx"'), "dd"),
        (lambda save: "[" * 100_000, ""),
    ],
    ids=["cut short", "wrong shape", "illegal move", "deeply nested"],
)
def test_a_damaged_save_keeps_what_is_sound_and_the_original(table, spoil, moves):
    table.play(WIN)
    table.graded().arrive("?deal=3").play("ddd")
    damaged = spoil(table.saved()["golf"])
    table.arrive(save=table.saved() | {"golf": damaged, "golf.early": damaged}).has(moves=moves)
    expect(table.alert).to_contain_text("damaged")
    with table.page.expect_download() as download:
        table.alert.get_by_role("button", name="Save the original").click()
    assert download.value.path().read_text() == damaged
    assert table.figure("Wins") == "1 (100%)"


@pytest.mark.slow
def test_each_new_failure_to_save_is_seen_over_an_open_dialog(own_table):
    table = own_table
    table.page.evaluate(
        """() => { const { setItem } = Storage.prototype;
          Storage.prototype.setItem = function (...item) {
            if (window.full) throw new DOMException("quota", "QuotaExceededError");
            setItem.apply(this, item);
          }; }"""
    )
    table.menu("Settings")
    for theme in ("blue", "wine"):
        table.page.evaluate("window.full = true")
        table.press(f"#theme-{theme}")
        expect(table.dialog.get_by_role("alert")).to_contain_text("storage is full")
        table.choose("OK")
        table.page.evaluate("window.full = false")
        table.press("#theme-green")


def test_a_format_1_save_opens_in_the_browser(table):
    table.take_save("save-v1.json").has(deal=7, moves="dd")
    table.keys("r")
    assert table.figure("Games") == "12"
    table.menu("Rounds", "Play hole 2")
    table.has(deal=1990429279, moves="d")


def test_a_later_save_is_never_overwritten(table):
    saved = {"golf": '{"version": 999}'}
    table.arrive("?deal=2", saved).play(WIN)
    expect(table.alert).to_contain_text("newer version")
    table.has(status="won")
    assert {key: text for key, text in table.saved().items() if key == "golf"} == saved


@pytest.mark.slow
def test_an_error_in_python_shows_a_way_on_and_the_save_survives(own_table):
    table = own_table
    table.play("dd")
    table.expected_errors = "ZeroDivisionError"
    table.python("import golf.app.table.play as play; play.undo = lambda _: 1 / 0")
    table.button("undo").click()
    expect(table.alert).to_contain_text("Something went wrong (ZeroDivisionError)")
    with table.page.expect_navigation():
        table.alert.get_by_role("button", name="Reload").click()
    table.until("data-ready").has(deal=2, moves="dd")


@pytest.mark.slow
def test_after_the_sites_data_is_cleared_under_a_tab_one_button_brings_it_back(own_table):
    table = own_table
    table.play(WIN)
    table.graded().arrive("?deal=3").play("dd")
    before = table.page.evaluate("history.state.spare ?? null")
    table.page.wait_for_function("(before) => history.state.spare != before", arg=before)
    site = {"origin": table.address.rstrip("/"), "storageTypes": "all"}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", site)
    table.reload().choose(say.BRING_IT_BACK, within=table.alert)
    table.has(deal=3, moves="dd")
    assert table.reload().figure("Wins") == "1 (100%)"


@pytest.mark.slow
def test_the_spare_goes_along_to_every_page_of_the_game(own_table):
    table = own_table
    table.play("dd")
    table.page.wait_for_function("() => history.state.spare")
    site = {"origin": table.address.rstrip("/"), "storageTypes": "all"}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", site)
    table.reload().choose(say.OK, within=table.alert)
    for language in ("Deutsch", "English"):
        table.menu()
        table.press("dialog [data-command=open_settings]")
        with table.page.expect_navigation(url="**/de/" if language == "Deutsch" else table.address):
            table.press(table.dialog.get_by_role("link", name=language))
        table.until("data-ready")
    table.press("#full-screen")
    table.page.wait_for_selector("html[data-page='fullscreen.html'][data-ready]")
    table.choose(say.BRING_IT_BACK, within=table.alert)
    table.has(deal=2, moves="dd")


def test_only_the_current_entry_of_the_history_has_the_spare(table):
    table.play("d")
    table.page.wait_for_function("() => history.state.spare")
    table.menu()
    assert table.page.evaluate("history.state.spare")
    found = table.page.evaluate(
        """new Promise((done) => {
          addEventListener("popstate", ({ state }) => done(state), { once: true });
          history.back();
        })"""
    )
    assert "spare" not in found
    table.page.wait_for_function("() => history.state.spare")


@pytest.mark.slow
def test_moves_that_were_undone_while_the_storage_was_full_do_not_come_back(own_table):
    table = own_table
    table.play("d")
    table.page.evaluate(FILL_STORAGE)
    table.play("dd")
    table.keys("uu")
    expect(table.alert).to_contain_text(say.STORAGE_FULL)
    table.page.evaluate(FREE_STORAGE)
    table.keys("nd")
    expect(table.alert).to_be_hidden()
    game = table.game
    assert (game.deal != 2, table.reload().game) == (True, game)


@pytest.mark.slow
def test_with_no_storage_the_games_go_along_to_the_full_screen(visitor):
    table = visitor(script=BLOCK_SITE_DATA).open("?deal=2")
    table.play(WIN)
    table.choose(say.OK, within=table.alert)
    table.keys("nd")
    game = table.game
    table.press("#full-screen")
    table.page.wait_for_selector("html[data-page='fullscreen.html'][data-ready]")
    assert (table.game, table.figure("Wins")) == (game, "1 (100%)")
