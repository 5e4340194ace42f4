"""A gesture has one meaning: a pinch zooms, a scroll scrolls, and neither is a move."""

import pytest

from golf.app import phrases as say
from tests.browser.table import PHONE
from tests.support import LOSS


class Fingers:
    def __init__(self, table):
        self.page, self.devtools = table.page, table.page.context.new_cdp_session(table.page)

    def send(self, kind, points):
        """`points` are by the finger's number."""
        touches = [{"id": n, "x": x, "y": y} for n, (x, y) in points.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def spread(self, x, y):
        self.send("touchStart", {0: (x, y)})
        for step in range(10):
            points = {0: (x, y - 3 * step), 1: (x - 40, y + 40 + 12 * step)}
            self.send("touchMove" if step else "touchStart", points)
        self.send("touchEnd", {})


def fitting_card(table):
    box = table.page.locator('[data-card="AC"]').bounding_box()
    return box["x"] + 20, box["y"] + 20


@pytest.mark.parametrize("where", ["column", "stock"])
def test_a_pinch_zooms_and_plays_nothing(tab, page_name, where):
    table = tab(f"{page_name}?deal=2", PHONE, touch=True)
    fingers = Fingers(table)
    fingers.spread(*(fitting_card(table) if where == "column" else table.centre("draw")))
    scale = table.page.evaluate("visualViewport.scale")
    fingers.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    table.page.wait_for_function("visualViewport.scale === 1")
    assert (scale > 1.2, table.game.moves) == (True, "")


@pytest.mark.parametrize("lifts_first", [0, 1])
def test_two_thumbs_that_overlap_both_play_in_order(tab, lifts_first):
    table = tab("fullscreen.html?deal=2", PHONE, touch=True)
    fingers, thumbs = Fingers(table), {0: fitting_card(table), 1: table.centre("draw")}
    fingers.send("touchStart", {0: thumbs[0]})
    fingers.send("touchStart", thumbs)
    fingers.send("touchEnd", {lifts_first: thumbs[lifts_first]})
    fingers.send("touchEnd", {})
    table.has(moves="3d")


@pytest.mark.parametrize("where", ["column", "stock", "felt"])
def test_a_swipe_up_reaches_the_guide_and_one_down_comes_back_with_no_move(tab, where):
    table = tab("index.html?deal=2", PHONE, touch=True)
    stock = table.centre("draw")
    start = {"column": fitting_card(table), "stock": stock, "felt": (20, stock[1])}[where]
    assert table.swipe(start, -110) > 50
    table.page.evaluate("scrollTo({ top: 150, behavior: 'instant' })")
    table.page.wait_for_selector("html[data-pans]")
    assert table.swipe(fitting_card(table), 130) < 100
    assert table.game.moves == ""


def test_the_wheel_steps_through_a_review(table):
    table.play(LOSS)
    table.choose(say.REVIEW, within=table.panel)
    table.has(view="review")
    table.page.mouse.move(300, 300)
    # The first step is from the summary to the first turn.
    for notch, moves in ((100, 0), (100, 1), (100, 2), (-100, 1)):
        table.page.mouse.wheel(0, notch)
        table.has(moves=LOSS[:moves])
    assert table.page.evaluate("scrollY") == 0
