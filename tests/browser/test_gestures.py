"""Drags, flicks, double taps, other keyboards, and the browser's Back."""

from itertools import count, pairwise

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.browser.table import PHONE
from tests.support import LOSS, WIN

FITS, MISFITS = "AC", "6S"
"""Uncovered in deal 2, in columns 3 and 1."""


class Pointer:
    """A finger, a pen or a mouse, whose every event says when it happened."""

    def __init__(self, table, kind):
        self.table, self.kind = table, kind
        self.devtools = table.page.context.new_cdp_session(table.page)
        self.time = table.page.evaluate("Date.now()") / 1000

    def send(self, step, point, after=0.02):
        self.time += after
        place, when = {"x": point[0], "y": point[1]}, {"timestamp": self.time}
        if self.kind == "touch":
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[step]
            points = [] if step == "up" else [place]
            self.devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | when
            )
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[step]
            held = {"button": "left", "buttons": 1, "clickCount": 1, "pointerType": self.kind}
            self.devtools.send("Input.dispatchMouseEvent", {"type": kind} | place | held | when)

    def drag(self, *points, rest=0.3, release=True):
        self.send("down", points[0], after=1)
        for (x, y), (to_x, to_y) in pairwise(points):
            for step in range(1, 5):
                self.send("move", (x + (to_x - x) * step / 4, y + (to_y - y) * step / 4))
        if release:
            self.send("up", points[-1], after=rest)

    def tap(self, point, times=1):
        for time in range(times):
            self.send("down", point, after=0.15 if time else 1)
            self.send("up", point)


def middle(table, selector):
    node = table.page.locator(selector) if isinstance(selector, str) else selector
    node.scroll_into_view_if_needed()
    box = node.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def card(table, code):
    return middle(table, f'[data-card="{code}"]')


def between(one, other, share):
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


@pytest.fixture
def phone(tab):
    return tab("index.html?deal=2", PHONE, touch=True)


@pytest.mark.parametrize("kind", ["mouse", "touch", "pen"])
def test_a_card_follows_the_pointer_and_plays_only_if_it_is_meant_to(tab, page_name, kind):
    table = tab(f"{page_name}?deal=2", PHONE, touch=kind == "touch")
    pointer, home, waste = Pointer(table, kind), card(table, FITS), middle(table, "#waste")
    grabbed = home[0] - 15, home[1] + 20
    pointer.drag(grabbed, (grabbed[0] + 40, grabbed[1] + 60), release=False)
    table.page.evaluate("new Promise(requestAnimationFrame)")
    assert card(table, FITS) == pytest.approx((home[0] + 40, home[1] + 60), abs=1)
    pointer.send("move", grabbed)
    pointer.send("up", grabbed, after=0.3)
    assert (card(table, FITS), table.game.moves) == (home, ""), "brought back"

    misfit = card(table, MISFITS)
    pointer.drag(misfit, waste)
    expect(table.message).to_contain_text("doesn’t fit")
    assert card(table, MISFITS) == misfit
    pointer.drag(home, (home[0] - 100, home[1] - 60))
    table.has(moves="")

    pointer.drag(home, between(home, waste, 0.6))
    table.has(moves="3")
    table.keys("u")
    pointer.drag(home, between(home, waste, 0.25), rest=0.005)
    table.has(moves="3")
    assert table.page.evaluate("scrollY") == 0


@pytest.mark.parametrize(("pile", "move"), [(f'[data-card="{FITS}"]', "3"), ("#move-d", "d")])
def test_the_tap_after_a_flick_counts(tab, page_name, pile, move):
    phone = tab(f"{page_name}?deal=2", PHONE, touch=True)
    finger, undo = Pointer(phone, "touch"), phone.centre("undo")
    finger.drag(middle(phone, pile), middle(phone, "#waste"), rest=0.005)
    phone.has(moves=move)
    finger.send("down", undo, after=0.2)
    finger.send("up", undo)
    phone.has(moves="")


def test_a_tap_that_slides_is_a_tap(phone):
    finger = Pointer(phone, "touch")
    for x, y in (card(phone, FITS), phone.centre("draw")):
        finger.drag((x, y), (x, y - 18))
    phone.has(moves="3d")


def test_quick_taps_on_cards_the_stock_and_undo_all_count(phone):
    finger = Pointer(phone, "touch")
    finger.tap(phone.centre("draw"), times=4)
    finger.tap(phone.centre("undo"), times=3)
    phone.has(moves="d")


def double_tap(table, control):
    Pointer(table, "touch").tap(middle(table, control), times=2)


def test_a_double_tap_on_clear_statistics_leaves_the_question_open(phone):
    phone.play(WIN)
    phone.menu("Statistics")
    phone.choose(say.MORE_FIGURES)
    double_tap(phone, phone.dialog.get_by_role("button", name=say.CLEAR_STATISTICS))
    expect(phone.dialog.get_by_role("heading")).to_have_text(say.CLEAR_QUESTION)
    phone.keys(["Escape"])
    assert phone.figure("Games") == "1"


def test_a_double_tap_is_one_action_whatever_comes_to_lie_under_it(phone):
    phone.play("d" * 15)
    double_tap(phone, "#menu")
    expect(phone.dialog).to_be_visible()
    double_tap(phone, "#sheet-close")
    phone.has(moves="d" * 15)
    phone.keys("c")
    double_tap(phone, phone.page.get_by_role("button", name=say.TAKE_ME_BACK))
    expect(phone.message).to_contain_text("wins")

    phone.finish_carelessly()
    ended = phone.game
    phone.choose(say.REVIEW, within=phone.panel)
    phone.press("[data-command=watch_best]")
    double_tap(phone, "#done")
    phone.has(view="review")
    double_tap(phone, "#done")
    assert (phone.game, phone.dialog.is_visible()) == (ended, False)

    phone.resize(844, 390)
    double_tap(phone, "#ending-next")
    assert phone.idle().game.moves == ""
    phone.play("d")
    double_tap(phone, phone.button("new"))
    expect(phone.page.get_by_role("button", name=say.BACK_TO_IT)).to_be_visible()


def test_a_program_may_press_one_button_again_after_any_other_action(table):
    for _ in range(3):
        table.keys("d")
        table.page.mouse.click(*table.centre("reset"))
        table.has(moves="")


def test_hammering_on_the_stock_stops_at_the_ending(phone):
    stuck = next(n for n in count(1) if not Game(n, EASY, "d" * 16).position.legal_moves)
    phone.arrive(f"?deal={stuck}")
    Pointer(phone, "touch").tap(phone.centre("draw"), times=22)
    phone.has(deal=stuck, status="lost", view="play")
    expect(phone.dialog).to_be_hidden()


def test_enter_twice_on_got_it_draws_nothing(table):
    table.page.get_by_role("button", name=say.GOT_IT).focus()
    devtools, now = (
        table.page.context.new_cdp_session(table.page),
        table.page.evaluate("Date.now()"),
    )
    for press in range(2):
        for kind in ("keyDown", "keyUp"):
            key = {"key": "Enter", "text": "\r", "timestamp": now / 1000 + 0.15 * press}
            devtools.send("Input.dispatchKeyEvent", {"type": kind} | key)
    expect(table.button("draw")).to_be_focused()
    table.has(moves="")


def test_enter_on_one_button_and_at_once_on_another_presses_both(table):
    for name in ("3", "draw", "undo", "draw", "reset", "3"):
        table.button(name).press("Enter")
    table.has(moves="3")
    assert table.figure("Given up") == "1"


def test_after_a_win_tab_passes_the_empty_piles_by(table):
    table.play(WIN)
    table.page.locator("#full-screen").focus()
    table.keys(["Tab"])
    expect(table.ending.locator(":focus")).to_be_visible()


def test_no_control_moves_when_a_message_comes_into_the_dialog(phone):
    phone.play("d")
    phone.press("#heading")
    before = phone.page.locator("#no_undo").bounding_box()
    phone.page.check("#no_undo")
    expect(phone.page.locator("#sheet-message")).to_have_text(say.FOR_NEXT_DEAL)
    assert phone.page.locator("#no_undo").bounding_box() == before


def test_space_always_has_a_control_to_press_and_never_scrolls(table):
    table.play(LOSS[:-1])
    table.button(LOSS[-1]).focus()
    table.keys(["Space"])
    expect(table.page.locator("#ending .primary:focus-visible")).to_be_visible()
    table.keys(["m"])
    expect(table.dialog.locator("button:focus-visible")).to_be_visible()
    table.keys(["Space", "Space", "PageDown"])
    assert table.page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 0


def test_undo_and_redo_by_the_usual_chords(table):
    table.play("ddd")
    for keys, moves in (
        (["Control+z", "Meta+z"], "d"),
        (["Control+y"], "dd"),
        (["Meta+Shift+Z"], "ddd"),
        (["Control+z", "Control+Shift+Z"], "ddd"),
    ):
        table.keys(keys)
        table.has(moves=moves)


def test_shortcuts_on_french_russian_and_dvorak_keyboards(table):
    for key, code, control, moves in (
        ('"', "Digit3", False, "3"),
        ("в", "KeyD", False, "3d"),
        ("я", "KeyZ", True, "3"),
        ("e", "KeyD", False, "3"),
        ("d", "KeyH", False, "3d"),
    ):
        event = {"key": key, "code": code, "ctrlKey": control}
        table.page.dispatch_event("body", "keydown", event)
        table.has(moves=moves)
    assert table.page.evaluate("golfTable.keyOf({ key: 'é', code: 'Digit2' })") == "2"


@pytest.mark.slow
def test_back_closes_a_dialog_then_a_review_and_only_then_leaves(visitor, page_name):
    table = visitor().go("notices.txt").open(f"{page_name}?deal=2")
    table.menu("Settings")
    table.page.go_back()
    expect(table.dialog).to_be_hidden()
    table.play(LOSS)
    table.choose(say.REVIEW, within=table.panel)
    table.has(view="review")
    table.press("#waste")
    entries = table.page.evaluate("navigation.entries().map(({ key }) => key)")
    table.page.go_back()
    expect(table.dialog).to_be_hidden()
    table.has(view="review")
    # Chrome would skip an entry that was pushed after Back, with no gesture.
    assert table.page.evaluate("navigation.entries().map(({ key }) => key)") == entries
    table.page.go_back()
    table.has(view="play", moves=LOSS)
    table.menu("Close")
    table.page.evaluate("history.back()")
    table.page.wait_for_url("**/notices.txt")


@pytest.mark.slow
def test_back_and_bookmarks_show_the_game_in_hand(visitor):
    table = visitor((1200, 480)).open("index.html?deal=2")
    assert table.page.url == table.address + "index.html"
    table.press("#full-screen")
    table.page.wait_for_url("**/fullscreen.html")
    table.until("data-ready").keys("n")
    table.idle().keys("dd")
    game = table.game
    table.page.go_back()
    table.until("data-ready").has(deal=game.deal, moves="dd")
    table.node.get_by_role("link", name=say.HOW_TO_PLAY).click()
    expect(table.page.locator("#how")).to_be_in_viewport()
    question = table.page.locator("details", has=table.page.locator("a[href^='#']")).first
    question.locator("summary").click()
    question.get_by_role("link").first.click()
    expect(question).not_to_be_in_viewport()
    table.page.go_back()
    expect(question).to_be_in_viewport()
    table.page.go_back()
    expect(table.button("draw")).to_be_in_viewport()
    table.open("index.html#guide").reload()
    expect(table.button("draw")).to_be_in_viewport()
    assert table.game == game


def test_forced_dark_mode_leaves_the_cards_alone(table):
    table.menu(say.SETTINGS, say.MORE)
    table.press("#scheme-light")
    table.keys(["Escape"])
    # A patch of bare card. Edges and shadows can be drawn a shade apart from one frame to the next.
    card = table.page.locator("#card-34").bounding_box()
    patch = {"x": card["x"] + 0.6 * card["width"], "y": card["y"] + 4, "width": 2, "height": 2}
    expect(table.dialog).to_be_hidden()
    before = table.page.screenshot(clip=patch)
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    table.page.emulate_media(color_scheme="dark")
    after = table.page.screenshot(clip=patch)
    devtools.send("Emulation.setAutoDarkModeOverride", {})
    assert after == before


@pytest.mark.parametrize(("kind", "moves"), [("touch", "d"), ("mouse", "dd")])
def test_only_a_finger_bounces_and_its_bounce_is_no_second_draw(phone, kind, moves):
    pointer, (x, y) = Pointer(phone, kind), phone.centre("draw")
    pointer.tap((x, y))
    pointer.send("down", (x + 3, y), after=0.03)
    pointer.send("up", (x + 3, y))
    phone.play("")
    phone.has(moves=moves)


def test_a_thumb_that_rests_on_the_stock_draws_nothing(phone):
    finger, thumb, fits = Pointer(phone, "touch"), phone.centre("draw"), card(phone, FITS)
    both = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate((thumb, fits))]
    for after, kind, points in (
        (0, "Start", both[:1]),
        (5, "Start", both),
        (5.1, "End", both[1:]),
        (6, "End", []),
    ):
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": finger.time + after}
        finger.devtools.send("Input.dispatchTouchEvent", event)
    phone.has(moves="3")


def test_a_drag_up_to_the_waste_plays_and_does_not_scroll(tab):
    table = tab("index.html?deal=241", (667, 375), touch=True)
    Pointer(table, "touch").drag(table.centre("draw"), middle(table, "#waste"))
    table.has(moves="d")
    assert table.page.evaluate("scrollY") == 0


def test_escape_in_the_middle_of_composing_ends_only_the_composition(table):
    table.menu(say.SHARE)
    table.page.dispatch_event("#name", "keydown", {"key": "Escape", "isComposing": True})
    expect(table.dialog).to_be_visible()
