"""Tries a deal with the simulated players who grade it.

They are the careless player, who takes any card that fits; the casual one, who sees three cards of
a chain; the greedy one, who takes any of the longest chains; and the keen one, who keeps every
habit but misjudges. The player who sees two cards, the opponents and the caddie are left out, so
that `bench.graded` can check the deals with them.
"""

from functools import cache, cached_property
from typing import NamedTuple

from bench.players import casual, habits
from bench.players.casual import ANY_CARD, THREE_CARDS
from bench.players.dice import Dice, seeded
from bench.players.table import (
    START,
    Deal,
    after_turn,
    cards_left,
    is_among,
    is_over,
    links_for,
    rank_at,
    result_of,
    shuffled,
    uncovered,
    waste_card,
)
from golf.analysis.habits import taught
from golf.analysis.plays import chains
from golf.engine import deals, position
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, DRAW, ROWS, STOCK, TABLEAU
from golf.engine.rules import Rules
from tools.train.compiled import Array, compiled, np

_CASUAL_TRIES, _SLOW_TRIES = 100, 20
"""These give a share won to within 5 and 11 points, which a list of 120 deals averages out."""
_WOBBLE = 2.0
"""A wobble this large loses deals that only one exact line wins. The caddie won nine in ten of a
sample of the deals that the keen player won half the time."""
_WHOLE_CHAIN = TABLEAU
_stars = compiled(position.stars)


class Form(NamedTuple):
    """How a player does on a deal, over many tries."""

    won: float
    stars: float
    three_stars: float
    """The share of tries that earn all three."""


class Shape(NamedTuple):
    """How a casual player's games on a deal go, on average."""

    opening_chain: float
    """The cards picked before the first draw."""
    longest_chain: float
    blank_draws: float
    """The share of draws on which no card fits."""
    left_at_halfway: float
    """The cards on the table when half of the stock has been played on."""
    close_finishes: float
    """The share of games that end with one card at most, on the table or to spare."""


class Trial:
    """What is known of one deal. Each figure is worked out when it is first asked for.

    Each has its own dice, so it is the same whichever figures were asked for before it.
    """

    def __init__(self, number: int, rules: Rules) -> None:
        self.number, self.rules = number, rules
        self.deal = shuffled(number, links_for(rules))

    @cached_property
    def careless(self) -> Form:
        return _casual_form(self.deal, ANY_CARD, _CASUAL_TRIES, self.number)

    @cached_property
    def casual(self) -> Form:
        return _casual_form(self.deal, THREE_CARDS, _CASUAL_TRIES, self.number)

    @cached_property
    def greedy(self) -> Form:
        return _casual_form(self.deal, _WHOLE_CHAIN, _SLOW_TRIES, self.number)

    @cached_property
    def keen(self) -> Form:
        return _keen_form(self.deal, keen_player(self.rules), self.number)

    @cached_property
    def is_won_from_the_left(self) -> bool:
        """Whether the casual player wins if it settles every tie by taking the leftmost card."""
        table = deals.deal(self.number, self.rules)
        while table.legal_moves:
            seen = max((chain.picks[:THREE_CARDS] for chain in chains(table)), key=len)
            table = table.play(seen[:1] or DRAW)
        return not table.cards_left

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.deal, THREE_CARDS, _SLOW_TRIES, seeded(self.number))


@cache
def keen_player(rules: Rules) -> habits.Player:
    return habits.keeping(taught(rules), _WOBBLE)


@compiled
def ends_showing(deal: Deal) -> int:
    """Count the aces and kings that are uncovered at the start."""
    ends = 0
    for column in range(COLUMNS):
        ends += uncovered(deal, START.heights, column) in (ACE, KING)
    return ends


@compiled
def deepest_shaft(deal: Deal) -> int:
    """Count the most cards of one column that can be picked one straight after another."""
    deepest = 1
    for column in range(COLUMNS):
        depth = 1
        for row in range(ROWS - 1, 0, -1):
            follows = is_among(
                rank_at(deal, column, row - 1), deal.links[rank_at(deal, column, row)]
            )
            depth = depth + 1 if follows else 1
            deepest = max(deepest, depth)
    return deepest


@compiled
def shape_of(deal: Deal, sees: int, tries: int, dice: Dice) -> Shape:
    openings = longest = blanks = draws = left_at_halfway = close = 0
    for _ in range(tries):
        game = START
        while not is_over(game):
            heights = casual.turn(deal, game.heights, waste_card(deal, game), sees, dice)
            if not game.turns:
                openings += TABLEAU - cards_left(heights)
            else:
                draws += 1
                blanks += heights == game.heights
            if game.turns == STOCK // 2:
                left_at_halfway += cards_left(heights)
            game = after_turn(game, heights)
        longest += game.longest_chain
        close += abs(result_of(game).score) <= 1
    return Shape(
        openings / tries,
        longest / tries,
        blanks / max(draws, 1),
        left_at_halfway / tries,
        close / tries,
    )


@compiled
def _casual_form(deal: Deal, sees: int, tries: int, seed: int) -> Form:
    dice, scores = seeded(seed), np.empty(tries, np.int64)
    for at in range(tries):
        scores[at] = casual.play(deal, sees, dice).score
    return _form_of(scores)


@compiled
def _keen_form(deal: Deal, player: habits.Player, seed: int) -> Form:
    dice, scores = seeded(seed), np.empty(_SLOW_TRIES, np.int64)
    for at in range(_SLOW_TRIES):
        scores[at] = habits.play(deal, player, dice).score
    return _form_of(scores)


@compiled
def _form_of(scores: Array) -> Form:
    stars = np.array([_stars(max(score, 0), max(-score, 0)) for score in scores])
    return Form((scores <= 0).mean(), stars.mean(), (stars == 3).mean())
