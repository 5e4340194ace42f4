import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.browser.table import DESKTOP, PHONE
from tests.support import LOSS, WIN


@pytest.mark.parametrize("by", ["mouse", "keyboard", "touch"])
def test_whole_games_lost_and_won(tab, page_name, by):
    table = tab(f"{page_name}?deal=2", PHONE if by == "touch" else DESKTOP, touch=by == "touch")
    table.play(LOSS[:-1])
    table.play(LOSS[-1], by)
    table.has(moves=LOSS, status="lost")
    left = table.game.position.cards_left
    expect(table.ending).to_contain_text(f"{left} cards left")
    table.has(stars=0)
    table.press(table.button("reset"))
    table.play(WIN, by)
    table.has(moves=WIN, status="won", stars=3)
    expect(table.ending).to_contain_text(say.YOU_WIN)
    table.choose("Next deal", within=table.panel)
    table.has(moves="", status="playing")
    assert table.page.url.endswith(page_name)
    assert table.game.deal != 2


@pytest.mark.slow
def test_a_return_visit_on_the_other_page_resumes_with_undo_and_redo(visitor):
    table = visitor().open("?deal=2")
    table.keys("3dddu")
    table.page.get_by_role("link", name="Full screen").click()
    table.page.wait_for_url("**/fullscreen.html")
    table.until("data-ready").has(moves="3dd")
    table.button("redo").click()
    table.has(moves="3ddd")
    table.keys("uuuu")
    table.has(moves="")


def test_taps_count_while_cards_are_still_moving(tab):
    table = tab("fullscreen.html?deal=2", PHONE, touch=True, reduced_motion="no-preference")
    table.play(WIN[:30], "touch")
    table.has(moves=WIN[:30])
    table.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    position = table.game.position
    assert table.page.locator(".cards .card").count() == 52
    assert table.page.locator("[data-card]").count() == 52 - len(position.stock)

    def box(card):
        return table.page.locator(f'[data-card="{card}"]').bounding_box()

    for number, cards in enumerate(position.columns, 1):
        boxes = list(map(box, cards))
        for each in boxes:
            assert each["x"] + each["width"] / 2 == pytest.approx(
                table.centre(str(number))[0], abs=1
            )
        assert [each["y"] for each in boxes] == sorted({each["y"] for each in boxes})
    column = table.button("1").bounding_box()
    assert all(box(card)["y"] > column["y"] + column["height"] for card in position.waste)


def test_an_empty_stock_ends_nothing_and_the_last_pick_wins(tab):
    game = Game(34, EASY, "d33d4d3d3d5d654d2dd167221141725d34d67d5d4d67561dd27")
    last_draw = game.moves.rindex("d") + 1
    assert not game.rewound(last_draw).position.stock
    table = tab(f"index.html?deal={game.deal}")
    table.play(game.moves[:last_draw])
    table.button("draw").click()
    expect(table.message).to_have_text("The stock is empty, but a card still fits.")
    table.has(status="playing", moves=game.moves[:last_draw])
    expect(table.ending).to_be_hidden()
    table.play(game.moves[last_draw:])
    table.has(status="won")


@pytest.mark.parametrize("slip", ["new", "reset"])
def test_a_game_can_be_had_back_after_a_slip(table, slip):
    table.play("ddd")
    table.button("undo").click()
    table.button(slip).dblclick()
    table.idle().menu(say.UNFINISHED, "Deal 2")
    table.has(deal=2, moves="dd")


def test_a_double_tap_is_two_draws_and_nothing_else(tab, page_name):
    table = tab(page_name, PHONE, touch=True)
    table.play("dd", "touch")
    table.button("draw").dblclick()
    table.has(moves="dddd")
    assert table.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_covered_card_stands_for_its_column_and_a_refusal_says_why(table):
    covered = table.page.locator('[data-card="KC"]').bounding_box()
    table.page.mouse.click(covered["x"] + 20, covered["y"] + 10)
    table.has(moves="3")
    table.button("1").click()
    expect(table.message).to_have_text("The 6 doesn’t fit: the ace takes a 2 or a king.")
    table.has(moves="3")
    table.keys("u")
    table.play(WIN[:-1])
    empty = str(table.game.position.columns.index(()) + 1)
    table.button(empty).click()
    expect(table.message).to_contain_text(f"Column {empty} is empty")
    table.has(moves=WIN[:-1])


@pytest.mark.parametrize("key", ["Enter", "Space", "d"])
def test_a_held_key_draws_once(table, key):
    table.button("draw").focus()
    for _ in range(5):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    table.has(moves="d")


def test_the_browsers_shortcuts_and_typing_are_left_alone(table):
    table.keys("du")
    table.keys(["Control+r", "Control+d", "Meta+3", "Alt+3"])
    table.page.click("#title")
    table.page.get_by_label("Or play a deal by its number").press_sequentially("3d")
    table.keys(["Enter"])
    expect(table.dialog).to_contain_text("“3d” is not a deal number")
    table.has(deal=2, moves="")


def test_new_rules_wait_for_the_next_deal_which_can_be_typed(table):
    table.play("d")
    table.page.click("#title")
    table.page.fill("#number", " #1,234 ")
    table.page.check("#rules-classic")
    table.page.get_by_label("No undo").check()
    table.has(rules="easy", moves="d")
    table.choose("Play")
    table.has(deal=1234, rules="classic")
    table.keys("du")
    expect(table.message).to_have_text("Undo is off for this game.")


def test_a_link_does_not_lose_the_game_in_hand(table):
    table.play("dd")
    table.arrive("?deal=5&rules=Hard").has(deal=5, rules="hard")
    table.page.get_by_role("button", name="Back to it").click()
    table.has(deal=2, rules="easy", moves="dd")


def test_a_bad_link_is_explained_as_text(table):
    table.play("dd")
    for query, cause in {
        "deal=<b>1": "“<b>1” is not a deal number",
        "deal=" + "1" * 10_000: "1…” is not a deal number",
        "rules=nope": "“nope” is not a rule set",
    }.items():
        table.arrive("?" + query).has(deal=2, moves="dd")
        expect(table.alert).to_contain_text(cause)
        assert table.alert.locator("b").count() == 0


def test_the_board_shows_a_move_before_python_has_heard_of_it(table):
    saved = """(button) => {
      button.click();
      return [table.dataset.moves, JSON.parse(localStorage.golf).table.moves];
    }"""
    assert table.button("draw").evaluate(saved) == ["d", ""]
    table.page.wait_for_function("JSON.parse(localStorage.golf).table.moves === 'd'")
    assert "golf.early" not in table.saved()


def test_a_moves_card_sets_off_at_once_and_the_rest_of_the_table_follows(tab):
    table = tab("index.html?deal=2&rules=easy", reduced_motion="no-preference")
    at_once = """async (button) => {
      await Promise.allSettled(document.getAnimations().map((each) => each.finished));
      button.click();
      const moving = document.getAnimations()
        .filter((each) => each.transitionProperty === "translate");
      return [moving.map((each) => each.effect.target.id), left.textContent];
    }"""
    assert table.page.locator("#move-3").evaluate(at_once) == [["card-30"], "35"]
    expect(table.page.locator("#left")).to_have_text("34")


def test_a_win_pays_out_once_and_not_when_it_is_opened_again(tab):
    table = tab("index.html?deal=2", reduced_motion="no-preference")
    names = "document.getAnimations().map((each) => each.animationName)"
    table.play(WIN[:-1])
    table.play(WIN[-1])
    assert [table.page.evaluate(names).count(name) for name in ("count-off", "land")] == [7, 3]
    saved = table.graded().saved()
    table.arrive("?deal=3").arrive(save=saved).has(status="won")
    assert {"count-off", "land"}.isdisjoint(table.page.evaluate(names))
