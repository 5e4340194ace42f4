"""A player of the app without a browser, and whole games to play."""

import json
import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from random import Random
from string import Formatter
from urllib.parse import parse_qsl

from golf.analysis.handicap import handicap
from golf.analysis.solver import solve
from golf.analysis.work import finish
from golf.app.dispatch.arrival import arrive
from golf.app.dispatch.links import command_for
from golf.app.dispatch.runner import perform, sync_with_tabs, think
from golf.app.kernel.commands import Command
from golf.app.kernel.device import Device, Outcome
from golf.app.kernel.jobs import Lane
from golf.app.kernel.markup import Markup
from golf.app.kernel.mode import leaderboard_of, mode_of
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import LiveSheet
from golf.app.kernel.site import Site
from golf.app.model.log import results
from golf.app.model.statistics import losses
from golf.app.plural import Plural
from golf.app.rounds.state import round_on_table
from golf.app.storage.store import StorageError
from golf.app.tour.state import opening_hand
from golf.app.view.ending import ending_of
from golf.app.view.scene import scene
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.actions import Do, Method, Open, name_of

ADDRESS = "https://golf.example/"
DATA = Path(__file__).parent / "data"
FULL = "the storage is full"
STUCK = (*"\uff01」*/).\u200f😀", "です", "%20words", "?utm_source=x")
"""What chats and mail leave on the end of a link."""
NEXT = "the ending's main button, whichever command that is"


SHEETS = [
    *(Open.MENU, Open.KEYS, Open.RULES, Open.SETTINGS, Open.WASTE, Open.ROUNDS, Open.UNFINISHED),
    *(Open.STATISTICS, Open.HISTORY, Open.PUZZLES, Open.SHARE, Open.TRANSFER, Open.CLEAR),
    *(Open.THIS_MONTH, Open.MAP, Open.COURSE(3)),
]


@cache
def best_moves(game):
    return finish(solve(game.position)).moves


def careless_moves(game):
    """The leftmost pick, or else a draw, to the end."""
    start = len(game.moves)
    while moves := game.position.legal_moves:
        game = game.play(moves[0])
    return game.moves[start:]


def hopeless_moves(game):
    """Every draw, and only then the picks that are left."""
    draws = "d" * len(game.position.stock) if game.position.cards_left else ""
    return draws + careless_moves(game.play(draws))


WIN = best_moves(Game(2, EASY))
LOSS = hopeless_moves(Game(2, EASY))


class Memory:
    """Storage that can be told to fail after so many more writes, or beyond so many characters."""

    def __init__(self, items=()):
        self.items = dict(items)
        self.writes_left = self.room = float("inf")
        self.touched = set()

    @classmethod
    def of(cls, name):
        """A real save from tests/data."""
        return cls(json.loads((DATA / name).read_bytes()))

    @property
    def size(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def fail(self, after=0):
        self.writes_left = after

    def recover(self):
        self.writes_left = self.room = float("inf")

    def get(self, key):
        self.touched.add(key)
        return self.items.get(key)

    def set(self, key, value):
        self.touched.add(key)
        if self.writes_left <= 0 or Memory(self.items | {key: value}).size > self.room:
            raise StorageError(FULL)
        self.writes_left -= 1
        self.items[key] = value

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)


class Clock:
    def __init__(self, time=datetime(2026, 3, 10, 12, tzinfo=UTC)):
        self.time = time

    def wait(self, **span):
        self.time += timedelta(**span)

    def now(self):
        return int(self.time.timestamp())

    def date_at(self, moment):
        return (self.time + timedelta(seconds=moment - self.now())).date()


class Parsed(HTMLParser):
    """Markup as a player meets it: its words, and the commands that its controls send."""

    def __init__(self, markup):
        super().__init__()
        self.markup, self._actions = (markup or Markup()).numbered("key")
        self.words, self.tags, self.commands = [], set(), []
        self.feed(self.markup)

    @property
    def text(self):
        return " ".join(self.words)

    @property
    def fields(self):
        return [each for each in self._actions.values() if not isinstance(each, Command)]

    def sending(self, command):
        """The commands like this one, whatever their arguments."""
        return [each for each in self.commands if name_of(each) == name_of(command)]

    def handle_data(self, data):
        self.words.append(data.strip())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        given = dict(attrs)
        if "data-key" in given and "disabled" not in given:
            typed = given.get("value") or "1"
            self.commands.append(command_for(self._actions[given["data-key"]], typed))


def found(phrase, text):
    """Search for a phrase, whatever fills its blanks. The match has each blank by its name."""
    for form in phrase.forms if isinstance(phrase, Plural) else [phrase]:
        parts = Formatter().parse(form)
        pattern = "".join(
            re.escape(words) + (rf"(?P<{blank}>(?:(?!\. ).)+)" if blank else "")
            for words, blank, _, _ in parts
        )
        if match := re.search(pattern, text):
            return match
    return None


def query_of(link):
    """Of a bare query, or of the link that ends a message."""
    whole = link.rpartition(ADDRESS)[2]
    search, _, fragment = whole.removeprefix("?").partition("#")
    query = dict(parse_qsl(search, keep_blank_values=True))
    return query and query | {"#": fragment, "?": "?" + whole.removeprefix("?")}


class Player:
    """Every action waits for the app's thinking, and returns the player so that more can follow."""

    def __init__(
        self, link="", storage=None, clock=None, seed=1, early=(), site=None, forgets=False
    ):
        self.site, self.tab, self.device = (
            site or Site(),
            Memory(),
            Device(ADDRESS, forgets=forgets),
        )
        self.storage, self.clock, self.dice = storage or Memory(), clock or Clock(), Random(seed)
        self.open(link, early)

    def another_tab(self, link="", seed=3):
        return Player(link, self.storage, self.clock, seed)

    def another_device(self, link="", seed=2):
        return Player(link, clock=self.clock, seed=seed)

    def open(self, link="", early=(), carried=None):
        self.session = Session(
            self.storage,
            self.tab,
            self.clock,
            lambda last: self.dice.randint(1, last),
            self.device,
            self.site,
            opening_hand(self.site.rules),
        )
        finish(arrive(self.session, query_of(link), early, carried))
        return self.wait()

    def reload(self):
        return self.open(self.scene.link or self.scene.address)

    def wait(self):
        while any(self.session.jobs.running(lane) for lane in Lane if lane < Lane.AHEAD):
            think(self.session)
        self.effects = self.session.screen.take_effects()
        return self

    def pause(self):
        """Leave the app time to think ahead too."""
        while self.session.jobs.busy:
            think(self.session)
        return self.wait()

    def start(self, command):
        """Give a command, and leave its thinking undone."""
        self.clock.wait(seconds=1)
        if command is NEXT:
            sync_with_tabs(self.session)
            command = ending_of(self.records, self.session.today).onward.command
        is_timed = name_of(command) in ("tick", "auto_step")
        if isinstance(command, Method):
            command = command.command(self)
        perform(self.session, command, by_player=not is_timed)
        return self

    def do(self, *commands):
        for command in commands:
            self.start(command).wait()
        return self

    def play(self, moves):
        return self.do(*map(Do.MOVE, moves))

    def play_well(self):
        return self.play(best_moves(self.game))

    def play_carelessly(self):
        return self.play(careless_moves(self.game))

    def play_hopelessly(self):
        return self.play(hopeless_moves(self.game))

    def play_holes(self, count, play=play_carelessly):
        """Finish so many holes, going on from each."""
        for _ in range(count):
            play(self).do(NEXT)
        return self

    def deal(self, number, rules=EASY):
        return self.do(Do.PLAY_DEAL(rules, str(number)))

    def course(self, number, rules=EASY):
        return self.do(Do.PLAY_COURSE(rules, str(number)))

    def choose(self, setting, value=True):
        return self.do(
            (Do.CHOOSE_TERM if setting in ("rules", "deals") else Do.CHOOSE)(setting, value)
        )

    def clear(self):
        return self.do(Open.CLEAR).do(Do.CLEAR)

    def offer(self, content):
        return self.do(Open.TRANSFER).do(Open.IMPORT(content))

    def take_in(self, content):
        return self.offer(content).do(Do.IMPORT)

    def export(self):
        return self.do(Do.EXPORT).effects.request.text

    def shared_text(self, group=None):
        """The message, for the group of this name if there is a choice."""
        choices = self.do(Open.SHARE).sees.sending(Do.SHARE_WITH)
        groups = (self.records.friends.group(*each.arguments) for each in choices)
        self.do(*(Do.SHARE_WITH(g.id) for g in groups if (g.name.text or g.my_name.text) == group))
        self.do(*self.sees.sending(Do.CLAIM_NAME))
        text = self.do(Do.COPY_LINK).effects.request.text
        self.do(Do.REPORT(Outcome.COPIED), Do.CLOSE)
        return text

    def named(self, name):
        self.session.keep(replace(self.records, friends=replace(self.records.friends, name=name)))
        return self.do(Do.CLOSE)

    def statistics(self, rules="all"):
        return self._read(Open.STATISTICS(rules)).part

    @property
    def handicap(self):
        return handicap(losses(self.log))

    @property
    def standings(self):
        """The leaderboard on show: each name, and the cards left."""
        board = re.search(r"<ol[^>]*data-leaderboard.*?</ol>", self.sees.markup)
        rows = re.findall(
            r'<li[^>]*data-strokes="(\d+)".*?<bdi>(.*?)</bdi>', board[0] if board else ""
        )
        return [(unescape(name), int(left)) for left, name in rows]

    def scorecard(self):
        return self.do(Open.SCORECARD(self.round.key))

    def calendar(self, rules=EASY):
        return self._read(Open.CALENDAR(self.session.date_now(), rules))

    @property
    def streak(self):
        return self.records.dailies.streak(self.session.date_now())

    @property
    def on_time(self):
        return {date.fromordinal(day) for run in self.records.dailies.runs for day in run}

    def _read(self, command):
        sheet = self.do(command).sheet
        self.do(Do.CLOSE)
        return sheet

    @property
    def records(self):
        return self.session.records

    @property
    def hand(self):
        return self.session.hand

    @property
    def game(self):
        return self.hand.game

    @property
    def strokes(self):
        return self.game.position.cards_left

    @property
    def round(self):
        return round_on_table(self.records)

    @property
    def daily(self):
        """The day whose deal is on the table."""
        return self.hand.played_for and self.hand.played_for.streak_day

    @property
    def contest(self):
        return mode_of(self.records).contest()

    @property
    def layout(self):
        """The scene, less the commands that belong to one copy of a study."""
        return self.scene._replace(commands=self.scene.commands.keys())

    @property
    def leaderboard(self):
        return leaderboard_of(self.records)

    @property
    def in_hand(self):
        """The deal and the moves of each game that can still be played, the table's first."""
        return [(hand.game.deal, hand.game.moves) for hand in self.records.hands if hand.unfinished]

    @property
    def log(self):
        return finish(self.session.save.read_log())

    @property
    def results(self):
        return results(self.log)

    @property
    def scene(self):
        return scene(self.session)

    @property
    def sheet(self):
        sheet = self.session.screen.shown.sheet
        return sheet.sheet if isinstance(sheet, LiveSheet) else sheet

    @property
    def title(self):
        return self.sheet.content(self.session).title

    @property
    def study(self):
        return self.session.screen.shown.study

    @property
    def message(self):
        return self.session.screen.shown.message

    @property
    def said(self):
        return self.message.text

    @property
    def alert(self):
        return self.session.screen.shown.alert.text

    @property
    def sees(self):
        """The open sheet, or else the panel beside the cards."""
        return Parsed(self.sheet.content(self.session).body if self.sheet else self.scene.panel)
