"""The player who always takes the longest chain, and the leftmost of equals."""

from bench.players.table import (
    START,
    Deal,
    Result,
    after_turn,
    cards_left,
    is_over,
    longest_chain,
    result_of,
    waste_card,
)
from tools.train.compiled import inner_loop


@inner_loop
def play(deal: Deal) -> Result:
    game = START
    while not is_over(game):
        fitting = deal.links[waste_card(deal, game)]
        _, heights = longest_chain(deal, game.heights, fitting, cards_left(game.heights))
        game = after_turn(game, heights)
    return result_of(game)
