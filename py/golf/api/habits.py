"""The habits that the coach teaches, and which of them some games lack."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from golf.analysis import leaks as analysis
from golf.analysis.advice import ADVICE
from golf.analysis.decisions import decisions
from golf.analysis.leaks import GAMES_NEEDED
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
    """Name the habits that one player's games lack, the most costly first. Give it 10 or more."""
    if not isinstance(games, Iterable) or isinstance(games, str):
        raise BadInputError(f"Give the games as a list, not {type(games).__name__}.")
    played = list(games)
    for game in played:
        check_is_game(game)
    counts = Counter(game.rules for game in played)
    costs: defaultdict[str, float] = defaultdict(float)
    seen_in = Counter[str]()
    for rules, count in counts.items():
        alike = (game for game in played if game.rules == rules)
        decided = [each for game in alike for each in finish(decisions(game.start, game.moves))]
        for habit, cost in finish(analysis.leaks(decided, RULES[rules])):
            costs[habit] += count * cost
            seen_in[habit] += count

    def is_usual(habit: str) -> bool:
        """A few games in other rules are too few to go by."""
        taught_in = sum(count for rules, count in counts.items() if HABITS[habit].worth[rules])
        return 2 * seen_in[habit] >= taught_in and taught_in >= min(len(played), GAMES_NEEDED)

    return sorted(filter(is_usual, costs), key=costs.__getitem__, reverse=True)
