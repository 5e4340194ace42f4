"""Looking ahead through the last few cards of the stock, in every order, compiled by Numba."""

from typing import NamedTuple, TypeAlias

from bench.players.dice import Dice, roll
from bench.players.table import (
    CLEARED,
    NO_CARD,
    START,
    Deal,
    Heights,
    after_pick,
    cards_left,
    height_of,
    is_among,
    longest_chain,
    rank_at,
    uncovered,
)
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, STOCK, TABLEAU
from tools.train.compiled import Array, compiled, inner_loop, np

Stock: TypeAlias = int
"""The cards still to come, with a bit for each. The lowest bit is the last card of the deck."""

_FEWEST_TO_COME, MOST_TO_COME = 3, 5
"""With fewer there is no room for two traps, and with more a person can't go through them all."""
DRAW = COLUMNS
"""Any other move is the number of a column, from 0."""
_SLOTS = 2039
_FIRST_GAMES, _MORE_GAMES, _WHIM = 3, 300, 0.1
"""Of seven such settings that were timed in the hard rules, these found the most in a second."""


class Ending(NamedTuple):
    deal: Deal
    known: Array
    """Recent answers of `holds`. A slot has twice the question's number, plus its answer."""


@compiled
def ending_of(deal: Deal) -> Ending:
    return Ending(deal, np.zeros(_SLOTS, np.int64))


@inner_loop
def _has_hosts(deal: Deal, heights: Heights, stock: Stock) -> bool:
    """Each card needs one of its own to go on. The counts have four bits for each rank."""
    needed = 0
    for column in range(COLUMNS):
        for row in range(height_of(heights, column)):
            needed += 1 << 4 * rank_at(deal, column, row)
    in_play = needed
    for card in range(MOST_TO_COME):
        in_play += (stock >> card & 1) << 4 * deal.deck[-1 - card]
    for rank in range(ACE, KING + 1):
        hosts = 0
        for host in (rank - 1 if rank > ACE else KING, rank + 1 if rank < KING else ACE):
            if is_among(rank, deal.links[host]):
                hosts += in_play >> 4 * host & 15
        if needed >> 4 * rank & 15 > hosts:
            return False
    return True


@inner_loop
def _holds(ending: Ending, heights: Heights, waste: int, stock: Stock, draws: int) -> bool:
    if heights == CLEARED:
        return True
    question = ((heights * 16 + waste) * 32 + stock) * 8 + draws
    if ending.known[question % _SLOTS] // 2 == question:
        return bool(ending.known[question % _SLOTS] % 2)
    deal, answer = ending.deal, False
    if waste != NO_CARD:
        for column in range(COLUMNS):
            rank = uncovered(deal, heights, column)
            if not answer and is_among(rank, deal.links[waste]):
                answer = _holds(ending, after_pick(heights, column), rank, stock, draws)
        answer = answer or _holds(ending, heights, np.int64(NO_CARD), stock, draws)
    elif stock and _has_hosts(deal, heights, stock):
        answer = True
        for card in range(MOST_TO_COME):
            if answer and draws and stock >> card & 1:
                rank, rest = np.int64(deal.deck[-1 - card]), stock - (1 << card)
                answer = _holds(ending, heights, rank, rest, draws - 1)
    ending.known[question % _SLOTS] = 2 * question + answer
    return answer


@compiled
def holds(ending: Ending, heights: Heights, waste: int, to_come: int, draws: int) -> bool:
    """Whether the win still looks sure to someone who sees this many draws ahead.

    Where their sight ends, a table looks lost if some rank has too few cards to go on.
    """
    stock = (1 << to_come) - 1
    return _holds(ending, np.int64(heights), np.int64(waste), np.int64(stock), np.int64(draws))


@compiled
def fault_depth(ending: Ending, stop: Heights, to_come: int) -> int:
    """Return the draws that one must look ahead to see that this stop is wrong, or else -1."""
    for draws in range(to_come + 1):
        if not holds(ending, stop, NO_CARD, to_come, draws):
            return draws
    return -1


@inner_loop
def _traps(ending: Ending, heights: Heights, waste: int, to_come: int) -> int:
    """Along one winning line, count the turns whose longest chain has a hidden fault.

    The count is 0 unless the first turn is one of them.
    """
    deal, traps = ending.deal, 0
    while heights != CLEARED and to_come:
        _, stop = longest_chain(deal, heights, deal.links[waste], cards_left(heights))
        if holds(ending, stop, NO_CARD, to_come, to_come):
            if not traps:
                return 0
            heights = stop
        else:
            traps += holds(ending, stop, NO_CARD, to_come, 0)
            column = 0
            while column < COLUMNS:
                rank, after = uncovered(deal, heights, column), after_pick(heights, column)
                fits = is_among(rank, deal.links[waste])
                if fits and holds(ending, after, rank, to_come, to_come):
                    heights, waste, column = after, rank, 0
                else:
                    column += 1
        waste, to_come = deal.deck[-to_come], to_come - 1
    return traps


@inner_loop
def _random_move(deal: Deal, heights: Heights, waste: int, dice: Dice, whim: float) -> int:
    """Pick any card that fits. Draw if none does, or else with a chance of `whim`."""
    move, fitting = DRAW, 0
    for column in range(COLUMNS):
        if is_among(uncovered(deal, heights, column), deal.links[waste]):
            fitting += 1
            if fitting == 1 or roll(dice) * fitting < 1:
                move = column
    return DRAW if fitting and roll(dice) < whim else move


@compiled
def way_to_traps(deal: Deal, dice: Dice, most_cards: int) -> Array:
    """Play at random until a draw leaves a sure win with two traps. Return the moves, or none.

    Most deals never come near a sure win, so only one that does is given many games.
    """
    ending, moves = ending_of(deal), np.zeros(TABLEAU + STOCK, np.int64)
    games, played = _FIRST_GAMES, 0
    while played < games:
        heights, waste, to_come, made = START.heights, deal.deck[TABLEAU], STOCK, 0
        played += 1
        while to_come > _FEWEST_TO_COME:
            whim = _WHIM if games == _MORE_GAMES and to_come <= STOCK // 2 else 0.0
            move = moves[made] = _random_move(deal, heights, waste, dice, whim)
            made += 1
            if move != DRAW:
                heights, waste = after_pick(heights, move), uncovered(deal, heights, move)
                continue
            waste, to_come = deal.deck[-to_come], to_come - 1
            is_in_reach = to_come <= MOST_TO_COME and cards_left(heights) <= most_cards
            if is_in_reach and holds(ending, heights, waste, to_come, to_come):
                games = _MORE_GAMES
                if _traps(ending, heights, waste, to_come) >= 2:
                    return moves[:made]
    return moves[:0]
