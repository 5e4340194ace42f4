"""What the page can ask of the app. A command is declared once, and names the code that does it.

Its target is `module:name` within `golf.app`, and is imported when it is first wanted:

- a function is called with the session and the arguments, and may return the work that is left;
- a sheet's class is opened;
- `study:name` or `sheet:name` is a method of the one on show, and does nothing without it.

After the target comes what reads each argument from text. In markup, `Do.PLAY_DAILY(day, rules)`
is `data-command="play_daily" data-argument="2026-12-25 easy"`. A feature may declare its own.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from importlib import import_module
from typing import Any

from golf.app.kernel.errands import Browser, Outcome
from golf.app.kernel.jobs import Lane
from golf.app.model.venue import Scoring, Venue
from golf.engine.game import Game
from golf.engine.rules import Rules, parse_rules

Reader = Callable[[str], object]


@dataclass(frozen=True)
class Command:
    target: str
    readers: tuple[Reader, ...]
    lane: Lane | None = None
    """The lane whose job it replaces. With None, it interrupts no thinking."""
    closes_sheet: bool = False
    by_player: bool = True
    arguments: tuple[object, ...] = ()

    def __call__(self, *arguments: object) -> "Command":
        """The command with its arguments. Those left off take the target's defaults."""
        return replace(self, arguments=arguments)

    @property
    def name(self) -> str:
        return self.target.partition(":")[2]

    @property
    def written_arguments(self) -> str:
        return " ".join(map(_written, self.arguments))


DECLARED: dict[str, Command] = {}


def _declared(command: Command) -> Command:
    assert command.name not in DECLARED, f"two commands are called {command.name}"
    DECLARED[command.name] = command
    return command


def on_table(target: str, *readers: Reader) -> Command:
    """Declare one that acts on the table, and closes the dialog so that the player sees it."""
    return _declared(Command(target, readers, Lane.ASKED, closes_sheet=True))


def in_dialog(target: str, *readers: Reader) -> Command:
    """Declare one that puts a sheet in the dialog. Closing the dialog calls it off."""
    return _declared(Command(target, readers, Lane.SHEET))


def behind_dialog(target: str, *readers: Reader) -> Command:
    """Declare one that leaves the dialog open, and carries on if the player closes it."""
    return _declared(Command(target, readers, Lane.ASKED))


def instant(target: str, *readers: Reader) -> Command:
    """Declare one that needs no thinking."""
    return _declared(Command(target, readers))


def timed(target: str) -> Command:
    """Declare one that a timer sends."""
    return _declared(Command(target, (), by_player=False))


def parse_command(name: str, arguments: str = "") -> Command:
    """Spaces part the arguments, and the last takes all the rest."""
    command = DECLARED[name]
    texts = arguments.split(" ", len(command.readers) - 1) if arguments else []
    return command(*(read(text) for read, text in zip(command.readers, texts, strict=False)))


@cache
def imported(target: str) -> Any:
    module, _, name = target.partition(":")
    return getattr(import_module(f"golf.app.{module}"), name)


def _written(argument: object) -> str:
    if isinstance(argument, Game):
        return f"{argument.deal}.{argument.rules.name}.{argument.moves}"
    if isinstance(argument, Venue):
        return ".".join(map(_written, argument))
    return argument.name if isinstance(argument, Rules) else str(argument)


def _game(text: str) -> Game:
    deal, rules, moves = text.split(".", 2)
    return Game(int(deal), parse_rules(rules), moves)


def _venue(text: str) -> Venue:
    rules, number, holes, scoring = text.split(".")
    return Venue(parse_rules(rules), int(number), int(holes), Scoring(scoring))


def typed(text: str) -> str:
    """What was typed or pasted into a box. It may be a link to the game instead."""
    return text


_day = date.fromisoformat


class Do:
    MOVE = on_table("table.controls:move", str)
    DRAW = on_table("table.controls:draw")
    UNDO = on_table("table.controls:undo")
    REDO = on_table("table.controls:redo")
    RESET = on_table("table.controls:reset")
    DONE = on_table("table.controls:done")
    ESCAPE = on_table("table.controls:escape")
    DESCRIBE = instant("table.controls:describe")
    END_LESSON = instant("table.controls:end_lesson")
    CLOSE = instant("table.controls:close")
    DISMISS = instant("table.controls:dismiss")
    ASK_BROWSER = instant("table.controls:ask_browser", Browser)
    TICK = timed("table.controls:tick")
    TOGGLE_SOUND = instant("table.terms:toggle_sound")
    CHOOSE = instant("table.terms:choose", str, str)
    CHOOSE_TERM = behind_dialog("table.terms:choose_term", str, str)

    NEW = on_table("table.deals:new")
    RESUME = on_table("table.deals:resume", str)
    PLAY_DEAL = on_table("table.deals:play_typed_deal", parse_rules, typed)
    PLAY_AGAIN = on_table("table.deals:play_again", _game)
    TODAY = on_table("daily.play:play_today", parse_rules)
    PLAY_DAILY = on_table("daily.play:play_daily", _day, parse_rules)
    DAILY_AGAIN = on_table("daily.play:play_daily_again", _day, _game)
    NEW_ROUND = on_table("rounds.play:new_round")
    ROUND_WITH_CADDIE = on_table("rounds.play:round_with_caddie")
    PLAY_COURSE = on_table("rounds.play:play_typed_course", parse_rules, typed)
    START_ROUND = on_table("rounds.play:start_round", parse_rules, int, int, Scoring, str)
    GIVE_UP_ROUND = on_table("rounds.play:give_up_round", str)
    RESUME_ROUND = on_table("rounds.play:resume_round", str)
    NEXT_HOLE = on_table("rounds.play:next_hole")
    PLAY_STAGE = on_table("tour.play:play_stage", str)
    SHOW_LESSON = on_table("tour.lesson:show_lesson", str)
    OPEN_BOARD = on_table("friends.opening:open_board", _venue)
    DISMISS_BOARD = on_table("friends.opening:dismiss_board", _venue)
    OPEN_LINK = on_table("dispatch.arrival:open_pasted", str)
    HINT = on_table("coach.hints:hint")
    ODDS = on_table("coach.hints:hint_with_odds")
    CHECK = on_table("coach.hints:check")
    TAKE_BACK = on_table("coach.hints:take_back")
    REVIEW = on_table("coach.review:review", _game)
    NEXT_PUZZLE = on_table("puzzles.play:next_puzzle", parse_rules)
    PRACTISE_DUE = on_table("puzzles.practice:practise_due")
    PRACTISE_SLIP = on_table("puzzles.practice:practise_slip")
    PRACTISE_HABIT = on_table("puzzles.practice:practise_habit", parse_rules, str)
    WATCH_OPPONENT = on_table("coach.watching:watch_opponent", str, _game)
    WATCH_FRIEND = on_table("coach.watching:watch_friend", _game, str)
    RENAME = instant("sheet:rename", typed)
    SHARE_WITH = instant("sheet:share_with", int)
    JOIN = instant("sheet:join", int)
    REMOVE = instant("sheet:remove", int)
    LEAVE = instant("sheet:leave")
    SEND_LINK = instant("sheet:send_link")
    COPY_LINK = instant("sheet:copy_link")
    SEND_EXPORT = instant("sheet:send_export")
    COPY_EXPORT = instant("sheet:copy_export")
    REPORT = instant("sheet:hear_outcome", Outcome)
    IMPORT = on_table("sheet:take_in")
    CLEAR = on_table("sheet:clear")
    EXPORT = behind_dialog("transfer.exporting:export")
    EXPORT_DAMAGED = behind_dialog("transfer.exporting:export_damaged")
    RESTORE = on_table("transfer.importing:restore_spare")
    SITE_GONE = instant("transfer.exporting:offer_to_move")
    BRING_BACK = behind_dialog("transfer.clearing:bring_back", _day)


class Ask:
    """For the study that is on the table."""

    GO_TO = on_table("study:go_to", int)
    NEXT_SLIP = on_table("study:next_slip")
    PREVIOUS_SLIP = on_table("study:previous_slip")
    PLAY_PAUSE = on_table("study:play_pause")
    AUTO_STEP = timed("study:auto_step")
    TRY_AGAIN = on_table("study:try_again")
    SUBMIT = on_table("study:submit")
    REVEAL = on_table("study:reveal")
    PLAY_FROM_HERE = on_table("study:play_from_here")
    WATCH_BEST = on_table("study:watch_best")
    PLAY_DEAL = on_table("study:play_this_deal")


class Open:
    """The sheets."""

    MENU = in_dialog("menu.menu:Menu")
    KEYS = in_dialog("menu.menu:Keys")
    RULES = in_dialog("menu.settings:RulesSheet")
    SETTINGS = in_dialog("menu.settings:SettingsSheet")
    GONE = in_dialog("menu.gone:Gone")
    CALENDAR = in_dialog("daily.calendar:open_calendar", _day, parse_rules)
    COURSES = in_dialog("rounds.setup:Courses")
    OPPONENTS = in_dialog("rounds.setup:Opponents")
    TOUR = in_dialog("tour.standings:Standings")
    SCORECARD = in_dialog("history.scorecard:open_scorecard", str)
    UNFINISHED = in_dialog("history.unfinished:Unfinished")
    STATISTICS = in_dialog("history.statistics:open_statistics", str, str)
    HISTORY = in_dialog("history.finished:open_history", int)
    MATCHES = in_dialog("tour.standings:Matches")
    PUZZLES = in_dialog("puzzles.sheet:open_puzzles")
    SHARE = in_dialog("friends.sharing:share", _venue)
    SHARE_PUZZLE = in_dialog("puzzles.sheet:share_puzzle", parse_rules, int)
    FRIENDS = in_dialog("friends.sheet:open_friends", _venue, int)
    TRANSFER = in_dialog("transfer.exporting:open_transfer")
    IMPORT = in_dialog("transfer.importing:preview_import", typed)
    CLEAR = in_dialog("transfer.clearing:ClearQuestion")
