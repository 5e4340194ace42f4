"""Whole games at a player's pace, beside a release that thought only when it was asked."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from itertools import product
from statistics import mean
from typing import Any

from playwright.sync_api import Page, Playwright

from bench.page.rig import PACE, hosted, p95, phone, released_files, settle, visit
from bench.simulated import longest_chains
from golf.cli.hosting import Hosting
from golf.cli.site import site_files
from golf.engine.game import Game
from golf.engine.rules import RULES

RELEASE = "14d8851"
PAUSES = {"afterDraw": 1500, "afterPick": 500}
GAMES = 2
"""In each rule set, with the coach and without."""
_FIRST_DEAL = 1_000_001

Measures = dict[str, list[float]]
Summary = Callable[[list[float]], float]


def pace(playwright: Playwright) -> None:
    """The two play the same moves at the same time, each in a browser of its own."""
    ours: Measures = defaultdict(list)
    theirs: Measures = defaultdict(list)
    with ExitStack() as stack:
        sites = site_files(Hosting()), released_files(RELEASE)
        addresses = [stack.enter_context(hosted(files)).address for files in sites]
        pages = [stack.enter_context(phone(playwright, PACE)) for _ in sites]
        plan = product(RULES.values(), (True, False), range(GAMES))
        for deal, (rules, coached, _) in enumerate(plan, _FIRST_DEAL):
            # Each game is a new visit, so that it pays for its own imports.
            for page, address in zip(pages, addresses, strict=True):
                visit(page, f"{address}fullscreen.html?deal={deal}&rules={rules.name}")
                settle(page)
            game = {"moves": longest_chains(Game(deal, rules)).moves, "coached": coached} | PAUSES
            _play_in_both(dict(zip(pages, (ours, theirs), strict=True)), game)
    for name, summary in (("endings", p95), ("hints", p95), ("thoughts", max)):
        _report(f"{name}, {summary.__name__} of {len(ours[name])}", summary, ours, theirs, name)
    for name in sorted(set(ours) - {"endings", "hints", "thoughts"}):
        _report(f"{name}, a game", mean, ours, theirs, name)


def _play_in_both(sides: dict[Page, Measures], game: dict[str, Any]) -> None:
    meters = {page: page.context.new_cdp_session(page) for page in sides}

    def used(page: Page) -> dict[str, float]:
        metrics = meters[page].send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in metrics}
        return {"the page's process": seconds["ProcessTime"], "its thread": seconds["ThreadTime"]}

    for meter in meters.values():
        meter.send("Performance.enable")
    before = {page: used(page) for page in sides}
    for page in sides:
        page.evaluate("(game) => { pace.game = pace.play(game); }", game)
    for page, measures in sides.items():
        for name, times in page.evaluate("pace.game").items():
            measures[name] += times
        kind = "with hints and a review" if game["coached"] else "with no hint or review"
        for name, seconds in used(page).items():
            measures[f"{kind}, {name}"].append(1000 * (seconds - before[page][name]))


def _report(label: str, summary: Summary, ours: Measures, theirs: Measures, name: str) -> None:
    mine, beside = summary(ours[name]), summary(theirs[name])
    print(f"  {label}: {mine:.0f} ms, {RELEASE} {beside:.0f} ms: {mine / beside:.2f}")
