"""The positions that wait for another look: the player's own slips, and missed puzzles."""

from datetime import date
from typing import NamedTuple

from golf.app.model.pooling import pooled
from golf.engine.game import Game

MOST_KEPT = 30
"""The limit applies to the slips and to the missed positions separately."""


class Drill(NamedTuple):
    game: Game
    """Stopped at the start of the turn to be played."""
    missed: date | None = None
    """When it was last got wrong, or its answer was shown."""
    puzzle: int = 0
    """The puzzle's number, if this position is a puzzle."""


class Drills(NamedTuple):
    waiting: tuple[Drill, ...] = ()
    """Oldest first."""

    def due(self, today: date) -> list[Drill]:
        return [each for each in self.waiting if each.missed not in (None, today)]

    @property
    def untried(self) -> list[Drill]:
        """Latest first."""
        return [each for each in reversed(self.waiting) if not each.missed]

    def adding(self, drill: Drill) -> "Drills":
        waiting = [*self.without(drill.game).waiting, drill]
        slips = [each for each in waiting if not each.missed][-MOST_KEPT:]
        return Drills((*slips, *[each for each in waiting if each.missed][-MOST_KEPT:]))

    def without(self, game: Game) -> "Drills":
        return Drills(tuple(each for each in self.waiting if each.game != game))

    def merged(self, other: "Drills") -> "Drills":
        """If both devices have a position, keep the copy that was missed more recently."""
        by_day = sorted(self.waiting + other.waiting, key=lambda drill: drill.missed or date.min)
        latest = {drill.game: drill for drill in by_day}
        ours, theirs = (tuple(latest[each.game] for each in side.waiting) for side in (self, other))
        return Drills(pooled(ours, theirs, 2 * MOST_KEPT))
