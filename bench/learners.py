"""Simulated people who follow the habits' sentences, each in their own way.

Nothing here comes from the coach. They have their own reading of each sentence, their own weights,
an unsteady judgement, and now and then a lapse.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from random import Random
from statistics import fmean

from golf.analysis.plays import chains
from golf.analysis.sight import Sight
from golf.engine.cards import ACE, KING
from golf.engine.game import Game
from golf.engine.position import DRAW, Position, Status

LAPSES = 0.03
"""The share of turns in which they play any chain that runs out."""
UNSTEADINESS = 0.3
"""The standard deviation of the error in their liking for a play. Taking a card is worth 1."""
VARIETY = 0.25
"""The standard deviation of the logarithm of a weight, from one of them to the next."""


def _taken(before: Sight, after: Sight) -> list[int]:
    pairs = zip(before.columns, after.columns, strict=True)
    return [rank for was, now in pairs for rank in was[len(now) :]]


def _cards_taken(before: Sight, after: Sight) -> float:
    return len(_taken(before, after))


def _height_dug(before: Sight, after: Sight) -> float:
    middling = fmean(map(len, before.columns + after.columns)) + 0.5
    return sum(
        height - middling
        for was, now in zip(before.columns, after.columns, strict=True)
        for height in range(len(now) + 1, len(was) + 1)
    )


def _ends_taken(before: Sight, after: Sight) -> float:
    return sum(rank in (ACE, KING) for rank in _taken(before, after))


def _run_left(before: Sight, after: Sight) -> float:
    """They don't see further than five cards."""
    columns, ranks_on = [list(column) for column in after.columns], after.rules.ranks_on

    def run(wanted: Container[int], depth: int) -> int:
        longest = 0
        for column in columns if depth else ():
            if column and column[-1] in wanted:
                rank = column.pop()
                longest = max(longest, 1 + run(ranks_on(rank), depth - 1))
                column.append(rank)
        return longest

    return run({rank for draw in after.stock for rank in ranks_on(draw)}, 5)


def _ranks_covered(before: Sight, after: Sight) -> float:
    """They remember which ranks are still to come, but not how many of each."""
    showing = {column[-1] for column in after.columns if column}
    return sum(not showing.isdisjoint(after.rules.ranks_on(rank)) for rank in set(after.stock))


def _crowds_thinned(before: Sight, after: Sight) -> float:
    counts = Counter(rank for column in before.columns for rank in column)
    thinned = 0.0
    for rank in _taken(before, after):
        near = before.rules.ranks_on(rank) or (rank - 1,)
        thinned += counts[rank] - fmean([counts[other] for other in near]) - 0.5
        counts[rank] -= 1
    return thinned


LIKINGS: dict[str, tuple[float, Callable[[Sight, Sight], float]]] = {
    "chain": (1.0, _cards_taken),
    "tall": (0.6, _height_dug),
    "ends": (1.5, _ends_taken),
    "run": (0.6, _run_left),
    "answer": (0.6, _ranks_covered),
    "crowd": (0.6, _crowds_thinned),
}


class Learner:
    def __init__(self, habits: Iterable[str], seed: str) -> None:
        self._dice = Random(seed)
        self._weights = {
            habit: LIKINGS[habit][0] * self._dice.lognormvariate(0, VARIETY) for habit in habits
        }

    def play(self, game: Game) -> Game:
        position, moves = game.position, game.moves
        while position.status is Status.PLAYING:
            turn = self._picks(position)
            position = position.after(turn)
            if DRAW in position.legal_moves:
                position, turn = position.play(DRAW), turn + DRAW
            moves += turn
        return Game(game.deal, game.rules, moves)

    def _picks(self, position: Position) -> str:
        found, sight = list(chains(position)), Sight.of(position)
        whole = [chain.picks for chain in found if chain.runs_out]
        if len(found) == 1 or self._dice.random() < LAPSES:
            return self._dice.choice(whole)
        weighs_cards = "chain" in self._weights
        plays = [chain.picks for chain in found] if weighs_cards and position.stock else whole
        return max(plays, key=lambda picks: self._liking(sight, sight.after(picks)))

    def _liking(self, before: Sight, after: Sight) -> float:
        if not any(after.columns):
            return float("inf")
        return self._dice.gauss(0, UNSTEADINESS) + sum(
            weight * LIKINGS[habit][1](before, after)
            for habit, weight in self._weights.items()
            if any(before.in_stock) or habit == "chain"
        )
