"""The positions that are waiting to be practised."""

from datetime import date
from typing import NamedTuple

from golf.app.model.pooling import pooled
from golf.engine.game import Game

A_DAY = 3
MOST_KEPT = 30
_MOST_ANSWERED = 100


class Drill(NamedTuple):
    game: Game
    """Stopped at the start of the turn to be played."""
    missed: date | None = None
    """When its answer was last shown."""


class Practised(NamedTuple):
    day: date
    done: int


class Drills(NamedTuple):
    waiting: tuple[Drill, ...] = ()
    """Oldest first."""
    practised: Practised | None = None
    """How many were answered on the latest day."""
    answered: tuple[str, ...] = ()
    """The latest turns whose answers have been seen, each as a deal and a count of moves."""

    def done_on(self, today: date) -> int:
        return self.practised.done if self.practised and self.practised.day == today else 0

    def missed_before(self, today: date) -> Game | None:
        return next((game for game, missed in self.waiting if missed not in (None, today)), None)

    @property
    def latest_slip(self) -> Game | None:
        return next((game for game, missed in reversed(self.waiting) if not missed), None)

    def has_shown(self, game: Game) -> bool:
        return _turn(game) in self.answered

    def adding(self, *drills: Drill) -> "Drills":
        """With these too. When there are too many, the oldest slips go before any missed one."""
        games = {drill.game for drill in self.waiting}
        waiting = [*self.waiting, *(drill for drill in drills if drill.game not in games)]
        waiting.sort(key=lambda drill: drill.missed is not None)
        return self._replace(waiting=tuple(waiting[-MOST_KEPT:]))

    def joined(self, other: "Drills") -> "Drills":
        """A position that both have waits as it does where it was missed later."""
        by_day = sorted(self.waiting + other.waiting, key=lambda drill: drill.missed or date.min)
        latest = {drill.game: drill for drill in by_day}
        ours, theirs = (tuple(latest[each.game] for each in side.waiting) for side in (self, other))
        return Drills(
            pooled(ours, theirs, MOST_KEPT),
            max(filter(None, (self.practised, other.practised)), default=None),
            pooled(self.answered, other.answered, _MOST_ANSWERED),
        )

    def revealed(self, game: Game, today: date) -> "Drills":
        """A position whose answer has just been seen waits for another day."""
        waiting = (Drill(game, today) if each.game == game else each for each in self.waiting)
        return self._replace(waiting=tuple(waiting), answered=self._answered_with(game))

    def after_answer(self, game: Game, *, right: bool, today: date) -> "Drills":
        others = tuple(drill for drill in self.waiting if drill.game != game)
        rest = Drills(others, Practised(today, self.done_on(today) + 1), self._answered_with(game))
        return rest if right else rest.adding(Drill(game, today))

    def _answered_with(self, game: Game) -> tuple[str, ...]:
        return (
            self.answered
            if self.has_shown(game)
            else (*self.answered, _turn(game))[-_MOST_ANSWERED:]
        )


def _turn(game: Game) -> str:
    return f"{game.deal}.{len(game.moves)}"
