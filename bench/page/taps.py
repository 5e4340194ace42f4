"""A tap, beside the same tap at the same pace on a page that only changes a number."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean

from playwright.sync_api import FloatRect, Page, Playwright

from bench.page.play import leftmost_moves
from bench.page.rig import SLOW, hosted, p95, phone, settle, throttle

_TABLES = {"the Tour": ("", 1), "plain Golf": ("?deal=2&rules=easy", 0)}
"""The query that a newcomer opens, and how many balls there are beside the player's."""
_FINGERS = {"lifts at once": 0, "stays for 80 ms": 80}
_PACE = 500
"""Milliseconds from one tap to the next. After a draw, Python is thinking again by then."""
_ROUNDS = 2
_COUNTER = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button style="width:100%;height:98vh" onclick="this.textContent++">0</button>"""


def tap(playwright: Playwright) -> None:
    """Every tap of a whole game counts, slowed. probe.js times them."""
    with hosted({"index.html": _COUNTER}) as counter, phone(playwright) as page:
        for (table, (query, rivals)), (finger, held) in product(_TABLES.items(), _FINGERS.items()):
            ours: list[float] = []
            theirs: list[float] = []
            for _ in range(_ROUNDS):
                with hosted() as host:
                    page.goto(f"{host.address}fullscreen.html{query}")
                    settle(page)
                    moves = leftmost_moves(page)
                    boxes = _boxes(page, moves)
                    ours += _tap_times(page, boxes, held)
                    assert page.get_attribute("[data-table]", "data-moves") == moves
                    assert page.locator("[data-rival]").count() == rivals
                page.goto(counter.address)
                theirs += _tap_times(page, boxes, held)
            print(f"  {table}, {len(ours)} taps of a finger that {finger}")
            for name, summary in (("mean", fmean), ("95th percentile", p95)):
                mine, bare = summary(ours), summary(theirs)
                print(f"    {name}: {mine:.1f} ms, the counter {bare:.1f} ms: {mine / bare:.2f}")


def _boxes(page: Page, moves: str) -> list[FloatRect]:
    boxes = {move: page.locator(f"#move-{move}").bounding_box() for move in set(moves)}
    return list(filter(None, map(boxes.get, moves)))


def _tap_times(page: Page, boxes: Sequence[FloatRect], held: int) -> list[float]:
    finger = page.context.new_cdp_session(page)
    throttle(page, SLOW)
    for box in boxes:
        page.wait_for_timeout(_PACE - held)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if held:
            down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
            finger.send("Input.dispatchTouchEvent", down)
            page.wait_for_timeout(held)
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.touchscreen.tap(x, y)
    page.wait_for_timeout(_PACE)
    throttle(page, 1)
    times: list[float] = page.evaluate("probe.taps")
    assert len(times) == len(boxes)
    return times
