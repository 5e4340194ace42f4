"""A player of the app without a browser, and whole games to play."""

from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from urllib.parse import parse_qsl

from golf.analysis.solver import solve
from golf.analysis.work import finish
from golf.app.commands import Move
from golf.app.errands import Device
from golf.app.runner import perform, think
from golf.app.saves.store import StorageError
from golf.app.session import Session
from golf.app.table.arrival import arrive
from golf.app.table.view import scene
from golf.engine.game import Game
from golf.engine.rules import EASY

ADDRESS = "https://golf.example/"


@cache
def best_moves(game):
    return finish(solve(game.position)).moves


def careless_moves(game):
    """The leftmost pick, or else a draw, to the end."""
    start = len(game.moves)
    while moves := game.position.legal_moves:
        game = game.play(moves[0])
    return game.moves[start:]


WIN = best_moves(Game(2, EASY))
LOSS = "d" * 16 + careless_moves(Game(2, EASY, "d" * 16))


class Memory:
    """Storage that can be told to fail after so many more writes."""

    def __init__(self, items=()):
        self.items = dict(items)
        self.writes_left = float("inf")
        self.touched = set()

    def get(self, key):
        self.touched.add(key)
        return self.items.get(key)

    def set(self, key, value):
        self.touched.add(key)
        if self.writes_left <= 0:
            raise StorageError("the storage is full")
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
        return datetime.fromtimestamp(moment, self.time.tzinfo).date()


def query_of(link):
    return dict(parse_qsl(link.rpartition("?")[2], keep_blank_values=True))


class Player:
    def __init__(self, link="", storage=None, clock=None, seed=1):
        self.storage, self.clock, self.dice = storage or Memory(), clock or Clock(), Random(seed)
        self.open(link)

    def open(self, link="", early=()):
        self.session = Session(
            self.storage, self.clock, lambda last: self.dice.randint(1, last), Device(ADDRESS)
        )
        arrive(self.session, query_of(link), early)
        return self.wait()

    def wait(self):
        while self.session.jobs.busy:
            think(self.session)
        self.effects = self.session.screen.take_effects()
        return self

    def do(self, command):
        self.clock.wait(seconds=1)
        perform(self.session, command)
        return self.wait()

    def play(self, moves):
        for move in moves:
            self.do(Move(move))
        return self

    @property
    def scene(self):
        return scene(self.session)
