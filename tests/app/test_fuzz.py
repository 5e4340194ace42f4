"""Real saves, copies and links with one part spoiled, and any commands in any order."""

import json
import re
from datetime import date
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from golf.app import phrases as say
from golf.app.dispatch.runner import sync_with_tabs, think
from golf.app.friends.packing import Entrant, Header, pack_leaderboard
from golf.app.kernel.device import Outcome
from golf.app.model.contest import BETWEEN_GAMES, Contest
from golf.app.model.leaderboard import Finish
from golf.app.model.log import identity
from golf.app.storage.copies import as_text
from golf.app.storage.store import DAMAGED, HEAD, PAGE
from golf.engine.rules import EASY
from golf.web.picture import board, picture
from tests.actions import Do, Open, name_of
from tests.support import (
    DATA,
    LOSS,
    NEXT,
    SHEETS,
    WIN,
    Memory,
    Player,
    careless_moves,
    found,
)

SAVES = ["save-v1.json", "save-v2.json", "save-v3.json", "save-v3-tour.json", "save-v4.json"]
SAVES += ["save-v4-rounds.json", "save-v5.json"]
EXPORTS = [(DATA / f"export-v{version}.json").read_text() for version in (1, 2, 3, 4, 5)]

OF_AN_OLD_ENDING = ("best", "debrief")
OF_THE_OLD_TOUR = ("tries", "scoring", "opponent")
BLANKS = set(re.findall(r"{\w+}", Path(say.__file__).read_text()))
IN_A_STUDY = [Do.UNDO, Do.REDO, Do.DRAW, Do.DONE]

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


@st.composite
def garbled(draw, text):
    start = draw(st.randoms(use_true_random=False)).randrange(len(text) + 1)
    typed = draw(st.text(max_size=3) | st.text("0123456789d-, ", max_size=3))
    return text[:start] + typed + text[start + draw(st.integers(0, 9)) :]


@st.composite
def spoiled(draw, text):
    if draw(st.booleans()):
        return draw(garbled(text))
    data = json.loads(text)
    node, key = draw(st.sampled_from(list(slots(data))))
    node[key] = draw(json_values)
    return json.dumps(data)


def show(player):
    """Draw all that is on screen, and parse every command in it."""
    scene = player.scene
    nodes = picture(player.session, scene)
    json.dumps([nodes, board(scene, player.effects)], ensure_ascii=False).encode()
    assert nodes["title"]["text"]
    assert not player.sheet or (player.title and player.sees.text)
    assert not BLANKS & set(re.findall(r"{\w+}", player.sees.text))
    return player


def on_show(player):
    """The commands of the sheet, or else of the panel and the buttons that go with the scene."""
    fixed = [] if player.sheet else [*player.scene.commands.values(), player.scene.auto_step]
    return [*player.sees.commands, *filter(None, fixed)]


def look_round(player):
    for topic in (Open.MENU, Open.UNFINISHED, Open.STATISTICS, Open.HISTORY, Open.THIS_MONTH):
        show(player.do(topic))
    for command in (Do.CLOSE, Do.UNDO, Do.DRAW):
        show(player.do(command))


def assert_nothing_is_lost(player, head):
    """A head that wasn't set aside is whole JSON, and every game and round of it was read."""
    if player.alert == say.SAVE_NEWER:
        assert player.storage.items[HEAD] == head
        return
    data, records = json.loads(head), player.records
    games = data.get("games") or [data["table"], *(data.get("unfinished") or ())]
    read = {(hand.game.deal, hand.game.moves) for hand in records.hands}
    assert {(game["deal"], game["moves"] or "") for game in games} <= read
    assert len(records.rounds) >= len(data.get("rounds", ()))
    assert len(records.drills.waiting) == len(data.get("drills") or ())


@pytest.mark.parametrize("name", SAVES)
def test_a_save_with_any_field_of_the_wrong_kind_is_kept_as_it_was_found(name):
    items = Memory.of(name).items
    data = json.loads(items[HEAD])
    # These are never read: the log gives them, or they were for a screen that has gone.
    for node, key in list(slots(data)):
        if key in (
            "last_daily",
            "practised",
            "answered",
            "coach",
            *OF_AN_OLD_ENDING,
            *OF_THE_OLD_TOUR,
        ):
            del node[key]
    # It is nothing of the player's, and a bad one is drawn again.
    data.pop("birth", None)
    for challenge in data.get("challenges", ()):
        challenge.pop("re", None), challenge.get("own", {}).pop("id", None)
    for node, key in list(slots(data)):
        sound = node[key]
        node[key] = "?" if isinstance(sound, dict | list) else ["?"]
        text, node[key] = json.dumps(data), sound
        player = Player(storage=Memory(items | {HEAD: text}))
        assert player.storage.items.get(DAMAGED) == text, key
        assert found(say.SAVE_DAMAGED, player.alert)


@settings(max_examples=50)
@given(st.data())
@pytest.mark.parametrize("name", SAVES)
def test_any_save_starts_a_game_and_leaves_a_sound_one(name, data):
    items = Memory.of(name).items
    key = data.draw(st.sampled_from([HEAD, HEAD, HEAD, PAGE + "0"]))
    text = data.draw((spoiled if key == HEAD else garbled)(items[key]))
    player = show(Player(storage=Memory(items | {key: text})))
    if key == HEAD and player.storage.items.get(DAMAGED) != text:
        assert_nothing_is_lost(player, text)
    look_round(player)
    assert player.open().alert in ("", say.SAVE_NEWER)


@settings(max_examples=250)
@given(
    st.sampled_from(EXPORTS).flatmap(lambda text: spoiled(text) | garbled(as_text(text)))
    | st.text()
)
def test_any_file_or_pasted_text_gives_a_preview_or_a_named_error(content):
    player = Player()
    saved = dict(player.storage.items)
    if show(player.offer(content)).title == say.IMPORT_QUESTION:
        look_round(player.do(Do.IMPORT))
        assert player.open().alert == ""
    else:
        assert say.NOTHING_CHANGED.format(why="") in player.said
        assert (len(player.said) < 300, player.storage.items) == (True, saved)


link_values = (
    st.text()
    | st.text("0123456789d-,W ")
    | st.sampled_from(["easy", "2", "2026-01-01", "", "9999-12-31", "٢", "²"])
    | garbled(WIN)
)
link_names = ["deal", "rules", "daily", "course", "moves", "step", "review", "against", "by"]
link_names += ["holes", "scoring", "puzzle", "lesson", "practise", "tour", "played", "board"]


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(link_names), link_values, max_size=4))
def test_any_query_gives_a_link_or_a_short_named_error(query):
    assert len(show(Player(urlencode(query))).alert) < 250


def real_links():
    daily = Player("daily=2026-03-09").play_carelessly().game
    holes = [each.moves for each in Player("course=1").play_holes(9).round.scores]
    entrants = [Entrant("Ann", Finish((WIN,))), Entrant("Bob", Finish((LOSS,)))]
    return [
        f"deal=2&rules=easy&against={LOSS}&by=Zo%C3%AB",
        f"daily=2026-03-09&rules=easy&against={daily.moves}",
        f"course=1&rules=easy&against={BETWEEN_GAMES.join(holes)}&by=Ann",
        f"deal=2&rules=easy&moves={WIN}&step=3&review",
        "deal=2&rules=easy#b"
        + pack_leaderboard(
            Contest(EASY, 2), Header(date(2026, 3, 9), 5, is_challenge=False), entrants
        ),
        "puzzle=12&rules=hard",
    ]


@settings(max_examples=150)
@given(st.sampled_from(real_links()).flatmap(garbled))
def test_a_garbled_link_costs_no_game_and_no_figure(link):
    player = Player("deal=7").play("dd")
    show(player.open(link))
    assert ((7, "dd") in player.in_hand, player.log) == (True, [])
    assert player.open().alert == ""


class Visits(RuleBasedStateMachine):
    COMMANDS = (
        *(Do.DRAW, Do.UNDO, Do.REDO, Do.RESET, Do.DONE, Do.ESCAPE, Do.CLOSE, Do.DISMISS, Do.TICK),
        *(Do.NEW, Do.NEW_ROUND, Do.HINT, Do.ODDS, Do.CHECK, Do.TAKE_BACK, Do.END_LESSON),
        *(Do.PRACTISE_DUE, Do.PRACTISE_SLIP, Do.EXPORT, Do.EXPORT_DAMAGED, Do.RESTORE),
        *SHEETS,
        NEXT,
        Do.TODAY,
        Do.REVIEW,
        *map(Do.REPORT, Outcome),
        *map(Do.MOVE, "1234567d"),
        Do.PLAY_TOUR,
        Do.NEXT_PUZZLE(EASY),
    )
    LINKS = (
        "daily",
        "course=1",
        "tour=2",
        "course=1&holes=3&scoring=traditional",
        "deal=2",
        "deal=2&moves=dd",
        "rules=hard",
        "deal=0",
        *real_links(),
    )

    @initialize(save=st.sampled_from([None, *SAVES]))
    def first_visit(self, save):
        self.player = Player(storage=save and Memory.of(save))
        self.copy, self.endings = self.player.export(), set()

    @rule(commands=st.lists(st.sampled_from(COMMANDS), min_size=1, max_size=4))
    def give_commands(self, commands):
        for command in commands:
            show(self.player.do(command))

    @rule(
        steps=st.lists(
            st.tuples(
                st.booleans(),
                st.sampled_from([None, NEXT, Do.UNDO, Do.RESET]) | st.sampled_from(COMMANDS),
                st.integers(0, 12),
            ),
            max_size=6,
        )
    )
    def hurry_in_two_tabs(self, steps):
        """Each command, or with None each game played out, cuts into the thinking before it."""
        tabs = self.player, self.player.another_tab(seed=self.player.dice.random())
        for which, command, thoughts in steps:
            tab = tabs[which]
            sync_with_tabs(tab.session)
            for each in [command] if command else map(Do.MOVE, careless_moves(tab.game)):
                tab.start(each)
            for _ in range(thoughts):
                if tab.session.jobs.busy:
                    think(tab.session)
                    show(tab)
        self.player.do(Do.DISMISS)

    @rule(
        topic=st.none() | st.sampled_from(SHEETS), presses=st.lists(st.integers(0, 99), max_size=4)
    )
    def press_what_is_on_show(self, topic, presses):
        player = self.player.do(topic) if topic else self.player
        for number in presses:
            if commands := [each for each in on_show(player) if name_of(each) != "clear"]:
                show(player.do(commands[number % len(commands)]))

    @rule(then=st.sampled_from([Do.CLOSE, Do.REVIEW, NEXT, Do.UNDO, Do.RESET, Open.SHARE]))
    def finish(self, then):
        show(self.player.do(Do.DONE, Do.DONE).play_carelessly()).do(then)

    @precondition(lambda self: self.player.study)
    @rule(presses=st.lists(st.integers(0, 99), max_size=6))
    def study(self, presses):
        before = self.player.do(Do.CLOSE).log
        for number in presses:
            if self.player.study and not self.player.sheet:
                commands = [*IN_A_STUDY, *on_show(self.player)]
                show(self.player.do(commands[number % len(commands)]))
        assert self.player.log == before

    @rule()
    def clear(self):
        assert self.player.clear().log == []
        self.endings = set()

    @rule(hours=st.integers(-50, 50))
    def wait(self, hours):
        self.player.clock.wait(hours=hours)

    @rule(link=st.sampled_from(LINKS))
    def follow_link(self, link):
        player = self.player
        in_hand, log = player.in_hand, player.log
        assert set(in_hand) <= set(self.player.open(link).in_hand)
        assert self.player.log == log

    @rule()
    def come_back(self):
        before = self.player.records
        assert (self.player.open().records, self.player.alert) == (before, "")

    @rule()
    def take_in_an_earlier_copy(self):
        earlier, self.copy = self.copy, self.player.export()
        show(self.player.do(Open.TRANSFER).do(Open.IMPORT(earlier)))
        assert self.player.do(Do.IMPORT).said == say.IMPORTED

    @invariant()
    def the_page_can_be_drawn(self):
        show(self.player)

    @invariant()
    def no_ending_is_lost(self):
        endings = {identity(result) for result in self.player.results if result.ended}
        assert self.endings <= endings
        self.endings = endings

    @invariant()
    def every_ending_is_graded_and_filed(self):
        assert self.player.records.unfiled == ()
        assert not any(result.awaits_grade for result in self.player.results)


TestVisits = Visits.TestCase
# Shrinking a failed visit takes many minutes, so it is reported as it was found.
TestVisits.settings = settings(max_examples=30, stateful_step_count=30, phases=[Phase.generate])


@pytest.mark.parametrize("save", [None, *SAVES])
def test_every_sheet_and_all_that_it_leads_to_can_be_drawn(save):
    for topic in SHEETS:
        player = Player(storage=save and Memory.of(save))
        kinds = {name_of(each): each for each in show(player.do(topic)).sees.commands}
        for command in kinds.values():
            show(player.do(topic).do(command))
