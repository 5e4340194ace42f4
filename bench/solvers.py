"""Simulated solvers of puzzles, who see more or less far and sometimes err."""

from random import Random
from typing import NamedTuple

from bench.players import foresight
from bench.players.table import links_for, shuffled
from golf.analysis.plays import chains
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS, Position


class Option(NamedTuple):
    picks: str
    runs_out: bool
    depth: int | None
    """The draws that one must look ahead to see that it is wrong. None if it is right."""


class Turn:
    """One turn of a puzzle. It keeps the turns that follow, since every solver meets them."""

    def __init__(self, position: Position, ending: foresight.Ending) -> None:
        self.position, self._ending, self.cards = position, ending, position.cards_left
        self.options = [Option(*chain, self._depth(chain.picks)) for chain in chains(position)]
        self._next: dict[str, Turn] = {}

    def _depth(self, picks: str) -> int | None:
        columns = zip(PICKS, self.position.columns, strict=True)
        left = (len(cards) - picks.count(move) for move, cards in columns)
        heights = sum(height << 3 * column for column, height in enumerate(left))
        depth = foresight.fault_depth(self._ending, heights, len(self.position.stock))
        return depth if depth >= 0 else None

    def after(self, picks: str) -> "Turn":
        if picks not in self._next:
            end = self.position.after(picks)
            self._next[picks] = Turn(end.play(DRAW) if end.cards_left else end, self._ending)
        return self._next[picks]


def first_turn(game: Game) -> Turn:
    return Turn(game.position, foresight.ending_of(shuffled(game.deal, links_for(game.rules))))


class Solver(NamedTuple):
    sight: int
    """How many draws it looks ahead. With -1 it checks nothing."""
    care: float
    """Its chance of keeping each card in mind."""
    whim: float
    """The standard deviation of the error in its liking for a chain. A card taken is worth 1."""

    def solves(self, turn: Turn, dice: Random) -> bool:
        while turn.cards:
            chosen = self._choice(turn, dice)
            if chosen.depth is not None:
                return False
            turn = turn.after(chosen.picks)
        return True

    def _choice(self, turn: Turn, dice: Random) -> Option:
        """The first that it sees no fault in. It thinks of stopping early only after the rest."""

        def liking(option: Option) -> tuple[bool, float]:
            return option.runs_out, len(option.picks) + dice.gauss(0, self.whim)

        def sees_fault(option: Option) -> bool:
            if option.depth is None or option.depth > self.sight:
                return False
            return bool(dice.random() < self.care ** (turn.cards * (1 + option.depth)))

        liked = sorted(turn.options, key=liking, reverse=True)
        return next(option for option in liked if not sees_fault(option))


FITTED = (
    Solver(-1, 0.0, 1.0),
    Solver(-1, 0.0, 10.0),
    Solver(-1, 0.0, 3.0),
    Solver(0, 0.95, 2.0),
    Solver(1, 0.93, 3.0),
    Solver(1, 0.98, 1.0),
    Solver(2, 0.96, 2.0),
    Solver(2, 0.99, 1.0),
    Solver(3, 0.98, 2.0),
    Solver(3, 0.995, 1.0),
    Solver(5, 0.99, 2.0),
    Solver(5, 0.998, 1.0),
)
"""Those that the ratings are fitted to. The first, who likes long chains, is rated 1,000."""

HELD_OUT = (
    Solver(-1, 0.0, 6.0),
    Solver(0, 0.7, 0.7),
    Solver(1, 0.985, 0.7),
    Solver(4, 0.999, 0.7),
    Solver(5, 1.0, 0.7),
)
"""Weakest first, and spread over the lists. The last is never wrong."""
