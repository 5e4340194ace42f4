"""Short names for the app's commands, so that a test reads as what a player does."""

from typing import NamedTuple

from golf.app.coach import hints, review, watching
from golf.app.daily import calendar
from golf.app.daily import play as daily
from golf.app.daily.mode import open_calendar
from golf.app.dispatch import buttons
from golf.app.friends import share, standings
from golf.app.history import finished, statistics, unfinished
from golf.app.invitations import opening
from golf.app.kernel.commands import Command
from golf.app.kernel.session import call
from golf.app.menu import openers, settings
from golf.app.puzzles import play as puzzles
from golf.app.puzzles import practice, sharing
from golf.app.rounds import play as rounds
from golf.app.rounds import scorecard, setup
from golf.app.table import controls, deals, terms
from golf.app.tour import play as tour
from golf.app.tour import sheets as tour_sheets
from golf.app.transfer import clearing, exporting


class Function(Command):
    """A command as it stands, which can also be called with arguments."""

    def __new__(cls, function):
        return super().__new__(cls, function, (), {})

    def __call__(self, *arguments):
        return call(self.function, *arguments)


class Method(NamedTuple):
    """A command of the sheet or the study that is on show."""

    owner: str
    name: str
    arguments: tuple = ()

    def __call__(self, *arguments):
        return self._replace(arguments=arguments)

    def command(self, player):
        return call(getattr(getattr(player, self.owner), self.name), *self.arguments)


def name_of(action):
    return action.name if isinstance(action, Method) else action.function.__name__


class Do:
    MOVE = Function(controls.move)
    DRAW = Function(controls.draw)
    UNDO = Function(controls.undo)
    REDO = Function(controls.redo)
    RESET = Function(controls.reset)
    DONE = Function(controls.done)
    ESCAPE = Function(controls.escape)
    END_LESSON = Function(controls.end_lesson)
    CLOSE = Function(controls.close)
    DISMISS = Function(controls.dismiss)
    ASK_BROWSER = Function(controls.ask_browser)
    REPORT = Function(controls.report)
    TICK = Function(controls.tick)
    CHOOSE = Function(terms.choose)
    CHOOSE_TERM = Function(terms.choose_term)

    NEW = Function(deals.new)
    RESUME = Function(deals.resume)
    PLAY_DEAL = Function(deals.play_typed_deal)
    PLAY_AGAIN = Function(deals.play_again)
    TODAY = Function(daily.play_today)
    PLAY_DAILY = Function(daily.play_daily)
    NEW_DEAL = Function(deals.new_deal)
    PLAY_TOUR = Function(tour.play_tour)
    PLAY_HOLE = Function(tour.play_hole)
    NEW_ROUND = Function(rounds.new_round)
    PLAY_COURSE = Function(rounds.play_typed_round)
    START_ROUND = Function(rounds.start_round)
    GIVE_UP_ROUND = Function(rounds.give_up_round)
    RESUME_ROUND = Function(rounds.resume_round)
    OPEN_BOARD = Function(opening.open_leaderboard)
    SET_LEFT = Function(standings.set_left)

    HINT = Function(openers.hint)
    ODDS = Function(openers.hint_with_odds)
    CHECK = Function(openers.check)
    TAKE_BACK = Function(hints.take_back)
    REVIEW = Function(review.review)
    WATCH_CADDIE = Function(watching.watch_caddie)
    WATCH_FRIEND = Function(watching.watch_friend)
    NEXT_PUZZLE = Function(puzzles.next_puzzle)
    PRACTISE_DUE = Function(openers.practise_due)
    PRACTISE_SLIP = Function(practice.practise_slip)
    PRACTISE_HABIT = Function(practice.practise_habit)

    EXPORT = Function(openers.export)
    EXPORT_DAMAGED = Function(openers.export_damaged)
    RESTORE = Function(openers.restore_spare)
    BRING_BACK = Function(clearing.bring_back)

    RENAME = Method("sheet", "rename")
    SHARE_WITH = Method("sheet", "share_with")
    CLAIM_NAME = Method("sheet", "claim_name")
    RENAME_GROUP = Method("sheet", "rename_group")
    START_GROUP = Method("sheet", "start_group")
    SEND_LINK = Method("sheet", "send_link")
    COPY_LINK = Method("sheet", "copy_link")
    SEND_EXPORT = Method("sheet", "send_export")
    COPY_EXPORT = Method("sheet", "copy_export")
    IMPORT = Method("sheet", "take_in")
    CLEAR = Method("sheet", "clear")


class Ask:
    """For the study that is on the table."""

    GO_TO = Method("study", "go_to")
    NEXT_SLIP = Method("study", "next_slip")
    PREVIOUS_SLIP = Method("study", "previous_slip")
    PLAY_PAUSE = Method("study", "play_pause")
    AUTO_STEP = Method("study", "auto_step")
    TRY_AGAIN = Method("study", "try_again")
    REVEAL = Method("study", "reveal")
    PLAY_FROM_HERE = Method("study", "play_from_here")
    WATCH_BEST = Method("study", "watch_best")
    PLAY_DEAL = Method("study", "play_this_deal")


class Open:
    """The sheets."""

    MENU = Function(buttons.open_menu)
    KEYS = Function(buttons.open_keys)
    RULES = Function(openers.open_rules)
    SETTINGS = call(settings.open_settings, KEYS)
    WASTE = Function(openers.open_waste)
    CALENDAR = Function(calendar.open_month)
    THIS_MONTH = Function(open_calendar)
    MAP = Function(tour_sheets.open_map)
    COURSE = Function(tour_sheets.open_course)
    ROUNDS = Function(setup.open_rounds)
    SCORECARD = Function(scorecard.open_scorecard)
    UNFINISHED = Function(unfinished.open_unfinished)
    STATISTICS = Function(statistics.open_statistics)
    HISTORY = Function(finished.open_history)
    PUZZLES = Function(openers.open_puzzles)
    SHARE = Function(share.open_share)
    SHARE_PUZZLE = Function(sharing.share_puzzle)
    FRIENDS = Function(standings.open_standings)
    TRANSFER = Function(openers.open_transfer)
    IMPORT = Function(exporting.open_import)
    CLEAR = call(clearing.ask_about_clearing, TRANSFER)
