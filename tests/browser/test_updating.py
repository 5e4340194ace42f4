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
LOSE = f"""async (name) => {{ {CACHE}
  for (const key of keys) if (key.url.includes(name)) await cache.delete(key);
}}"""
SOMETHING_ELSE = {
    "index.html": b"<!doctype html><link rel=icon href=data:,><h1>Something else</h1>"
}
# Chromium also logs it when its own look for a newer worker gets an error.
HOST_ERRORS = NETWORK_ERRORS + "|fetching the script"


@pytest.fixture
def returning(visitor):
    """Someone with a move made, and the game in the cache."""
    table = visitor().open("index.html?deal=2")
    table.until("data-offline").play("3")
    table.expected_errors = HOST_ERRORS
    return table


def plays(table, build, path=""):
    table.open(path).has(moves="3")
    expect(table.page.locator("html")).to_have_attribute("data-build", build)
    expect(table.page.locator("#failure")).to_be_hidden()


def plays_with_notice(table, path=""):
    assert table.page.goto(table.address + path).ok
    table.until("data-ready").has(moves="3")
    expect(table.alert).to_contain_text(say.SITE_GONE)


def holds(table, text):
    return any(text in url for url in table.page.evaluate(KEPT))


@pytest.mark.parametrize("fault", ["hangs", "shows a portal", "leads to a portal"])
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


def test_the_game_opens_though_the_browser_aborts_every_response_of_a_single_match(returning, host):
    """Chromium does so only now and then, which `make bench ARGS=offline` counts."""
    abort = """() => {
      for (const { prototype } of [Cache, CacheStorage]) {
        const { match } = prototype;
        prototype.match = async function (...parts) {
          const response = await match.apply(this, parts);
          await response?.body?.cancel();
          return response;
        };
      }
    }"""
    returning.page.context.service_workers[0].evaluate(abort)
    host.stop()
    plays(returning, host.build, "fullscreen.html")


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
    host.files = SOMETHING_ELSE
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


@pytest.mark.parametrize("status", [401, 403, 404, 410, 500, 503])
def test_a_host_that_answers_with_errors_never_parts_players_from_their_game(
    returning, host, status
):
    host.fault = f"answers {status}"
    for path in ("", "fullscreen.html", "fr/fullscreen.html"):
        plays_with_notice(returning, path)
    with returning.page.expect_download() as download:
        returning.choose(say.SAVE_A_COPY, within=returning.alert)
    assert '"moves": "3"' in download.value.path().read_text()


def test_a_host_that_answers_with_errors_leads_to_the_language_that_is_kept(visitor, host):
    table = visitor().open("de/?deal=2").until("data-offline")
    table.play("3")
    table.expected_errors = HOST_ERRORS
    host.fault = "answers 404"
    for path in ("de/", "de/fullscreen.html", "", "ja/"):
        assert table.page.goto(table.address + path).ok
        table.page.wait_for_selector("html[lang=de][data-ready] [data-moves='3']")
        expect(table.alert).to_be_visible()


def test_a_host_that_hangs_leads_to_the_language_that_is_kept(returning, host):
    host.fault = "hangs"
    returning.page.set_default_navigation_timeout(30_000)
    plays(returning, host.build, "fr/")


@pytest.mark.parametrize("lost", ["notices.txt", "index.html"])
def test_a_partly_filled_cache_opens_the_game_while_its_host_answers_404(returning, host, lost):
    returning.page.evaluate(LOSE, lost)
    host.fault = "answers 404"
    for path in ("", "fullscreen.html"):
        plays_with_notice(returning, path)


def test_a_cache_without_python_opens_the_table_while_its_host_answers_404(returning, host):
    returning.page.evaluate(LOSE, ".wasm")
    returning.page.context.new_cdp_session(returning.page).send("Network.clearBrowserCache")
    host.fault = "answers 404"
    assert returning.page.goto(host.address).ok
    expect(returning.page.locator("#failure-text")).to_contain_text("could not be downloaded")
    returning.has(moves="3")


def test_when_the_host_comes_back_the_notice_goes_and_updates_arrive(returning, host):
    host.fault = "answers 404"
    for path in ("", "fullscreen.html"):
        plays_with_notice(returning, path)
    host.fault = None
    host.asked.clear()
    plays(returning, host.build)
    # The worker fetches the pages again only after it has decided on the notice.
    until(lambda: "/fullscreen.html" in host.asked)
    expect(returning.alert).to_be_hidden()
    host.deploy_next_version()
    assert "activated" in [returning.page.evaluate(UPDATE) for _ in range(2)]
    plays(returning, NEXT)


def test_a_site_that_moves_after_an_outage_offers_the_progress_once_more(returning, host):
    host.fault = "answers 404"
    plays_with_notice(returning)
    host.fault, host.files = None, SOMETHING_ELSE
    plays_with_notice(returning)
    until(lambda: holds(returning, "/moved?"))
    # The site that took its place has no such page.
    plays_with_notice(returning, "fullscreen.html")
    expect(returning.go().page.locator("h1")).to_have_text("Something else")


@pytest.mark.parametrize("options", [{"headers": {"Content-Type": "text/plain"}}, {"status": 404}])
def test_entries_with_the_right_bytes_that_a_browser_would_refuse_are_replaced(
    returning, host, options
):
    relabel = f"""async (options) => {{ {CACHE}
      for (const key of keys) {{
        const entry = await cache.match(key), {{ headers }} = entry;
        await cache.put(key, new Response(await entry.blob(), {{ headers, ...options }}));
      }}
    }}"""
    returning.page.evaluate(relabel, options)
    returning.page.set_default_timeout(30_000)
    plays(returning, host.build)
    returning.until("data-offline")
    host.stop()
    plays(returning, host.build, "fullscreen.html")


def test_a_bad_runtime_that_an_earlier_worker_would_serve_unchecked_is_not_used(visitor, host):
    host.files["sw.js"] = (Path(__file__).parents[1] / "data/sw-v1.js").read_bytes()
    host.files["blank.html"] = SOMETHING_ELSE["index.html"]
    table = visitor().go("blank.html")
    table.page.evaluate(
        """async (url) => {
          const cache = await caches.open(`golf ${location.origin}/`);
          const headers = { "Content-Type": "application/wasm" };
          await cache.put(url, new Response("old", { headers }));
          await navigator.serviceWorker.register("sw.js");
          await navigator.serviceWorker.ready;
        }""",
        next(name for name in host.files if name.endswith(".wasm")),
    )
    table.go().page.wait_for_selector("html[data-ready], html[data-failed]")
    expect(table.page.locator("#failure")).to_be_hidden(timeout=1)


def test_what_is_left_of_another_language_never_leads_away_from_the_game(returning, host):
    returning.page.evaluate(
        """async () => {
          const folder = `${location.origin}/de/`, cache = await caches.open(`golf ${folder}`);
          const headers = { "Content-Type": "text/html" };
          await cache.put(`${folder}index.html?old`, new Response("<html>old", { headers }));
          for (let n = 0; n < 50; n++) await cache.put(`static/old/${n}`, new Response("old"));
          localStorage[`golf.kept ${folder}`] = "whole";
          localStorage["golf.language"] = "de";
        }"""
    )
    host.stop()
    for path in ("de/?copy", ""):
        returning.page.goto(host.address + path, wait_until="commit")
        returning.page.wait_for_selector("html[lang=en][data-ready] [data-moves='3']")


def test_the_worker_acts_on_no_message_that_it_does_not_know(returning):
    jobs_started = """(messages) => messages.filter((data) => {
      let isStarted = false;
      const event = new ExtendableMessageEvent("message", { data });
      event.waitUntil = () => (isStarted = true);
      dispatchEvent(event);
      return isStarted;
    })"""
    messages = [None, "an-earlier-build", 7, [], {"wants": "more"}, {"wants": "table"}]
    worker = returning.page.context.service_workers[0]
    assert worker.evaluate(jobs_started, messages) == [{"wants": "table"}]


@pytest.mark.parametrize(
    "spoil",
    [
        "CacheStorage.prototype.open = () => Promise.reject(new DOMException('', 'UnknownError'));",
        "Object.defineProperty(self, 'caches', { get() { throw new DOMException(''); } });",
    ],
    ids=["corrupt", "denied"],
)
def test_with_a_cache_that_cannot_be_opened_the_game_starts_and_updates(returning, host, spoil):
    returning.page.context.service_workers[0].evaluate(f"() => {{ {spoil} }}")
    returning.page.add_init_script(spoil)
    plays(returning, host.build)
    host.deploy_next_version()
    host.files["sw.js"] = spoil.encode() + host.files["sw.js"]
    assert "activated" in [returning.page.evaluate(UPDATE) for _ in range(2)]
    plays(returning, NEXT)
