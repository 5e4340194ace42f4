"""What a mode supplies to the rest of the game, which never asks which mode is in play."""

from datetime import date
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Markup
from golf.app.kernel.scene import Place, Rival
from golf.app.kernel.session import Session
from golf.app.model.contest import Contest
from golf.app.model.hand import GoodNews, Hand
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.log import Log
from golf.app.model.marks import Marks
from golf.app.model.played_for import PlayedFor
from golf.app.model.result import Result
from golf.app.records.played_for import register_saved
from golf.app.records.records import Records
from golf.engine.rules import Rules

Value = TypeVar("Value", bound=PlayedFor | None)


class Heading(NamedTuple):
    title: str
    subtitle: str
    opens: Command
    """What a tap on the heading does."""
    line: str = ""
    """Stands under the cards while nothing else is said."""
    friends: str = ""
    """Their scores, to beat."""
    against: int | None = None
    """The fewest cards that any of them left."""
    rivals: tuple[Rival, ...] = ()
    """Their balls on the fairway."""


class Ending(NamedTuple):
    """With its buttons, it has 20 words at most."""

    title: str
    detail: str
    news: str
    onward: Step
    """The button that leads to the next game. Review stands after it."""
    before: tuple[Step, ...]
    """The buttons that come before those two. The first of all is the main one."""
    after: tuple[Step, ...]
    others: Markup | None = None
    """The leaderboard."""
    triumph: bool = False
    prize: Markup | None = None
    """A picture of what has been earned."""


class MenuTile(NamedTuple):
    icon: str
    title: str
    caption: str
    command: Command
    is_door: bool = False
    """Whether it is one of the main ways in, which come first and show the player's progress."""


class Mode(Generic[Value]):
    """How one game is played and shown. This base class is a single deal, played for itself.

    A mode overrides what it changes. An instance is made whenever one is needed, and holds no state
    of its own: all of that is in `played_for`.
    """

    saved_as: ClassVar[str]
    """The mode's name in the save."""
    value_type: ClassVar[type[PlayedFor]]
    link_name: ClassVar[str]
    """The name in a link's query that leads to it."""
    has_own_deals: ClassVar[bool] = False
    """Whether New stays in this mode, and deals its `fresh_hand`. Otherwise New is plain Golf."""

    def __init__(self, records: Records, game: Hand | Result, played_for: Value) -> None:
        self.records, self.game, self.played_for = records, game.game, played_for

    def name(self) -> str:
        """Return the game's name, for a sentence or for its row in History."""
        return say.DEAL_NUMBER.format(deal=self.game.deal)

    def heading(self, hand: Hand, plain: Heading) -> Heading:
        return plain

    def place(self) -> Place | None:
        """Return the scenery that the table has, if it isn't the player's own choice."""
        return None

    def rival(self, session: Session) -> Rival | None:
        """Return the opponent who plays the same deal, once its game is known."""
        return None

    def think_ahead(self, session: Session) -> Job:
        """Return work to do while the player thinks. It is begun again after every move."""
        return None

    def fresh_hand(self, session: Session) -> Hand:
        """Deal other cards, in the player's chosen rules. It needs `has_own_deals`."""
        raise NotImplementedError

    def ending(self, hand: Hand, plain: Ending, today: date) -> Ending:
        return plain

    def good_news(self, log: Log) -> Work[tuple[GoodNews, int] | None]:
        """Find news that a single deal couldn't have. The ending shows only the best of all."""
        yield
        return None

    def shows_handicap(self) -> bool:
        return False

    def has_more_to_play(self) -> bool:
        """Whether another game follows this one, so that nothing else should take the table."""
        return False

    def contest(self) -> Contest:
        """Return what friends would compare results on."""
        return Contest(self.game.rules, self.game.deal)

    def links(self) -> dict[str, str | None]:
        """Return the queries that lead to this game, each with the one day it does so, if any."""
        return {f"?deal={self.game.deal}": None}

    def first_marks(self, session: Session) -> Marks:
        """Return what the game on the table is marked with as it is begun."""
        return frozenset()

    def after_ending(self, session: Session) -> None:
        """Record what follows from the ending on the table. After Undo there may be several."""

    @staticmethod
    def follow(session: Session, query: dict[str, str], rules: Rules | None) -> Job:
        """Open a link that has this mode's name in it. A bad one raises BadInputError."""
        raise NotImplementedError

    @staticmethod
    def menu_tile(session: Session) -> MenuTile | None:
        return None


_MODES: dict[type, type[Mode[Any]]] = {type(None): Mode}


def register(mode: type[Mode[Any]]) -> None:
    """Let the packages below a mode's own use it, without importing it."""
    _MODES[mode.value_type] = mode
    register_saved(mode.saved_as, mode.value_type)


def mode_of(records: Records, game: Hand | Result | None = None) -> Mode[Any]:
    """Return the mode of this game, or else of the one on the table."""
    game = game or records.table
    return _MODES[type(game.played_for)](records, game, game.played_for)


def leaderboard_of(records: Records) -> Leaderboard | None:
    """Return the leaderboard of the game on the table, if anyone else is on it."""
    return records.friends.leaderboard(mode_of(records).contest())
