"""Strategies: the game's own players, and playing a game out by any."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from golf.analysis.opponents import LADDER, Opponent
from golf.analysis.work import finish
from golf.api.game import Game, check_is_game
from golf.api.table import Table
from golf.engine.errors import BadInputError, GolfError, quoted
from golf.engine.position import Status

Strategy: TypeAlias = Callable[[Table], str]
"""Chooses one or more moves from what a player can see."""


def _turn(opponent: Opponent, table: Table) -> str:
    return finish(opponent.turn(table.position))


PLAYERS: dict[str, Strategy] = {name: partial(_turn, each) for name, each in LADDER.items()}
"""By id, weakest first."""


def play_out(game: Game, player: str | Strategy = "caddie") -> Game:
    """Play the game from here to its end: by the caddie, another of PLAYERS, or your strategy."""
    check_is_game(game)
    if callable(player):
        return _played_by(player, game)
    if str(player) not in PLAYERS:
        raise BadInputError(
            f"There is no player {quoted(str(player))}: choose from {', '.join(PLAYERS)}."
        )
    return _played_by(PLAYERS[player], game)


selfplay = play_out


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
