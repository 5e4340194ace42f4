"""A group's results on one deal or round: each person's first finished game."""

from collections.abc import Mapping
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

    def merged(self, other: "Leaderboard", my_names: frozenset[str]) -> "Leaderboard":
        """Where one person has two finishes, the worse stands, unless it was late."""

        def priority(finish: Finish) -> tuple[object, ...]:
            return not finish.late, self.rank(finish), finish

        found: dict[str, Finish] = {}
        for name, finish in (*self.finishes.items(), *other.finishes.items()):
            person = ME if name in my_names else name
            found[person] = max(finish, found.get(person, finish), key=priority)
        daily = max(filter(None, (self.daily, other.daily)), default=None)
        return self._replace(daily=daily, finishes=dict(sorted(found.items())))
