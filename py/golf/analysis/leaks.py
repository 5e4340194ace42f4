"""The habits that a player lacks, from the choices in their games. See docs/habits.md."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from golf.analysis.choices import Choices, Recall
from golf.analysis.decisions import Decision
from golf.analysis.grading import Turn, grade_turn
from golf.analysis.habits import Play, measures, taught
from golf.analysis.preferences import Observation, fitted_weights
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.rules import Rules

GAMES_NEEDED = 10
"""With fewer than this the coach names no leak. It is also how many games are "lately"."""
NEGLECTED = 0.58
"""Higher would miss more habits that are lacking, and lower would blame more that are kept."""
IMPROVED = 0.4
"""The fall in neglect that is more than chance."""
_LEAST_CARE = 1.0
"""A player who cares less than this for everything neglects everything."""
_SUSPECTS = 12
"""How many turns the caddie is asked about, in looking for a slip against one habit."""


class Leak(NamedTuple):
    habit: str
    cost: float
    """In strokes a deal."""


def neglects(decided: Sequence[Decision], rules: Rules) -> Work[dict[str, float]]:
    """For each habit: 0 if it counts with this player as much as the rest, and 1 if not at all."""
    weights = taught(rules)

    def measured(play: Play) -> list[float]:
        # People dislike stopping early, which mustn't be taken for counting the cards.
        return [*(weights[each] * play.measures[each] for each in weights), not play.runs_out]

    choices = []
    for each in decided:
        choices.append(Observation(list(map(measured, each.options)), measured(each.played)))
        yield
    found = (yield from fitted_weights(choices, len(weights) + 1))[:-1]
    usual = max(_LEAST_CARE, sum(max(0, care) for care in found) / len(found))
    return {
        habit: min(1, max(0, 1 - care / usual)) for habit, care in zip(weights, found, strict=True)
    }


def leaks(
    decided: Sequence[Decision], rules: Rules, recall: Recall = Choices.of, most: int | None = None
) -> Work[list[Leak]]:
    """The most costly first. Each is borne out by a slip, since experts break habits rightly."""
    standings, found = PROFILES[rules.name].habits, list[Leak]()
    # Near the best weights, a loss grows as the square of the error in one.
    suspects = [
        Leak(habit, standings[habit].worth * neglect**2)
        for habit, neglect in (yield from neglects(decided, rules)).items()
        if neglect >= NEGLECTED
    ]
    for leak in sorted(suspects, key=lambda leak: leak.cost, reverse=True):
        if len(found) != most and (yield from _slip(leak.habit, decided, recall, _caddie_keeps)):
            found.append(leak)
    return found


def slip_against(habit: str, decided: Iterable[Decision], recall: Recall) -> Work[Decision | None]:
    """A slip that is blamed on this habit."""
    return _slip(habit, decided, recall, lambda habit, _, turn: turn.habit == habit)


def _caddie_keeps(habit: str, decision: Decision, turn: Turn) -> bool:
    """This asks less than blame does, which seldom falls on a habit of little weight."""
    caddies = measures(Sight.of(decision.position).after(turn.best))
    return caddies[habit] < decision.played.measures[habit]


def _slip(
    habit: str,
    decided: Iterable[Decision],
    recall: Recall,
    counts: Callable[[str, Decision, Turn], bool],
) -> Work[Decision | None]:
    """A turn in which breaking this habit was a slip. The worst breaches are tried first."""
    breaches = []
    for each in decided:
        if (shortfall := each.shortfall(habit)) > 0:
            breaches.append((shortfall, each))
        yield
    breaches.sort(key=lambda breach: breach[0], reverse=True)
    for _, each in breaches[:_SUSPECTS]:
        turn = yield from grade_turn(each.position, each.played.picks, recall)
        if turn.slip and counts(habit, each, turn):
            return each
    return None


def is_mending(
    habit: str, before: Sequence[Decision], lately: Sequence[Decision], rules: Rules
) -> Work[bool]:
    was = yield from neglects(before, rules)
    now = yield from neglects(lately, rules)
    return was[habit] - now[habit] >= IMPROVED
