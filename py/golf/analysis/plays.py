"""The plays that a turn offers, found from the table alone."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from golf.analysis.sight import Sight
from golf.engine.position import PICKS, Position

Layout: TypeAlias = tuple[tuple[int, ...], ...]
"""A tableau without what never matters: its suits, and the order of its columns."""


class Chain(NamedTuple):
    picks: str
    runs_out: bool
    """No further card fits."""


def chains(position: Position) -> Iterator[Chain]:
    return chains_in(Sight.of(position))


def chains_in(sight: Sight) -> Iterator[Chain]:
    """List the chains on this waste card, leftmost first, starting with the empty one.

    Of chains that take the same cards and end on the same rank, only the leftmost is listed.
    """
    columns, seen = sight.columns, set()
    open_ends = [("", tuple(map(len, columns)), sight.waste)]
    while open_ends:
        picks, heights, waste = open_ends.pop()
        if (heights, waste) in seen:
            continue
        seen.add((heights, waste))
        fitting = sight.rules.ranks_on(waste)
        longer = [
            (picks + PICKS[at], (*heights[:at], height - 1, *heights[at + 1 :]), rank)
            for at, height in enumerate(heights)
            if height and (rank := columns[at][height - 1]) in fitting
        ]
        yield Chain(picks, runs_out=not longer)
        open_ends += reversed(longer)


def layout_after(position: Position, picks: str) -> Layout:
    """Give the tableau that legal picks leave. Plays with equal layouts are the same play."""
    left = (
        tuple(card.rank for card in cards[: len(cards) - picks.count(move)])
        for move, cards in zip(PICKS, position.columns, strict=True)
    )
    return tuple(sorted(left))
