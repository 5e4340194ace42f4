"""Endings that can be cleared whatever order the stock is in, as `python -m bench.puzzle_finder`
chose and rated them. Links and saves know a puzzle by its place, so a list may only grow."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from struct import Struct
from typing import NamedTuple

from golf.analysis.files import read_file
from golf.engine.deals import deal
from golf.engine.game import Game
from golf.engine.packing import Packed
from golf.engine.position import STOCK
from golf.engine.rules import Rules

FIRST_DEAL = 30_000_000
"""Past the gentle deals and the Tour's."""
RATING_STEP = 20
MOVE_BYTES = 6
_ROW = Struct(f">HB{MOVE_BYTES}s")
"""The gap from the deal before, the rating, and the stock's size packed with the moves.

A file has every row's first byte, then every row's second, and so on, which compresses better.
"""


class Puzzle(NamedTuple):
    number: int
    rating: int
    deal: int
    rules: Rules
    packed: bytes

    @property
    def game(self) -> Game:
        """Just after a draw."""
        packed = Packed(int.from_bytes(self.packed))
        stock = packed.take(STOCK)
        return Game(self.deal, self.rules, packed.take_moves(deal(self.deal, self.rules), stock))


def file_name(rules: Rules) -> str:
    return f"{rules.name}.puzzles"


@cache
def puzzles(rules: Rules) -> tuple[Puzzle, ...]:
    """Numbered from 1."""
    data = read_file(file_name(rules))
    count = len(data) // _ROW.size
    rows = [_ROW.unpack(data[row::count]) for row in range(count)]
    deals = accumulate(gap for gap, _, _ in rows)
    return tuple(
        Puzzle(number, RATING_STEP * rating, FIRST_DEAL + offset, rules, packed)
        for number, (offset, (_, rating, packed)) in enumerate(zip(deals, rows, strict=True), 1)
    )


def pack(game: Game) -> int:
    packed = Packed()
    packed.put(len(game.position.stock), STOCK)
    packed.put_moves(game.rewound(0).position, game.moves)
    return packed.number


def written(rated: Sequence[tuple[Game, float]]) -> bytes:
    """The file of these games and their ratings, in the order of their deals."""
    before = [FIRST_DEAL, *(game.deal for game, _ in rated)]
    rows = b"".join(
        _ROW.pack(game.deal - last, round(rating / RATING_STEP), pack(game).to_bytes(MOVE_BYTES))
        for (game, rating), last in zip(rated, before, strict=False)
    )
    return b"".join(rows[byte :: _ROW.size] for byte in range(_ROW.size))
