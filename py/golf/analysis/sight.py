"""What a player can know."""

from dataclasses import dataclass

from golf.engine.cards import ACE, KING
from golf.engine.position import PICKS, Position
from golf.engine.rules import Rules


@dataclass(frozen=True)
class Sight:
    """A position in ranks, as suits never matter, with no place for the order of the stock."""

    rules: Rules
    columns: tuple[tuple[int, ...], ...]
    waste: int
    in_stock: tuple[int, ...]
    """How many cards of each rank are still to come, from the aces up."""

    @classmethod
    def of(cls, position: Position) -> "Sight":
        columns = tuple(tuple(card.rank for card in cards) for cards in position.columns)
        unseen = [card.rank for card in position.stock]
        in_stock = tuple(unseen.count(rank) for rank in range(ACE, KING + 1))
        return cls(position.rules, columns, position.waste[-1].rank, in_stock)

    def after(self, picks: str) -> "Sight":
        """What can be known after these picks, which must be legal."""
        columns, waste = list(self.columns), self.waste
        for column in map(PICKS.index, picks):
            columns[column], waste = columns[column][:-1], columns[column][-1]
        return Sight(self.rules, tuple(columns), waste, self.in_stock)

    @property
    def stock(self) -> tuple[int, ...]:
        """The ranks still to come, lowest first."""
        return tuple(rank for rank, count in enumerate(self.in_stock, ACE) for _ in range(count))
