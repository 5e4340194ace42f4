"""What is on the table, as plain data."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup
from golf.app.kernel.screen import Message
from golf.engine.cards import Card
from golf.engine.game import Game


class View(StrEnum):
    """Decides which controls are shown."""

    PLAY = "play"
    SHARED = "shared"
    """Watching a game from a link."""
    WATCH = "watch"
    REVIEW = "review"
    TRY_OUT = "try-out"


class Place(NamedTuple):
    """A hole of the Tour. Both numbers count from 1."""

    course: int
    hole: int


class Rival(NamedTuple):
    """Someone else's ball on the fairway."""

    name: str
    left: int
    """How many cards they have left."""
    portrait: int | None = None
    """The course whose opponent this is. A friend has none, and is shown by an initial."""


class Scene(NamedTuple):
    game: Game
    view: View
    title: str
    subtitle: str
    can_undo: bool
    can_redo: bool
    commands: Mapping[str, Command] = {}
    """For those of the page's fixed buttons that depend on what is shown, by their names."""
    message: Message = Message()
    """For the line under the cards, when nothing has just been said."""
    plan: str = ""
    """The moves to number on the cards."""
    plan_slipped: bool = False
    """Whether those moves are a slip, and not advice."""
    evidence: tuple[Card, ...] = ()
    """The cards that show why the plan is good."""
    slip_before: bool = False
    slip_after: bool = False
    hinted: str = ""
    marks_playable: bool = False
    panel: Markup | None = None
    """What stands beside the cards."""
    at_once: str = ""
    """The moves that the page may show before Python has heard of them, if they are legal."""
    friends: str = ""
    against: int | None = None
    caddie: int | None = None
    """The caddie's strokes, at an ending that is whole."""
    auto_step: Command | None = None
    """What a timer does, while the game steps on by itself."""
    link: str = ""
    """The query that opens it again, for a study, since that isn't saved."""
    address: str = ""
    """The query that stays in the page's address."""
    has_trophy: bool = False
    """Whether the ending has won one, which the whole table celebrates."""
    place: Place | None = None
    rivals: tuple[Rival, ...] = ()
