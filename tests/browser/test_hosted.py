"""A host's own build, and the game inside another site's page."""

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.tour.state import opening_hand
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.browser.table import CLICK_ALL, LAYOUT_FAULTS, PAUSE
from tests.hosts import Blog
from tests.support import WIN, careless_moves

pytestmark = pytest.mark.slow

TITLE = "Tom & <b>Jo's</b> “Golf” ⛳ " + "and a very long name " * 8 + "W" * 30
BLOCKED = """if (top !== window) Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); },
})"""


@pytest.fixture
def blog():
    with Blog() as blog:
        yield blog


def test_a_hosts_name_rules_and_link_hold_before_python_and_after(visitor, hosts):
    host = hosts(
        title=TITLE, rules="hard", home="https://www.club.example/", fault="stalls", faulty=".wasm"
    )
    table = visitor((320, 568), host.address).go("fullscreen.html")
    expect(table.page.locator("#title")).to_have_text(TITLE)
    first = table.game
    assert first.is_same_deal(opening_hand(HARD).game)
    host.released.set()
    assert (table.until("data-ready").game, table.page.title()) == (first, TITLE)
    expect(table.page.locator("#title")).to_have_text(TITLE)
    expect(table.page.get_by_role("link", name="club.example")).to_be_visible()
    assert table.page.evaluate(LAYOUT_FAULTS, "100%") == []
    table.finish_carelessly()
    table.graded().choose(say.SHARE, within=table.panel)
    expect(table.page.locator("#sendable")).to_contain_text(TITLE)


def test_two_builds_on_one_origin_share_a_save_and_both_play_offline(visitor, host, hosts):
    other = hosts(title="The other")
    other.deploy_next_version()
    host.files |= {f"other/{name}": content for name, content in other.files.items()}
    table = visitor().open("?deal=2").until("data-offline")
    table.play("d")
    table.open("other/").until("data-offline")
    table.open().until("data-offline")
    host.stop()
    for path, title in (("other/", "The other"), ("", say.NAME)):
        table.open(path).has(deal=2, moves="d")
        expect(table.page.locator("#title")).to_have_text(title)


def framed(visitor, hosts, blog, page_name="fullscreen.html", size=(320, 420), **options):
    host = hosts(embed=(blog.origin,))
    table = visitor((700, 600), host.address, **options)
    table.page.goto(blog.framing(f"{host.address}{page_name}?deal=2&rules=easy", size))
    frame = table.page.frames[1]
    frame.wait_for_selector("html[data-ready]", state="attached")
    return table, frame


def choose_from_menu(frame, *names):
    for button in (frame.locator("#menu"), *(frame.get_by_role("button", name=n) for n in names)):
        frame.evaluate(PAUSE)
        button.click()


def start_a_round(frame):
    choose_from_menu(frame, say.ROUNDS, say.START_ROUND)
    frame.wait_for_selector("[data-table]:not([data-deal='2'])")


def test_a_frame_leaves_the_page_around_it_alone(visitor, hosts, blog, page_name):
    table, frame = framed(visitor, hosts, blog, page_name, has_touch=True)
    page, entries = table.page, table.page.evaluate("history.length")
    page.keyboard.type("dm")
    expect(page.locator("input")).to_have_value("dm")
    assert frame.evaluate(LAYOUT_FAULTS, "100%") == []

    for move in WIN:
        frame.click(f"#move-{move}")
    frame.wait_for_selector("[data-caddie]")
    expect(frame.locator("#panel")).to_contain_text(say.FRAME_FORGETS)
    assert frame.evaluate(LAYOUT_FAULTS, "100%") == []
    frame.get_by_role("button", name=say.REVIEW).click()
    frame.wait_for_selector("[data-view=review]")
    assert frame.evaluate(LAYOUT_FAULTS, "100%") == []
    assert page.evaluate("[history.length, scrollY]") == [entries, 0]

    # Last, since a page glides on for a moment. Over a review, the wheel would step through it.
    page.mouse.move(150, 60)
    page.mouse.wheel(0, 40)
    page.wait_for_function("scrollY === 40")
    column = frame.locator("#move-4").bounding_box()
    assert table.swipe((column["x"] + 10, column["y"] + column["height"] - 10), -60) > 40


@pytest.mark.parametrize("script", [None, BLOCKED], ids=["kept apart", "blocked"])
def test_a_frame_offers_to_go_on_with_its_game_in_a_tab(visitor, hosts, blog, script):
    table, frame = framed(visitor, hosts, blog, script=script)
    offer = frame.locator("#alert").get_by_role("button", name=say.OWN_TAB)
    frame.click("#move-3")
    frame.wait_for_selector("#own-tab[href$='played=3']")
    with table.page.context.expect_page() as opened:
        (offer if script else frame.get_by_role("link", name=say.OWN_TAB)).click()
    opened.value.wait_for_selector(
        "html[data-ready] [data-deal='2'][data-moves='3'][data-view=play]"
    )
    frame.click("#move-d")
    expect(frame.locator("[data-table]")).to_have_attribute("data-moves", "3d")
    expect(frame.locator("#alert")).to_be_hidden()


def test_a_round_and_its_ending_go_along_to_a_tab_that_has_a_save_of_its_own(visitor, hosts, blog):
    # In a lower frame the ending takes the place of the bar, which has the link.
    table, frame = framed(visitor, hosts, blog, size=(320, 568), script=BLOCKED)
    frame.click("#alert .primary")
    table.another_tab().open("?deal=9").play("d")
    start_a_round(frame)
    game = Game(int(frame.get_attribute("[data-table]", "data-deal")), EASY)
    frame.evaluate(CLICK_ALL, moves := careless_moves(game))
    frame.wait_for_selector("[data-caddie]")
    with table.page.context.expect_page() as opened:
        frame.get_by_role("link", name=say.OWN_TAB).click()
    opened.value.wait_for_selector(f"html[data-ready] [data-moves='{moves}'][data-view=play]")
    expect(opened.value.locator("#ending-next")).to_have_text(say.NEXT_HOLE)
    assert opened.value.url == table.address + "index.html"


@pytest.mark.parametrize("embed", [(), ("https://blog.example",)])
def test_no_other_origin_can_frame_it(visitor, hosts, blog, embed):
    table = visitor()
    table.expected_errors = "frame-ancestors"
    with table.page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        table.page.goto(blog.framing(hosts(embed=embed).address))
    assert table.page.frames[1].locator("[data-table]").count() == 0


def test_a_round_goes_along_to_another_language_where_nothing_can_be_saved(visitor, hosts, blog):
    _, frame = framed(visitor, hosts, blog, script=BLOCKED)
    frame.click("#alert .primary")
    start_a_round(frame)
    frame.evaluate(CLICK_ALL, "d")
    choose_from_menu(frame, say.SETTINGS)
    deal = frame.get_attribute("[data-table]", "data-deal")
    frame.get_by_role("link", name="Deutsch").click()
    frame.wait_for_selector(f"html[lang=de][data-ready] [data-deal='{deal}'][data-moves=d]")
    expect(frame.locator("#title")).to_contain_text("9")
