"""The game as it is played with no pause to think in."""

from playwright.sync_api import Page, Playwright

from bench.page.rig import hosted, p95, phone, settle, visit
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import RULES

PRESS_ALL = """async (keys) => {
  const times = [];
  for (const key of keys) times.push(await probe.press(key));
  return times;
}"""
GRADED = "JSON.parse(localStorage.golf).table.notes?.slips !== undefined"
REVIEWING = "document.querySelector('[data-view=review]')"
FILED = "(({ table, log }) => table.notes?.news && !log)(JSON.parse(localStorage.golf))"
# The time until a condition holds. As `probe.press` does, it notes the longest wait meanwhile.
WATCH_UNTIL = """async ([name, condition]) => {
  const { port1, port2 } = new MessageChannel(), holds = new Function(`return ${condition}`);
  const start = performance.now();
  for (let last = start; !holds(); last = performance.now()) {
    await new Promise((resolve) => { port1.onmessage = resolve; port2.postMessage(0); });
    probe.longest[name] = Math.max(probe.longest[name] ?? 0, performance.now() - last);
  }
  port1.close();
  return performance.now() - start;
}"""


def leftmost_moves(page: Page) -> str:
    """Return the moves that finish the table's deal from its start, by the leftmost card."""
    table = page.evaluate("({...document.querySelector('[data-table]').dataset})")
    game = Game(int(table["deal"]), RULES[table["rules"]])
    while moves := game.position.legal_moves:
        game = game.play(moves[0])
    return game.moves


def _deal(page: Page) -> float:
    """Like a player, it lets the cards land before it goes on."""
    time = float(page.evaluate("probe.press('n')"))
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    return time


def rush(playwright: Playwright) -> None:
    """With no pause to think in. Three games follow the caddie, with a hint before every move.
    Twelve more take the leftmost card, and are reviewed; three have a verdict before every move."""
    with hosted() as host, phone(playwright) as page:
        for rules in RULES:
            visit(page, f"{host.address}fullscreen.html?deal=1&rules={rules}")
            settle(page)
            hints, verdicts, deals, gradings = [], [], [], []
            for _ in range(3):
                while page.get_attribute("[data-table]", "data-status") == "playing":
                    hints += page.evaluate(PRESS_ALL, "h")
                    move = page.get_attribute("[data-hinted]", "data-column") or DRAW
                    page.evaluate(PRESS_ALL, move)
                deals.append(_deal(page))
            for game in range(12):
                moves = leftmost_moves(page)
                if game < 3:
                    verdicts += page.evaluate(PRESS_ALL, "".join(f"c{move}" for move in moves))[::2]
                else:
                    page.evaluate(PRESS_ALL, moves)
                gradings.append(page.evaluate(WATCH_UNTIL, ["grading", GRADED]))
                page.evaluate(WATCH_UNTIL, ["grading", FILED])
                page.dispatch_event("#ending [data-command=review]", "click")
                page.evaluate(WATCH_UNTIL, ["review", REVIEWING])
                page.evaluate(PRESS_ALL, ["Escape"])
                deals.append(_deal(page))
            waits = page.evaluate("probe.longest")
            # An answer that was ready at once has noted no wait.
            thought = max(waits.pop(key, 0) for key in ("c", "h", "n", "grading", "review"))
            print(
                f"  {rules}, p95: a hint {p95(hints):.0f} ms (the slowest {max(hints):.0f}) and a "
                f"verdict {p95(verdicts):.0f} ms, of {len(hints)}; a winnable deal "
                f"{p95(deals):.0f} ms; grading {p95(gradings):.0f} ms; longest wait "
                f"{thought:.0f} ms in those, {max(waits.values()):.0f} ms in a move",
                flush=True,
            )
