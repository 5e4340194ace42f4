"""Opens the cached game again and again with its host stopped, while garbage is collected."""

import os
from pathlib import Path

from playwright.sync_api import Error, Page, Playwright

from bench.page.rig import files_in, hosted, phone, settle, visit
from golf.cli.hosting import Hosting
from golf.cli.site import site_files

OPENINGS = 300
PAGES = ("index.html", "fullscreen.html")
PATIENCE = 60_000
"""Milliseconds. An opening that takes longer has failed."""
# The pause of 5 ms follows each collection, so that the work in hand still gets its turn.
_COLLECT = "(function collect() { gc(); setTimeout(collect, 5); })();\n"


def offline(playwright: Playwright) -> None:
    """Count the failures of this build, or of the site in GOLF_BESIDE if that is set."""
    other = os.environ.get("GOLF_BESIDE")
    files = files_in(Path(other)) if other else site_files(Hosting())
    # In the worker's own script, it goes on even if the browser restarts the worker.
    files["sw.js"] = _COLLECT.encode() + files["sw.js"]
    with phone(playwright, flags=["--js-flags=--expose-gc"]) as page:
        with hosted(files) as host:
            # A connection that stayed open would still be answered after the host has stopped.
            host.rules.append(("/*", {"Connection": "close"}))
            visit(page, host.address)
            settle(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.add_init_script(_COLLECT)
        page.set_default_timeout(PATIENCE)
        failures = 0
        for number in range(1, OPENINGS + 1):
            if fault := _fault_in_opening(page, host.address + PAGES[number % len(PAGES)]):
                failures += 1
                print(f"  opening {number}: {fault}", flush=True)
            if number % 25 == 0 or number == OPENINGS:
                print(f"  {other or 'this build'}: {failures} of {number} failed", flush=True)


def _fault_in_opening(page: Page, address: str) -> str | None:
    try:
        page.goto(address, wait_until="commit")
        page.wait_for_selector("html[data-ready], html[data-failed]", state="attached")
    except Error as error:
        return error.message.splitlines()[0]
    return page.locator("#failure-text").text_content()
