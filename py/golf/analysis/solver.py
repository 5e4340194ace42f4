"""Exact best play, knowing the order of the stock."""

from dataclasses import dataclass

from golf.analysis.sweep import sweep
from golf.analysis.tableaus import Tableaus, TableauSet
from golf.analysis.work import Work
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS, Position

_CHAINS_PER_SLICE = 100


@dataclass(frozen=True)
class Solution:
    fewest_left: int
    moves: str
    """From the position to the end of the game."""


def solve(position: Position) -> Work[Solution]:
    tableaus = Tableaus(position)
    reached = yield from sweep(tableaus, _wastes(position))
    lost, tableau = tableaus.barest(reached[-1])
    chains: list[str] = []
    for before, waste in reversed(list(zip(reached[:-1], _wastes(position), strict=False))):
        tableau, chain = yield from _chain_to(tableaus, tableau, before, waste)
        chains.append(chain)
    return Solution(position.cards_left - lost, DRAW.join(reversed(chains)))


def fewest_left(position: Position) -> Work[int]:
    tableaus = Tableaus(position)
    reached = yield from sweep(tableaus, _wastes(position))
    return position.cards_left - tableaus.barest(reached[-1])[0]


def winnable(position: Position) -> Work[bool]:
    tableaus = Tableaus(position)
    reached = yield from sweep(tableaus, _wastes(position))
    return tableaus.holds(reached[-1], tableaus.cleared)


def last_winnable(game: Game) -> Work[int | None]:
    """The most moves after which the game could still be won, or None if it never could."""
    could, could_not = -1, len(game.moves) + 1
    while could_not - could > 1:
        middle = (could + could_not) // 2
        if (yield from winnable(game.rewound(middle).position)):
            could = middle
        else:
            could_not = middle
    return could if could >= 0 else None


def _wastes(position: Position) -> list[int]:
    """The rank that each chain starts from."""
    return [card.rank for card in (position.waste[-1], *position.stock)]


def _chain_to(
    tableaus: Tableaus, goal: int, starts: TableauSet, waste: int
) -> Work[tuple[int, str]]:
    """A tableau of `starts`, and a chain on this waste card that makes `goal` of it."""
    if tableaus.holds(starts, goal):
        return goal, ""
    ranks_on = tableaus.rules.ranks_on
    # Chains are grown from their last pick backwards, the shortest first.
    open_ends = [
        (before, rank, PICKS[column]) for column, rank, before in tableaus.last_picks(goal)
    ]
    seen = set()
    for tried, (tableau, first, chain) in enumerate(open_ends):
        if tried % _CHAINS_PER_SLICE == 0:
            yield
        if first in ranks_on(waste) and tableaus.holds(starts, tableau):
            return tableau, chain
        for column, rank, before in tableaus.last_picks(tableau):
            if first in ranks_on(rank) and (before, rank) not in seen:
                seen.add((before, rank))
                open_ends.append((before, rank, PICKS[column] + chain))
    raise AssertionError("The sweep reached a tableau that no chain leads to.")
