"""What the Tour adds to the table: its scenery, the fairway, the rivals and the drive."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import HOLD_PYTHON
from tests.support import WIN

SHORT_PHONE = (390, 664)
PICTURES = {path.name for path in (Path(__file__).parents[2] / "art/tour").iterdir()}
WORDS = "#title, #subtitle, .bar .link .icon, .to-go, #message-text, #menu span"
# The least contrast between a node's colour and any pixel behind it, given a picture without text.
LEAST_CONTRAST = """async ([selector, png]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
  canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
  const linear = (v) => (v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  let least = 21;
  for (const node of document.querySelectorAll(selector)) {
    const { x, y, width, height } = node.getBoundingClientRect();
    if (!width) continue;
    const ink = light(getComputedStyle(node).color.match(/[\\d.]+/g));
    const { data } = canvas.getImageData(x + 4, y + 3, width - 8, height - 6);
    for (let n = 0; n < data.length; n += 4) {
      const behind = light(data.subarray(n));
      least = Math.min(least, Math.max(ink / behind, behind / ink));
    }
  }
  return least;
}"""
LAND_IS_LOADED = """() => {
  const land = getComputedStyle(document.querySelector(".scenery"), "::before").backgroundImage;
  return Object.assign(new Image(), { src: land.match(/url\\("(.*?)"/)[1] }).decode();
}"""
HIDE_WORDS = """(selector) => {
  for (const node of document.querySelectorAll(selector))
    Object.assign(node.style, { webkitTextFillColor: "#0000", stroke: "none", fill: "none" });
  document.querySelector(".daily i").hidden = true;
}"""


@pytest.fixture
def early(visitor):
    """A table whose Python never starts, since none of this may need it."""

    def make(size=SHORT_PHONE, **options):
        table = visitor(size, script=HOLD_PYTHON, service_workers="block", **options)
        return table.go("index.html?deal=2&rules=easy").until("data-settled")

    return make


def show(table, course=None, hole=1, moves="", rivals=()):
    board = {"deal": 2, "rules": "easy", "moves": moves, "atOnce": "", "rivals": rivals}
    place = {"course": course, "hole": hole} if course else None
    shown = json.dumps({"picture": {}, "board": board | {"place": place}})
    table.page.evaluate("(json) => golfTable.show(json)", shown)


def middle(table, selector):
    box = table.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2


def test_each_hole_has_its_own_fairway_and_flag(early):
    table, shapes = early(), set()
    for course, hole in ((1, 1), (1, 2), (2, 1), (9, 18)):
        show(table, course, hole)
        table.has(course=course, hole=hole)
        expect(table.page.locator("#flag")).to_have_text(str(hole))
        shapes.add(table.page.locator("#fairway").get_attribute("d"))
    assert len(shapes) == 4
    show(table)
    expect(table.page.locator("[data-course], [data-hole]")).to_have_count(0)


def test_only_the_course_in_play_is_fetched(early, host):
    table = early()
    with table.page.expect_response("**/pond.svg"):
        show(table, 3)
    asked = {path.rpartition("/")[2] for path in host.asked}
    assert asked & PICTURES <= {"pond.svg", "emblems.svg"}


def test_a_rivals_ball_lies_where_the_players_would(early):
    table = early()
    show(table, 3, moves=WIN[:12], rivals=[{"name": "Frog", "left": 25, "portrait": 3}])
    expect(table.page.locator("#left")).to_have_text("25")
    expect(table.page.locator("[data-rival]")).to_have_text("25")
    assert middle(table, "[data-rival] .ball") == pytest.approx(middle(table, "#ball"), abs=1)
    show(table, 3)
    expect(table.page.locator("[data-rival]")).to_have_count(0)


@pytest.mark.parametrize("left", [0, 35])
def test_seven_friends_on_one_count_can_all_be_read(early, left):
    table = early()
    names = ["<b>", "élise", "Cy", "Di", "Ed", "Flo", "Gus"]
    show(table, rivals=[{"name": name, "left": left, "portrait": None} for name in names])
    expect(table.page.locator(".initial")).to_have_text(list("<ÉCDEFG"))
    assert table.faults([SHORT_PHONE, (320, 568), (844, 390), (1440, 900)], ["100%"]) == []


def test_a_drive_reaches_back_to_where_its_chain_began(early):
    table = early()
    show(table, moves=WIN[:4])
    start = middle(table, "#ball")
    show(table, moves=WIN[:12])
    expect(table.page.locator("#chain")).to_have_text("Chain 8")
    assert table.page.locator("#drive").bounding_box()["x"] == pytest.approx(start, abs=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", [SHORT_PHONE, (1024, 600)])
def test_words_keep_their_contrast_on_every_course(early, scheme, size):
    table = early(size, color_scheme=scheme)
    table.page.evaluate(HIDE_WORDS, WORDS)
    for course in range(1, 10):
        for hole in (1, 10):
            show(table, course, hole)
            table.page.evaluate(LAND_IS_LOADED)
            picture = base64.b64encode(table.page.screenshot()).decode()
            assert table.page.evaluate(LEAST_CONTRAST, [WORDS, picture]) >= 4.5, (course, hole)
