"""A player's handicap: the strokes that their choices lose over nine holes."""

from collections.abc import Sequence

from golf.analysis.profiles import PROFILES
from golf.engine.rules import Rules

HOLES = 9
FEWEST_GAMES = HOLES
"""With fewer, a handicap would be mostly chance. So one whole round gives the first."""
RECENT_GAMES = 20
"""The latest games that count, as in golf. docs/measurements.md measures both numbers."""
MOST = 54
"""As in golf. A game counts for no more than twice its share of that."""


def handicap(losses: Sequence[tuple[Rules, float]]) -> float | None:
    """From the strokes lost in each game, oldest first. It is as if all were in easy rules."""
    if len(losses) < FEWEST_GAMES:
        return None
    recent = [lost / PROFILES[rules.name].severity for rules, lost in losses[-RECENT_GAMES:]]
    return min(MOST, sum(min(HOLES * lost, 2 * MOST) for lost in recent) / len(recent))
