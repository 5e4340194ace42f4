"""On every screen, at the smallest sizes and with large text, nothing is cut off or overlaps."""

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.model.dealing import hole_deal
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.browser.axe import axe_faults
from tests.browser.screens import screens
from tests.browser.table import PHONE
from tests.support import LOSS, WIN, careless_moves
from tools.languages import languages

pytestmark = pytest.mark.slow

SMALL = [(320, 568), (568, 320), (375, 553), (390, 844), (800, 600)]
SIZES = """() => [["#card-34", "::before"], ["#message-text"], ["#undo .icon + span"]].map(
  ([node, part]) => parseFloat(getComputedStyle(document.querySelector(node), part).fontSize),
)"""
EVERY_SIZE = [
    *[(320, 568), (390, 664), (390, 844), (820, 1180)],
    *[(568, 320), (844, 340), (844, 390), (1440, 900)],
]
CHAIN_OF_ELEVEN = "d4d51533311232"
RELABEL = """([code, chain, toGo]) => {
  document.documentElement.lang = code;
  document.getElementById("chain").textContent = chain;
  document.querySelector(".to-go").lastChild.data = toGo;
}"""


def turn_on(table, switch):
    table.menu(say.SETTINGS)
    table.page.check(f"#{switch}")
    table.keys(["Escape"])


def smallest_text(table, selector):
    sizes = "(nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    return min(table.page.locator(selector).evaluate_all(sizes))


@pytest.mark.parametrize(
    "switches",
    [(), ("left_handed",), ("large_print",), ("large_print", "left_handed")],
    ids="+".join,
)
def test_ranks_are_whole_and_a_long_chains_badge_covers_nothing(tab, switches):
    table = tab("fullscreen.html?deal=1&rules=easy", touch=True)
    for switch in switches:
        turn_on(table, switch)
    table.play(CHAIN_OF_ELEVEN)
    expect(table.page.locator("#chain")).to_have_text("Chain 11")
    assert table.faults(EVERY_SIZE, [""]) == []


@pytest.mark.parametrize(
    "switches", [("large_print",), ("large_print", "left_handed")], ids="+".join
)
def test_the_badge_and_the_count_keep_clear_of_the_cards_in_every_language(visitor, switches):
    table = visitor((320, 568)).open("fullscreen.html?deal=1&rules=easy")
    for switch in switches:
        turn_on(table, switch)
    table.play(CHAIN_OF_ELEVEN)
    faults = []
    for language in languages():
        with language.spoken():
            words = [language.code, say.CHAIN_OF.format(chain=22), say.TO_GO]
        table.page.evaluate(RELABEL, words)
        faults += [f"{words}, {fault}" for fault in table.faults([(320, 568), (568, 320)], [""])]
    assert not faults, "\n".join(faults)


def test_the_sound_switch_is_in_reach_during_a_game_and_at_its_win(tab):
    table = tab("fullscreen.html?deal=2&rules=easy", touch=True)
    turn_on(table, "large_print")
    for moves in (WIN[:-1], WIN[-1]):
        table.play(moves)
        for size in EVERY_SIZE:
            table.resize(*size)
            expect(table.page.locator("#sound-switch")).to_be_in_viewport(ratio=1)


def test_large_print_reaches_what_has_gone_and_an_endings_buttons(tab):
    table = tab("fullscreen.html?deal=2&rules=easy", (375, 553), touch=True)
    turn_on(table, "large_print")
    table.play(LOSS)
    table.graded()
    for text in ("", "200%"):
        assert table.faults([(375, 553)], [text]) == []
        assert smallest_text(table, "#panel .button") >= 19
        table.press("#waste")
        expect(table.dialog).to_contain_text(say.WASTE_ROW)
        assert table.faults([(320, 568), (375, 553)], [text]) == []
        assert smallest_text(table, ".ranks :is(td, [scope=col])") >= 20
        assert table.page.locator(".spread .card").first.bounding_box()["width"] >= 44
        table.keys(["Escape"])


def test_a_dialogs_message_covers_nothing(tab):
    table = tab("fullscreen.html?deal=2", touch=True)
    table.give_navigator(clipboard="{ writeText: async () => {} }")
    table.menu(say.SHARE, say.COPY)
    expect(table.page.locator("#sheet-message")).not_to_be_empty()
    assert table.faults(SMALL) == []


@pytest.mark.parametrize("size", [(568, 320), (1440, 900)])
def test_a_dialogs_message_moves_no_control_on_a_wide_screen(tab, size):
    table = tab("fullscreen.html?deal=2", size)
    table.play("d")
    table.press("#heading")
    switch = table.page.locator("#no_undo")
    switch.scroll_into_view_if_needed()
    before = switch.bounding_box()
    switch.check()
    expect(table.page.locator("#sheet-message")).to_be_in_viewport(ratio=1)
    assert switch.bounding_box() == before


def test_a_reviews_chain_reads_across_in_large_print_and_its_words_come_first(tab):
    table = tab("fullscreen.html?deal=1&rules=easy", touch=True)
    turn_on(table, "large_print")
    table.play(CHAIN_OF_ELEVEN)
    table.finish_carelessly()
    table.graded().choose(say.REVIEW, say.FIRST_SLIP, within=table.panel)
    chips = table.idle().page.locator(".plays .chip")
    for size in [(320, 568), (568, 320)]:
        table.resize(*size)
        assert chips.nth(0).bounding_box()["y"] == chips.nth(2).bounding_box()["y"]
        expect(table.page.locator(".plays")).to_be_in_viewport(ratio=0.99)


def test_no_text_is_cut_off_and_nothing_overlaps(tab, page_name):
    table = tab(page_name, touch=True)
    faults = [f"{screen}, {fault}" for screen in screens(table) for fault in table.faults(SMALL)]
    assert not faults, "\n".join(faults)


def test_large_print_is_larger_and_nothing_is_cut_off(tab):
    table = tab("fullscreen.html", (320, 568), touch=True)
    before = table.page.evaluate(SIZES)
    turn_on(table, "large_print")
    assert all(now > 1.3 * was for now, was in zip(table.page.evaluate(SIZES), before, strict=True))
    sizes = [(568, 320), (1100, 700), (390, 664), (320, 568)]
    faults = [
        f"{screen}, {fault}" for screen in screens(table) for fault in table.faults(sizes, [""])
    ]
    assert not faults, "\n".join(faults)


def test_the_tables_text_follows_the_browsers_own_size(tab):
    table = tab("fullscreen.html", (320, 568))
    before = table.page.evaluate(SIZES)
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    _, *after = table.page.evaluate(SIZES)
    assert all(now > 1.3 * was for now, was in zip(after, before[1:], strict=True))


def test_half_a_screen_has_room_to_play_and_to_end(tab):
    table = tab("fullscreen.html?deal=2&rules=easy", touch=True)
    for moves in ("", LOSS):
        table.play(moves)
        for size in [(360, 310), (412, 380)]:
            assert table.idle().faults([size], ["100%"]) == []
            assert table.page.locator("#card-0").bounding_box()["width"] > 28


def test_a_first_win_with_help_is_all_in_view(tab):
    table = tab("fullscreen.html?deal=2&rules=easy", touch=True)
    table.keys("h")
    table.idle().play(WIN)
    expect(table.graded().ending).to_contain_text(say.FIRST_WIN)
    for size in [(390, 664), (360, 640), (375, 553)]:
        table.resize(*size)
        assert table.page.locator(".story").evaluate("(n) => n.scrollHeight - n.clientHeight") <= 1


def test_the_menu_shows_settings_among_unfinished_games(tab):
    table = tab("fullscreen.html", (390, 664), touch=True)
    for deal in (1, 2, 3):
        table.arrive(f"?deal={deal}").keys("d")
    table.menu()
    expect(table.dialog.get_by_role("button", name=say.SETTINGS)).to_be_in_viewport(ratio=1)


def test_a_finished_scorecard_leads_with_its_total_and_keeps_a_name_whole(tab):
    table = tab("fullscreen.html", (360, 640), touch=True)
    holes = [careless_moves(Game(hole_deal(1, hole), EASY)) for hole in range(1, 10)]
    table.arrive(f"?course=1&rules=easy&against={'-'.join(holes)}&by=Wolfeschlegel")
    for moves in holes:
        table.idle().play(moves)
        table.press("#ending-next")
    expect(table.dialog.get_by_role("rowheader", name=say.TOTAL)).to_be_in_viewport(ratio=1)
    assert table.faults([(360, 640)], ["100%"]) == []


@pytest.mark.parametrize(("scheme", "page"), [("light", "index.html"), ("dark", "fullscreen.html")])
def test_axe_finds_nothing_on_any_screen(tab, scheme, page):
    table = tab(page, PHONE, color_scheme=scheme)
    table.page.evaluate("dispatchEvent(new Event('scroll'))")
    faults = {screen: axe_faults(table.idle()) for screen in screens(table)}
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_no_text_is_under_twelve_pixels(tab):
    table = tab("fullscreen.html", (360, 640), touch=True)
    small = """() => [...document.querySelectorAll("#table *, dialog *")]
      .filter((node) => node.checkVisibility() && [...node.childNodes].some((n) => n.data?.trim()))
      .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 11.99)
      .map((node) => node.outerHTML.slice(0, 60))"""
    assert {each for _ in screens(table) for each in table.idle().page.evaluate(small)} == set()


def test_large_print_never_makes_a_card_smaller(tab):
    table = tab("fullscreen.html?deal=2")

    def widths():
        for size in ((844, 340), (568, 320), (320, 568), (390, 664)):
            table.resize(*size)
            yield table.page.locator("#card-0").bounding_box()["width"]

    before = list(widths())
    turn_on(table, "large_print")
    assert [round(max(now, was) - now) for now, was in zip(widths(), before, strict=True)] == [
        0
    ] * 4
