"""How a try came out."""

from datetime import date
from typing import NamedTuple

from golf.app.model.contest import Contest
from golf.app.model.kinds import Kind
from golf.app.model.marks import HELP, Mark, Marks
from golf.app.model.played_for import PlayedFor
from golf.engine.game import Game
from golf.engine.position import stars
from golf.engine.rules import Rules


class Result(NamedTuple):
    """A try that ended or was given up."""

    id: str
    stamp: int
    rules: Rules
    deal: int
    strokes: int
    chain: int
    """The longest."""
    marks: Marks = frozenset()
    lost: float | None = None
    """The strokes that the player's choices cost, to one decimal place, once it has been graded."""
    spare: int | None = None
    """The cards still in the stock, after a win."""
    seconds: int | None = None
    played_for: PlayedFor | None = None
    moves: str = ""
    """Empty for an old game."""
    kind: Kind | None = None
    """None for a game from before kinds were recorded, when all were ordinary."""
    ahead: int = 0
    """The seconds by which its stamp is later than its time, after a clock that was wrong."""

    @property
    def won(self) -> bool:
        return self.ended and not self.strokes

    @property
    def score(self) -> int:
        """Lower is better: the cards left, or less than 0 by the cards to spare."""
        return self.strokes - (self.spare or 0)

    @property
    def stars(self) -> int:
        return stars(self.strokes, self.spare or 0) if self.ended else 0

    @property
    def game(self) -> Game:
        return Game(self.deal, self.rules, self.moves)

    @property
    def contest(self) -> Contest:
        return Contest(self.rules, self.deal)

    @property
    def streak_day(self) -> date | None:
        return self.played_for.streak_day if self.played_for else None

    @property
    def ended(self) -> bool:
        return Mark.GIVEN_UP not in self.marks

    @property
    def helped(self) -> bool:
        return not HELP.isdisjoint(self.marks)

    @property
    def awaits_grade(self) -> bool:
        return bool(self.moves) and self.ended and self.lost is None
