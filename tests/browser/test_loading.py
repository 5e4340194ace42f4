import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import NETWORK_ERRORS
from tests.support import LOSS, WIN

# Holds Python back, by holding back the script that PyScript is about to run.
HOLD_PYTHON = """
const returning = "golf" in localStorage, realFetch = fetch;
const held = new Promise((resolve) => { window.release = resolve; });
window.fetch = async (url, ...rest) => {
  if (returning && String(url).endsWith("main.py")) await held;
  return realFetch(url, ...rest);
};"""


@pytest.mark.parametrize(
    ("first", "second", "hosting"),
    [
        ("index.html", "fullscreen.html", {}),
        ("fullscreen.html", "", {}),
        ("", "fullscreen.html", {"folder": "/games/golf/"}),
        ("fullscreen.html", "index.html", {"pretty": True}),
        ("index.html", "fullscreen", {"pretty": True}),
    ],
    ids=["index first", "full screen first", "sub-path", "redirects", "short address"],
)
def test_after_one_visit_both_pages_play_offline(visitor, hosts, first, second, hosting):
    cdn = hosts(is_cdn=True)
    host = hosts(cdn=cdn.address, **hosting)
    table = visitor(address=host.address).open(first).until("data-offline")
    assert len(cdn.asked) == 3
    assert not [path for path in host.asked if "/pyodide." in path]
    fetched = [path for path in host.asked if "/static/" in path]
    assert len(fetched) == len(set(fetched))
    table.open(second)
    host.stop()
    cdn.stop()
    table.expected_errors = NETWORK_ERRORS
    table.open(f"{second}?deal=2&rules=easy").play(WIN)
    table.has(status="won")
    table.open(first).keys("s" + LOSS)
    expect(table.ending).to_contain_text("Best possible: 0")


@pytest.mark.parametrize(
    "fault", ["refuses", "answers 503", "hangs", "stalls", "breaks off", "tampers"]
)
def test_the_sites_own_copy_takes_over_from_the_cdn(visitor, hosts, fault):
    cdn = hosts(is_cdn=True, fault=fault, faulty=".mjs" if fault == "tampers" else "")
    host = hosts(cdn=cdn.address)
    if fault == "refuses":
        cdn.stop()
    table = visitor(address=host.address)
    table.expected_errors = NETWORK_ERRORS
    table.open("?deal=2").play("3")
    table.has(moves="3")
    assert any(path.endswith("pyodide.asm.mjs") for path in host.asked)
    assert table.page.evaluate("window.tampered") is None


@pytest.mark.parametrize("missing", [".wasm", "game.bin", "start.js", "core-", "main.py"])
def test_with_no_runtime_it_says_so_and_retry_works(visitor, hosts, missing):
    host = hosts(fault="answers 503", faulty=missing)
    # A host doesn't ask browsers to keep its errors.
    host.rules = host.rules[:1]
    table = visitor(address=host.address)
    table.expected_errors = NETWORK_ERRORS + "|503"
    table.go()
    expect(table.page.locator("#failure")).to_contain_text("could not")
    expect(table.page.locator("#progress")).to_be_hidden()
    host.fault = None
    table.page.get_by_role("button", name="Retry").click()
    table.until("data-ready").has(status="playing")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"script": "delete window.WebAssembly"}, "needs WebAssembly"),
        ({"script": "delete window.DecompressionStream"}, "too old"),
        ({"java_script_enabled": False}, "needs JavaScript"),
    ],
)
def test_a_browser_that_cannot_play_is_told_and_can_read_the_guide(visitor, options, cause):
    page = visitor(**options).go().page
    assert cause in page.locator(".failure:visible").inner_text()
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator("#retry")).to_be_hidden()
    expect(page.get_by_role("heading", name="Three rule sets")).to_be_attached()


def test_a_first_visit_shows_the_table_and_the_real_progress(visitor, hosts):
    host = hosts(fault="stalls", faulty=".wasm")
    table = visitor(address=host.address).go()
    sizes = {name: len(content) for name, content in host.files.items()}
    large = {name: size for name, size in sizes.items() if re.search(r"/pyodide\.|\.bin", name)}
    arrived = 1 - max(large.values()) / 2 / sum(large.values())
    expect(table.page.locator("#progress")).to_have_attribute("value", re.compile(str(arrived)[:5]))
    expect(table.page.locator("#card-34")).to_be_visible()
    host.released.set()
    table.until("data-ready")


def test_a_return_visit_shows_the_saved_table(visitor):
    table = visitor(script=HOLD_PYTHON).open("?deal=2")
    table.play("3d")
    cards = """[...document.querySelectorAll(".cards .card")]
      .map((card) => [card.dataset.card, card.getBoundingClientRect().toJSON()])"""
    before = table.page.evaluate(cards)
    table.until("data-offline").go()
    table.has(deal=2, moves="3d")
    assert table.page.evaluate(cards) == before
    table.page.evaluate("release()")
    table.until("data-ready").has(moves="3d")
    assert table.page.evaluate(cards) == before


def deploy_next_version(host):
    """The same site under new addresses, as a change to the game would give it."""
    old = re.search(rb'data-build="(\w+)"', host.files["index.html"])[1]
    host.files = {
        name.replace("/app-", "/next-"): (
            content.replace(b"/app-", b"/next-").replace(old, b"next")
            if name.endswith(".html")
            else content
        )
        for name, content in host.files.items()
    }
    return old.decode()


def test_an_update_waits_for_the_next_visit_and_keeps_the_game(table, host):
    table.until("data-offline").play("3")
    old = deploy_next_version(host)
    table.keys("dhm")
    root = table.page.locator("html")
    expect(root).to_have_attribute("data-build", old)
    table.reload().until("data-offline").has(moves="3d")
    expect(root).to_have_attribute("data-build", "next")
    host.stop()
    table.expected_errors = NETWORK_ERRORS
    table.open("fullscreen.html").has(moves="3d")
    expect(root).to_have_attribute("data-build", "next")
    kept = table.page.evaluate(
        """caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
          .then((requests) => requests.map((request) => request.url))"""
    )
    assert not [url for url in kept if "/app-" in url]


@pytest.mark.parametrize(("missing", "state"), [("game.bin", "failed"), ("fullscreen", "ready")])
def test_a_half_finished_update_leaves_the_old_version_offline(table, host, missing, state):
    table.until("data-offline").play("3")
    old = deploy_next_version(host)
    host.fault, host.faulty = "breaks off", missing
    table.expected_errors = NETWORK_ERRORS
    with table.page.expect_event("requestfailed", lambda request: missing in request.url):
        table.go().until(f"data-{state}")
    host.stop()
    for page in ("", "fullscreen.html"):
        table.open(page).has(moves="3")
        expect(table.page.locator("html")).to_have_attribute("data-build", old)
