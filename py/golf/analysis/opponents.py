"""The ladder of opponents. Each keeps the habits of the one below, and something more."""

from typing import NamedTuple

from golf.analysis.choices import Choices, Recall
from golf.analysis.habits import (
    CHAIN,
    ENDS,
    MEASURES,
    RUN,
    TALL,
    Weights,
    by_habit,
    taught,
)
from golf.analysis.plays import chains_in
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import DRAW, STOCK, Position, Status
from golf.engine.rules import Rules


class Opponent(NamedTuple):
    """A way of choosing each turn's picks from what a player can see, with no chance in it."""

    habits: tuple[str, ...] = ()
    """With none, it takes the leftmost chain that runs out, unless another clears the table."""
    thinks_within: int = -1
    """With at most this many cards in the stock, it plays as the caddie does."""
    dawdles: bool = False
    """Whether it takes the shortest chain that runs out."""

    def weights(self, rules: Rules) -> Weights:
        return {habit: weight for habit, weight in taught(rules).items() if habit in self.habits}

    def picks(self, sight: Sight, recall: Recall = Choices.of) -> Work[str]:
        if sum(sight.in_stock) <= self.thinks_within:
            return (yield from (yield from recall(sight)).best())
        yield
        if self.dawdles:
            return min((chain.picks for chain in chains_in(sight) if chain.runs_out), key=len)
        return by_habit(sight, self.weights(sight.rules))

    def turn(self, position: Position, recall: Recall = Choices.of) -> Work[str]:
        """Its moves on this waste card, up to and including its draw."""
        picks = yield from self.picks(Sight.of(position), recall)
        return picks + DRAW if DRAW in position.after(picks).legal_moves else picks

    def play_out(self, position: Position, recall: Recall = Choices.of) -> Work[str]:
        """Its moves from here to the end of the game."""
        moves = ""
        while position.status is Status.PLAYING:
            played = yield from self.turn(position, recall)
            position, moves = position.after(played), moves + played
        return moves


LADDER = {
    "tortoise": Opponent(dawdles=True),
    "magpie": Opponent(),
    "hare": Opponent((CHAIN,)),
    "mole": Opponent((CHAIN, TALL)),
    "fox": Opponent((CHAIN, TALL, ENDS, RUN)),
    "habits": Opponent(tuple(MEASURES)),
    "heron": Opponent(tuple(MEASURES), thinks_within=9),
    "caddie": Opponent(thinks_within=STOCK),
}
"""By id, weakest first. `python -m bench.ladder` measures the steps."""
