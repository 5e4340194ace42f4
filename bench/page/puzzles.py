"""How long a puzzle's verdict keeps a slowed phone waiting."""

from statistics import median

from playwright.sync_api import Playwright

from bench.page.rig import SLOW, hosted, phone, settle, throttle, visit
from golf.analysis.evidence import obvious_chain
from golf.analysis.proofs import is_sure
from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.engine.position import DRAW
from golf.engine.rules import RULES

_EACH = 5
_LOOK = 5000
"""Milliseconds before the first move. A person takes far longer over such a table."""
_UNTIL_REFUTED = """async (moves) => {
  let start;
  for (const move of moves) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    start = performance.now();
    document.getElementById(`move-${move}`).click();
  }
  while (!document.querySelector("h2.slip")) await new Promise((go) => setTimeout(go));
  return (await probe.afterFrame()) - start;
}"""


def _wrong_turn(puzzle: Puzzle) -> str:
    """The longest chain, unless it is right. A turn ends by itself when nothing more fits."""
    position = puzzle.game.position
    picks = obvious_chain(position)
    if finish(is_sure(Sight.of(position).after(picks))):
        return ""
    return picks + (DRAW if position.after(picks).picks or not picks else "")


def verdict(playwright: Playwright) -> None:
    """On the largest tables, from a wrong turn's last tap to the frame with its refutation."""
    times = []
    with hosted() as host, phone(playwright) as page:
        for rules in RULES.values():
            largest = sorted(puzzles(rules), key=lambda each: -each.game.position.cards_left)
            for puzzle in list(filter(_wrong_turn, largest[: 10 * _EACH]))[:_EACH]:
                visit(page, f"{host.address}?puzzle={puzzle.number}&rules={rules.name}")
                settle(page)
                throttle(page, SLOW)
                page.wait_for_timeout(_LOOK)
                times.append(page.evaluate(_UNTIL_REFUTED, _wrong_turn(puzzle)))
                throttle(page, 1)
    print(f"  of {len(times)}: median {median(times):.0f} ms, the slowest {max(times):.0f} ms")
