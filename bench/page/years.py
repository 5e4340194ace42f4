"""Years of play: what a long history costs, and whether memory grows."""

from contextlib import ExitStack
from datetime import date, timedelta
from random import Random
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.page.play import FILED, PRESS_ALL, WATCH_UNTIL, leftmost_moves
from bench.page.rig import hosted, phone, settle, visit
from golf.analysis.work import finish
from golf.app import modes  # noqa: F401  (This registers the codec of a daily.)
from golf.app.daily.state import Daily
from golf.app.model.hand import Hand
from golf.app.model.log import MOVES_KEPT
from golf.app.model.marks import Mark
from golf.app.model.result import Result
from golf.app.model.settings import Settings
from golf.app.records.lines import base36
from golf.app.records.records import GIVEN_UP_KEPT, Records
from golf.app.storage.copies import write_export
from golf.engine.deals import LAST_DEAL
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES

_MEMORY_GAMES = 10, 60
_LONGEST_TASKS = """async (keys) => {
  const times = [];
  for (const key of keys) {
    probe.longest = {};
    await probe.press(key);
    times.push(probe.longest[key]);
  }
  return times;
}"""


def _export_of(games: int) -> bytes:
    """Six games a day, one of them the daily deal. One in twenty was given up, and is kept."""
    dice, log, given_up = Random(games), [], []
    for n in range(games):
        game = Game(dice.randint(1, LAST_DEAL), dice.choice(list(RULES.values())))
        name, stamp = base36(dice.randrange(36**5)), 1_480_000_000 + n * 14_400
        while n >= games - MOVES_KEPT and (legal := game.position.legal_moves):
            game = game.play(legal[0])
        log.append(
            Result(
                name,
                stamp,
                game.rules,
                game.deal,
                game.position.cards_left if game.moves else dice.randint(0, 15),
                dice.randint(2, 14),
                dice.choice([frozenset(), frozenset({Mark.UNDO, Mark.HINT})]),
                lost=dice.randint(0, 60) / 10,
                played_for=None if n % 6 else Daily(date(2016, 11, 24) + timedelta(n // 6)),
                moves=game.moves,
            )
        )
        if n % 20 == 0 and n >= games - 20 * GIVEN_UP_KEPT:
            begun = Game(game.deal, game.rules, game.moves[:20] or "d" * 12)
            given_up.append(Hand(begun, f"g{name}", stamp).marked(Mark.GIVEN_UP))
    table, settings = Hand(Game(1, EASY)), Settings(taught=True)
    records = Records(settings=settings, table=table, unfinished=tuple(given_up))
    return finish(write_export(records, list(log)))[0].encode()


def history(playwright: Playwright) -> None:
    sizes = (0, 2000, 20000)
    starts: dict[int, list[float]] = {games: [] for games in sizes}
    moves: dict[int, list[float]] = {games: [] for games in sizes}
    saves = {}
    with ExitStack() as stack:
        page = stack.enter_context(phone(playwright))
        addresses = {games: stack.enter_context(hosted()).address for games in sizes}
        for games, address in addresses.items():
            visit(page, address + "?deal=1")
            page.click("#menu")
            page.dispatch_event("[data-command=open_transfer]", "click")
            page.wait_for_selector("#pasted")
            page.set_input_files(
                "#file", {"name": "a.json", "mimeType": "text/plain", "buffer": _export_of(games)}
            )
            page.dispatch_event("[data-command=take_in]", "click")
            page.wait_for_selector("dialog", state="hidden")
            settle(page)
            saves[games] = 2 * page.evaluate("Object.entries(localStorage).flat().join('').length")
        for _ in range(9):
            for games, address in addresses.items():
                starts[games].append(visit(page, address))
                settle(page)
                played = leftmost_moves(page)[:-1]
                moves[games] += page.evaluate(_LONGEST_TASKS, played)
                page.evaluate(PRESS_ALL, "u" * len(played))
    for games in sizes:
        start, move = median(starts[games]), median(moves[games])
        print(
            f"  {games:,} games: start {start:.0f} ms ({start / median(starts[0]):.2f}), "
            f"a move {move:.1f} ms ({move / median(moves[0]):.2f}), "
            f"the save {saves[games] / 1e6:.2f} MB at two bytes a character"
        )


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
