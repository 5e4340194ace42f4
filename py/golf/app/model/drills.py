"""The positions that are waiting to be practised."""

from datetime import date
from typing import NamedTuple

from golf.engine.game import Game

A_DAY = 3
MOST_KEPT = 30


class Drill(NamedTuple):
    game: Game
    """Stopped at the start of the turn to be played."""
    missed: date | None = None
    """When its answer was last shown."""


class Drills(NamedTuple):
    waiting: tuple[Drill, ...] = ()
    """Oldest first."""
    day: date | None = None
    done: int = 0
    """How many were answered on `day`."""

    def done_on(self, today: date) -> int:
        return self.done if self.day == today else 0

    def due(self, today: date) -> Game | None:
        """One that was missed on another day, or else the latest slip."""
        again = [drill for drill in self.waiting if drill.missed not in (None, today)]
        fresh = [drill for drill in reversed(self.waiting) if drill.missed is None]
        return next((drill.game for drill in again + fresh), None)

    def adding(self, *drills: Drill) -> "Drills":
        """With these too. When there are too many, the oldest slips go before any missed one."""
        games = {drill.game for drill in self.waiting}
        waiting = [*self.waiting, *(drill for drill in drills if drill.game not in games)]
        waiting.sort(key=lambda drill: drill.missed is not None)
        return self._replace(waiting=tuple(waiting[-MOST_KEPT:]))

    def revealed(self, game: Game, today: date) -> "Drills":
        """A position whose answer has just been seen waits for another day."""
        waiting = (Drill(game, today) if each.game == game else each for each in self.waiting)
        return self._replace(waiting=tuple(waiting))

    def answered(self, game: Game, *, right: bool, today: date) -> "Drills":
        others = tuple(drill for drill in self.waiting if drill.game != game)
        rest = Drills(others, today, self.done_on(today) + 1)
        return rest if right else rest.adding(Drill(game, today))
