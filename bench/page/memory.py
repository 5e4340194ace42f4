"""Whether memory grows as games are played."""

from playwright.sync_api import Page, Playwright

from bench.page.play import FILED, PRESS_ALL, WATCH_UNTIL, leftmost_moves
from bench.page.rig import hosted, phone, settle, visit

_MEMORY_GAMES = 10, 60


def memory(playwright: Playwright) -> None:
    """Each game has a hint, an undo, the menu and a grade. Every tenth is reviewed."""
    readings, (first, last) = {}, _MEMORY_GAMES
    with hosted() as host, phone(playwright) as page:
        visit(page, host.address)
        settle(page)
        page.evaluate("probe.python().then((python) => { probe.module = python._module; })")
        page.evaluate("probe.module.enable_pyproxy_allocation_tracing()")
        for game in range(1, last + 1):
            page.evaluate(PRESS_ALL, [*"hdum", "Escape", *leftmost_moves(page)])
            page.evaluate(WATCH_UNTIL, ["grading", FILED])
            if game % 10 == 0:
                page.dispatch_event("#ending [data-command=review]", "click")
                page.locator("[data-view=review]").wait_for()
            page.evaluate(PRESS_ALL, ["Escape", "n"])
            if game in (first, last):
                readings[game] = _reading(page)
    for name, before in readings[first].items():
        after = readings[last][name]
        print(f"  {name}: {before:,} at game {first}, {after:,} at {last}: {after / before:.2f}")


def _reading(page: Page) -> dict[str, int]:
    page.wait_for_timeout(1500)
    blocks = page.evaluate(
        "probe.python().then((python) => python.runPython("
        "'import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()'))"
    )
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    return {
        "WebAssembly memory": page.evaluate("probe.module.HEAP8.length"),
        "JavaScript heap": int(devtools.send("Runtime.getHeapUsage")["usedSize"]),
        "Python objects": blocks,
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
        "live proxies": page.evaluate(
            "probe.module._hiwire_num_refs() + probe.module.pyproxy_alloc_map.size"
        ),
    }
