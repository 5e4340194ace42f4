"""The ladder of opponents. Each does what the one below it fails to."""

from collections.abc import Callable
from functools import partial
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
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import DRAW, PICKS, STOCK, Position, Status
from golf.engine.rules import Rules


class Opponent(NamedTuple):
    """A way of choosing each turn's picks from what a player can see, with no chance in it."""

    habits: tuple[str, ...] = ()
    """With none, it takes the leftmost chain that runs out, unless another clears the table."""
    thinks_within: int = -1
    """With at most this many cards in the stock, it plays as the caddie does."""
    liking: Callable[[Sight, str], int] | None = None
    """In place of habits: it goes a card at a time, to the pick that it likes most."""

    def weights(self, rules: Rules) -> Weights:
        return {habit: weight for habit, weight in taught(rules).items() if habit in self.habits}

    def picks(self, sight: Sight, recall: Recall = Choices.of) -> Work[str]:
        if sum(sight.in_stock) <= self.thinks_within:
            return (yield from (yield from recall(sight)).best())
        yield
        if self.liking:
            return _card_by_card(sight, self.liking)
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


def _fitting(sight: Sight) -> list[str]:
    ranks = sight.rules.ranks_on(sight.waste)
    columns = zip(PICKS, sight.columns, strict=True)
    return [pick for pick, column in columns if column and column[-1] in ranks]


def _card_by_card(sight: Sight, liking: Callable[[Sight, str], int]) -> str:
    pick = max(_fitting(sight), key=partial(liking, sight), default="")
    return pick and pick + _card_by_card(sight.after(pick), liking)


def _shortness(sight: Sight, pick: str) -> int:
    return -len(sight.columns[PICKS.index(pick)])


def _leads_on(sight: Sight, pick: str) -> int:
    return bool(_fitting(sight.after(pick)))


LADDER = {
    "tortoise": Opponent(liking=_shortness),
    "magpie": Opponent(),
    "frog": Opponent(liking=_leads_on),
    "hare": Opponent((CHAIN,)),
    "mole": Opponent((CHAIN, TALL)),
    "fox": Opponent((CHAIN, TALL, ENDS, RUN)),
    "habits": Opponent(tuple(MEASURES)),
    "heron": Opponent(tuple(MEASURES), thinks_within=9),
    "caddie": Opponent(thinks_within=STOCK),
}
"""By id, weakest first. `python -m bench.ladder` measures the steps."""
