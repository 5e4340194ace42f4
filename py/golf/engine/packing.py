"""Several small numbers packed into one, with no bit wasted. Links and puzzle lists use it."""

from golf.engine.position import Position


class Packed:
    """Numbers are taken out in the order in which they were put in."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._scale = number, 1

    def put(self, value: int, choices: int) -> None:
        assert 0 <= value < choices
        self.number += value * self._scale
        self._scale *= choices

    def take(self, choices: int) -> int:
        self.number, value = divmod(self.number, choices)
        return value

    def put_count(self, value: int, usual: int) -> None:
        """Any number from 0 up. One below `usual` takes the least room."""
        more, digit = divmod(value, usual)
        self.put(2 * digit + bool(more), 2 * usual)
        if more:
            self.put_count(more, usual)

    def take_count(self, usual: int) -> int:
        value, scale, more = 0, 1, 1
        while more:
            digit, more = divmod(self.take(2 * usual), 2)
            value, scale = value + digit * scale, scale * usual
        return value

    def put_moves(self, position: Position, moves: str) -> None:
        """Each as its place among the legal ones, so a whole game takes about 41 bits."""
        for move in moves:
            legal = position.legal_moves
            self.put(legal.index(move), len(legal))
            position = position.play(move)

    def take_moves(self, position: Position, until_stock: int = -1) -> str:
        """To the end of the game, or until the stock is down to this many cards."""
        moves = ""
        while len(position.stock) > until_stock and (legal := position.legal_moves):
            moves += legal[self.take(len(legal))]
            position = position.play(moves[-1])
        return moves
