"""The table among what it doesn't control: the browser's bar, its age, and a host's additions."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.table import PHONE
from tests.support import WIN

STYLES = Path(__file__).parents[2] / "css"
BAR_MATCHES_TABLE = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const asHex = (fillStyle) => Object.assign(pen, { fillStyle }).fillStyle;
  const bar = document.querySelector("meta[name=theme-color]").content;
  const table = document.getElementById("table");
  return table && asHex(bar) === asHex(getComputedStyle(table).backgroundColor);
}"""
PLACES_WITH_AND_WITHOUT_REGISTERED_PROPERTIES = """() => {
  const places = () => [...document.querySelectorAll("#table .layout *")].flatMap((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x, y, width, height, Number(getComputedStyle(node).zIndex) || 0];
  });
  const [sheet] = document.styleSheets;
  const registered = [...sheet.cssRules].filter((rule) => rule instanceof CSSPropertyRule);
  const before = places();
  for (const rule of registered) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
  const after = places();
  for (const rule of registered) sheet.insertRule(rule.cssText, sheet.cssRules.length);
  return [registered.length, before, after];
}"""
# At least one of Chrome 112, Firefox 113 and Safari 16.4 lacks each of these, and a layout that
# relied on one would break there. What only adds polish, such as `text-wrap`, is not listed.
TOO_NEW = re.compile(
    r"""
      &                                                    # nesting
    | :(has|dir|state)\( | :(popover-open|user-valid|user-invalid)
    | @(scope|starting-style) | @container[^{]*style\(
    | \b(light-dark|round|mod|rem|abs|sign|pow|sqrt|anchor|calc-size)\(
    | \(from\ (var|\#)                                     # relative colours
    | \b(safe\ center|subgrid|field-sizing|anchor-name)
    | \d(lh|rlh|cap|rch|rex)\b
    """,
    re.VERBOSE,
)
# The page's policy forbids a style attribute, so a script has to place the badge.
PLACE_BADGE = """(badge) => {
  badge.style.cssText =
    "position: fixed; right: 0; bottom: 0; width: 200px; height: 70px; z-index: 2147483647";
}"""

TAKES_A_TAP = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_the_browsers_bar_has_the_tables_colour_in_light_and_dark(table):
    table.page.wait_for_function(BAR_MATCHES_TABLE)
    table.page.emulate_media(color_scheme="dark")
    table.page.wait_for_function(BAR_MATCHES_TABLE)
    table.menu(say.SETTINGS, say.MORE)
    for setting, choice in (("theme", "wine"), ("scheme", "light")):
        table.press(f"#{setting}-{choice}")
        table.until(f"data-{setting}={choice}").page.wait_for_function(BAR_MATCHES_TABLE)


def test_the_browsers_bar_has_the_tables_colour_before_python_has_started(visitor):
    table = visitor(color_scheme="dark", service_workers="block").open()
    table.menu(say.SETTINGS)
    table.press("#theme-wine")
    table.until("data-theme=wine").keys(["Escape"])
    table.page.route("**/main.py", lambda _: None)
    table.go("fullscreen.html").until("data-theme=wine")
    table.page.wait_for_function(BAR_MATCHES_TABLE)
    expect(table.page.locator("html[data-ready]")).to_have_count(0)


@pytest.mark.parametrize("moves", ["", WIN[:12], WIN], ids=["dealt", "playing", "won"])
def test_the_cards_lie_in_the_same_places_in_a_browser_that_cannot_register_properties(
    table, moves
):
    table.play(moves)
    for size in (PHONE, (844, 390), (1440, 900)):
        table.idle().resize(*size)
        removed, before, after = table.page.evaluate(PLACES_WITH_AND_WITHOUT_REGISTERED_PROPERTIES)
        assert removed
        assert after == pytest.approx(before, abs=0.1)


def test_the_styles_need_nothing_that_the_oldest_browsers_lack():
    found = [
        f"{sheet.name}: {match[0]}"
        for sheet in STYLES.glob("*.css")
        for match in TOO_NEW.finditer(re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text("utf-8")))
    ]
    assert found == []


def test_the_toolbar_takes_its_taps_under_a_badge_that_the_host_adds(visitor, host, page_name):
    host.add_to_pages('<iframe class="badge"></iframe><div><a class="badge"></a></div>')
    table = visitor(PHONE).go(page_name)
    for badge in table.page.locator(".badge").all():
        badge.evaluate(PLACE_BADGE)
    for size in (PHONE, (844, 390)):
        table.resize(*size)
        assert table.page.locator("#menu").evaluate(TAKES_A_TAP)
