"""Return visits: the cache comes first, updates arrive behind it, and it mends itself."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.table import NETWORK_ERRORS, UPDATE
from tests.hosts import NEXT
from tests.other_browsers.drivers import until

pytestmark = pytest.mark.slow

CACHE = "const cache = await caches.open((await caches.keys())[0]), keys = await cache.keys();"
KEPT = f"""async () => {{ {CACHE}
  const size = async (key) => [key.url, (await (await cache.match(key)).blob()).size];
  return Object.fromEntries(await Promise.all(keys.map(size)));
}}"""
DAMAGE = f"""async (how) => {{ {CACHE}
  for (const key of keys) {{
    const response = await cache.match(key);
    const bytes = await response.bytes();
    bytes[bytes.length >> 1] ^= 1;
    if (how === "lost") await cache.delete(key);
    if (how === "halved") await cache.put(key, new Response(bytes.slice(0, bytes.length / 2)));
    if (how === "altered" && !key.url.includes(".html")) await cache.put(key, new Response(bytes));
  }}
}}"""


@pytest.fixture
def returning(visitor):
    """Someone with a move made, and the game in the cache."""
    table = visitor().open("index.html?deal=2")
    table.until("data-offline").play("3")
    table.expected_errors = NETWORK_ERRORS
    return table


def plays(table, build, path=""):
    table.open(path).has(moves="3")
    expect(table.page.locator("html")).to_have_attribute("data-build", build)
    expect(table.page.locator("#failure")).to_be_hidden()


def holds(table, text):
    return any(text in url for url in table.page.evaluate(KEPT))


@pytest.mark.parametrize("fault", ["hangs", "shows a portal", "leads to a portal", "answers 503"])
def test_a_return_visit_opens_from_the_cache_whatever_the_network_does(returning, host, fault):
    host.fault = fault
    # With no timers, nothing can be waiting for the network to run out of time.
    returning.page.context.service_workers[0].evaluate("self.setTimeout = () => {}")
    for page in ("fullscreen.html", "", "fullscreen.html"):
        plays(returning, host.build, page)
        expect(returning.until("data-offline").alert).to_be_hidden()


def test_the_licences_open_offline(returning, host):
    host.stop()
    returning.page.locator("a[href='notices.txt']").click()
    expect(returning.page.locator("body")).to_contain_text("Copyright © 2001 Python")


@pytest.mark.parametrize("how", ["halved", "altered", "lost"])
def test_bad_cache_entries_are_fetched_again(returning, host, how):
    whole = returning.page.evaluate(KEPT)
    returning.page.evaluate(DAMAGE, how)
    plays(returning, host.build)
    assert returning.until("data-offline").page.evaluate(KEPT) == whole
    host.stop()
    plays(returning, host.build, "fullscreen.html")


def test_a_cached_file_is_looked_up_afresh_once_it_is_checked(returning, host):
    """Chromium aborts a waiting response only now and then. Here the next lookup always does."""
    abort_earlier = """(name) => {
      const match = caches.match.bind(caches);
      let earlier;
      caches.match = async (url, options) => {
        if (!url.endsWith(name)) return match(url, options);
        if (earlier && !earlier.bodyUsed) await earlier.body.cancel();
        earlier = await match(url, options);
        return earlier;
      };
    }"""
    name = next(name for name in host.files if name.endswith("/pyodide.asm.mjs"))
    returning.page.context.service_workers[0].evaluate(abort_earlier, name)
    host.stop()
    size = "async (url) => (await (await fetch(url)).blob()).size"
    assert returning.page.evaluate(size, name) == len(host.files[name])


def test_a_bad_entry_with_no_network_says_so_and_retry_mends_it(returning, host):
    halve = f"""async () => {{ {CACHE}
      await cache.put(keys.find((key) => key.url.endsWith("game.bin")), new Response("half"));
    }}"""
    returning.page.evaluate(halve)
    returning.page.context.new_cdp_session(returning.page).send("Network.clearBrowserCache")
    host.fault = "answers 503"
    expect(returning.go().page.locator("#failure-text")).to_contain_text("could not be downloaded")
    host.fault = None
    returning.page.click("#retry")
    returning.until("data-ready").has(moves="3")


def test_an_update_arrives_behind_a_visit_and_takes_over_at_the_next(returning, host):
    old = host.build
    host.deploy_next_version()
    host.asked.clear()
    with returning.page.context.expect_event("serviceworker"):
        plays(returning, old)
    assert returning.page.evaluate(UPDATE) == "activated"
    assert not [path for path in host.asked if "/static/" in path and "/next-" not in path]
    returning.keys("h")
    expect(returning.page.locator("[data-hinted]")).to_be_attached()
    expect(returning.page.locator("html")).to_have_attribute("data-build", old)
    host.stop()
    plays(returning, NEXT, "fullscreen.html")
    assert not holds(returning.until("data-offline"), "/app-")


def test_the_old_version_stays_for_a_tab_that_is_running_it(returning, host):
    art = next(name for name in host.files if name.endswith("/icon.svg"))
    host.deploy_next_version()
    returning.page.evaluate(UPDATE)
    other = returning.another_tab()
    plays(other, NEXT)
    other.until("data-offline")
    assert returning.page.evaluate("async (url) => (await fetch(url)).ok", art)


@pytest.mark.parametrize(
    ("fault", "faulty"),
    [
        ("shows a portal", "style.css"),
        ("shows a portal", "fullscreen"),
        ("breaks off", "fullscreen"),
        ("breaks off", "static/"),
        ("tampers", "game.bin"),
    ],
)
def test_an_update_that_is_not_whole_waits_until_it_is(returning, host, fault, faulty):
    old = host.build
    host.fault, host.faulty = fault, faulty
    host.deploy_next_version()
    host.asked.clear()
    returning.page.evaluate(UPDATE)
    assert any(faulty in path for path in host.asked)
    plays(returning, old, "fullscreen.html")
    host.fault = None
    # The first may only join an attempt that the browser began while the fault lasted.
    assert "activated" in [returning.page.evaluate(UPDATE) for _ in range(2)]
    host.stop()
    plays(returning, NEXT)


def test_reload_reaches_the_newer_version_that_wrote_the_save(returning, host):
    page = returning.page
    page.evaluate("localStorage.golf = JSON.stringify({ version: 999 })")
    returning.open().until("data-offline")
    host.deploy_next_version()
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("html")).to_have_attribute("data-build", NEXT)


def test_a_change_that_the_host_makes_to_a_page_reaches_the_cache(returning, host):
    host.add_to_pages('<i id="added"></i>')
    returning.open().until("data-offline")
    added = f"""async () => {{ {CACHE}
      const key = keys.find((key) => key.url.includes("index.html"));
      return (await (await cache.match(key)).text()).includes('id="added"');
    }}"""
    until(lambda: returning.page.evaluate(added))
    host.stop()
    expect(returning.open().page.locator("#added")).to_be_attached()


def test_a_visitor_with_the_first_releases_worker_and_cache_gets_this_version(visitor, host):
    current = host.files
    host.files = {
        "index.html": b"<!doctype html><link rel=icon href=data:,><title>Old</title>",
        "sw.js": (Path(__file__).parents[1] / "data/sw-v1.js").read_bytes(),
    }
    table = visitor().go()
    table.page.evaluate(
        """async (unchecked) => {
          const cache = await caches.open(`golf ${location.href}`);
          for (const url of ["index.html", "fullscreen.html", "static/app-old/game.bin", unchecked])
            await cache.put(url, new Response("old"));
          await navigator.serviceWorker.register("sw.js");
          await navigator.serviceWorker.ready;
        }""",
        next(name for name in current if name.endswith("/icon.svg")),
    )
    host.files = current
    table.open("?deal=2").until("data-offline").play("3")
    assert 3 not in table.page.evaluate(KEPT).values()
    host.stop()
    table.expected_errors = NETWORK_ERRORS
    plays(table, host.build, "fullscreen.html")


@pytest.mark.parametrize("how", ["replaced", "moved"])
def test_a_site_that_has_gone_lets_its_players_go_with_their_progress_on_offer(
    returning, host, hosts, how
):
    host.files = {
        "index.html": b"<!doctype html><link rel=icon href=data:,><h1>Something else</h1>"
    }
    if how == "moved":
        host.moved_to = hosts()
        host.moved_to.files = host.files
    returning.expected_errors += "|404|script"
    for path in ("", "?copy"):
        expect(returning.open(path).alert).to_contain_text(say.SITE_GONE)
        with returning.page.expect_download() as download:
            returning.choose(say.SAVE_A_COPY, within=returning.alert)
        assert '"moves": "3"' in download.value.path().read_text()
        expect(returning.go().page.locator("h1")).to_have_text("Something else")
