"""The page, as a test plays it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from golf.engine.game import Game
from golf.engine.rules import RULES
from tests.support import DATA, careless_moves

NETWORK_ERRORS = "Failed to load resource|Failed to fetch|ERR_|could not be downloaded"
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
RESTART = Path(__file__).with_name("restart.py").read_text(encoding="utf-8")
DESKTOP, PHONE = (1100, 800), (390, 844)
CLICK_ALL = """(moves) => {
  for (const move of moves) document.getElementById(`move-${move}`).click();
}"""
# Holds Python back until `release()`, by holding back the script that would start it.
HOLD_PYTHON = """
const held = new Promise((resolve) => { window.release = resolve; });
const { append } = Element.prototype;
Element.prototype.append = function (...nodes) {
  if (this === document.head) held.then(() => append.apply(this, nodes));
  else append.apply(this, nodes);
};"""
# Does what the browser does by itself soon after a visit, and gives the new worker's last state.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  return new Promise((resolve) => {
    worker.onstatechange = () => /activated|redundant/.test(worker.state) && resolve(worker.state);
    worker.onstatechange();
    setTimeout(() => resolve(worker.state), 60000);
  });
}"""
# After this, the next click is not the second of two.
PAUSE = "dispatchEvent(new PointerEvent('pointercancel'))"
CONFIRMED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Table:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors, self.expected_errors = [], "$^"
        page.set_default_timeout(60_000)
        page.on("console", lambda line: line.type == "error" and self._error(line.text))
        page.on("pageerror", lambda error: self._error(error.message))
        self.node = page.locator("[data-table]")
        self.dialog = page.locator("dialog")
        self.panel = page.locator("#panel")
        self.message = page.locator("#message-text")
        self.alert = page.locator("#alert")
        self.ending = page.locator("#ending")

    def _error(self, text):
        if not re.search(self.expected_errors, text):
            self.errors.append(text)

    def another_tab(self):
        tab = Table(self.page.context.new_page(), self.address)
        tab.errors = self.errors
        return tab

    def go(self, path=""):
        self.page.goto(self.address + path)
        return self

    def open(self, path=""):
        return self.go(path).until("data-ready")

    def arrive(self, query="", save=None):
        """Opens a query as a new visit would, but without loading the page or Python again."""
        self.python(f"{RESTART}\nawait restart({query!r}, {save!r})")
        return self

    def take_save(self, name):
        """Comes back with one of the real saves in tests/data."""
        return self.arrive(save=json.loads((DATA / name).read_bytes()))

    def begin_afresh(self, query, size, **media):
        """Puts back what a test may change, and arrives with no save."""
        self.expected_errors = "$^"
        self.resize(*size)
        usual = {"color_scheme": "light", "reduced_motion": "reduce", "forced_colors": "none"}
        self.page.emulate_media(**usual | media)
        self.page.mouse.move(0, 0)
        self.give_navigator(share=None, canShare=None, clipboard=None).arrive(query, save={})
        self.page.evaluate(
            """() => {
              document.documentElement.style.fontSize = "";
              document.activeElement.blur();
              scrollTo(0, 0);
              // The next tap or key is neither the second of two nor a finger's bounce.
              dispatchEvent(new KeyboardEvent("keydown"));
              for (const type of ["pointerdown", "pointerup"]) {
                document.body.dispatchEvent(new PointerEvent(type, { bubbles: true }));
              }
            }"""
        )
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def faults(self, sizes, text_sizes=("200%", "100%")):
        """What is cut off, overlapping or too small to tap, at each size of window and of text."""
        self.idle().page.evaluate("document.fonts.ready")
        faults = []
        for width, height in sizes:
            self.resize(width, height)
            for text in text_sizes:
                found = self.page.evaluate(LAYOUT_FAULTS, text)
                faults += [f"{width}×{height}, {text}: {fault}" for fault in found]
        return faults

    def give_navigator(self, **functions):
        """Gives the browser these abilities, as JavaScript, or with None takes them away."""
        values = ", ".join(f"{name}: {code or 'undefined'}" for name, code in functions.items())
        self.page.evaluate(
            f"""() => {{
              window.sent = undefined;
              for (const [name, value] of Object.entries({{ {values} }})) {{
                Object.defineProperty(navigator, name, {{ value, configurable: true }});
              }}
            }}"""
        )
        return self

    def reload(self):
        self.page.reload()
        return self.until("data-ready")

    def until(self, attribute):
        self.page.wait_for_selector(f"html[{attribute}]", state="attached")
        return self

    @property
    def game(self):
        data = self.node.evaluate("(node) => ({...node.dataset})")
        return Game(int(data["deal"]), RULES[data["rules"]], data["moves"])

    def button(self, name):
        """A move's button, or an action's."""
        if name.isdigit():
            return self.page.locator(f'button[data-column="{name}"]')
        return self.page.locator(f"button[data-action={'draw' if name == 'd' else name}]")

    def keys(self, keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.page.evaluate(CONFIRMED)

    def centre(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def play(self, moves, by="script"):
        """By default all at once, with no frame between one move and the next."""
        if by == "script":
            self.page.evaluate(CLICK_ALL, moves)
            return self.page.evaluate(CONFIRMED)
        if by == "keyboard":
            return self.keys(moves)
        centres = {move: self.centre(move) for move in set(moves)}
        for move in moves:
            (self.page.touchscreen.tap if by == "touch" else self.page.mouse.click)(*centres[move])
        return None

    def swipe(self, start, down):
        """Moves a finger this far down, a frame at a time, and gives the page's scroll."""
        devtools, (x, y) = self.page.context.new_cdp_session(self.page), start
        frame = "new Promise(requestAnimationFrame).then(() => scrollY)"
        for step in range(11):
            touch = {"type": "touchMove" if step else "touchStart"}
            points = [{"x": x, "y": y + down * step / 10}]
            devtools.send("Input.dispatchTouchEvent", touch | {"touchPoints": points})
            self.page.evaluate(frame)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.page.evaluate(frame)

    def press(self, control):
        """A deliberate click, as if a moment had passed since the last one."""
        self.page.evaluate(PAUSE)
        (self.page.locator(control) if isinstance(control, str) else control).click()

    def menu(self, *names):
        self.press("#menu")
        self.choose(*names)

    def choose(self, *names, within=None):
        for name in names:
            scope, start = within or self.dialog, re.compile(f"^{re.escape(name)}")
            folds = scope.locator("summary", has_text=start)
            self.press(scope.get_by_role("button", name=start).or_(folds).first)

    def idle(self):
        self.page.wait_for_selector("[data-thinking]", state="detached")
        return self

    def finish_carelessly(self):
        self.play(careless_moves(self.game))

    def graded(self):
        """Waits until the ending has all its words, and its game is filed."""
        self.page.wait_for_selector("[data-caddie]")
        self.page.wait_for_function("() => !JSON.parse(localStorage.golf).log")
        return self

    def has(self, **data):
        for name, value in data.items():
            expect(self.node).to_have_attribute(f"data-{name}", str(value))

    def figure(self, row):
        """A row of the statistics."""
        self.menu("Statistics", "More figures")
        cells = self.dialog.get_by_role("row", name=re.compile(rf"^{row} \d")).get_by_role("cell")
        text = cells.inner_text()
        self.keys(["Escape"])
        return text

    def saved(self):
        return self.page.evaluate("({...localStorage})")

    def python(self, code):
        return self.page.evaluate(
            """async (code) => {
              const { pyscript } = JSON.parse(document.getElementById("site").textContent);
              const { whenDefined } = await import(new URL(pyscript, location.href));
              return (await whenDefined("py")).interpreter.runPythonAsync(code);
            }""",
            code,
        )
