"""A position and the moves that lead from it."""

from collections.abc import Sequence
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


def stars(cards_left: int, spare: int) -> int:
    """What a finished game earns, from 0 to 3."""
    return (cards_left <= 5) + (not cards_left) + (spare >= 3)


class Refusal(StrEnum):
    """With its words for programs. The page has its own, in each language."""

    WON = "The game is already won."
    NO_STOCK = "The stock is empty."
    EMPTY_COLUMN = "Column {column} is empty, and stays empty."
    MISFIT = "The {rank} doesn’t fit: the {top} takes {wanted}."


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

    @property
    def spare(self) -> int:
        """The cards that a win has left in the stock."""
        return 0 if self.cards_left else len(self.stock)

    def refusal(self, move: str) -> Refusal | None:
        """Why the rules forbid a move, if they do."""
        return _refusal(move, self.rules, self.columns, self.waste[-1], self.stock)

    def play(self, move: str) -> "Position":
        """The position after one move. An illegal move's error tells a player why."""
        return self.after([move])

    def after(self, moves: Sequence[str]) -> "Position":
        """Only the last position is built, because a copy can have thousands of games to check."""
        rules, columns, waste, stock = self.rules, list(self.columns), list(self.waste), self.stock
        for move in moves:
            if refusal := _refusal(move, rules, columns, waste[-1], stock):
                reached = Position(rules, tuple(columns), tuple(waste), stock)
                raise IllegalMoveError(reached._worded(refusal, move))
            if move == DRAW:
                waste.append(stock[0])
                stock = stock[1:]
            else:
                at = _COLUMN_OF[move]
                waste.append(columns[at][-1])
                columns[at] = columns[at][:-1]
        return Position(rules, tuple(columns), tuple(waste), stock)

    def _worded(self, refusal: Refusal, move: str) -> str:
        if refusal is not Refusal.MISFIT:
            return str(refusal).format(column=move)
        rank, top = self.columns[_COLUMN_OF[move]][-1].rank, self.waste[-1].rank
        wanted = " or ".join(map(rank_with_article, self.rules.ranks_on(top)))
        wanted = wanted or f"nothing in {self.rules.name} rules"
        return str(refusal).format(rank=rank_name(rank), top=rank_name(top), wanted=wanted)


def _refusal(
    move: str, rules: Rules, columns: Sequence[Sequence[Card]], top: Card, stock: Sequence[Card]
) -> Refusal | None:
    if move != DRAW and move not in _COLUMN_OF:
        raise BadInputError(f"{quoted(move)} is not a move: moves are 1 to 7 and d.")
    if not any(columns):
        return Refusal.WON
    if move == DRAW:
        return None if stock else Refusal.NO_STOCK
    if not (cards := columns[_COLUMN_OF[move]]):
        return Refusal.EMPTY_COLUMN
    return None if cards[-1].rank in rules.ranks_on(top.rank) else Refusal.MISFIT
