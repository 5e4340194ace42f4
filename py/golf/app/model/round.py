"""A round, whether it is in play or in the log."""

from typing import NamedTuple

from golf.app.model.challenge import Attempt, Venue
from golf.app.model.dealing import HOLES, hole_deal
from golf.app.model.marks import HELP, Marks
from golf.app.model.rival import Rival
from golf.engine.game import Game
from golf.engine.rules import Rules


class Score(NamedTuple):
    """What is written on the scorecard for one hole."""

    strokes: int
    caddie: int | None = None
    moves: str = ""


class Round(NamedTuple):
    id: str
    stamp: int
    rules: Rules
    course: int
    pars: tuple[int, ...]
    scores: tuple[Score, ...] = ()
    marks: Marks = frozenset()
    handicap: int | None = None
    """The strokes that the caddie gives, fixed once the player has a handicap."""
    rival: Rival | None = None
    totals: tuple[int, int] | None = None
    """Strokes and par, for a round from save format 1, which kept no holes."""

    @property
    def complete(self) -> bool:
        return self.totals is not None or len(self.scores) == HOLES

    @property
    def strokes(self) -> int:
        return self.totals[0] if self.totals else sum(score.strokes for score in self.scores)

    @property
    def par(self) -> int:
        """Of the holes played."""
        return self.totals[1] if self.totals else sum(self.pars[: len(self.scores)])

    @property
    def to_par(self) -> int:
        return self.strokes - self.par

    @property
    def helped(self) -> bool:
        return not HELP.isdisjoint(self.marks)

    @property
    def caddie(self) -> int | None:
        """The caddie's strokes on the holes played, once it has played them all."""
        known = [score.caddie for score in self.scores if score.caddie is not None]
        return sum(known) if len(known) == len(self.scores) else None

    @property
    def venue(self) -> Venue:
        return Venue(self.rules, self.course, is_course=True)

    @property
    def attempt(self) -> Attempt | None:
        """The round as a friend can play against it, if it is complete and has all its moves."""
        games = tuple(score.moves for score in self.scores)
        return Attempt(self.id, games, self.marks) if len(games) == HOLES and all(games) else None

    @property
    def path(self) -> str:
        """Its id and its scores. A copy that was played further has a path that begins the same."""
        return f"{self.id}.{self.course}." + "".join(f"{score.strokes}." for score in self.scores)

    def game(self, hole: int) -> Game:
        """A hole's deal, with the moves that scored it if they are known."""
        moves = self.scores[hole - 1].moves if hole <= len(self.scores) else ""
        return Game(hole_deal(self.course, hole), self.rules, moves)
