"""The player who weighs some habits at every place where a chain could stop.

golf/analysis/habits.py explains the measures. Without a wobble this player chooses exactly as that
one does, so its points are summed in the same order. Sums of fractions are kept out of
`inner_loop`, which may reorder them.
"""

from math import inf
from typing import NamedTuple

from bench.players.dice import Dice, roll
from bench.players.table import (
    CLEARED,
    START,
    Deal,
    Heights,
    Progress,
    Ranks,
    Result,
    after_pick,
    after_turn,
    cards_left,
    height_of,
    is_among,
    is_over,
    longest_chain,
    rank_at,
    result_of,
    uncovered,
    waste_card,
)
from golf.analysis.habits import MEASURES, RUN_SEEN, Weights
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, TABLEAU
from tools.train.compiled import Array, compiled, inner_loop, np


class Player(NamedTuple):
    """The weight of each habit, which is 0 for one that the player lacks, and its wobble."""

    chain: float
    tall: float
    ends: float
    run: float
    answer: float
    crowd: float
    wobble: float
    """The most points by which it misjudges a stop, either way."""


class Stop(NamedTuple):
    heights: Heights
    waste: int


def keeping(weights: Weights, wobble: float = 0) -> Player:
    """Make the player who keeps these habits."""
    every_weight = {habit: float(weights.get(habit, 0)) for habit in MEASURES}
    return Player(**every_weight, wobble=float(wobble))


@compiled
def play(deal: Deal, player: Player, dice: Dice) -> Result:
    game = START
    while not is_over(game):
        game = after_turn(game, _favourite(deal, game, player, dice))
    return result_of(game)


@compiled
def _favourite(deal: Deal, game: Progress, player: Player, dice: Dice) -> Heights:
    """Choose a win, or else the stop with the fewest points."""
    stops = [Stop(game.heights, waste_card(deal, game))]
    _add_later_stops(stops, deal, stops[0])
    if len(stops) == 1:
        return game.heights
    # The measures count these cards, and never look at their order.
    stock = deal.deck[TABLEAU + game.turns + 1 :]
    chosen, fewest = game.heights, inf
    for heights, waste in stops:
        if heights == CLEARED:
            return CLEARED
        # A player who doesn't count the cards never stops early.
        if player.chain or not deal.links[waste] & _showing(deal, heights):
            error = player.wobble * (roll(dice) - roll(dice))
            points = _points(deal, heights, stock, player) + error
            if points < fewest:
                chosen, fewest = heights, points
    return chosen


@compiled
def _add_later_stops(stops: list[Stop], deal: Deal, here: Stop) -> None:
    """Add each stop that more picks can reach, once, with the leftmost chains first."""
    for column in range(COLUMNS):
        rank = uncovered(deal, here.heights, column)
        if is_among(rank, deal.links[here.waste]):
            later = Stop(after_pick(here.heights, column), rank)
            if later not in stops:
                stops.append(later)
                _add_later_stops(stops, deal, later)


@compiled
def _points(deal: Deal, heights: Heights, stock: Array, player: Player) -> float:
    if not len(stock):
        return player.chain * cards_left(heights)
    counts = _rank_counts(deal, heights)
    ends_left: int = counts[ACE] + counts[KING]
    return (
        player.chain * cards_left(heights)
        + player.tall * _unevenness(heights)
        + player.ends * ends_left
        - player.run * _ready_run(deal, heights, stock)
        + player.answer * (_dead_draws(deal, heights, stock) / len(stock))
        + player.crowd * _crowding(deal, counts)
    )


@inner_loop
def _showing(deal: Deal, heights: Heights) -> Ranks:
    ranks = 0
    for column in range(COLUMNS):
        ranks |= 1 << uncovered(deal, heights, column)
    return ranks


@compiled
def _rank_counts(deal: Deal, heights: Heights) -> Array:
    counts = np.zeros(KING + 1, np.int64)
    for column in range(COLUMNS):
        for row in range(height_of(heights, column)):
            counts[rank_at(deal, column, row)] += 1
    return counts


@compiled
def _unevenness(heights: Heights) -> float:
    squares = 0
    for column in range(COLUMNS):
        squares += height_of(heights, column) ** 2
    return squares - cards_left(heights) ** 2 / COLUMNS


@inner_loop
def _ready_run(deal: Deal, heights: Heights, stock: Array) -> int:
    first = 0
    for draw in stock:
        first |= deal.links[draw]
    length, _ = longest_chain(deal, heights, first, RUN_SEEN)
    return length


@inner_loop
def _dead_draws(deal: Deal, heights: Heights, stock: Array) -> int:
    showing, dead = _showing(deal, heights), 0
    for draw in stock:
        dead += not deal.links[draw] & showing
    return dead


@compiled
def _crowding(deal: Deal, counts: Array) -> float:
    mean, total = counts.sum() / KING, 0.0
    for rank in range(ACE, KING + 1):
        one, other = _hosts(deal, rank)
        total += (counts[rank] - mean) * (counts[rank] - counts[one] - counts[other])
    return total


@inner_loop
def _hosts(deal: Deal, rank: int) -> tuple[int, int]:
    """Return the two ranks that this one can go on, or the same one twice if it has only one."""
    below = KING if rank == ACE else rank - 1
    above = ACE if rank == KING else rank + 1
    if not is_among(rank, deal.links[below]):
        return above, above
    if not is_among(rank, deal.links[above]):
        return below, below
    return below, above
