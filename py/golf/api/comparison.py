"""Scoring a programmer's own strategy beside the caddie."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from golf.api.answers import selfplay
from golf.api.game import Game, deal
from golf.api.score import Score
from golf.api.table import Table
from golf.engine.errors import BadInputError, GolfError
from golf.engine.position import Status

Strategy: TypeAlias = Callable[[Table], str]
"""Chooses one or more moves from what a player can see."""


@dataclass(frozen=True)
class Comparison:
    """A strategy's results and the caddie's, on the same deals."""

    strategy: Score
    caddie: Score
    behind: float
    """The strategy's mean strokes less the caddie's."""
    behind_error: float
    """One standard error, from the difference on each deal."""

    def __str__(self) -> str:
        return (
            f"Strategy: {self.strategy.summary()}\n"
            f"Caddie: {self.caddie.summary()}\n"
            f"The strategy is {abs(self.behind):.2f} ± {self.behind_error:.2f} strokes a deal "
            f"{'ahead' if self.behind < 0 else 'behind'}."
        )


def compare(strategy: Strategy, deals: Iterable[int], rules: str = "easy") -> Comparison:
    """Play each of these deals twice: by the strategy, and by the caddie.

    The strategy is called with a Table until the game ends, and returns its next move or moves.
    """
    if not isinstance(deals, Iterable) or isinstance(deals, str):
        raise BadInputError("Give the deals’ numbers as a range or a list, such as range(1, 101).")
    own = caddie = gap = Score()
    for number in deals:
        game = deal(number, rules)
        strokes, caddies_strokes = _played_by(strategy, game).strokes, selfplay(game).strokes
        own, caddie = own.plus(strokes), caddie.plus(caddies_strokes)
        gap = gap.plus(strokes - caddies_strokes)
    if not own.deals:
        raise BadInputError("There are no deals to play.")
    return Comparison(own, caddie, gap.mean_strokes, gap.mean_strokes_error)


def _played_by(strategy: Strategy, game: Game) -> Game:
    while game.status is Status.PLAYING:
        moves = strategy(game.table)
        where = f"The strategy returned {moves!r:.60} for {game!r}."
        try:
            played = game.play(moves)
        except GolfError as error:
            raise type(error)(f"{where} {error}") from None
        if played.moves == game.moves:
            raise BadInputError(f"{where} It must make a move: “d” draws.")
        game = played
    return game
