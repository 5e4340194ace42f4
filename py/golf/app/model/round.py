"""A round, whether it is in play or in the log."""

from typing import NamedTuple

from golf.app.model.dealing import HOLES, hole_deal
from golf.app.model.marks import HELP, Mark, Marks
from golf.app.model.rounding import half_up
from golf.app.model.venue import Scoring, Venue
from golf.engine.game import Game
from golf.engine.rules import Rules

CADDIE = "caddie"
OPPONENTS = ("tortoise", "magpie", "frog", "hare", "mole", "fox", "habits", "heron", CADDIE)
"""Weakest first, as saves name them."""


class Rival(NamedTuple):
    name: str
    games: tuple[str, ...]
    marks: Marks = frozenset()


class Score(NamedTuple):
    """What is written on the scorecard for one hole."""

    strokes: int
    """By the round's scoring, so perhaps below 0."""
    theirs: int | None = None
    """The opponent's, once it has played."""
    moves: str = ""


class Round(NamedTuple):
    id: str
    stamp: int
    rules: Rules
    course: int | None
    """None for a match of the Tour, whose `deals` were chosen."""
    pars: tuple[int, ...]
    scores: tuple[Score, ...] = ()
    marks: Marks = frozenset()
    handicap: int | None = None
    """The strokes that the caddie gives over nine holes. They are fixed before the first."""
    rival: Rival | None = None
    """Only in a line of formats 2 and 3. A friend's games are on a board now."""
    totals: tuple[int, int] | None = None
    """Strokes and par, for a round from save format 1, which kept no holes."""
    scoring: Scoring = Scoring.STANDARD
    opponent: str = CADDIE
    stage: str = ""
    """The stage of the Tour that it is played for, if any."""
    deals: tuple[int, ...] = ()
    ahead: int = 0
    """As a result has."""

    @property
    def holes(self) -> int:
        return len(self.pars) or HOLES

    @property
    def takes_handicap(self) -> bool:
        """Only the caddie gives strokes, and not on the Tour. Any other match is played level."""
        return self.opponent == CADDIE and not self.stage

    @property
    def complete(self) -> bool:
        return self.totals is not None or len(self.scores) == self.holes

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
    def given_up(self) -> bool:
        return Mark.GIVEN_UP in self.marks

    @property
    def theirs(self) -> int | None:
        """The opponent's strokes on the holes played, once it has played them all."""
        known = [score.theirs for score in self.scores if score.theirs is not None]
        return sum(known) if len(known) == len(self.scores) else None

    @property
    def strokes_given(self) -> int:
        """So far. The handicap is for nine holes, and is given evenly."""
        return half_up((self.handicap or 0) * len(self.scores) / HOLES)

    @property
    def head_start(self) -> int:
        return half_up((self.handicap or 0) * self.holes / HOLES)

    @property
    def lead(self) -> int | None:
        """Over the opponent, so far."""
        return None if self.theirs is None else self.theirs + self.strokes_given - self.strokes

    @property
    def won(self) -> bool:
        return self.complete and (self.lead or 0) > 0

    @property
    def venue(self) -> Venue | None:
        return Venue(self.rules, self.course, self.holes, self.scoring) if self.course else None

    @property
    def moves(self) -> tuple[str, ...]:
        """Of each hole, if it is complete and they are all known."""
        games = tuple(score.moves for score in self.scores)
        return games if len(games) == self.holes and all(games) else ()

    @property
    def key(self) -> str:
        """Its id and its scores. A copy that was played further has a key that begins the same."""
        scores = "".join(f"{score.strokes}." for score in self.scores)
        return f"{self.id}.{self.course or self.stage}.{scores}"

    def game(self, hole: int) -> Game:
        """A hole's deal, with the moves that scored it if they are known."""
        moves = self.scores[hole - 1].moves if hole <= len(self.scores) else ""
        deal = hole_deal(self.course, hole) if self.course else self.deals[hole - 1]
        return Game(deal, self.rules, moves)
