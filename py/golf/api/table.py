"""What a player can see of a game."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from golf.api import notebook
from golf.api.moves import after, parse_moves
from golf.engine.cards import Card
from golf.engine.errors import IllegalMoveError
from golf.engine.position import DRAW, PICKS, Position, Status


@dataclass(frozen=True)
class Visible:
    """All that a game and its table have in common. None of it tells the stock's order."""

    position: Position
    """The engine's position, for use with `golf.engine` and `golf.analysis`."""

    @property
    def rules(self) -> str:
        """The rule set: "easy", "hard" or "classic"."""
        return self.position.rules.name

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """The seven columns, each with its uncovered card last."""
        return self.position.columns

    @property
    def waste(self) -> Card:
        """The top card of the waste."""
        return self.position.waste[-1]

    @property
    def to_come(self) -> tuple[Card, ...]:
        """The cards in the stock, sorted."""
        return tuple(sorted(self.position.stock))

    @property
    def picks(self) -> str:
        """The columns whose cards fit, such as "14"."""
        return self.position.picks

    @property
    def legal_moves(self) -> str:
        """The picks, and "d" if a card can be drawn."""
        return self.position.legal_moves

    @property
    def strokes(self) -> int:
        """The cards left in the columns, which are the score when the game ends."""
        return self.position.cards_left

    @property
    def cards_left(self) -> int:
        """The same as `strokes`."""
        return self.strokes

    @property
    def is_over(self) -> bool:
        """Whether no move is left."""
        return not self.legal_moves

    @property
    def status(self) -> Status:
        """Equal to "playing", "won" or "lost"."""
        return self.position.status

    def __str__(self) -> str:
        rows = [tuple(PICKS), *zip_longest(*self.columns, fillvalue="")]
        lines = [" ".join(f"{card!s:2}" for card in row).rstrip() for row in rows]
        moves = " ".join(self.legal_moves) or "none"
        piles = f"Waste: {self.waste}. Stock: {len(self.to_come)}. Legal moves: {moves}."
        return "\n".join([*lines, piles])


@dataclass(frozen=True, repr=False)
class Table(Visible):
    """A game as a player sees it. It knows which cards are to come, but not their order."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "position", replace(self.position, stock=self.to_come))

    def play(self, picks: str) -> "Table":
        """Look ahead to the table after these picks."""
        picks = parse_moves(picks)
        if DRAW in picks:
            raise IllegalMoveError("A table can’t draw, since it doesn’t know the next card.")
        return Table(after(self.position, picks))

    def __repr__(self) -> str:
        return f"<Table: {self.waste} on the waste, {self.strokes} cards left>"

    def _repr_html_(self) -> str:
        return notebook.table(self.position, repr(self)[1:-1])
