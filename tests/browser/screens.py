"""A walk through every screen, in whichever language `say` speaks."""

from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from golf.app import phrases as say
from golf.app.model.dealing import hole_deal
from golf.engine.game import Game
from golf.engine.rules import CLASSIC, EASY
from tests.actions import Open, name_of
from tests.support import (
    ADDRESS,
    LOSS,
    SHEETS,
    WIN,
    Clock,
    Player,
    best_moves,
    careless_moves,
    hopeless_moves,
)

_STATISTICS = ("#menu", "open_statistics")
_MAP = ("#menu", "open_map")
# What to press for each sheet: a key, a selector, or the name of a button's command.
WAYS_TO_SHEETS = {
    "open_menu": ("#menu",),
    "open_keys": ("?",),
    "open_rules": ("#heading",),
    "open_settings": ("#menu", "open_settings"),
    "open_waste": ("#waste",),
    "open_rounds": ("#menu", "open_rounds"),
    "open_unfinished": ("#menu", "open_unfinished"),
    "open_statistics": _STATISTICS,
    "open_history": (*_STATISTICS, "open_history"),
    "open_puzzles": ("#menu", "open_puzzles"),
    "open_share": ("#menu", "open_share"),
    "open_transfer": ("#menu", "open_transfer"),
    "ask_about_clearing": (*_STATISTICS, "#more-figures summary", "ask_about_clearing"),
    "open_calendar": ("#daily",),
    "open_map": _MAP,
    "open_course": (*_MAP, "#course-3"),
}
_WIN_HOLES = """
from dataclasses import replace
from golf.app.model.tour import Tour
session = controller.session
session.keep(replace(session.records, tour=session.records.tour.merged(Tour({stars}))))
session.save.write()"""


def _open(table, sheet):
    if table.dialog.is_visible():
        table.keys(["Escape"])
    for step in WAYS_TO_SHEETS[name_of(sheet)]:
        if len(step) == 1:
            table.keys(step)
        else:
            table.idle().press(step if step.startswith("#") else f"dialog [data-command={step}]")


@cache
def group_link(names, days=1):
    """The last link of a group that the first of them began, and that has played up to today.

    The first has three stars every day, so the widest result is there whatever today's deal is.
    """
    clock = Clock(datetime.now().astimezone() - timedelta(days))
    people = [Player(clock=clock, seed=f"{names}{name}").named(name) for name in names]
    for _ in range(days):
        clock.wait(days=1)
        message = "daily"
        for each in people:
            play = Player.play_well if each is people[0] else Player.play_carelessly
            message = play(each.open(message)).shared_text()
        people[0].open(message)
    return message.rpartition(ADDRESS)[2]


def _arrive_on_tour(table, course, holes_won):
    """Comes to a course's next hole, having won every hole before it."""
    holes = {each: 18 if each < course else holes_won for each in range(1, course + 1)}
    stars = {each: (3,) * won + (0,) * (18 - won) for each, won in holes.items()}
    table.python(_WIN_HOLES.format(stars=stars))
    table.arrive(f"?tour={course}&rules=easy").idle()


def _tour(table):
    _arrive_on_tour(table, 1, holes_won=8)
    table.play(hopeless_moves(table.game))
    expect(table.graded().page.locator("#ending-next")).to_have_text(say.NEW_CARDS)
    yield "a hole of the Tour that is lost"
    table.press("#ending-next")
    table.idle().play(best_moves(table.game))
    expect(table.graded().ending).to_contain_text(say.NEW_CARD_BACK)
    yield "a card back that is earned"
    _arrive_on_tour(table, 3, holes_won=0)
    yield "an opponent's greeting"
    moves = best_moves(table.game)
    table.play(moves[:20])
    expect(table.page.locator("#rival-left-0")).to_be_visible()
    yield "an opponent on the fairway"
    table.play(moves[20:])
    table.graded()
    yield "a hole of the Tour that is won"
    _arrive_on_tour(table, 3, holes_won=17)
    table.play(best_moves(table.game))
    expect(table.graded().page.locator("#ending-next")).to_have_text(say.NEXT_COURSE)
    yield "a course that is won"


def _groups(table):
    # Eight days reach into last week, whatever today is.
    table.arrive(group_link(("Mary-Jane Wilson", "Christopher", "李明"), days=8)).keys("d")
    yield "a group's daily"
    table.finish_carelessly()
    table.graded()
    yield "its ending"
    table.press("#panel [data-command=open_standings]")
    table.choose(say.LAST_WEEK)
    yield "its week"
    table.choose(say.SHARE)
    expect(table.page.locator("#sendable")).to_be_visible()
    yield "its message"
    table.keys(["Escape"])
    table.arrive(group_link(("Christopher",))).press(table.button("share"))
    groups = table.dialog.locator("[data-command=share_with]")
    expect(groups).to_have_count(2)
    yield "a choice of two groups"
    table.press(groups.last)
    table.press("dialog summary")
    yield "the message for one of them"
    table.keys(["Escape"])


def screens(table):
    """Visits every screen in turn, in its most crowded state, and yields its name."""
    yield "the first lesson"
    table.arrive("?deal=2147483647&rules=classic").press("#heading")
    table.page.check("#no_undo")
    table.keys(["Escape", "m"])
    table.choose(say.SETTINGS, say.MORE)
    for switch in ("stock_strip", "timer"):
        table.dialog.locator(f"#{switch}").check()
    table.keys(["Escape", "c"])
    yield "a long heading"
    table.arrive("?deal=1&rules=easy").keys("d4dh")
    yield "a long hint"
    table.finish_carelessly()
    table.graded()
    yield "a loss"
    table.choose(say.REVIEW, within=table.panel)
    yield "a review's summary"
    table.choose(say.FIRST_SLIP, within=table.panel)
    yield "a slip"
    table.choose(say.TRY_AGAIN, within=table.panel)
    yield "a question"
    table.choose(say.JUST_DRAW, within=table.panel)
    yield "a wrong answer"
    table.choose(say.SHOW_ME, within=table.panel)
    yield "the right one"
    table.keys(["Escape", "Escape"])
    table.choose(say.REVIEW, within=table.panel)
    table.press("#panel [data-command=watch_best]")
    table.press("#run")
    yield "a game on show"
    table.keys(["Escape", "Escape"])
    table.arrive("?puzzle=1000&rules=classic")
    yield "a puzzle"
    table.keys("d")
    yield "its refutation"
    table.arrive("?puzzle=1000&rules=classic&run=1010&first=0&tried=d")
    table.choose(say.YOUR_RESULT, within=table.panel)
    yield "the result of a run"
    yield from _groups(table)
    table.arrive(f"?deal=2&rules=easy&against={LOSS}&by=Mary-Jane Wilson")
    yield "a challenge"
    table.play(WIN)
    table.graded()
    yield "a head-to-head"
    holes = (careless_moves(Game(hole_deal(701234, hole), CLASSIC)) for hole in range(1, 10))
    table.arrive(f"?course=701234&rules=classic&against={'-'.join(holes)}&by=Christopher")
    table.finish_carelessly()
    table.graded()
    yield "a hole's ending"
    table.press("#ending-next")
    table.keys("d")
    yield "a round"
    table.menu(say.ROUNDS)
    table.page.check("#holes-3")
    table.page.fill("#number", "1")
    table.keys(["Enter"])
    yield "the first tee"
    for _ in range(3):
        table.idle().keys("d" * 16)
        table.finish_carelessly()
        table.graded()
        yield "a hole of a short round"
        table.press("#ending-next")
    yield "its scorecard"
    yield from _tour(table)
    table.arrive("?deal=0")
    yield "an alert"
    table.keys(["Escape"])
    table.arrive(f"?deal=3&against={careless_moves(Game(3, EASY))}&by=Mary-Jane Wilson").keys("n")
    for sheet in SHEETS:
        _open(table, sheet)
        yield f"the sheet of {name_of(sheet)}"
        if sheet is Open.STATISTICS:
            table.idle().press("#more-figures summary")
            yield "more figures"
    table.page.set_input_files("#file", Path(__file__).parent.parent / "data/export-v1.json")
    expect(table.dialog).to_contain_text(say.IMPORT_WILL)
    yield "an import"
