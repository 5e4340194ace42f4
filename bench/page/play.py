"""The game as it is played: taps and thinking."""

from itertools import product
from statistics import fmean

from playwright.sync_api import CDPSession, FloatRect, Page, Playwright

from bench.page.rig import PACE, SLOW, hosted, p95, phone, settle, throttle, visit
from golf.cli.site import Files
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY, RULES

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
_FINGERS = {"a finger that lifts at once": 0, "a finger that stays for 80 ms": 80}
_COUNTER = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button style="width:100%;height:98vh" onclick="this.textContent++">0</button>"""


def _leftmost(game: Game) -> str:
    while moves := game.position.legal_moves:
        game = game.play(moves[0])
    return game.moves


def leftmost_moves(page: Page) -> str:
    table = page.evaluate("({...document.querySelector('[data-table]').dataset})")
    return _leftmost(Game(int(table["deal"]), RULES[table["rules"]]))


def tap(playwright: Playwright) -> None:
    for has_python, (label, held) in product((True, False), _FINGERS.items()):
        print(f"  {'with' if has_python else 'before'} Python, {label}")
        _taps(playwright, held, has_python=has_python)


def _touch(page: Page, finger: CDPSession, box: FloatRect, held: int) -> None:
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if not held:
        page.touchscreen.tap(x, y)
        return
    down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    finger.send("Input.dispatchTouchEvent", down)
    page.wait_for_timeout(held)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def _boxes(page: Page, moves: str) -> list[FloatRect]:
    boxes = {move: page.locator(f"#move-{move}").bounding_box() for move in set(moves)}
    return list(filter(None, map(boxes.get, moves)))


def _tap_times(
    page: Page, finger: CDPSession, boxes: list[FloatRect], held: int, pause: int
) -> list[float]:
    for box in boxes:
        _touch(page, finger, box, held)
        page.wait_for_timeout(pause)
    # The Event Timing API counts in steps of 8 ms, and says nothing below 16.
    seen: list[float] = page.evaluate("[...probe.taps.values()]")
    return seen + [16] * (len(boxes) - len(seen))


def mean_tap(playwright: Playwright, files: Files, game: Game) -> float:
    """Time the taps of one game on a first visit to these files, once Python is running."""
    with hosted(files) as host, phone(playwright, PACE) as page:
        page.goto(f"{host.address}fullscreen.html?deal={game.deal}&rules={game.rules.name}")
        settle(page)
        boxes = _boxes(page, _leftmost(game))
        throttle(page, SLOW)
        return fmean(_tap_times(page, page.context.new_cdp_session(page), boxes, 0, 400))


def _taps(playwright: Playwright, held: int, *, has_python: bool) -> None:
    """Four games, each beside the same taps on a page that only changes a number.

    A tap's time is the longer of its touch's and its lift's, each until its frame is shown."""
    shown: dict[str, list[float]] = {"ours": [], "a bare counter": []}
    in_thought = 0
    with (
        hosted() as host,
        hosted({"index.html": _COUNTER}) as bare,
        phone(playwright, PACE) as page,
    ):
        finger = page.context.new_cdp_session(page)
        if not has_python:
            page.context.route("**/*.wasm", lambda _: None)
        for deal in range(1, 5):
            page.goto(f"{host.address}fullscreen.html?deal={deal}&rules=easy")
            settle(page, "data-offline" if has_python else "data-settled")
            moves = _leftmost(Game(deal, EASY))
            boxes = _boxes(page, moves)
            throttle(page, SLOW)
            for name, times in shown.items():
                times += _tap_times(
                    page, finger, boxes, held, 500 - held if name == "ours" else 150
                )
                if name == "ours":
                    assert page.get_attribute("[data-table]", "data-moves") == moves
                    assert (page.get_attribute("html", "data-ready") is not None) == has_python
                    in_thought += page.evaluate("pace.tapsInThought")
                    page.goto(bare.address)
    for summary in (fmean, p95):
        ours, theirs = map(summary, shown.values())
        print(f"    {summary.__name__}: {ours:.0f} ms, a counter {theirs:.0f}: {ours / theirs:.2f}")
    print(f"    {in_thought} of {len(shown['ours'])} taps came while Python was thinking")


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
