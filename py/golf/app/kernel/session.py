"""One open page: the session that every command works with, and the two things that it can show."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.clock import Clock
from golf.app.kernel.commands import Command
from golf.app.kernel.device import Device, Outcome
from golf.app.kernel.jobs import Job, Jobs
from golf.app.kernel.markup import Markup
from golf.app.kernel.scene import Scene
from golf.app.kernel.screen import Screen
from golf.app.kernel.site import Site
from golf.app.kernel.stopwatch import Stopwatch
from golf.app.kernel.winnable import WinnableDeals
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand
from golf.app.records.lines import base36
from golf.app.records.records import Records
from golf.app.storage.save import Save
from golf.app.storage.store import Storage
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.rules import RULES, Rules

P = ParamSpec("P")
Dice = Callable[[int], int]
"""Gives a number from 1 to its argument."""

_IDS = 36**5 - 1
"""An id only has to differ from those of other tries at the same deal."""


class Session:
    def __init__(
        self,
        storage: Storage,
        tab: Storage,
        clock: Clock,
        dice: Dice,
        device: Device,
        site: Site,
        opening: Hand,
    ) -> None:
        """`opening` is the game of someone who has no save."""
        self.storage, self.clock, self.dice, self.device = storage, clock, dice, device
        self.screen: Screen[Sheet, Study] = Screen()
        self.jobs, self.winnable = Jobs(), WinnableDeals(dice)
        self.site, self.save = site, Save(storage, tab, opening)
        self.stopwatch = Stopwatch(storage)
        self.today = self.date_now()
        """The date when the latest command was carried out."""
        self.offered = self.today
        """The latest day whose daily deal the player knows of."""
        self.linked: tuple[Game, str] | None = None
        """The deal that a link has just opened, and the query if that stays in the address."""
        self.thought_about: Hand | None = None
        """The hand for which thinking ahead was last begun."""

    @property
    def records(self) -> Records:
        return self.save.records

    @property
    def hand(self) -> Hand:
        return self.records.table

    @property
    def game_shown(self) -> Game:
        """The study's game if a study is on the table, and otherwise the player's."""
        study = self.screen.shown.study
        return study.shown if study else self.hand.game

    @property
    def chosen_rules(self) -> Rules:
        return RULES[self.records.settings.rules]

    @property
    def next_rules(self) -> Rules:
        """Those of a new deal: the chosen ones, or a link's, unless that is a friend's."""
        game, friends_link = self.linked or (None, "")
        is_named = game and not friends_link and game.is_same_deal(self.hand.game)
        return self.hand.game.rules if is_named else self.chosen_rules

    def keep(self, records: Records) -> None:
        """Change the records. They are saved when the command or its job ends."""
        self.save.records = records

    def keep_hand(self, hand: Hand) -> None:
        self.keep(self.records.with_table(hand))

    def keep_friends(self, news: Friends) -> None:
        """Merge this news into what is saved about the player's friends."""
        self.keep(replace(self.records, friends=self.records.friends.merged(news)))

    def change_group(self, group: int, **fields: Any) -> None:
        changed = self.records.friends.group(group)._replace(stars={}, **fields)
        self.keep_friends(Friends(groups=(changed,)))

    def take_stamp(self) -> int:
        self.keep(replace(self.records, stamp=self.records.next_stamp(self.clock.now())))
        return self.records.stamp

    def keep_setting(self, name: str, value: Any) -> None:
        settings = self.records.settings
        if vars(settings)[name] != value:
            self.keep(replace(self.records, settings=settings.changed(name, value)))

    def date_now(self) -> date:
        return self.clock.date_at(self.clock.now())

    def new_id(self) -> str:
        return base36(self.dice(_IDS))


def call(
    function: Callable[Concatenate[Session, P], Job], *arguments: P.args, **named: P.kwargs
) -> Command:
    """Make the command that calls this function with the session, and then these arguments."""
    return Command(function, arguments, named)


class Content(NamedTuple):
    title: str
    body: Markup


class Sheet(ABC):
    """One page of the dialog. Each feature keeps its own sheets beside its logic."""

    @property
    def identity(self) -> object:
        """The dialog starts again from the top when this changes."""
        return type(self)

    @abstractmethod
    def content(self, session: Session) -> Content:
        """This only reads the session."""

    def completed(self) -> "Work[Sheet] | None":
        """Return the work of making it whole, if it is shown before a slow part is ready."""
        return None

    def refreshed(self, session: Session) -> Job:
        """Return the work of making it again, if what it was made from has changed."""
        return None

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:  # noqa: B027
        """The device says how a request went. Most sheets make none."""


class Study(ABC):
    """What stands on the table in place of the player's game: a review, a replay or a puzzle.

    Each kind is a frozen value, which changes by putting a new one on the screen.
    """

    came_from: "Study | None"
    """Where Done leads. None is the player's own game."""
    is_played: ClassVar[bool] = False
    """Whether the player makes its moves, or only steps through them."""

    @property
    def depth(self) -> int:
        """How many times Done has to be pressed to get back to the game."""
        return 1 + (self.came_from.depth if self.came_from else 0)

    @property
    @abstractmethod
    def shown(self) -> Game:
        """The game as the cards show it."""

    @abstractmethod
    def scene(self, session: Session) -> Scene: ...

    @abstractmethod
    def move(self, session: Session, move: str) -> Job:
        """Answer a tap on a column or the stock."""

    @abstractmethod
    def step(self, session: Session, by: int) -> None:
        """Undo is -1, and Redo is 1."""

    def go_to(self, session: Session, step: int) -> None:
        raise GolfError(say.ONLY_ON_SHOW)
