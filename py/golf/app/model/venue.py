"""What is played, and how it is scored."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.model.dealing import best_possible, hole_deal
from golf.engine.deals import deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.position import DRAW, STOCK, TABLEAU
from golf.engine.rules import Rules

BETWEEN_GAMES = "-"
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

    def score(self, games: Iterable[str]) -> int:
        """Lower is better. On one deal, wins are told apart by their cards to spare."""
        return sum(map((self.scoring if self.is_course else Scoring.TRADITIONAL).of, games))

    def is_played_by(self, games: Sequence[str]) -> bool:
        with suppress(BadInputError):
            self.check(games)
            return True
        return False

    def check(self, games: Sequence[str]) -> None:
        """Raise an error unless each deal is played through to its end."""
        if len(games) > len(self.deals):
            raise BadInputError(say.RIVAL_TOO_MANY_GAMES)
        try:
            played = zip(self.deals, games, strict=False)
            ends = [deal(number, self.rules).after(moves) for number, moves in played]
        except GolfError:
            raise BadInputError(say.RIVAL_ILLEGAL) from None
        if len(games) < len(self.deals) or any(end.legal_moves for end in ends):
            raise BadInputError(say.RIVAL_CUT)


def pars(deals: Sequence[int], rules: Rules, scoring: Scoring) -> Work[tuple[int, ...]]:
    from golf.analysis.profiles import PROFILES  # spares the start

    if scoring is Scoring.TRADITIONAL:
        return (TRADITIONAL_PAR,) * len(deals)
    found = []
    for number in deals:
        found.append((yield from best_possible(number, rules)) + PROFILES[rules.name].allowance)
    return tuple(found)
