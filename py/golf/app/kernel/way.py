"""What a way to play supplies to the table, which never asks which one it has."""

from datetime import date
from typing import NamedTuple

from golf.app.kernel.commands import Command
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import Markup
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.marks import Marks
from golf.app.records.records import Records
from golf.engine.rules import Rules


class Heading(NamedTuple):
    name: str
    """The game's, in a list or a sentence."""
    title: str
    subtitle: str
    opens: Command
    line: str = ""
    """Stands under the cards while nothing else is said."""
    friends: str = ""
    """Their scores, to beat."""
    against: int | None = None
    """The fewest cards that any of them left."""


class Step(NamedTuple):
    """A button."""

    label: str
    command: Command


class Ending(NamedTuple):
    """With its buttons, it has 20 words at most."""

    title: str
    detail: str
    news: str
    before: tuple[Step, ...]
    """The buttons that come before the next step and Review. The first of all is the main one."""
    after: tuple[Step, ...]
    others: Markup | None = None
    """The leaderboard."""
    triumph: bool = False


class Links(NamedTuple):
    """Each is a page's query."""

    afresh: str
    """Opens the same cards for someone with another save."""
    resuming: dict[str, str | None]
    """Those that lead to this very game, without their rules. Some do so only on one day."""


class Door(NamedTuple):
    """A tile in the menu."""

    icon: str
    title: str
    state: str
    command: Command


class Way:
    """What one game is being played for.

    Ways lie on one another: friends on a daily, and that on a single deal, which is beneath
    them all. Each overrides what it changes, and leaves the rest to the one beneath it.
    """

    beneath: "Way"

    def __init__(self, records: Records, hand: Hand, beneath: "Way | None") -> None:
        self.records, self.hand, self.is_plain = records, hand, beneath is None
        if beneath:
            self.beneath = beneath

    def heading(self) -> Heading:
        return self.beneath.heading()

    def ending(self, today: date) -> Ending:
        return self.beneath.ending(today)

    def next_step(self) -> Step:
        return self.beneath.next_step()

    def links(self) -> Links:
        return self.beneath.links()

    def first_marks(self, session: Session) -> Marks:
        """What the game is marked with as it is begun."""
        return frozenset() if self.is_plain else self.beneath.first_marks(session)

    @staticmethod
    def follow(session: Session, query: dict[str, str], rules: Rules | None) -> Job:
        """Open a link that has this way's name in it. A bad one raises BadInputError."""
        raise NotImplementedError

    @staticmethod
    def door(session: Session) -> Door | None:
        return None
