"""Small screens, thumbs, keyboards and screen readers."""

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.model.settings import CHOICES, COURSE_LOOKS
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.browser.axe import axe_faults
from tests.support import LOSS, WIN

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (1440, 900)]


def boxes(table, selector):
    return table.page.evaluate(
        """(selector) => [...document.querySelectorAll(selector)]
          .filter((node) => node.checkVisibility())
          .map((node) => ({id: node.id || node.innerText,
            ...node.getBoundingClientRect().toJSON()}))""",
        selector,
    )


def assert_fits(table, width, height, margin=0):
    for box in boxes(table, "#table :is(button, a, .card)"):
        assert margin - 1 <= box["left"] <= box["right"] <= width - margin + 1, box
        assert margin - 1 <= box["top"] <= box["bottom"] <= height - margin + 1, box
    assert table.page.evaluate("document.documentElement.scrollWidth") <= width


def assert_ranks_show(table):
    cards = boxes(table, ".cards .card")
    size = table.page.evaluate(
        "parseFloat(getComputedStyle(document.querySelector('.card'), '::before').fontSize)"
    )
    assert size >= 18
    assert all(cards[n + 7]["top"] - cards[n]["top"] >= size for n in range(28))
    for pile in cards[35:37]:
        assert pile["top"] > cards[34]["bottom"] or pile["left"] > cards[34]["right"]


def assert_targets(table, selector):
    for box in boxes(table, selector):
        assert min(box["width"], box["height"]) >= 43.9, box


def test_the_table_fits_every_screen(tab, page_name):
    table = tab(f"{page_name}?deal=2", touch=True)
    for width, height in SIZES:
        table.resize(width, height)
        assert_fits(table, width, height)
        assert_ranks_show(table)
        assert_targets(table, "#table :is(button, a)")


@pytest.mark.slow
def test_the_full_screen_page_never_moves_and_clears_a_notch(visitor):
    table = visitor((390, 844), has_touch=True, is_mobile=True).open("fullscreen.html?deal=2")
    page, devtools = table.page, table.page.context.new_cdp_session(table.page)
    before = boxes(table, ".card, .tools button")
    gesture = {"x": 195, "y": 100, "gestureSourceType": "touch"}
    for distance in (300, -80):
        table.swipe((195, 100), distance)
    devtools.send("Input.synthesizeTapGesture", gesture | {"duration": 900})
    assert page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [0, 1, ""]
    assert boxes(table, ".card, .tools button") == before
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")

    insets = dict.fromkeys(("top", "right", "bottom", "left"), 30)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for width, height in ((390, 844), (390, 760), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(table, width, height, margin=30)


@pytest.mark.slow
def test_the_fullscreen_button_is_there_only_where_it_works(visitor):
    table = visitor().open("fullscreen.html")
    table.page.get_by_role("button", name="Fill the screen").click()
    expect(table.page.locator("html:fullscreen")).to_be_attached()
    iphone = visitor((390, 844), script="delete Document.prototype.fullscreenEnabled")
    iphone.go("fullscreen.html")
    expect(iphone.page.get_by_role("button", name="Fill the screen")).to_have_count(0)
    assert iphone.node.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}


LISTEN = """() => {
  window.said = [];
  window.listener?.disconnect();
  window.listener = new MutationObserver(() => said.push(speech.textContent));
  listener.observe(speech, { childList: true });
}"""


def heard(table, words):
    """The next thing spoken with these words in it, though more may have been said since."""
    take = """(words) => said.splice(0, 1 + said.findIndex((each) => each.includes(words))).pop()"""
    return table.page.wait_for_function(take, arg=words).json_value()


def test_a_whole_game_by_arrows_is_announced_and_keeps_the_focus(table):
    game, at = Game(2, EASY), 0
    table.page.evaluate(LISTEN)
    next_deal = table.page.locator("#ending-next")
    table.keys(["ArrowRight"])
    for move in WIN:
        goal = "1234567d".index(move)
        table.keys(["ArrowRight"] * ((goal - at) % 8) + ["Enter" if goal % 2 else "Space"])
        game, at = game.play(move), goal
        position = game.position
        said = heard(table, f"Waste: {position.waste[-1].name}")
        assert f" left, {len(position.stock)} in the stock" in said
        expect(table.button(move) if position.cards_left else next_deal).to_be_focused()
    assert say.YOU_WIN in said
    table.keys(["Tab", "Shift+Tab", "Enter"])
    expect(table.button("draw")).to_be_focused()
    table.keys("m")
    table.keys(["Escape"])
    expect(table.button("draw")).to_be_focused()


def test_tab_reaches_every_column_and_a_repeat_is_spoken_again(table):
    table.button("1").focus()
    for name in "234567d":
        table.keys(["Tab"])
        expect(table.button(name)).to_be_focused()
    assert "8H" not in table.node.aria_snapshot()
    assert "Behind it: 4 of spades, 2 of diamonds" in table.node.aria_snapshot()
    table.page.evaluate(LISTEN)
    said = []
    for _ in range(2):
        table.keys("1")
        said.append(heard(table, "doesn’t fit"))
    assert said[0] != said[1]
    assert said[0].strip() == said[1].strip()


@pytest.mark.parametrize("size", SIZES[:3])
def test_large_text_forced_colours_and_no_motion(tab, size):
    table = tab("fullscreen.html?deal=2", size, forced_colors="active")
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits(table, *size)
    assert_ranks_show(table)
    expect(table.page.locator('[data-card="QD"]')).to_have_css("color", "rgb(185, 18, 38)")
    table.keys("ddh")
    badge = table.page.locator('[data-step="1"]')
    assert badge.evaluate("(card) => getComputedStyle(card, '::after').content") == '"1"'
    assert table.page.evaluate("document.getAnimations().length") == 0
    table.menu("Settings")
    assert table.page.evaluate(
        "(b = document.getElementById('sheet-body')).scrollWidth <= b.clientWidth"
    )


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_left_handed_table_is_the_mirror_image(tab, size):
    table = tab("fullscreen.html?deal=2", size)
    before = [table.centre(name)[0] for name in ("draw", "undo", "new")]
    table.menu("Settings")
    table.dialog.get_by_label("Left-handed").check()
    table.keys(["Escape"])
    after = [table.centre(name)[0] for name in ("draw", "undo", "new")]
    assert after == pytest.approx([size[0] - x for x in before], abs=1)
    assert table.centre("1") < table.centre("7")
    assert_fits(table, *size)
    table.keys("dd")
    fan = [boxes(table, f'[data-depth="{depth}"]')[0]["left"] for depth in (2, 1, 0)]
    assert fan == sorted(fan), "the waste’s ranks stay in sight"


def show_all_of_the_guide(table):
    table.page.evaluate("dispatchEvent(new Event('scroll'))")


def test_the_guides_cards_stay_inside_their_pictures(table):
    show_all_of_the_guide(table)
    for width in (320, 480, 700, 760, 1440):
        table.resize(width, 800)
        spill = "[...document.querySelectorAll('.hand')].map((n) => n.scrollWidth - n.clientWidth)"
        assert set(table.page.evaluate(spill)) == {0}


def assert_axe_finds_nothing(table):
    assert axe_faults(table) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_faintest_text_keeps_its_contrast_under_the_mouse(tab, scheme):
    table = tab(color_scheme=scheme)
    table.menu()
    table.dialog.locator(".tile small").first.hover()
    assert_axe_finds_nothing(table)
    table.choose("Statistics", "More figures", "Clear statistics")
    table.dialog.locator(".danger").hover()
    assert_axe_finds_nothing(table)


@pytest.mark.slow
def test_axe_finds_nothing_in_any_theme(visitor):
    table = visitor().open("?deal=2")
    table.play(LOSS)
    table.arrive("?deal=0")
    # axe can't judge text on a gradient, so the felt is made plain, in its lighter colour.
    table.node.evaluate("(node) => { node.style.backgroundImage = 'none'; }")
    show_all_of_the_guide(table)
    for scheme in ("light", "dark"):
        # test_scenery.py checks the tables that the Tour earns.
        for theme in sorted({*CHOICES["theme"]} - {*COURSE_LOOKS}):
            table.menu("Settings", say.MORE)
            table.press(f"#scheme-{scheme}")
            table.press(f"#theme-{theme}")
            assert_axe_finds_nothing(table)
            table.choose("Close")
            assert_axe_finds_nothing(table)


def test_the_guide_prints_whole_and_dark_on_white_without_the_table(tab):
    table = tab(color_scheme="dark")
    table.page.emulate_media(media="print")
    table.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    try:
        expect(table.node).to_be_hidden()
        expect(table.page.locator("#guide details p").last).to_be_visible()
        expect(table.page.locator("#guide .lead")).to_have_css("color", "rgb(30, 34, 41)")
        expect(table.page.locator("#guide .card").first).to_have_css("print-color-adjust", "exact")
    finally:
        table.page.emulate_media(media="screen")
        table.page.locator("details").evaluate_all("(all) => all.map((each) => each.open = false)")


def test_cards_and_shared_text_are_kept_from_translators_and_darkeners(table):
    expect(table.page.locator("meta[name=darkreader-lock]")).to_have_count(1)
    table.menu("Share")
    for selector in ("#card-0", ".strip dt", "#sendable", "#guide .card"):
        assert not table.page.locator(selector).first.evaluate("(node) => node.translate")
