"""How long each thing takes that a player can ask for, with a fresh save and after five years."""

from collections import defaultdict
from datetime import date
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from bench.page.play import PRESS_ALL, leftmost_moves
from bench.page.rig import hosted, phone, settle, visit
from bench.page.saves import five_years

_ROUNDS = 3
_LOOK, _PAUSE = 1500, 400
"""Milliseconds for which the player looks at the table as it opens, and pauses after a step."""
_QUERY = "fullscreen.html?daily&rules=easy"
_ANSWERED = "#line:not([data-thinking])"
_SAVE = "({ ...localStorage })"
_RESTORE = """(save) => {
  sessionStorage.clear();
  localStorage.clear();
  Object.assign(localStorage, save);
}"""
_ASK = """([control, answer, copy]) => {
  const node = /^[#:]/.test(control) && document.querySelector(control);
  if (node === null) return null;
  if (copy) {
    const chosen = new DataTransfer();
    chosen.items.add(new File([copy], "copy.json"));
    node.files = chosen.files;
  }
  const choose = () => node.dispatchEvent(new Event("change"));
  const act = copy ? choose : node ? () => node.click() : () => probe.keyDown(control);
  return probe.answer(act, () => document.querySelector(answer) && !localStorage["golf.early"]);
}"""


class Step(NamedTuple):
    name: str
    control: str
    """A key, or the selector of what is pressed."""
    answer: str = _ANSWERED
    """A selector that matches once the answer is whole."""


def _button(name: str, command: str, answer: str = _ANSWERED) -> Step:
    return Step(name, f":is(dialog, #panel) [data-command={command}]", answer)


_MENU, _CLOSE = Step("the menu", "#menu"), Step("", "Escape")
_TRANSFER = _button("the sheet of copies", "open_transfer")
_LAST_MOVE = Step("an ending", "", "#ending")
_CHOOSE_FILE = Step("an import's preview", "#file", "[data-command=take_in]")
_TAKE_IN = _button("an import", "take_in", "dialog:not([open])")
# Each is a visit of its own, so that its steps pay for their imports and for reading the log.
_ROUTES = (
    (Step("a move", "d"), Step("undo", "u"), Step("a new deal", "n"), Step("the waste", "#waste")),
    (Step("a hint", "h"), Step("can I still win?", "c"), Step("the list of keys", "?")),
    (_LAST_MOVE, _button("a review", "review", "[data-view=review]")),
    (Step("the daily's calendar", "#daily"), _button("the group's week", "open_standings")),
    (_MENU, _button("Statistics", "open_statistics"), _button("History", "open_history")),
    (_MENU, _button("the Tour's map", "open_map"), Step("a course", "#course-3")),
    (
        _MENU,
        _button("Puzzles", "open_puzzles", "[data-command=next_puzzle]"),
        _button("the next puzzle", "next_puzzle", ".quiz"),
    ),
    (_MENU, _button("Share", "open_share")),
    (
        *(_MENU, _button("Settings", "open_settings"), _CLOSE),
        *(_MENU, _button("plain Golf", "open_rules"), _CLOSE),
        *(_MENU, _button("rounds", "open_rounds"), _CLOSE),
        *(_MENU, _button("unfinished games", "open_unfinished")),
    ),
    (_MENU, _TRANSFER, _button("an export", "export"), _CHOOSE_FILE, _TAKE_IN),
)


def waits(playwright: Playwright) -> None:
    """At full speed, on today's daily, from a press until the frame that shows its whole answer."""
    copy = five_years(date.today())
    with hosted() as host, phone(playwright) as page:
        visit(page, host.address + _QUERY)
        settle(page)
        fresh = page.evaluate(_SAVE)
        for step in (_MENU, _TRANSFER, _CHOOSE_FILE, _TAKE_IN):
            _take(page, step, copy)
        visit(page, host.address + _QUERY)
        saves = {"fresh": fresh, "five years": page.evaluate(_SAVE)}
        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for route in _ROUTES * _ROUNDS:
            for label, save in saves.items():
                page.goto(host.address + "notices.txt")
                page.evaluate(_RESTORE, save)
                times["the start"][label].append(visit(page, host.address + _QUERY))
                for name, time in _follow(page, route, copy).items():
                    times[name][label].append(time)
    _report(times)
    size = 2 * sum(len(key + value) for key, value in saves["five years"].items())
    print(f"  The save of five years is {size / 1e6:.2f} MB, at two bytes a character.")


def _follow(page: Page, route: tuple[Step, ...], copy: str) -> dict[str, float]:
    """Time the first use of each step."""
    page.wait_for_timeout(_LOOK)
    times: dict[str, float] = {}
    for step in route:
        if (time := _take(page, step, copy)) and step.name:
            times.setdefault(step.name, time)
        page.wait_for_timeout(_PAUSE)
    return times


def _take(page: Page, step: Step, copy: str) -> float | None:
    """Return its time, or None if the page has no such control, as with no friends."""
    control = step.control
    if step is _LAST_MOVE:
        moves = leftmost_moves(page)
        page.evaluate(PRESS_ALL, list(moves[:-1]))
        control = moves[-1]
        page.wait_for_timeout(_LOOK)
    time: float | None = page.evaluate(_ASK, [control, step.answer, step is _CHOOSE_FILE and copy])
    return time


def _report(times: dict[str, dict[str, list[float]]]) -> None:
    print(f"  {'Medians, in ms':24}{'fresh':>7}{'five years':>12}{'ratio':>7}")
    for name, each in sorted(times.items(), key=lambda item: -median(item[1]["five years"])):
        old, new = median(each["five years"]), median(each["fresh"] or [float("nan")])
        print(f"  {name:24}{new:7.0f}{old:12.0f}{old / new:7.2f}".replace("nan", "  –"))
