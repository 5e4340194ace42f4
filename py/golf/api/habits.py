"""The habits that the coach teaches, and which of them some games lack."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import mode

from golf.analysis import leaks as analysis
from golf.analysis.advice import ADVICE
from golf.analysis.decisions import decisions
from golf.analysis.profiles import PROFILES
from golf.analysis.work import finish
from golf.api.game import Game, check_is_game
from golf.engine.errors import BadInputError
from golf.engine.rules import RULES


@dataclass(frozen=True)
class Habit:
    """A rule of thumb whose worth has been measured."""

    name: str
    advice: str
    """One sentence."""
    worth: dict[str, float]
    """By rule set, the strokes a deal that it saves. It is 0 where the habit isn't taught."""


def _worth(habit: str) -> dict[str, float]:
    return {
        rules: profile.habits[habit].worth if habit in profile.habits else 0.0
        for rules, profile in PROFILES.items()
    }


HABITS = {habit: Habit(*words, _worth(habit)) for habit, words in ADVICE.items()}
"""By id, in teaching order."""


def leaks(games: Iterable[Game]) -> list[str]:
    """Name the habits that one player's games lack, the most costly first. Give it 20 or more.

    Of games in several rule sets, it reads those of the commonest.
    """
    if not isinstance(games, Iterable) or isinstance(games, str):
        raise BadInputError(f"Give the games as a list, not {type(games).__name__}.")
    played = list(games)
    for game in played:
        check_is_game(game)
    if not played:
        return []
    rules = mode(game.rules for game in played)
    alike = (game for game in played if game.rules == rules)
    decided = [each for game in alike for each in finish(decisions(game.start, game.moves))]
    return finish(analysis.leaks(decided, RULES[rules]))
