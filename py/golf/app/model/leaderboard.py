"""A deal or a round has one leaderboard, which has each person's first finished game."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from golf.app.model.contest import Contest, score_of
from golf.engine.position import stars


class Finish(NamedTuple):
    games: tuple[str, ...]
    """The moves of one game, or of each hole."""
    helped: bool = False
    minute: int = 0
    """Since 1970. It tells which of a person's devices finished first."""

    @property
    def points(self) -> int:
        """For a daily: one for playing, and one for each star that was won without help."""
        score = score_of(self.games[0])
        return 1 + (0 if self.helped else stars(max(0, score), -score))


class Leaderboard(NamedTuple):
    contest: Contest
    finishes: Mapping[int, Finish] = {}
    """By person."""
    daily: date | None = None
    stamp: int = 0
    """When it was last opened or dismissed."""
    groups: tuple[int, ...] = ()
    """Those whose links have carried it, the latest last."""
    dismissed: bool = False

    def merged(self, other: "Leaderboard") -> "Leaderboard":
        """Of two finishes by one person the earlier stands, and in the same minute the worse."""
        finishes = dict(self.finishes)
        for person, finish in other.finishes.items():
            finishes[person] = min(finish, finishes.get(person, finish), key=self._seniority)
        earlier, later = sorted((self, other), key=lambda b: (b.stamp, b.dismissed, b.groups))
        groups = (*(each for each in earlier.groups if each not in later.groups), *later.groups)
        daily = max(filter(None, (self.daily, other.daily)), default=None)
        return later._replace(finishes=finishes, daily=daily, groups=groups)

    def _seniority(self, finish: Finish) -> tuple[object, ...]:
        return finish.minute, -self.contest.score(finish.games), finish.games, not finish.helped
