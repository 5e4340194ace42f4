"""Simulated players, for the benchmarks that need someone other than the caddie."""

from random import Random

from golf.analysis.evidence import obvious_chain
from golf.engine.game import Game
from golf.engine.position import DRAW, Position, Status

ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS = 1, 2, 3
"""How far along a chain a casual player sees."""


def longest_chains(game: Game) -> Game:
    """The whole game of a careful player, who always takes the longest chain."""
    while game.position.status is Status.PLAYING:
        game = game.play(obvious_chain(game.position) or DRAW)
    return game


def casual(position: Position, sees: int, dice: Random) -> int:
    """The strokes of a player who always picks, by the longest chain seen and then by chance."""

    def chain(position: Position, pick: str, sees: int) -> int:
        if sees == 1:
            return 1
        after = position.play(pick)
        return 1 + max((chain(after, each, sees - 1) for each in after.picks), default=0)

    while position.status is Status.PLAYING:
        picks = dice.sample(position.picks, len(position.picks))
        lengths = {pick: chain(position, pick, sees) for pick in picks}
        position = position.play(max(lengths, key=lengths.__getitem__, default=DRAW))
    return position.cards_left
