"""A position and the moves that lead from it."""

from dataclasses import dataclass
from enum import StrEnum

from golf.engine.cards import Card, rank_name, rank_with_article
from golf.engine.errors import BadInputError, IllegalMoveError, quoted
from golf.engine.rules import Rules

COLUMNS, ROWS = 7, 5
TABLEAU = COLUMNS * ROWS
STOCK = 16

# A move is one character: a column's number picks from it, and DRAW draws.
PICKS = "1234567"
DRAW = "d"
_COLUMN_OF = {move: column for column, move in enumerate(PICKS)}


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Position:
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    """Each with its uncovered card last."""
    waste: tuple[Card, ...]
    """Top card last."""
    stock: tuple[Card, ...]
    """Next card first."""

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def picks(self) -> str:
        """The legal picks, left to right."""
        ranks = self.rules.ranks_on(self.waste[-1].rank)
        columns = zip(PICKS, self.columns, strict=True)
        return "".join(move for move, cards in columns if cards and cards[-1].rank in ranks)

    @property
    def legal_moves(self) -> str:
        return self.picks + (DRAW if self.stock and self.cards_left else "")

    @property
    def status(self) -> Status:
        if not self.cards_left:
            return Status.WON
        return Status.PLAYING if self.stock or self.picks else Status.LOST

    def play(self, move: str) -> "Position":
        """The position after one move. An illegal move's error tells a player why."""
        if move != DRAW and move not in _COLUMN_OF:
            raise BadInputError(f"{quoted(move)} is not a move: moves are 1 to 7 and d.")
        if not self.cards_left:
            raise IllegalMoveError("The game is already won.")
        return self._draw() if move == DRAW else self._pick(_COLUMN_OF[move])

    def after(self, moves: str) -> "Position":
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _draw(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError("The stock is empty.")
        return Position(self.rules, self.columns, (*self.waste, self.stock[0]), self.stock[1:])

    def _pick(self, column: int) -> "Position":
        cards, top = self.columns[column], self.waste[-1]
        if not cards:
            raise IllegalMoveError(f"Column {column + 1} is empty, and stays empty.")
        ranks = self.rules.ranks_on(top.rank)
        if cards[-1].rank not in ranks:
            wanted = " or ".join(map(rank_with_article, ranks))
            wanted = wanted or f"nothing in {self.rules.name} rules"
            raise IllegalMoveError(
                f"The {rank_name(cards[-1].rank)} doesn’t fit: "
                f"the {rank_name(top.rank)} takes {wanted}."
            )
        columns = (*self.columns[:column], cards[:-1], *self.columns[column + 1 :])
        return Position(self.rules, columns, (*self.waste, cards[-1]), self.stock)
