"""What friends compare their results on: one deal, or the first holes of a course."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from golf.app import phrases as say
from golf.app.model.dealing import hole_deal
from golf.engine.deals import deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.position import DRAW, STOCK, TABLEAU
from golf.engine.rules import Rules

BETWEEN_GAMES = "-"


def cards_left(moves: str) -> int:
    """Count the cards that a game's moves leave, without replaying them."""
    return TABLEAU - len(moves.replace(DRAW, ""))


def score_of(moves: str) -> int:
    """Lower is better: the cards left, or after a win minus the cards to spare."""
    return cards_left(moves) or moves.count(DRAW) - STOCK


class Contest(NamedTuple):
    rules: Rules
    number: int
    holes: int = 0
    """0 for a single deal."""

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
        return sum(map(cards_left if self.is_course else score_of, games))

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
