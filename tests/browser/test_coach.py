"""The ending, the review, trying again, practice, history and hints."""

import re

import pytest
from playwright.sync_api import expect

from golf.analysis.caddie import play_out
from golf.analysis.grading import grade
from golf.analysis.plays import chains
from golf.analysis.proofs import is_sure
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.coach.hints import caddies_hint, odds_for
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.support import LOSS, WIN, best_moves

LOST = Game(2, EASY, LOSS)


@pytest.fixture(scope="module")
def slips():
    turns = finish(grade(LOST.rewound(0).position, LOSS)).turns
    return [turn for turn in turns if turn.slip]


def review(table):
    table.play(LOSS)
    table.graded().choose(say.REVIEW, within=table.panel)
    table.choose(say.FIRST_SLIP, within=table.panel)
    table.has(view="review")


@pytest.mark.parametrize("rules", RULES)
def test_a_hint_gives_the_same_evidence_as_under_cpython_and_escape_clears_it(tab, rules):
    table = tab(f"index.html?deal=3&rules={rules}")
    for _ in range(3):
        hint = finish(caddies_hint(table.game))
        (moves, what, why, _), odds = hint, finish(odds_for(table.game, hint))
        table.press(table.button("hint"))
        expect(table.button(moves[0])).to_have_attribute("data-hinted", "")
        expect(table.message).to_have_text(f"{what} {why.text}")
        marked = table.page.locator("[data-evidence]").all()
        assert {card.get_attribute("data-card") for card in marked} == set(map(str, why.cards))
        table.press(table.page.locator("#message-button"))
        expect(table.message).to_have_text(f"{what} {odds}")
        expect(table.page.locator("[data-step]")).to_have_count(len(moves.strip("d")))
        table.keys(["Escape"])
        expect(table.page.locator("[data-hinted], [data-evidence]")).to_have_count(0)
        table.play(moves[0])


def test_take_me_back_names_the_losing_move_and_points_out_a_winning_one(table):
    table.play("d" * 15)
    table.menu(say.CAN_I_WIN)
    table.choose(say.TAKE_ME_BACK, within=table.node)
    expect(table.message).to_contain_text("a draw loses")
    table.play(table.page.get_attribute("[data-hinted]", "data-column"))
    table.play(best_moves(table.game))
    assert table.figure("Wins") == "1 (100%)"


def test_the_review_tells_play_from_luck_and_the_caddies_game_can_be_watched(table):
    caddie = Game(2, EASY).play(finish(play_out(Game(2, EASY).position)))
    table.play(LOSS)
    table.choose(say.REVIEW, within=table.panel)
    expect(table.panel).to_contain_text("another play was clearly better")
    table.choose(f"{caddie.position.cards_left} {say.CADDIE}", within=table.panel)
    table.has(view="watch", moves=caddie.moves[:2])
    table.press("#run")
    at = len(table.game.moves)
    table.keys(["ArrowRight"] * 3)
    table.has(moves=caddie.moves[: at + 3])
    table.keys(["Escape", "Escape"])
    table.has(moves=LOSS)


def test_a_review_goes_from_slip_to_slip_and_can_be_scrubbed_and_run(table, slips):
    review(table)
    table.has(moves=LOSS[: slips[0].index])
    table.choose(say.NEXT_SLIP, within=table.node)
    table.has(moves=LOSS[: slips[1].index])
    table.choose(say.PREVIOUS_SLIP, within=table.node)
    table.has(moves=LOSS[: slips[0].index])
    box = table.page.locator("#scrub").bounding_box()
    table.page.mouse.move(box["x"] + 2, box["y"] + 10)
    table.page.mouse.down()
    table.has(moves="")
    table.page.mouse.move(box["x"] + box["width"], box["y"] + 10, steps=5)
    table.page.mouse.up()
    table.has(moves=LOSS)
    table.keys(["ArrowLeft"])
    table.has(moves="d" * 16)
    table.press("#run")
    table.has(moves=LOSS)


def test_trying_again_hides_the_answer_judges_the_play_and_changes_no_result(table, slips):
    review(table)
    saved, slip = table.saved()["golf.results.0"], slips[0]
    expect(table.page.locator(".strip")).to_be_visible()
    expect(table.panel.locator(".chip:not(.hidden)")).to_have_count(len(slip.played))
    table.choose(say.TRY_AGAIN, say.JUST_DRAW, within=table.panel)
    expect(table.panel).to_contain_text(say.NOT_QUITE)
    table.choose(say.TRY_AGAIN, within=table.panel)
    table.play(slip.best + "d" * bool(table.game.play(slip.best).position.picks))
    expect(table.panel).to_contain_text(say.SOLVED)
    table.choose(say.BACK_TO_THE_REVIEW, within=table.panel)
    expect(table.panel).to_contain_text(say.SOLVED)
    expect(table.page.locator("[data-step]")).to_have_count(len(slip.best))
    table.choose(say.PLAY_FROM_HERE, within=table.panel)
    table.play(best_moves(table.game))
    expect(table.message).to_contain_text(f"Your game: {LOST.position.cards_left} cards left")
    table.keys(["Escape", "Escape"])
    table.has(view="play", moves=LOSS)
    assert table.saved()["golf.results.0"] == saved


@pytest.mark.slow
def test_a_review_or_a_shared_game_goes_on_in_full_screen_and_after_a_reload(visitor, slips):
    table = visitor().open("index.html?deal=2")
    review(table)
    table.reload().has(view="review", moves=LOSS[: slips[0].index])
    table.open(f"index.html?deal=2&rules=easy&moves={WIN}").keys("rrr")
    table.press("#full-screen")
    table.page.wait_for_url("**/fullscreen.html")
    table.until("data-ready").has(view="shared", moves=WIN[:3])
    table.open("index.html").has(view="play", moves=LOSS)


def test_a_puzzle_is_refuted_on_the_cards_and_then_solved_by_keyboard(table):
    table.menu(say.PUZZLES, say.NEXT_PUZZLE)
    expect(table.panel).to_contain_text(say.PUZZLE_TASK)
    table.arrive("?puzzle=1")
    start = table.game.position
    wrong = next(c.picks for c in chains(start) if c.runs_out and not is_still_sure(start, c.picks))
    table.play(wrong, "mouse")
    expect(table.panel).to_contain_text(say.NOT_QUITE)
    expect(table.page.locator("#subtitle")).to_contain_text(
        re.compile(r"Provisional rating \d{3}\b")
    )
    table.choose(say.TRY_AGAIN, within=table.panel)
    right = [picks for picks, _ in chains(start) if is_still_sure(start, picks)][-1]
    table.keys(right + "d")
    expect(table.panel).to_contain_text(say.SOLVED)
    table.has(status="won")
    expect(table.panel).to_contain_text("stranded")
    table.press("#done")
    table.has(deal=2, moves="")


def test_the_cards_to_come_lie_whole_between_the_stock_and_a_verdict(table):
    table.resize(390, 664)
    table.arrive("?deal=5&practise=&moves=1477d6243d6d").keys("d")
    expect(table.panel).to_contain_text(say.NOT_QUITE)
    stock, row, panel = (
        table.page.locator(each).bounding_box() for each in ("#move-d", "#to-come", "#panel")
    )
    expect(table.page.locator("#to-come .chip")).to_have_count(13)
    assert -1 <= row["y"] - (stock["y"] + stock["height"]) < 40
    assert row["y"] + row["height"] <= panel["y"]


def is_still_sure(position, picks):
    return finish(is_sure(Sight.of(position).after(picks)))


def test_the_statistics_show_a_handicap_and_the_history_deals_a_game_again(table):
    table.take_save("save-v2.json").menu(say.STATISTICS)
    table.choose(say.MORE_FIGURES, "Easy")
    expect(table.dialog).to_contain_text(say.ABOUT_HANDICAP)
    table.choose(say.HISTORY, say.PLAY_AGAIN.format(game="Deal 2"))
    expect(table.dialog).to_be_hidden()
    table.has(view="play", rules="easy")


def test_the_strip_and_the_waste_show_what_is_to_come_and_are_no_help(table):
    table.play(WIN[:6])
    position = table.game.position
    table.press("#waste")
    expect(table.dialog.locator(".card")).to_have_count(len(position.waste))
    table.page.check("#stock_strip")
    table.keys(["Escape"])
    counts = [str(sum(card.rank == rank for card in position.stock)) for rank in range(1, 14)]
    assert table.page.locator(".strip dd").all_inner_texts() == counts
    table.play(WIN[6:])
    assert table.figure("Wins") == "1 (100%)"
