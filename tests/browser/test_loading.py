import re

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.table import NETWORK_ERRORS
from tests.other_browsers.drivers import until
from tests.support import WIN

pytestmark = pytest.mark.slow

CANNOT_COMPILE = "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8))"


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
    table.open(f"{first}?deal=3&rules=hard").keys("h")
    expect(table.page.locator("[data-hinted]")).to_be_attached()
    table.keys("m")
    # This is from the second style sheet.
    expect(table.page.locator("#sheet-body")).to_have_css("display", "grid")


def test_a_puzzle_needs_no_network(visitor, host):
    table = visitor().open().until("data-offline")
    host.stop()
    table.menu(say.PUZZLES, say.NEXT_PUZZLE)
    table.has(view="try-out")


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


@pytest.mark.parametrize(
    "missing", [".wasm", "start.js", "markup.css", "core-", "error-", "main.py"]
)
def test_with_no_runtime_it_says_so_and_retry_works(visitor, hosts, missing):
    host = hosts(fault="answers 503", faulty=missing)
    table = visitor(address=host.address)
    table.expected_errors = NETWORK_ERRORS + "|503|Refused to apply style"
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
        ({"script": CANNOT_COMPILE}, "too old"),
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


def test_nothing_competes_with_the_page_its_style_sheet_and_its_script(visitor, hosts):
    host = hosts(fault="hangs", faulty="style.css")
    table = visitor(address=host.address)
    with table.page.expect_response("**/table.js"):
        table.page.goto(host.address, wait_until="commit")
    assert {path.rpartition("/")[2] for path in host.asked} <= {"", "style.css", "table.js"}
    host.released.set()
    table.until("data-ready").until("data-offline")
    assert not [path for path in host.asked if "preview" in path]


def test_the_cards_play_while_the_second_style_sheet_is_on_its_way(visitor, hosts):
    host = hosts(fault="hangs", faulty="markup.css")
    table = visitor(address=host.address).go("?deal=2")
    expect(table.page.locator("#card-34")).to_be_visible()
    table.play("3")
    table.has(moves="3")
    until(lambda: any(path.endswith("markup.css") for path in host.asked))
    host.released.set()
    table.until("data-ready").has(moves="3")


def test_a_script_that_the_host_adds_cannot_stop_the_game(visitor, host):
    host.files["bar.js"] = b"setInterval(() => Promise.reject(Error('the bar')), 50); the_bar()"
    sources = ("missing.js", "bar.js", "https://127.0.0.1:1/blocked.js")
    host.add_to_pages("".join(f'<script async src="{source}"></script>' for source in sources))
    table = visitor()
    table.expected_errors = NETWORK_ERRORS + "|the.bar|Content Security Policy"
    table.open("?deal=2").until("data-offline").play("3")
    expect(table.page.locator("#failure")).to_be_hidden()
    host.stop()
    table.open().has(moves="3")
    expect(table.page.locator("#failure")).to_be_hidden()


def test_chrome_on_an_ipad_plays_whatever_it_calls_itself(visitor):
    name = "Mozilla/5.0 (Macintosh) CriOS/141 Version/11.1.1 Safari/605.1.15"
    table = visitor(user_agent=name).open("?deal=2")
    table.play("3")
    table.has(moves="3")


@pytest.mark.parametrize(("device", "uses_it"), [("iPhone OS 18_3", False), ("Android", True)])
def test_ios_is_spared_the_trampoline_that_crashes_it(visitor, device, uses_it):
    watch = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parts) {
        const instance = new Instance(...parts);
        window.usesTrampoline ||= "trampoline_call" in instance.exports;
        return instance;
      },
    });"""
    table = visitor(user_agent=f"Mozilla/5.0 ({device})", script=watch).open()
    assert table.page.evaluate("usesTrampoline") == uses_it


def test_a_tab_closed_during_the_first_download_opens_the_table_offline(visitor, hosts):
    host = hosts(fault="stalls", faulty=".wasm")
    table = visitor(address=host.address).go("?deal=2")
    table.expected_errors = NETWORK_ERRORS
    has_table = """async () => (await (await caches.open(`golf ${location.origin}/`)).keys())
      .filter(({ url }) => /table.js|style.css|index.html/.test(url)).length === 3"""
    until(lambda: table.page.evaluate(has_table))
    host.stop()
    table.go("?deal=2").play("3d")
    table.has(moves="3d")
