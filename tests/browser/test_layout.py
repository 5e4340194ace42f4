"""On every screen, at the smallest sizes and with large text, nothing is cut off or overlaps."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.kernel.commands import Topic
from golf.app.model.dealing import hole_deal
from golf.engine.game import Game
from golf.engine.rules import CLASSIC, EASY
from tests.browser.axe import axe_faults
from tests.browser.table import LAYOUT_FAULTS, PHONE
from tests.support import LOSS, WIN, careless_moves

pytestmark = pytest.mark.slow

SMALL = [(320, 568), (568, 320), (375, 553), (390, 844), (800, 600)]
OPEN = """(topic) => {
  const button = document.createElement("button");
  Object.assign(button.dataset, { command: "open", argument: topic });
  document.body.appendChild(button).click();
  button.remove();
}"""


def screens(table):
    """Visits every screen in turn, in its most crowded state, and yields its name."""
    yield "the first lesson"
    table.arrive("?deal=2147483647&rules=classic").menu(say.SINGLE_DEAL)
    table.page.check("#no_undo")
    table.keys(["Escape", "m"])
    table.choose(say.SETTINGS)
    for switch in ("stock_strip", "timer"):
        table.dialog.locator(f"#{switch}").check()
    table.keys(["Escape", "c"])
    yield "a long heading"
    table.arrive("?deal=1&rules=easy").keys("d4dh")
    yield "a long hint"
    table.finish_carelessly()
    table.debriefed()
    yield "a loss"
    table.choose(say.REVIEW, within=table.panel)
    yield "a slip"
    table.choose(say.TRY_AGAIN, within=table.panel)
    yield "a question"
    table.choose(say.SHOW_ME, within=table.panel)
    yield "its answer"
    table.press("#watch-best")
    table.press("#run")
    yield "a game on show"
    table.keys(["Escape", "Escape"])
    table.menu(say.PRACTICE)
    table.choose(say.JUST_DRAW, within=table.panel)
    yield "practice"
    table.arrive(f"?deal=2&rules=easy&against={LOSS}&by=Mary-Jane Wilson")
    yield "a challenge"
    table.play(WIN)
    table.debriefed()
    yield "a head-to-head"
    holes = (careless_moves(Game(hole_deal(701234, hole), CLASSIC)) for hole in range(1, 10))
    table.arrive(f"?course=701234&rules=classic&against={'-'.join(holes)}&by=Christopher")
    table.finish_carelessly()
    table.debriefed()
    yield "a hole's ending"
    table.press("#ending-next")
    table.keys("d")
    yield "a round"
    table.menu(say.TOUR, say.HABITS["ends"].name)
    yield "a lesson"
    table.keys("d")
    yield "its wrong answer"
    table.choose("Take on", within=table.panel)
    yield "the first tee"
    for _ in range(3):
        table.idle().keys("d" * 16)
        table.finish_carelessly()
        table.debriefed()
        yield "a hole of the Tour"
        table.press("#ending-next")
    table.arrive("?deal=0")
    yield "an alert"
    table.keys(["Escape"])
    table.arrive(f"?deal=3&against={careless_moves(Game(3, EASY))}&by=Mary-Jane Wilson").keys("n")
    for topic in Topic:
        table.page.evaluate(OPEN, topic)
        yield f"the sheet {topic}"
    table.page.set_input_files("#file", Path(__file__).parent.parent / "data/export-v1.json")
    expect(table.dialog).to_contain_text(say.IMPORT_WILL)
    yield "an import"


def test_no_text_is_cut_off_and_nothing_overlaps(tab, page_name):
    table = tab(page_name, touch=True)
    faults = []
    for screen in screens(table):
        table.idle().page.evaluate("document.fonts.ready")
        for width, height in SMALL:
            table.resize(width, height)
            for text in ("200%", "100%"):
                found = table.page.evaluate(LAYOUT_FAULTS, text)
                faults += [f"{screen}, {width}×{height}, {text}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("scheme", "page"), [("light", "index.html"), ("dark", "fullscreen.html")])
def test_axe_finds_nothing_on_any_screen(tab, scheme, page):
    table = tab(page, PHONE, color_scheme=scheme)
    table.page.evaluate("dispatchEvent(new Event('scroll'))")
    faults = {screen: axe_faults(table.idle()) for screen in screens(table)}
    assert {screen: found for screen, found in faults.items() if found} == {}
