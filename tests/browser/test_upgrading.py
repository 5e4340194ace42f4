"""A tab that ran an earlier release starts this one, whatever was left in it."""

import json

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.table import NETWORK_ERRORS, UPDATE
from tests.support import DATA

pytestmark = pytest.mark.slow

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(DATA.glob("tab-*.json"))}
MOMENTS = ["in mid-game", "with a dialog open", "in a review", "with moves made before Python"]
# The cache gets the release's own addresses. Their content is a stand-in, as a damaged file's is.
LEAVE_BEHIND = """async ({ cache: keys, page, entries, query, storage }) => {
  const cache = await caches.open(`golf ${location.origin}/`);
  // With another opener policy than the real page's, Chromium would drop the history's state.
  const headers = { "Content-Type": "text/html", "Cross-Origin-Opener-Policy": "same-origin" };
  for (const key of keys) await cache.put(key, new Response(page, { headers }));
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
  Object.assign(localStorage, storage);
  entries.forEach((state, n) => history[n ? "pushState" : "replaceState"](state, "", `/${query}`));
}"""
# A worker may check its files before it installs, and those are stand-ins here.
INSTALLS_AT_ONCE = "ExtendableEvent.prototype.waitUntil = (work) => work.catch(() => {});"


@pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)
@pytest.mark.parametrize(
    ("moment", "is_offline"), [*((each, False) for each in MOMENTS), (MOMENTS[0], True)]
)
def test_the_same_tab_reloads_into_this_build(visitor, host, release, moment, is_offline):
    current, tab = host.files, release["moments"][moment]
    page = f"<!doctype html><html><link rel=icon href=data:,>{release['build']}</html>"
    host.files = {
        "index.html": page.encode(),
        "sw.js": (INSTALLS_AT_ONCE + release["worker"]).encode(),
    }
    table = visitor(script="window.stateFound = history.state").go()
    table.page.evaluate(LEAVE_BEHIND, tab | {"cache": release["cache"], "page": page})
    table.page.reload()

    host.files = current
    assert table.page.evaluate(UPDATE) == "activated"
    if is_offline:
        table.expected_errors = NETWORK_ERRORS
        host.stop()
    expect(table.reload().page.locator("html")).to_have_attribute("data-build", host.build)
    assert table.page.evaluate("stateFound") == tab["entries"][-1]
    expect(table.alert).to_be_hidden()
    if moment == "in a review":
        # A link in a form that this release doesn't write is left out, and the game is shown.
        if isinstance(tab["entries"][-1], dict):
            table.has(**tab["shown"])
            table.press("#done")
        tab = release["moments"][MOMENTS[0]]
    table.has(**tab["shown"])
    table.play("d")
    table.reload().has(moves=tab["shown"]["moves"] + "d")
    assert table.figure("Games") == "1"


JUNK = [
    "++?deal=1",
    [1, 2],
    {"link": 7, "depth": "x", "spare": {}, "lost": [], "birth": 5},
    {"depth": "9" * 20, "link": "deal", "looks": {"a b": 1, "hidden": True}},
    {"deal": 2, "rules": "easy", "moves": "d", "query": 5, "found": [], "since": "x", "plan": 1},
]
SPOIL = """(junk) => {
  const snapshot = JSON.parse(localStorage["golf.snapshot"]);
  const keys = Object.keys(snapshot).filter((key) => !["format", "save", "table"].includes(key));
  const spoilt = Object.fromEntries(keys.map((key) => [key, junk.looks ?? junk]));
  localStorage["golf.snapshot"] = JSON.stringify({ ...snapshot, ...spoilt });
  for (const key of ["early", "early.taught", "visited", "stopwatch", "cleared", "language"])
    localStorage[`golf.${key}`] = JSON.stringify(junk);
  history.replaceState(junk, "");
  addEventListener("pagehide", () => {
    history.replaceState(junk, "");
    sessionStorage["golf.spare"] = JSON.stringify(junk);
  });
}"""


def test_whatever_is_left_beside_the_save_the_game_starts_and_the_save_is_untouched(visitor):
    table = visitor().open("?deal=2")
    table.play("d")
    # The first visit without a link offers the Tour, and notes that in the save.
    expect(table.reload().message).to_have_text(say.TOUR_OFFER)
    save = table.idle().saved()["golf"]
    for junk in JUNK:
        table.page.evaluate(SPOIL, junk)
        table.reload().has(deal=2, moves="d")
        expect(table.alert).to_be_hidden()
        assert table.saved()["golf"] == save


# It stands for a leftover that no check has foreseen: Python fails while the entry has a link.
FAILS_ON_A_LINK = """
if (history.state?.link || window.name === "always") {
  Object.defineProperty(window, "golfMarkup", { get() { throw Error("Unforeseen"); }, set() {} });
}"""


@pytest.fixture
def stuck(visitor):
    """Someone whose start has failed once, and who has made a move since."""
    table = visitor(script=FAILS_ON_A_LINK).open("?deal=2").until("data-offline")
    table.expected_errors = "Unforeseen"
    table.play("d")
    table.page.evaluate("""history.replaceState({ link: "?deal=2" }, "")""")
    table.page.reload()
    expect(table.page.locator("#failure")).to_contain_text(say.PYTHON_FAILED)
    table.play("d")
    return table


def test_a_start_that_fails_twice_in_one_way_tries_again_with_nothing_but_the_save(stuck):
    stuck.press("#retry")
    stuck.until("data-ready").has(deal=2, moves="dd")
    stuck.until("data-offline").reload().has(deal=2, moves="dd")


def test_if_that_fails_too_it_says_so_and_keeps_the_save(stuck):
    stuck.page.evaluate("window.name = 'always'")
    loads = []
    stuck.page.on("domcontentloaded", loads.append)
    with stuck.page.expect_event("domcontentloaded", lambda _: len(loads) == 2):
        stuck.press("#retry")
    expect(stuck.page.locator("#retry")).to_be_visible()
    stuck.page.evaluate("window.name = ''")
    stuck.press("#retry")
    stuck.until("data-ready").has(deal=2, moves="dd")
    assert len(loads) == 3
