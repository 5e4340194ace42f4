"""Simulated players, for the benchmarks that need someone other than the caddie."""

from golf.analysis.evidence import obvious_chain
from golf.engine.game import Game
from golf.engine.position import DRAW, Status


def longest_chains(game: Game) -> Game:
    """The whole game of a careful player, who always takes the longest chain."""
    while game.position.status is Status.PLAYING:
        game = game.play(obvious_chain(game.position) or DRAW)
    return game
