"""The download, the first move and the start. Every visit is in a new tab."""

from statistics import median
from typing import NamedTuple

import brotli
from playwright.sync_api import BrowserContext, Playwright

from bench.page.rig import SLOW, hosted, phone, settle, stock_files, throttle, visit

ROUNDS = 5
STAY = 6000
"""Milliseconds. Chromium keeps compiled WebAssembly only from a visit of a few seconds."""
_PLAIN = {
    "index.html": b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="static/plain.css"><script src="static/plain.js"></script>
<main data-table data-moves=""><button data-action="draw">Draw</button></main>""",
    "static/plain.css": b"main::after { content: attr(data-moves); }",
    "static/plain.js": b"onclick = ({ target }) => { target.parentNode.dataset.moves += 'd'; };",
}


class Start(NamedTuple):
    ready: float
    longest_task: float


def download(playwright: Playwright) -> None:
    with hosted() as ours, hosted(stock_files()) as stock, phone(playwright) as page:
        visit(page, stock.address)
        visit(page, ours.address + "?deal=1")
        settle(page)
    for quality in (5, 11):
        mine, theirs = (
            sum(len(brotli.compress(body, quality=quality)) for body in host.sent)
            for host in (ours, stock)
        )
        print(f"  Brotli {quality}: {mine:,} bytes, stock {theirs:,}: {mine / theirs:.3f}")
    again = sum(map(len, ours.sent)) - sum(map(len, set(ours.sent)))
    print(f"  files: {len(ours.sent)}; bytes sent twice, uncompressed: {again:,}")


def return_visit(playwright: Playwright) -> None:
    """Beside an empty page of stock PyScript and Pyodide."""
    with hosted() as ours, hosted(stock_files()) as stock, phone(playwright) as page:
        visit(page, stock.address)
        visit(page, ours.address)
        settle(page)
        page.goto("about:blank")
        rounds = [
            [_start(page.context, host.address) for host in (ours, stock)] for _ in range(ROUNDS)
        ]
    for start, beside in rounds:
        print(f"  {start.ready:.0f} ms (task {start.longest_task:.0f}), stock {beside.ready:.0f}")
    theirs = median(stock.ready for _, stock in rounds)
    for name, mine in (
        ("until data-ready", median(start.ready for start, _ in rounds)),
        ("the longest task", median(start.longest_task for start, _ in rounds)),
    ):
        print(f"  {name}: {mine:.0f} ms, the stock start {theirs:.0f} ms: {mine / theirs:.2f}")


def _start(profile: BrowserContext, address: str) -> Start:
    with profile.new_page() as tab:
        throttle(tab, SLOW)
        tab.add_init_script("window.timesTasks = true")
        ready = visit(tab, address)
        throttle(tab, 1)
        tab.wait_for_timeout(STAY)
        return Start(ready, tab.evaluate("probe.longestTask"))


def first_move(playwright: Playwright) -> None:
    """Over a slow network, beside a first visit to a plain page. A new port is a new site."""
    with hosted() as known, hosted(_PLAIN) as known_plain, phone(playwright) as page:
        visit(page, known.address)
        settle(page)
        page.goto(known_plain.address)
        page.goto("about:blank")
        known.slow_down()
        known_plain.slow_down()

        def as_newcomer(files: dict[str, bytes] | None, query: str = "") -> float:
            with hosted(files) as host:
                host.slow_down()
                return timed_first_move(page.context, host.address + query)

        rounds = [
            {
                "the plain page": as_newcomer(_PLAIN),
                "a first visit": as_newcomer(None),
                "by deal link": as_newcomer(None, "?deal=7"),
                "a return visit": timed_first_move(page.context, known.address),
                "a return to the plain page": timed_first_move(page.context, known_plain.address),
            }
            for _ in range(2 * ROUNDS - 1)
        ]
    plain = median(times["the plain page"] for times in rounds)
    for name in rounds[0]:
        time = median(times[name] for times in rounds)
        print(f"  {name}: {time:.0f} ms: {time / plain:.2f}")


def timed_first_move(profile: BrowserContext, address: str) -> float:
    with profile.new_page() as tab:
        throttle(tab, SLOW)
        tab.add_init_script("window.drawsAtOnce = true")
        tab.goto(address, wait_until="commit")
        return float(tab.evaluate("probe.moved"))
