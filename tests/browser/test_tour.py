"""The Tour on the page."""

import json

from playwright.sync_api import expect

from golf.analysis.evidence import obvious_chain
from golf.app import phrases as say
from golf.app.model.tour import STAGES
from golf.app.tour.chosen import lesson, matches
from tests.browser.table import PHONE
from tests.support import best_moves


def test_a_stage_is_played_by_keyboard_from_its_lesson_to_the_next(tab, page_name):
    table = tab(page_name, PHONE)
    table.menu(say.ROUNDS_AND_TOUR, say.TOUR)
    expect(table.dialog).to_contain_text(say.UP_NEXT)
    table.choose(say.START_STAGE)
    table.keys(obvious_chain(lesson(STAGES["chain"]).position))
    table.choose(say.TAKE_ON.format(name="the Magpie"), within=table.panel)
    for deal in matches(STAGES["chain"])[0]:
        table.has(deal=deal)
        table.play(best_moves(table.game), by="keyboard")
        table.debriefed().keys(["Enter"])
    expect(table.dialog.locator(".up-next")).to_contain_text(say.HABITS["tall"].name)


def test_the_line_on_another_day_leaves_the_cards_alone(table):
    table.play("d")
    save = table.saved() | {"golf.visited": "2000-01-01"}
    stamp = json.loads(save["golf"])["stamp"]
    table.arrive(save=save | {"golf": save["golf"].replace(str(stamp), "1000000000")})
    expect(table.page.locator("#message-button")).to_have_text(say.PLAY_IT)
    table.play("d")
    table.has(moves="dd")
    expect(table.page.locator("#message-button")).not_to_have_text(say.PLAY_IT)
