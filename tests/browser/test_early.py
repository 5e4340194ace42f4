"""The table before Python has loaded."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.table.lesson import lesson
from golf.app.tour.state import opening_hand
from golf.engine.deals import LAST_DEAL
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.browser.table import HOLD_PYTHON, LAYOUT_FAULTS, NETWORK_ERRORS
from tests.support import LOSS, WIN, best_moves

# Some of a tap is painted a frame later.
LOOK = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => ({
  cards: [...document.querySelectorAll(".cards .card")]
    .map((card) => [card.dataset.card, card.dataset.pile, card.getBoundingClientRect().toJSON()]),
  words: ["title", "subtitle", "left", "stock", "chain", "message-text"]
    .map((id) => document.getElementById(id).textContent),
}))"""
FIRST_FRAME = """requestAnimationFrame(function look() {
  if (!document.getElementById("speech")) return requestAnimationFrame(look);
  window.firstFrame = document.querySelectorAll("[data-card]").length;
});"""


@pytest.fixture
def early(visitor):
    return visitor(script=HOLD_PYTHON + FIRST_FRAME)


def start_python(table):
    table.page.evaluate("release()")
    return table.until("data-ready")


def hands_over_with_no_jump(table):
    before = table.page.evaluate(LOOK)
    start_python(table)
    assert table.page.evaluate(LOOK) == before


def test_any_presses_come_to_what_the_engine_makes_of_them(early):
    """tests/scripts/ holds the rules to the engine. This is the way from a key to the page."""
    dice = Random(1)
    for rules in RULES.values():
        game, keys, expected = Game(dice.randint(1, LAST_DEAL), rules), [], []
        while legal := game.position.legal_moves:
            keys.append(dice.choice(legal * 3 + "1234567"))
            game = game.play(keys[-1]) if keys[-1] in legal else game
            expected.append([game.moves, str(game.position.waste[-1]), game.position.cards_left])
        seen = early.go(f"?deal={game.deal}&rules={rules.name}").page.evaluate(
            """async (keys) => {
              const seen = [];
              for (const key of keys) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
                const waste = document.querySelector('[data-depth="0"]').dataset.card;
                seen.push([table.dataset.moves, waste, Number(left.textContent)]);
              }
              return seen;
            }""",
            keys,
        )
        assert seen == expected
        expect(early.panel).to_contain_text(say.CARDS_LEFT(game.position.cards_left))


def test_a_newcomer_plays_a_gentle_deal_from_the_first_frame(early, page_name):
    game = early.go(page_name).game
    assert game.is_same_deal(opening_hand(EASY).game)
    assert early.page.wait_for_function("() => window.firstFrame").json_value() == 36
    expect(early.message).to_have_text(lesson(game))
    assert early.go(page_name).game == game, "a reload deals nothing new"
    moves = game.position.picks[0] + "d"
    early.play(moves, "mouse")
    hands_over_with_no_jump(early)
    assert early.game == game.play(moves)
    early.keys("uu")
    early.has(moves="")


def test_a_newcomer_is_on_the_first_hole_before_python_and_early_moves_count_for_it(early):
    expect(early.go().page.locator('[data-course="1"][data-hole="1"]')).to_be_visible()
    first, *rest = best_moves(early.game)
    early.play(first)
    start_python(early).has(moves=first)
    early.play(rest)
    early.graded().press("#ending-next")
    expect(early.page.locator('[data-course="1"][data-hole="2"]')).to_be_visible()
    early.press("#heading")
    early.press("#course-1")
    expect(early.dialog.locator("[data-won]")).to_have_id("hole-1")


@pytest.mark.slow
def test_early_moves_by_a_link_outlast_reloads_and_count_once(early):
    early.go("?deal=2&rules=easy").play(WIN[:3])
    early.page.reload()
    early.has(moves=WIN[:3])
    early.play(WIN[3:5])
    hands_over_with_no_jump(early)
    early.go().has(deal=2, moves=WIN[:5])
    early.play(WIN[5:])
    expect(early.panel).to_contain_text(say.TO_SPARE(7))
    expect(early.panel.get_by_role("img")).to_have_accessible_name(say.STARS(3))
    early.has(status="won", stars=3)
    expect(start_python(early).page.locator("#ending-next")).to_be_focused()
    assert "golf.early" not in early.saved()
    start_python(early.go())
    assert early.figure("Games") == "1"


def test_a_return_visit_shows_the_saved_game_as_it_was_left(early):
    start_python(early.go("?daily")).keys("dd")
    early.menu("Settings")
    early.page.check("#theme-wine")
    early.keys(["Escape"])
    before = early.page.evaluate(LOOK)
    for path in ("", "?daily"):
        assert early.go(path).page.evaluate(LOOK) == before
    expect(early.page.locator("html")).to_have_attribute("data-theme", "wine")
    early.keys("d")
    hands_over_with_no_jump(early)
    early.has(moves="ddd")


@pytest.mark.slow
def test_a_link_to_the_game_on_the_table_goes_on_from_its_early_moves(early):
    start_python(early.go("?course=1"))
    early.go().play("ddd")
    early.go("?course=1").play("d")
    start_python(early).has(moves="dddd")


@pytest.mark.slow
def test_a_save_that_another_release_wrote_last_waits_for_python(early):
    start_python(early.go("?deal=2")).play("d")
    early.go("notices.txt").page.evaluate(
        """localStorage.golf = localStorage.golf.replace('"moves":"d"', '"moves":"dd"')"""
    )
    expect(early.go().message).to_have_text(say.SETTING_UP)
    start_python(early).has(deal=2, moves="dd")


@pytest.mark.slow
def test_damaged_early_moves_and_a_damaged_snapshot_cost_no_game(early):
    start_python(early.go("?deal=2")).play("d")
    for damage in ("[{", '[null, {"deal": 2, "rules": "easy", "moves": "1"}]'):
        early.go("notices.txt").page.evaluate(
            "(text) => { localStorage['golf.early'] = localStorage['golf.snapshot'] = text; }",
            damage,
        )
        start_python(early.go()).has(deal=2, moves="d")


def test_got_it_is_kept(early):
    early.go("?deal=2").page.get_by_role("button", name=say.GOT_IT).click()
    expect(early.message).to_be_empty()
    early.go("?deal=2").play("d")
    expect(early.message).to_be_empty()
    expect(start_python(early).message).to_be_empty()
    assert json.loads(early.saved()["golf"])["settings"]["taught"]


@pytest.mark.slow
def test_undo_looks_off_in_a_game_without_it(early):
    start_python(early.go("?deal=2")).press("#heading")
    early.page.check("#no_undo")
    early.keys(["Escape", "d"])
    expect(early.go().button("undo")).to_have_attribute("aria-disabled", "true")


@pytest.mark.slow
def test_two_tabs_share_their_early_moves(early):
    other = early.go("?deal=2").another_tab().go("?deal=2")
    early.play(WIN[:2])
    other.has(moves=WIN[:2])
    other.play(WIN[2])
    start_python(early).has(moves=WIN[:3])
    early.play(WIN[3])
    other.has(moves=WIN[:4])
    other.play(WIN[4])
    start_python(other).has(moves=WIN[:5])
    early.has(moves=WIN[:5])


@pytest.fixture
def stranded(visitor, host):
    """Someone whose download of Python has failed."""
    host.fault, host.faulty, host.rules = "answers 503", ".wasm", host.rules[:1]
    table = visitor((320, 568))
    table.expected_errors = NETWORK_ERRORS + "|503"
    expect(table.go("?deal=2").page.locator("#failure")).to_be_visible()
    return table


def test_the_failures_notice_covers_nothing_and_can_be_closed(stranded):
    for size in ((844, 340), (568, 320), (320, 568), (1440, 900)):
        stranded.resize(*size)
        assert stranded.page.evaluate(LAYOUT_FAULTS, "100%") == []
    stranded.choose(say.CLOSE, within=stranded.node)
    expect(stranded.page.locator("#failure")).to_be_hidden()
    stranded.press("#menu")
    expect(stranded.page.locator("#retry")).to_be_visible()


def test_a_game_that_ends_while_the_download_has_failed_gives_the_cards_left(stranded):
    stranded.play(LOSS)
    left = say.CARDS_LEFT(Game(2, EASY, LOSS).position.cards_left)
    expect(stranded.panel).to_have_text(f"{left} {say.NEXT_DEAL_WAITS}")
    stranded.has(stars=0)
    assert stranded.page.evaluate(LAYOUT_FAULTS, "100%") == []


@pytest.mark.slow
def test_moves_made_while_the_download_fails_are_there_after_retry(stranded, host):
    table = stranded
    table.play(WIN[:4], "mouse")
    table.press(table.button("undo"))
    expect(table.message).to_have_text(say.NOT_COMING)
    host.fault = None
    table.press("#retry")
    table.until("data-ready").has(deal=2, moves=WIN[:4])


@pytest.mark.slow
def test_early_moves_need_no_storage(visitor):
    blocked = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); };"
    table = visitor(script=HOLD_PYTHON + blocked).go("?deal=2")
    table.play(WIN[:4])
    start_python(table).has(moves=WIN[:4])


def test_what_needs_python_is_plainly_refused_and_a_misfit_is_told_what_fits(early):
    early.go("?deal=2").play("1")
    expect(early.message).to_have_text("The 6 doesn’t fit: the 2 takes an ace or a 3.")
    expect(early.page.locator("#message-button")).to_be_hidden()
    early.play("dd")
    assert early.page.get_attribute("#own-tab", "href").endswith("?deal=2&rules=easy&played=dd")
    early.button("new").click()
    expect(early.message).to_have_text(say.COMING)
    start_python(early).has(deal=2, moves="dd")


def test_a_game_that_only_python_can_deal_says_that_it_is_coming(early):
    expect(early.go("?daily.").message).to_have_text(say.SETTING_UP)
    early.play("d")
    expect(early.page.locator("[data-card]")).to_have_count(0)
    start_python(early).has(moves="")
    expect(early.page.locator("#title")).to_have_text(say.DAILY_DEAL)


def test_full_screen_takes_the_link_along(early):
    early.go("?deal=5&rules=hard").page.click("#full-screen")
    early.page.wait_for_url("**/fullscreen.html?*")
    early.has(deal=5, rules="hard")


@pytest.mark.slow
def test_a_challenge_is_played_before_python_and_keeps_its_rival(early):
    left = Game(2, EASY, LOSS).position.cards_left
    early.go(f"?deal=2&rules=easy&against={LOSS}&by=Sam").play(WIN[:3])
    before = early.page.evaluate(LOOK)
    start_python(early.go()).has(against=left, moves=WIN[:3])
    assert early.page.evaluate(LOOK) == before
