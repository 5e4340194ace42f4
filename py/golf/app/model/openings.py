"""A newcomer's first deal."""

from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.engine.game import Game
from golf.engine.rules import Rules

OPENING_DEALS = {
    "easy": (5311, 6509, 22979, 24411, 32931, 33339, 35677, 45419, 47143, 51950),
    "hard": (4527, 9986, 20140, 22823, 41933),
    "classic": (9986, 16037, 350717, 427032, 428942),
}
"""Gentle deals with a chain to start on, which the caddie wins. So does a player who always takes
the longest chain, and one who always takes the leftmost card. The tests hold them to that."""


def opening_hand(number: int, rules: Rules) -> Hand:
    return Hand(Game(number, rules), by_lot=True, kind=Kind.GENTLE)
