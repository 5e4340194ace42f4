"""What friends compare their results on: one deal, or the holes of a numbered round."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from golf.app import phrases as say
from golf.app.model.dealing import hole_deal
from golf.engine.deals import deal
from golf.engine.errors import BadInputError, GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, STOCK, TABLEAU
from golf.engine.rules import Rules

BETWEEN_GAMES = "-"


def cards_left(moves: str) -> int:
    """Count the cards that a game's moves leave, without replaying them."""
    return TABLEAU - len(moves.replace(DRAW, ""))


def score_of(moves: str) -> int:
    """Lower is better: the cards left, or after a win minus the cards to spare."""
    return cards_left(moves) or moves.count(DRAW) - STOCK


def left_at_last_draw(their_moves: str, ours: Game) -> int:
    """Count another player's cards as of our last draw, so that the turn in play isn't given away.

    Once our game is over, it is what they finished with.
    """
    turns = their_moves.split(DRAW)
    shown = ours.moves.count(DRAW) if ours.position.legal_moves else len(turns)
    return cards_left("".join(turns[:shown]))


class Contest(NamedTuple):
    rules: Rules
    number: int
    holes: int = 0
    """0 for a single deal."""

    @property
    def is_round(self) -> bool:
        return self.holes > 0

    @property
    def deals(self) -> list[int]:
        if self.is_round:
            return [hole_deal(self.number, hole) for hole in range(1, self.holes + 1)]
        return [self.number]

    def score(self, games: Iterable[str]) -> int:
        """Lower is better. On one deal, wins are told apart by their cards to spare."""
        return sum(map(cards_left if self.is_round else score_of, games))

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
