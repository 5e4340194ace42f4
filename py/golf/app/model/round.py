"""A round, whether it is in play or in the log."""

from typing import NamedTuple

from golf.app.model.contest import Contest, cards_left, score_of
from golf.app.model.dealing import HOLES, hole_deal
from golf.app.model.marks import HELP, Mark, Marks
from golf.engine.game import Game
from golf.engine.rules import Rules


class Score(NamedTuple):
    """What is written on the scorecard for one hole."""

    strokes: int
    moves: str = ""


class Match(NamedTuple):
    """How a round came out against an opponent."""

    opponent: str
    strokes: int
    """The opponent's, over all the holes."""
    head_start: int


class OldTerms(NamedTuple):
    """What only a round from an earlier save format can have. It keeps the scores that it had."""

    totals: tuple[int, int] | None = None
    """The strokes and the par of a round whose holes weren't kept."""
    is_traditional: bool = False
    """Whether a cleared table scores minus one for each card to spare."""
    deals: tuple[int, ...] = ()
    """Those of a round that has no number."""
    match: Match | None = None


class Round(NamedTuple):
    id: str
    stamp: int
    rules: Rules
    number: int
    """0 if its deals are listed in `old`."""
    pars: tuple[int, ...]
    scores: tuple[Score, ...] = ()
    marks: Marks = frozenset()
    ahead: int = 0
    """The seconds by which its stamp is later than its time, after a clock that was wrong."""
    old: OldTerms = OldTerms()

    @property
    def holes(self) -> int:
        return len(self.pars) or HOLES

    @property
    def complete(self) -> bool:
        return self.old.totals is not None or len(self.scores) == self.holes

    @property
    def strokes(self) -> int:
        totals = self.old.totals
        return totals[0] if totals else sum(score.strokes for score in self.scores)

    @property
    def par(self) -> int:
        """The par of the holes that have been played."""
        return self.old.totals[1] if self.old.totals else sum(self.pars[: len(self.scores)])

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
    def contest(self) -> Contest | None:
        return Contest(self.rules, self.number, self.holes) if self.number else None

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves of each hole, if the round is complete and they are all known."""
        games = tuple(score.moves for score in self.scores)
        return games if len(games) == self.holes and all(games) else ()

    @property
    def key(self) -> str:
        """Its id and its scores. A copy that was played further has a key that begins the same."""
        scores = "".join(f"{score.strokes}." for score in self.scores)
        return f"{self.id}.{self.number}.{scores}"

    def game(self, hole: int) -> Game:
        """Return a hole's deal, with the moves that scored it if they are known."""
        moves = self.scores[hole - 1].moves if hole <= len(self.scores) else ""
        deal = hole_deal(self.number, hole) if self.number else self.old.deals[hole - 1]
        return Game(deal, self.rules, moves)

    def strokes_for(self, moves: str) -> int:
        return score_of(moves) if self.old.is_traditional else cards_left(moves)
