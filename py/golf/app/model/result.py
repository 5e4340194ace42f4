"""How a try came out."""

from datetime import date
from typing import NamedTuple

from golf.app.model.challenge import Attempt
from golf.app.model.kinds import ORDINARY, Kind
from golf.app.model.marks import HELP, Mark, Marks
from golf.app.model.venue import Venue
from golf.engine.game import Game
from golf.engine.rules import Rules

_COSTLY = 0.5


class Grade(NamedTuple):
    """A game's play and luck, in strokes, to one decimal place."""

    lost: float
    luck: float
    """Above 0 when the draws were unkind."""
    slips: int | None = None
    """None in a grade of format 2, which didn't count them."""

    @property
    def is_costly(self) -> bool:
        """Whether the strokes that it lost are worth a word."""
        return self.lost >= _COSTLY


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
    best: int | None = None
    """The fewest strokes possible on the deal."""
    grade: Grade | None = None
    caddie: int | None = None
    """The caddie's strokes on the deal, as it played when this was logged."""
    spare: int | None = None
    """The cards still in the stock, after a win."""
    seconds: int | None = None
    daily: date | None = None
    moves: str = ""
    """Empty for an old game."""
    kind: Kind | None = None

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Those whose statistics it counts in."""
        return (self.kind,) if self.kind else ORDINARY

    @property
    def game(self) -> Game:
        return Game(self.deal, self.rules, self.moves)

    @property
    def venue(self) -> Venue:
        return Venue(self.rules, self.deal)

    @property
    def attempt(self) -> Attempt | None:
        return Attempt(self.id, (self.moves,), self.marks) if self.ended and self.moves else None

    @property
    def ended(self) -> bool:
        return Mark.GIVEN_UP not in self.marks

    @property
    def helped(self) -> bool:
        return not HELP.isdisjoint(self.marks)

    @property
    def awaits_grade(self) -> bool:
        return bool(self.moves) and self.ended and None in (self.grade, self.caddie)
