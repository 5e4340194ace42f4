"""A made-up save of five years' play, as a copy to import."""

from datetime import UTC, date, datetime, timedelta
from random import Random

from golf.analysis.graded import daily_deal
from golf.analysis.puzzles import puzzles
from golf.analysis.work import finish
from golf.app import modes  # noqa: F401  (This registers the codecs of a daily and of a hole.)
from golf.app.daily.state import Daily
from golf.app.model.contest import Contest
from golf.app.model.friends import KEPT, Friends
from golf.app.model.group import Group, Naming
from golf.app.model.hand import Hand
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import MOVES_KEPT, Log
from golf.app.model.marks import Mark
from golf.app.model.people import ME
from golf.app.model.result import Result
from golf.app.model.settings import Settings
from golf.app.model.tour import COURSES, HOLES, Tour
from golf.app.model.tries import FirstTry
from golf.app.records.lines import base36
from golf.app.records.records import GIVEN_UP_KEPT, Records
from golf.app.storage.copies import write_export
from golf.app.tour.state import TourHole
from golf.engine.deals import LAST_DEAL
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES

_DAYS, _GAMES_A_DAY = 5 * 365, 6
_FRIENDS = ("Ann", "Bashir", "Chloé", "Dmitri", "Emi", "Femi", "Gus")


def five_years(today: date) -> str:
    """Each day has the daily, two holes of the Tour, three plain games and a puzzle.

    Seven friends share the daily, and have played today's. The player hasn't yet.
    """
    dice = Random(1)
    days = [today - timedelta(ago) for ago in range(_DAYS, 0, -1)]
    log = _log(days, dice)
    records = Records(
        settings=Settings(taught=True),
        table=Hand(Game(1, EASY)),
        unfinished=tuple(_given_up(dice, _noon(day)) for day in days[: -GIVEN_UP_KEPT - 1 : -1]),
        friends=_friends([*days, today][-KEPT:], dice),
        puzzles=_puzzle_tries(days, dice),
        tour=Tour({course: tuple(dice.choices((2, 3), k=len(HOLES))) for course in COURSES[:-1]}),
    )
    return finish(write_export(records, log))[0]


def _noon(day: date) -> int:
    return int(datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp())


def _played_out(game: Game, dice: Random) -> Game:
    while moves := game.position.legal_moves:
        game = game.play(dice.choice(moves[:-1] or moves))
    return game


def _log(days: list[date], dice: Random) -> Log:
    log: Log = []
    for day in days:
        holes = [TourHole(dice.choice(COURSES), dice.choice(HOLES)) for _ in range(2)]
        for nth, played_for in enumerate([Daily(day), *holes, None, None, None]):
            game = Game(dice.randint(1, LAST_DEAL) if nth else daily_deal(day, EASY), EASY)
            if len(log) >= _DAYS * _GAMES_A_DAY - MOVES_KEPT:
                game = _played_out(game, dice)
            result = Result(
                base36(dice.randrange(36**5)),
                _noon(day) + 600 * nth,
                game.rules,
                game.deal,
                game.position.cards_left if game.moves else dice.randint(0, 15),
                dice.randint(2, 14),
                dice.choice([frozenset(), frozenset({Mark.UNDO, Mark.HINT})]),
                lost=dice.randint(0, 60) / 10,
                played_for=played_for,
                moves=game.moves,
            )
            log.append(result)
    return log


def _given_up(dice: Random, stamp: int) -> Hand:
    game = _played_out(Game(dice.randint(1, LAST_DEAL), EASY), dice).rewound(12)
    return Hand(game, base36(stamp), stamp).marked(Mark.GIVEN_UP)


def _friends(days: list[date], dice: Random) -> Friends:
    group = Group(1, EASY, name=Naming(1, "Club"), my_name=Naming(1, "Me"), stamp=_noon(days[-2]))
    news = []
    for day in days:
        game = Game(daily_deal(day, EASY), EASY)
        names = _FRIENDS if day == days[-1] else (*_FRIENDS, ME)
        finishes = {name: Finish((_played_out(game, dice).moves,)) for name in names}
        news.append(
            Friends.of(group, Leaderboard(group.id, Contest(EASY, game.deal), day, finishes))
        )
    return Friends("Me").merged(*news)


def _puzzle_tries(days: list[date], dice: Random) -> str:
    tried = dice.sample([each for rules in RULES.values() for each in puzzles(rules)], len(days))
    tries = (
        FirstTry(_noon(day), each.rules.code, each.number, each.rating, dice.randint(0, 1))
        for day, each in zip(days, tried, strict=True)
    )
    return "".join(map(str, tries))
