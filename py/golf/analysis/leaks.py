"""The habits that a player lacks, from the choices in their games. See docs/caddie.md."""

from collections.abc import Sequence

from golf.analysis.choices import Choices, Recall
from golf.analysis.decisions import Decision
from golf.analysis.grading import grade_turn
from golf.analysis.habits import (
    ANSWER,
    CHAIN,
    CROWD,
    ENDS,
    RUN,
    TALL,
    Play,
    favourite,
    measures,
    taught,
)
from golf.analysis.preferences import Observation, fitted_weights
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.rules import Rules

GAMES_NEEDED = 20
"""With fewer, too many players would be told of a habit that they keep."""

LACKING_BELOW = {CHAIN: 0.42, TALL: 0.62, ENDS: 0.3, RUN: 0.15, ANSWER: 0.32, CROWD: 0.32}
"""Each parts the simulated players who lack a habit from those who keep it, on tuning deals."""

_LEAST_CARE = 1.0
"""A player who cares less than this for everything lacks every habit."""
_SUSPECTS = 12
"""How many turns the caddie is asked about, in looking for a slip against one habit."""


def attention(decided: Sequence[Decision], rules: Rules) -> Work[dict[str, float]]:
    """For each habit: 1 if it counts with this player as much as the rest, and 0 if not at all."""
    weights = taught(rules)

    def measured(play: Play) -> list[float]:
        # People dislike stopping early, which mustn't be taken for counting the cards.
        return [*(weights[each] * play.measures[each] for each in weights), not play.runs_out]

    choices = []
    for each in decided:
        choices.append(Observation(list(map(measured, each.options)), measured(each.played)))
        yield
    found = (yield from fitted_weights(choices, len(weights) + 1))[:-1]
    usual = max(_LEAST_CARE, sum(max(0, weight) for weight in found) / len(found))
    return {habit: weight / usual for habit, weight in zip(weights, found, strict=True)}


def leaks(
    decided: Sequence[Decision], rules: Rules, recall: Recall = Choices.of, most: int | None = None
) -> Work[list[str]]:
    """The most costly first. Each is borne out by a slip, since experts break habits rightly."""
    standings, found = PROFILES[rules.name].habits, list[str]()
    costs = {
        habit: standings[habit].worth * (LACKING_BELOW[habit] - share)
        for habit, share in (yield from attention(decided, rules)).items()
        if share < LACKING_BELOW[habit]
    }
    for habit in sorted(costs, key=costs.__getitem__, reverse=True):
        if len(found) != most and (yield from _has_slipped(habit, decided, recall)):
            found.append(habit)
    return found


def _has_slipped(habit: str, decided: Sequence[Decision], recall: Recall) -> Work[bool]:
    """Whether the caddie kept the habit better in a slip. The worst breaches are tried first."""
    breaches = []
    for each in decided:
        model = favourite(each.options, taught(each.position.rules))
        if (shortfall := each.played.measures[habit] - model.measures[habit]) > 0:
            breaches.append((shortfall, each))
        yield
    breaches.sort(key=lambda breach: breach[0], reverse=True)
    for _, each in breaches[:_SUSPECTS]:
        turn = yield from grade_turn(each.position, each.played.picks, recall)
        caddies = measures(Sight.of(each.position).after(turn.best))
        if turn.slip and caddies[habit] < each.played.measures[habit]:
            return True
    return False
