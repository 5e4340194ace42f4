"""The one habit that costs this player most, from their latest games."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from golf.analysis.decisions import Decision
from golf.analysis.handicap import HOLES, RECENT_GAMES
from golf.analysis.leaks import GAMES_NEEDED, is_mending, leaks, slip_against
from golf.analysis.work import Work
from golf.app.coach.memory import decisions_in, recall, remembering
from golf.app.model.drills import Drills
from golf.app.model.statistics import Statistics
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.rules import RULES


class Diagnosis(NamedTuple):
    habit: str
    cost: float
    """In strokes over nine holes."""
    mending: bool | None
    """None when it is too soon to tell."""


def diagnosis(found: Statistics) -> Work[Diagnosis | None]:
    """None when there are too few games, or no habit stands out."""
    games = yield from _sound_games(found)
    if len(games) < GAMES_NEEDED:
        return None
    leak = yield from _diagnosis(games)
    if leak and found.handicap is not None:
        # One habit can't cost more than all of the player's choices do.
        return leak._replace(cost=min(leak.cost, found.handicap))
    return leak


def own_slip(habit: str, found: Statistics, drills: Drills) -> Work[Game | None]:
    """A slip against the habit in the latest games, whose answer the player hasn't seen."""
    unseen: list[Decision] = []
    turns = {}
    for game in (yield from _sound_games(found)):
        for each in (yield from decisions_in(game)):
            turn = replace(game, moves=game.moves[: each.moves_before])
            if not drills.has_shown(turn):
                unseen.append(each)
                turns[each.position] = turn
        yield
    slip = yield from slip_against(habit, unseen, recall)
    return turns[slip.position] if slip else None


def _sound_games(found: Statistics) -> Work[tuple[Game, ...]]:
    """The log is read without replaying its moves, which damage may have made illegal."""
    games = []
    for result in found.recent:
        with suppress(GolfError):
            games.append(Game(result.deal, result.rules).play(result.moves))
        yield
    return tuple(games)


def _diagnose(games: tuple[Game, ...]) -> Work[Diagnosis | None]:
    rules = games[0].rules
    before = yield from _decisions(games[:-GAMES_NEEDED])
    lately = yield from _decisions(games[-GAMES_NEEDED:])
    found = yield from leaks(before + lately, rules, recall, most=1)
    if not found:
        return None
    [(habit, cost)], mending = found, None
    if len(games) == RECENT_GAMES:
        mending = yield from is_mending(habit, before, lately, rules)
    return Diagnosis(habit, HOLES * cost, mending)


def _decisions(games: tuple[Game, ...]) -> Work[list[Decision]]:
    found = []
    for game in games:
        found += yield from decisions_in(game)
        yield
    return found


_diagnosis = remembering(_diagnose, len(RULES))
