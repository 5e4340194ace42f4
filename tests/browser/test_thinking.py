"""When the page thinks ahead, and when it leaves the processor alone."""

import pytest
from playwright.sync_api import expect

from golf.analysis.caddie import play_out
from golf.analysis.work import finish
from tests.browser.table import CLICK_ALL
from tests.support import LOSS

LONGER_THAN_A_REST = 600
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (!hidden) delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SLICES_IN = """async (time) => {
  const { postMessage } = MessagePort.prototype;
  let slices = 0;
  MessagePort.prototype.postMessage = function (...values) {
    slices++;
    postMessage.apply(this, values);
  };
  await new Promise((resolve) => setTimeout(resolve, time));
  MessagePort.prototype.postMessage = postMessage;
  return slices;
}"""


def is_busy(table):
    return table.python("controller.session.jobs.busy")


def slices_in_a_while(table):
    return table.page.evaluate(SLICES_IN, LONGER_THAN_A_REST)


def think_it_through(table):
    for _ in range(600):
        if not is_busy(table):
            return
        table.page.wait_for_timeout(100)
    pytest.fail("The thinking never ends.")


def test_after_a_pause_the_table_is_idle_and_a_hint_comes_with_its_click(table):
    table.play("d")
    think_it_through(table)
    assert slices_in_a_while(table) == 0
    expect(table.page.locator("[data-hinted], [data-step], [data-thinking]")).to_have_count(0)
    hinted = "(button) => (button.click(), document.querySelectorAll('[data-hinted]').length)"
    assert table.button("hint").evaluate(hinted) == 1


@pytest.mark.parametrize("reason", ["hidden", "touched"])
def test_thinking_waits_for_a_hidden_page_and_for_a_finger(table, reason):
    def hold(on):
        if reason == "hidden":
            table.page.evaluate(HIDE, on)
        else:
            (table.page.mouse.down if on else table.page.mouse.up)()

    hold(True)
    table.page.evaluate(CLICK_ALL, "d")
    assert (slices_in_a_while(table), is_busy(table)) == (0, True)
    hold(False)
    think_it_through(table)


def test_a_whole_ending_carries_the_caddies_strokes_until_it_is_undone(table):
    start = table.game.position
    table.play(LOSS)
    table.has(caddie=start.after(finish(play_out(start))).cards_left)
    table.press(table.button("undo"))
    expect(table.page.locator("[data-caddie]")).to_have_count(0)
