"""The deals and the rules, in terms that Numba can compile.

Suits never matter, so a card is its rank. The tests hold all of this to the engine.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from golf.analysis.features import links_of
from golf.engine.cards import DECK
from golf.engine.position import COLUMNS, ROWS, STOCK, TABLEAU
from golf.engine.rules import Rules
from tools.train.compiled import Array, compiled, inner_loop, np

Ranks: TypeAlias = int
"""A set of ranks, with a bit for each."""
Heights: TypeAlias = int
"""The columns' heights, three bits each, so that trying a pick leaves nothing to undo."""

CLEARED: Heights = 0
NO_CARD = 0
"""The rank that an empty column shows. It fits on nothing."""
_UNSHUFFLED = np.array([card.rank for card in DECK])


class Deal(NamedTuple):
    deck: Array
    """The ranks in dealing order: the tableau row by row, the first waste card, the stock."""
    links: Array
    """For each rank, the `Ranks` that may be picked onto it."""


class Progress(NamedTuple):
    """How far a game has come, between one turn and the next."""

    heights: Heights
    turns: int
    longest_chain: int


class Result(NamedTuple):
    score: int
    """The cards left on the tableau, or after a win, minus the cards to spare in the stock."""
    longest_chain: int

    @property
    def strokes(self) -> int:
        """The cards left. Numba compiles no properties, so compiled code must read the score."""
        return max(self.score, 0)


START = Progress(sum(ROWS << (3 * column) for column in range(COLUMNS)), 0, 0)


@cache
def links_for(rules: Rules) -> Array:
    return np.array(links_of(rules))


@compiled
def shuffled(number: int, links: Array) -> Deal:
    """Return the deal that has this number. Playing never changes it, so players can share it."""
    deck, state = _UNSHUFFLED.copy(), number
    for last in range(len(deck) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return Deal(deck[::-1].copy(), links)


@inner_loop
def height_of(heights: Heights, column: int) -> int:
    return (heights >> (3 * column)) & 7


@inner_loop
def after_pick(heights: Heights, column: int) -> Heights:
    return heights - (1 << (3 * column))


@inner_loop
def cards_left(heights: Heights) -> int:
    cards = 0
    for column in range(COLUMNS):
        cards += height_of(heights, column)
    return cards


@inner_loop
def rank_at(deal: Deal, column: int, row: int) -> int:
    return int(deal.deck[row * COLUMNS + column])


@inner_loop
def uncovered(deal: Deal, heights: Heights, column: int) -> int:
    height = height_of(heights, column)
    return rank_at(deal, column, height - 1) if height else NO_CARD


@inner_loop
def is_among(rank: int, ranks: Ranks) -> bool:
    return bool((ranks >> rank) & 1)


@inner_loop
def longest_chain(deal: Deal, heights: Heights, first: Ranks, most: int) -> tuple[int, Heights]:
    """Find the longest chain of at most so many cards that begins with one of these ranks.

    Return its length and the heights that it leaves. Of equal chains, it finds the leftmost.
    """
    # Numba compiles another copy of a function for a constant argument. A copy that recurses into
    # a different copy crashes when it is loaded from the cache, so the search gets plain integers.
    return _search(deal, np.int64(heights), np.int64(first), np.int64(most))


@inner_loop
def _search(deal: Deal, heights: Heights, first: Ranks, most: int) -> tuple[int, Heights]:
    if not most:
        return 0, heights
    longest, end = 0, heights
    for column in range(COLUMNS):
        rank = uncovered(deal, heights, column)
        if longest < most and is_among(rank, first):
            after = after_pick(heights, column)
            rest, its_end = _search(deal, after, deal.links[rank], most - 1)
            if 1 + rest > longest:
                longest, end = 1 + rest, its_end
    return longest, end


@inner_loop
def waste_card(deal: Deal, game: Progress) -> int:
    """Return the rank that the next turn is played on."""
    return int(deal.deck[TABLEAU + game.turns])


@inner_loop
def after_turn(game: Progress, heights: Heights) -> Progress:
    """Return the game after a turn whose picks leave these heights."""
    chain = cards_left(game.heights) - cards_left(heights)
    return Progress(heights, game.turns + 1, max(game.longest_chain, chain))


@inner_loop
def is_over(game: Progress) -> bool:
    return game.heights == CLEARED or game.turns > STOCK


@inner_loop
def result_of(game: Progress) -> Result:
    if game.heights != CLEARED:
        return Result(cards_left(game.heights), game.longest_chain)
    # The first turn needs no draw.
    spare = STOCK - (game.turns - 1)
    return Result(-spare, game.longest_chain)
