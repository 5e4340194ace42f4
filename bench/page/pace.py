"""Whole games at a player's pace, beside the same games with no pause to think in."""

from collections import defaultdict
from itertools import product

from playwright.sync_api import Playwright

from bench.page.rig import PACE, hosted, p95, phone, settle, visit
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.engine.game import Game
from golf.engine.rules import RULES

PAUSES = {
    "at a player's pace": {"afterDraw": 1500, "afterPick": 500},
    "with no pause": {"afterDraw": 0, "afterPick": 0},
}
_FIRST_DEAL = 1_000_001


def pace(playwright: Playwright) -> None:
    """In each rule set, one game has a hint at every turn and a review, and one has neither."""
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with phone(playwright, PACE) as page:
        for deal, (rules, coached) in enumerate(
            product(RULES.values(), (True, False)), _FIRST_DEAL
        ):
            moves = finish(LADDER["hare"].play_out(Game(deal, rules).position))
            game = {"moves": moves, "coached": coached}
            for way, pauses in PAUSES.items():
                # Each game is a new site, so that it pays for its own imports.
                with hosted() as host:
                    visit(page, f"{host.address}fullscreen.html?deal={deal}&rules={rules.name}")
                    settle(page)
                    for name, taken in page.evaluate("pace.play", game | pauses).items():
                        times[name, way] += taken
    for name, summary in (("endings", max), ("hints", p95), ("thoughts", max)):
        paced, rushed = (summary(times[name, way]) for way in PAUSES)
        print(
            f"  {name}, {summary.__name__}: {paced:.0f} ms at a player's pace, "
            f"{rushed:.0f} ms with no pause: {paced / rushed:.2f}"
        )
