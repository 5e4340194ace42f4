"""What is played, and how it is scored."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app.model.dealing import best_possible, hole_deal
from golf.engine.position import DRAW, STOCK, TABLEAU
from golf.engine.rules import Rules

TRADITIONAL_PAR = 5
"""For every hole, so that nine have a par of 45."""


class Scoring(StrEnum):
    STANDARD = "standard"
    TRADITIONAL = "traditional"
    """A cleared table scores minus one for each card left in the stock."""

    def of(self, moves: str) -> int:
        """The score of a finished game."""
        draws = moves.count(DRAW)
        left = TABLEAU - (len(moves) - draws)
        return draws - STOCK if self is Scoring.TRADITIONAL and not left else left


class Venue(NamedTuple):
    """One deal, or the first holes of a course."""

    rules: Rules
    number: int
    holes: int = 0
    """0 for a single deal."""
    scoring: Scoring = Scoring.STANDARD

    @property
    def is_course(self) -> bool:
        return self.holes > 0

    @property
    def deals(self) -> list[int]:
        if self.is_course:
            return [hole_deal(self.number, hole) for hole in range(1, self.holes + 1)]
        return [self.number]

    def scores(self, games: Iterable[str]) -> tuple[int, ...]:
        return tuple(map(self.scoring.of, games))


def pars(deals: Sequence[int], rules: Rules, scoring: Scoring) -> Work[tuple[int, ...]]:
    from golf.analysis.profiles import PROFILES  # spares the start

    if scoring is Scoring.TRADITIONAL:
        return (TRADITIONAL_PAR,) * len(deals)
    found = []
    for deal in deals:
        found.append((yield from best_possible(deal, rules)) + PROFILES[rules.name].allowance)
    return tuple(found)
