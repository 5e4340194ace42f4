"""Strings of moves, as programs and people write them."""

from golf.engine.errors import BadInputError, GolfError
from golf.engine.position import Position


def parse_moves(text: str) -> str:
    """Drop the spaces and commas between moves, and read D as d."""
    if not isinstance(text, str):
        raise BadInputError(f"Moves are a string such as “d4”, not {type(text).__name__}.")
    return "".join(text.replace(",", " ").split()).lower()


def after(position: Position, moves: str, first: int = 1) -> Position:
    """Make the moves. An error gives the number of the move at fault, counting from `first`."""
    for number, move in enumerate(moves, first):
        try:
            position = position.play(move)
        except GolfError as error:
            raise type(error)(f"Move {number}: {error}") from None
    return position
