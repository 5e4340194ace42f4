"""How long the slowest puzzles keep a player waiting, who moves the moment that one opens."""

from statistics import median

from playwright.sync_api import Playwright

from bench.page.rig import hosted, phone, settle, visit
from bench.verdicts import Timing, all_timings
from golf.analysis.puzzles import Puzzle

_WORST = 20
_PLAY = """async (moves) => {
  const until = async (selector) => {
    for (const from = performance.now(); !document.querySelector(selector); ) {
      if (performance.now() - from > 20000) throw new Error(`No ${selector} after ${moves}`);
      await new Promise((go) => setTimeout(go));
    }
    return probe.afterFrame();
  };
  await until(".quiz");
  // A timer that runs late shows a long task, even one too short for the browser to report.
  let [last, task, start] = [performance.now(), 0, 0];
  const watch = setInterval(() => {
    task = Math.max(task, performance.now() - last);
    last = performance.now();
  });
  for (const move of moves) {
    if (start) await new Promise((go) => setTimeout(go, 100));
    start = performance.now();
    document.getElementById(`move-${move}`).click();
  }
  const verdict = (await until("h2.slip")) - start;
  const reason = (await until("h2.slip + p")) - start;
  clearInterval(watch);
  return { verdict, reason, task };
}"""


def _slowest() -> list[Timing]:
    """Return the slowest wrong turn of each of the puzzles that take longest in CPython."""
    by_puzzle: dict[Puzzle, Timing] = {}
    for timing in sorted(all_timings(), key=lambda each: -each.verdict - each.reason):
        by_puzzle.setdefault(timing.puzzle, timing)
    return list(by_puzzle.values())[:_WORST]


def verdict(playwright: Playwright) -> None:
    """From a wrong turn's last tap to the frames with its verdict and its reason, at full speed."""
    slowest, runs = _slowest(), []
    with hosted() as host, phone(playwright) as page:
        visit(page, host.address)
        settle(page)
        for puzzle, moves, *_ in slowest:
            visit(page, f"{host.address}?puzzle={puzzle.number}&rules={puzzle.rules.name}")
            runs.append(page.evaluate(_PLAY, moves))
    for name in ("verdict", "reason", "task"):
        times = [each[name] for each in runs]
        print(f"  {name}: median {median(times):.0f} ms, the slowest {max(times):.0f} ms")
