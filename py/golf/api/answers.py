"""What the solver and the caddie say about a game."""

from dataclasses import dataclass, field

from golf.analysis import caddie, solver
from golf.analysis.advice import ADVICE
from golf.analysis.blame import blame
from golf.analysis.evidence import alternative
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.api.game import Game, check_is_game
from golf.api.table import Table
from golf.engine.position import DRAW, Position


@dataclass(frozen=True)
class Solution:
    """The best that can be done by a player who knows the order of the stock."""

    winnable: bool
    fewest_left: int
    moves: str
    """From where the game stands to its end."""


@dataclass(frozen=True)
class Hint:
    """The caddie's advice, and what to expect from following it to the end of the game."""

    moves: str
    """A chain of picks, or one draw. Empty only when the game is over."""
    win_chance: float
    """From 0 to 1."""
    expected_strokes: float
    reason: str
    is_exact: bool = field(default=False, repr=False)
    """Otherwise its figures are estimates, though a chance of 0 or 1 is always proved."""


def solve(game: Game) -> Solution:
    """Find the exact best play from here, knowing the order of the stock."""
    check_is_game(game)
    best = finish(solver.solve(game.position))
    return Solution(best.fewest_left == 0, best.fewest_left, best.moves)


def hint(game: Game | Table) -> Hint:
    """Ask the caddie, which never sees the order of the stock."""
    if not isinstance(game, Table):
        check_is_game(game)
    advice = finish(caddie.advise(Sight.of(game.position)))
    reason = _habit_behind(game.position, advice.moves.strip(DRAW)) + advice.reason
    return Hint(advice.moves, advice.win_chance, advice.expected_strokes, reason, advice.is_exact)


def _habit_behind(position: Position, picks: str) -> str:
    """As the opening of a reason, unless the game ends here or no habit explains these picks."""
    other = alternative(position, picks)
    if other is None or DRAW not in position.after(picks).legal_moves:
        return ""
    blamed = blame(Sight.of(position), picks, other)
    return f"{ADVICE[blamed.habit].name}. " if blamed else ""
