"""The casual players. They pick whenever a card fits, and see only a little way along a chain."""

from bench.players.dice import Dice, roll
from bench.players.table import (
    START,
    Deal,
    Heights,
    Result,
    after_pick,
    after_turn,
    is_among,
    is_over,
    longest_chain,
    result_of,
    uncovered,
    waste_card,
)
from golf.engine.position import COLUMNS
from tools.train.compiled import inner_loop

ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS = 1, 2, 3
"""How many cards of a chain a casual player sees."""
_NO_PICK = -1


@inner_loop
def play(deal: Deal, sees: int, dice: Dice) -> Result:
    game = START
    while not is_over(game):
        game = after_turn(game, turn(deal, game.heights, waste_card(deal, game), sees, dice))
    return result_of(game)


@inner_loop
def share_won(deal: Deal, sees: int, tries: int, dice: Dice) -> float:
    wins = 0
    for _ in range(tries):
        wins += play(deal, sees, dice).score <= 0
    return wins / tries


@inner_loop
def turn(deal: Deal, heights: Heights, waste: int, sees: int, dice: Dice) -> Heights:
    """Pick until no card fits, and return the heights that are left."""
    while True:
        column = _pick(deal, heights, waste, sees, dice)
        if column == _NO_PICK:
            return heights
        waste = uncovered(deal, heights, column)
        heights = after_pick(heights, column)


@inner_loop
def _pick(deal: Deal, heights: Heights, waste: int, sees: int, dice: Dice) -> int:
    """Choose the column that begins the longest chain that the player sees."""
    chosen, best = _NO_PICK, -1.0
    for column in range(COLUMNS):
        rank = uncovered(deal, heights, column)
        if is_among(rank, deal.links[waste]):
            rest, _ = longest_chain(deal, after_pick(heights, column), deal.links[rank], sees - 1)
            # A roll is less than one card, so it only settles ties.
            liking = rest + roll(dice)
            if liking > best:
                chosen, best = column, liking
    return chosen
