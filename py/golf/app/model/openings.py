"""A newcomer's first deal."""

from golf.app.model.hand import Hand
from golf.engine.game import Game
from golf.engine.rules import EASY

OPENING_DEALS = (717, 2304, 2425, 3136, 6509, 6976, 7460, 8392, 9059, 9672)
"""Easy deals with a chain to start on, which the caddie wins. So does a player who always takes
the longest chain, and one who always takes the leftmost card. The tests hold them to that."""


def opening_hand(number: int) -> Hand:
    return Hand(Game(number, EASY), best=0, by_lot=True)
