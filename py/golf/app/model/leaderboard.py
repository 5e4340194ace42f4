"""A group's results on one deal or round: each person's first finished game."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from golf.app.model.contest import Contest, score_of
from golf.app.model.people import ME
from golf.engine.position import stars

MOST_WITH_HELP = 1
"""The stars that a game with help can count for."""


class Finish(NamedTuple):
    games: tuple[str, ...]
    """The moves of one game, or of each hole."""
    helped: bool = False
    late: bool = False
    """Whether it is a daily that was played after its day."""

    @property
    def stars(self) -> int:
        """What a single game counts for among friends."""
        score = score_of(self.games[0])
        earned = 0 if self.late else stars(max(0, score), -score)
        return min(earned, MOST_WITH_HELP) if self.helped else earned


class Leaderboard(NamedTuple):
    group: int
    contest: Contest
    daily: date | None = None
    finishes: Mapping[str, Finish] = {}
    """By name."""

    @property
    def others(self) -> list[str]:
        return [name for name in self.finishes if name != ME]

    def rank(self, finish: Finish) -> tuple[int, int]:
        """Lower is better. A single deal goes by the stars that count, and then by the cards."""
        return 0 if self.contest.is_round else -finish.stars, self.contest.score(finish.games)

    def merged(self, other: "Leaderboard") -> "Leaderboard":
        daily = max(filter(None, (self.daily, other.daily)), default=None)
        both = [*self.finishes.items(), *other.finishes.items()]
        return self._replace(daily=daily, finishes=self._standing(both))

    def as_seen_by(self, my_name: str) -> "Leaderboard":
        """Return it with what links say under this name taken for the player's own."""
        mine = ((ME if name == my_name else name, each) for name, each in self.finishes.items())
        return self._replace(finishes=self._standing(mine))

    def _standing(self, finishes: Iterable[tuple[str, Finish]]) -> dict[str, Finish]:
        """Where one person has two finishes, the worse stands, unless it was late."""
        in_order = sorted(
            finishes, key=lambda each: (each[0], not each[1].late, self.rank(each[1]), each[1])
        )
        return dict(in_order)
