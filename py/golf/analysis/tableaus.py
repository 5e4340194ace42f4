"""Sets of tableaus as integers, so that a pick is made in all of them at once.

A tableau's number has a digit for each column: the cards that it has lost. A set has a layer for
each digit of the last column, and a layer has a bit for each number that the other columns can
make. docs/solver.md works through an example.
"""

from collections.abc import Iterator
from typing import TypeAlias

from golf.engine.position import Position

Layer: TypeAlias = int
TableauSet: TypeAlias = tuple[Layer, ...]


class Tableaus:
    """Every tableau that picks could leave of one position's."""

    def __init__(self, position: Position) -> None:
        self.rules = position.rules
        self.ranks = [[card.rank for card in reversed(cards)] for cards in position.columns]
        """Each column's ranks, in the order that they leave."""
        self.strides = [1]
        """What a pick from each column adds to a tableau's number."""
        for ranks in self.ranks:
            self.strides.append(self.strides[-1] * (len(ranks) + 1))
        self.cleared = self.strides.pop() - 1
        self.start: TableauSet = (1, *[0] * len(self.ranks[-1]))
        self._inner = list(zip(self.ranks, self.strides, strict=True))[:-1]
        self._layer_size = self.strides[-1]

    def holds(self, tableaus: TableauSet, tableau: int) -> bool:
        layer, bit = divmod(tableau, self._layer_size)
        return bool((tableaus[layer] >> bit) & 1)

    def picks(self) -> Iterator[tuple[int, Layer, int]]:
        """The picks within a layer: a rank, the tableaus that uncover it, and the shift."""
        for column, (ranks, stride) in enumerate(self._inner):
            untouched = self.having_lost(column, 0)
            masks = dict.fromkeys(ranks, 0)
            for lost, rank in enumerate(ranks):
                masks[rank] |= untouched << (lost * stride)
            for rank, mask in masks.items():
                yield rank, mask, stride

    def having_lost(self, column: int, cards: int) -> Layer:
        """The tableaus of a layer in which this column has lost just so many cards."""
        stride, period = self.strides[column], self.strides[column + 1]
        return _repeated((1 << stride) - 1, period, self._layer_size) << (cards * stride)

    def last_picks(self, tableau: int) -> Iterator[tuple[int, int, int]]:
        """The picks that could have made this tableau: column, rank and the tableau before."""
        for column, (ranks, stride) in enumerate(zip(self.ranks, self.strides, strict=True)):
            if lost := tableau // stride % (len(ranks) + 1):
                yield column, ranks[lost - 1], tableau - stride

    def barest(self, tableaus: TableauSet) -> tuple[int, int]:
        """The most cards that any of these tableaus has lost, and one that has lost them."""
        by_lost: list[Layer] = [1]
        for ranks, stride in self._inner:
            wider = [0] * (len(by_lost) + len(ranks))
            for before, members in enumerate(by_lost):
                for lost in range(len(ranks) + 1):
                    wider[before + lost] |= members << (lost * stride)
            by_lost = wider
        return max(
            (depth + lost, depth * self._layer_size + found.bit_length() - 1)
            for depth, layer in enumerate(tableaus)
            for lost, members in enumerate(by_lost)
            if (found := layer & members)
        )


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << length) - 1)
