"""Everything that the page can ask of the app. dispatch/routes.py says what each one does.

In markup a command is `data-command="play-daily" data-argument="2026-12-25 easy"`.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple, Self, get_args

from golf.app.kernel.jobs import Lane
from golf.app.model.kinds import Kind
from golf.app.model.settings import DEAL_TERMS
from golf.app.model.venue import Scoring
from golf.engine.rules import Rules, parse_rules


class Manner(NamedTuple):
    """How a command treats what is already going on."""

    lane: Lane | None
    """The lane whose job it replaces. With None, it interrupts no thinking."""
    closes_sheet: bool = False
    clears_message: bool = True


FOR_TABLE = Manner(Lane.ASKED, closes_sheet=True)
"""Acts on the table, and closes the dialog so that the player sees it."""
BEHIND_SHEET = Manner(Lane.ASKED)
"""Leaves the dialog open, and carries on if the player closes it."""
FOR_SHEET = Manner(Lane.SHEET)
"""Puts a sheet in the dialog. Closing the dialog calls it off."""
INSTANT = Manner(None)
"""Needs no thinking."""
TIMED = Manner(None, clears_message=False)
"""Comes from a timer, and not from the player."""


class _Plain(StrEnum):
    """Commands with no argument. Each member is its name in markup, and its manner."""

    manner: Manner

    def __new__(cls, name: str, manner: Manner) -> Self:
        command = str.__new__(cls, name)
        command._value_, command.manner = name, manner
        return command


class Do(_Plain):
    DRAW = "draw", FOR_TABLE
    UNDO = "undo", FOR_TABLE
    REDO = "redo", FOR_TABLE
    NEW = "new", FOR_TABLE
    RESET = "reset", FOR_TABLE
    NEXT = "next", FOR_TABLE
    DESCRIBE = "describe", INSTANT
    END_LESSON = "end-lesson", INSTANT
    TODAY = "today", FOR_TABLE
    NEW_ROUND = "new-round", FOR_TABLE

    HINT = "hint", FOR_TABLE
    ODDS = "odds", FOR_TABLE
    CHECK = "check", FOR_TABLE
    TAKE_BACK = "take-back", FOR_TABLE
    REVIEW = "review", FOR_TABLE
    WATCH_CADDIE = "watch-caddie", FOR_TABLE
    WATCH_RIVAL = "watch-rival", FOR_TABLE
    PRACTISE = "practise", FOR_TABLE
    DONE = "done", FOR_TABLE

    ESCAPE = "escape", FOR_TABLE
    CLOSE = "close", INSTANT
    DISMISS = "dismiss", INSTANT
    RELOAD = "reload", INSTANT
    FILL_SCREEN = "fill-screen", INSTANT
    OWN_TAB = "own-tab", INSTANT
    TICK = "tick", TIMED
    """A second has passed with the page in view."""

    SHARE = "share", INSTANT
    COPY_SHARE = "copy-share", INSTANT
    EXPORT = "export", BEHIND_SHEET
    SEND_EXPORT = "send-export", INSTANT
    COPY_EXPORT = "copy-export", INSTANT
    EXPORT_DAMAGED = "export-damaged", BEHIND_SHEET
    CHOOSE_FILE = "choose-file", INSTANT
    IMPORT = "import", FOR_TABLE
    CLEAR = "clear", FOR_TABLE
    BRING_BACK = "bring-back", BEHIND_SHEET


class Ask(_Plain):
    """The commands for the study that is on the table."""

    NEXT_SLIP = "next-slip", FOR_TABLE
    PREVIOUS_SLIP = "previous-slip", FOR_TABLE
    PLAY_PAUSE = "play-pause", FOR_TABLE
    BEAT = "beat", TIMED
    """It is time for the next step of a study that is running by itself."""
    TRY_AGAIN = "try-again", FOR_TABLE
    SUBMIT = "submit", FOR_TABLE
    REVEAL = "reveal", FOR_TABLE
    PLAY_FROM_HERE = "play-from-here", FOR_TABLE
    WATCH_BEST = "watch-best", FOR_TABLE
    PLAY_DEAL = "play-this-deal", FOR_TABLE


class Topic(StrEnum):
    """The sheets that can be opened by name."""

    MENU = "menu"
    RULES = "rules"
    SETTINGS = "settings"
    KEYS = "keys"
    GONE = "gone"
    UNFINISHED = "unfinished"
    CALENDAR = "calendar"
    ROUND = "round"
    COURSES = "courses"
    OPPONENTS = "opponents"
    TOUR = "tour"
    STATISTICS = "statistics"
    CLEAR = "clear"
    HISTORY = "history"
    SHARE = "share"
    TRANSFER = "transfer"


class Outcome(StrEnum):
    """How an errand went."""

    SENT = "sent"
    COPIED = "copied"
    CANCELLED = "cancelled"
    REFUSED = "refused"


@dataclass(frozen=True)
class Move:
    name, manner = "move", FOR_TABLE
    move: str


@dataclass(frozen=True)
class Open:
    name, manner = "open", FOR_SHEET
    topic: Topic


@dataclass(frozen=True)
class Choose:
    name = "choose"
    setting: str
    value: str

    @property
    def manner(self) -> Manner:
        return BEHIND_SHEET if self.setting in DEAL_TERMS else INSTANT


@dataclass(frozen=True)
class PlayDeal:
    name, manner = "play-deal", FOR_TABLE
    rules: Rules
    typed: str


@dataclass(frozen=True)
class PlayCourse:
    name, manner = "play-course", FOR_TABLE
    rules: Rules
    typed: str


@dataclass(frozen=True)
class PlayDaily:
    name, manner = "play-daily", FOR_TABLE
    day: date
    rules: Rules


@dataclass(frozen=True)
class PlayToday:
    """The daily deal of the day on which it is pressed."""

    name, manner = "play-today", FOR_TABLE
    rules: Rules


@dataclass(frozen=True)
class PlayAgain:
    """A deal from its start, even if a try at it is in hand."""

    name, manner = "play-again", FOR_TABLE
    rules: Rules
    deal: int
    daily: date | None


@dataclass(frozen=True)
class StartRound:
    """A new round, even if one on this course is in play."""

    name, manner = "start-round", FOR_TABLE
    rules: Rules
    course: int
    holes: int
    scoring: Scoring
    opponent: str


@dataclass(frozen=True)
class PlayStage:
    """Its match in play, or else fresh holes."""

    name, manner = "play-stage", FOR_TABLE
    stage: str


@dataclass(frozen=True)
class ShowLesson:
    name, manner = "show-lesson", FOR_TABLE
    stage: str


@dataclass(frozen=True)
class OpenChallenge:
    name, manner = "open-challenge", FOR_TABLE
    key: str


@dataclass(frozen=True)
class DismissChallenge:
    name, manner = "dismiss-challenge", FOR_TABLE
    key: str


@dataclass(frozen=True)
class Resume:
    name, manner = "resume", FOR_TABLE
    path: str
    """Of an unfinished game."""


@dataclass(frozen=True)
class ResumeRound:
    name, manner = "resume-round", FOR_TABLE
    path: str


@dataclass(frozen=True)
class ReviewGame:
    name, manner = "review-game", FOR_TABLE
    deal: int
    rules: Rules
    moves: str


@dataclass(frozen=True)
class WatchHole:
    """The rival's game on a hole of a round."""

    name, manner = "watch-hole", FOR_TABLE
    deal: int
    rules: Rules
    moves: str


@dataclass(frozen=True)
class WatchOpponent:
    name, manner = "watch-opponent", FOR_TABLE
    opponent: str
    deal: int
    rules: Rules


@dataclass(frozen=True)
class PractiseLeak:
    name, manner = "practise-leak", FOR_TABLE
    rules: Rules


@dataclass(frozen=True)
class Scrub:
    name, manner = "scrub", FOR_TABLE
    turn: int


@dataclass(frozen=True)
class ShowCalendar:
    name, manner = "show-calendar", FOR_SHEET
    month: date
    rules: Rules


@dataclass(frozen=True)
class ShowStatistics:
    name, manner = "show-statistics", FOR_SHEET
    rules: Rules
    kind: Kind | None = None
    """Without one, it shows the kind that was played last."""


@dataclass(frozen=True)
class ShowRound:
    name, manner = "show-round", FOR_SHEET
    path: str


@dataclass(frozen=True)
class ShowHistory:
    name, manner = "show-history", FOR_SHEET
    page: int


@dataclass(frozen=True)
class ShareRound:
    name, manner = "share-round", FOR_SHEET
    path: str


@dataclass(frozen=True)
class Offer:
    """A file or pasted text, to be imported after a preview."""

    name, manner = "offer", FOR_SHEET
    content: bytes


@dataclass(frozen=True)
class Report:
    name, manner = "report", INSTANT
    outcome: Outcome


_WithArguments = (
    (Move | Open | Choose | Offer | Report | Scrub | PractiseLeak)
    | (PlayDeal | PlayCourse | PlayDaily | Resume | ResumeRound | ReviewGame | WatchHole)
    | (PlayToday | PlayAgain | StartRound | OpenChallenge | DismissChallenge)
    | (ShowCalendar | ShowStatistics | ShowRound | ShowHistory | ShareRound)
    | (PlayStage | ShowLesson | WatchOpponent)
)
Command = Do | Ask | _WithArguments

_PLAIN: dict[str, Command] = {each.value: each for each in Do} | {each.value: each for each in Ask}
_KINDS: dict[str, Any] = {kind.name: kind for kind in get_args(_WithArguments)}
_READERS: dict[object, Callable[[str], object]] = {
    str: str,
    int: int,
    Topic: Topic,
    Outcome: Outcome,
    Kind | None: lambda text: None if text == str(None) else Kind(text),
    Scoring: Scoring,
    Rules: parse_rules,
    date: date.fromisoformat,
    date | None: lambda text: None if text == str(None) else date.fromisoformat(text),
    bytes: lambda text: text.encode(errors="replace"),
}


def parse_command(name: str, argument: str = "") -> Command:
    """Spaces part the arguments, and the last takes all the rest."""
    if name in _PLAIN:
        return _PLAIN[name]
    kind = _KINDS[name]
    wanted = fields(kind)
    texts = argument.split(" ", len(wanted) - 1)
    command: Command = kind(*(_READERS[f.type](t) for f, t in zip(wanted, texts, strict=True)))
    return command


def write_command(command: Command) -> tuple[str, str]:
    """Its name and its argument."""
    if isinstance(command, Do | Ask):
        return command.value, ""
    values = (each.name if isinstance(each, Rules) else each for each in vars(command).values())
    return command.name, " ".join(str(value) for value in values if value != b"")
