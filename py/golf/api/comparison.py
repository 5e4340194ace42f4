"""Scoring a programmer's own strategy beside the caddie."""

from collections.abc import Iterable
from dataclasses import dataclass

from golf.api.game import deal
from golf.api.players import Strategy, played_by, selfplay
from golf.api.score import Score
from golf.engine.errors import BadInputError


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
        strokes, caddies_strokes = played_by(strategy, game).strokes, selfplay(game).strokes
        own, caddie = own.plus(strokes), caddie.plus(caddies_strokes)
        gap = gap.plus(strokes - caddies_strokes)
    if not own.deals:
        raise BadInputError("There are no deals to play.")
    return Comparison(own, caddie, gap.mean_strokes, gap.mean_strokes_error)
