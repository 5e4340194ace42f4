"""Records what a release leaves in a tab, for test_upgrading.py to start this build on.

At a release, build it with `golf build SITE --no-cdn` and run `python -m tests.browser.leftovers
SITE NAME`. That writes tests/data/tab-NAME.json.
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from golf.app import phrases as say
from tests.browser.conftest import new_profile
from tests.browser.table import HOLD_PYTHON
from tests.hosts import Host
from tests.support import DATA, LOSS
from tools.browsers import CHROMIUM_FLAGS, find

NOTE_ENTRIES = """
window.earlierEntries = [];
const { pushState } = history;
history.pushState = (...given) => {
  earlierEntries.push(history.state);
  pushState.apply(history, given);
};"""
TAB = """() => ({
  entries: [...earlierEntries, history.state],
  query: location.search,
  storage: { ...localStorage },
  shown: Object.fromEntries(["deal", "moves", "view"].map((name) => [name, table.dataset[name]])),
})"""
CACHE = """async () => (await (await caches.open(`golf ${location.origin}/`)).keys())
  .map(({ url }) => url.slice(location.origin.length + 1))"""


def record(table, host):
    def tab():
        # The spare is written after two seconds without a move.
        table.page.wait_for_timeout(3000)
        return table.page.evaluate(TAB)

    table.open("?deal=2&rules=easy").until("data-offline").play(LOSS)
    table.page.wait_for_selector("[data-caddie]")
    table.open("?deal=3&rules=easy").play("dd")
    moments = {"in mid-game": tab()}
    table.menu(say.SETTINGS)
    moments["with a dialog open"] = tab()
    table.open(f"?deal=2&rules=easy&moves={LOSS}&review&step=3").has(view="review")
    moments["in a review"] = tab()
    table.press("#done")
    cache = table.page.evaluate(CACHE)
    table.page.add_init_script(HOLD_PYTHON)
    table.go().play("ddd")
    moments["with moves made before Python"] = tab()
    worker = host.files["sw.js"].decode()
    return {"build": host.build, "worker": worker, "cache": cache, "moments": moments}


def main(site, name):
    paths = filter(Path.is_file, site.rglob("*"))
    with Host() as host, sync_playwright() as playwright:
        host.files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
        browser = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        found = record(new_profile(browser, host.address, script=NOTE_ENTRIES), host)
        text = json.dumps(found, indent=1).replace(host.address, "/")
    (DATA / f"tab-{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
