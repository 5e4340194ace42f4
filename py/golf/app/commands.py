"""Everything that the page can ask of the app. dispatch.py says what each one does.

In markup a command is `data-command="play-daily" data-argument="2026-12-25 easy"`.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import date
from enum import StrEnum
from typing import Any

from golf.engine.rules import Rules, parse_rules


class Do(StrEnum):
    """The commands that need no argument."""

    DRAW = "draw"
    UNDO = "undo"
    REDO = "redo"
    NEW = "new"
    RESET = "reset"
    NEXT = "next"
    DESCRIBE = "describe"
    END_LESSON = "end-lesson"
    TODAY = "today"
    NEW_ROUND = "new-round"

    HINT = "hint"
    CHECK = "check"
    TAKE_BACK = "take-back"
    REVIEW = "review"
    WATCH_CADDIE = "watch-caddie"
    WATCH_RIVAL = "watch-rival"
    PRACTISE = "practise"
    DONE = "done"

    ESCAPE = "escape"
    CLOSE = "close"
    DISMISS = "dismiss"
    RELOAD = "reload"
    FILL_SCREEN = "fill-screen"
    TICK = "tick"
    """A second has passed with the page in view."""

    SHARE = "share"
    EXPORT = "export"
    SEND_EXPORT = "send-export"
    COPY_EXPORT = "copy-export"
    EXPORT_DAMAGED = "export-damaged"
    CHOOSE_FILE = "choose-file"
    IMPORT = "import"
    CLEAR = "clear"


class Ask(StrEnum):
    """The commands for the study that is on the table."""

    NEXT_SLIP = "next-slip"
    PREVIOUS_SLIP = "previous-slip"
    PLAY_PAUSE = "play-pause"
    BEAT = "beat"
    """It is time for the next step of a study that is running by itself."""
    TRY_AGAIN = "try-again"
    SUBMIT = "submit"
    REVEAL = "reveal"
    PLAY_FROM_HERE = "play-from-here"
    WATCH_BEST = "watch-best"
    PLAY_DEAL = "play-this-deal"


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
    move: str


@dataclass(frozen=True)
class Open:
    topic: Topic


@dataclass(frozen=True)
class Choose:
    setting: str
    value: str


@dataclass(frozen=True)
class PlayDeal:
    rules: Rules
    typed: str


@dataclass(frozen=True)
class PlayCourse:
    rules: Rules
    typed: str


@dataclass(frozen=True)
class PlayDaily:
    day: date
    rules: Rules


@dataclass(frozen=True)
class Resume:
    path: str
    """Of an unfinished game or a round."""


@dataclass(frozen=True)
class ReviewGame:
    deal: int
    rules: Rules
    moves: str


@dataclass(frozen=True)
class WatchHole:
    """The rival's game on a hole of a round."""

    deal: int
    rules: Rules
    moves: str


@dataclass(frozen=True)
class Scrub:
    turn: int


@dataclass(frozen=True)
class ShowCalendar:
    month: date
    rules: Rules


@dataclass(frozen=True)
class ShowStatistics:
    rules: Rules


@dataclass(frozen=True)
class ShowRound:
    path: str


@dataclass(frozen=True)
class Offer:
    """A file or pasted text, to be imported after a preview."""

    content: bytes


@dataclass(frozen=True)
class Report:
    outcome: Outcome


Command = (
    (Do | Ask | Move | Open | Choose | Offer | Report | Scrub)
    | (PlayDeal | PlayCourse | PlayDaily | Resume | ReviewGame | WatchHole)
    | (ShowCalendar | ShowStatistics | ShowRound)
)

_PLAIN: dict[str, Command] = {each.value: each for each in Do} | {each.value: each for each in Ask}
_WITH_ARGUMENTS: dict[str, Any] = {
    "move": Move,
    "open": Open,
    "choose": Choose,
    "play-deal": PlayDeal,
    "play-course": PlayCourse,
    "play-daily": PlayDaily,
    "resume": Resume,
    "review-game": ReviewGame,
    "watch-hole": WatchHole,
    "scrub": Scrub,
    "show-calendar": ShowCalendar,
    "show-statistics": ShowStatistics,
    "show-round": ShowRound,
    "offer": Offer,
}
_NAMES = {kind: name for name, kind in _WITH_ARGUMENTS.items()}
_READERS: dict[object, Callable[[str], object]] = {
    str: str,
    int: int,
    Topic: Topic,
    Rules: parse_rules,
    date: date.fromisoformat,
    bytes: lambda text: text.encode(errors="replace"),
}


def parse_command(name: str, argument: str = "") -> Command:
    """Spaces part the arguments, and the last takes all the rest."""
    if name in _PLAIN:
        return _PLAIN[name]
    kind = _WITH_ARGUMENTS[name]
    wanted = fields(kind)
    texts = argument.split(" ", len(wanted) - 1)
    command: Command = kind(*(_READERS[f.type](t) for f, t in zip(wanted, texts, strict=True)))
    return command


def write_command(command: Command) -> tuple[str, str]:
    """Its name and its argument."""
    if isinstance(command, Do | Ask):
        return command.value, ""
    values = (each.name if isinstance(each, Rules) else each for each in vars(command).values())
    return _NAMES[type(command)], " ".join(str(value) for value in values if value != b"")
