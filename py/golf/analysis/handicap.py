"""A player's handicap: the strokes that their choices lose over nine holes."""

from collections.abc import Sequence

FEWEST_GAMES = 3
"""With fewer games than this there is no handicap yet."""
RECENT_GAMES = 20
"""The latest games that count, as in golf. docs/handicap.md measures both numbers."""
HOLES = 9


def handicap(losses: Sequence[float]) -> float | None:
    """Work out a handicap from the strokes lost in each game, oldest first, if there are enough."""
    if len(losses) < FEWEST_GAMES:
        return None
    recent = losses[-RECENT_GAMES:]
    return HOLES * sum(recent) / len(recent)
