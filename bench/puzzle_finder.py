"""Finds the puzzles, rates them, and writes their lists.

python -m bench.puzzle_finder

Links and saves know a puzzle by its place, so released lists must not be written again otherwise.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from math import log
from pathlib import Path
from random import Random

import numpy as np

from bench.solvers import FITTED, after_each_draw, forget
from golf.analysis import puzzles
from golf.analysis.habits import cards_left
from golf.analysis.plays import chains, chains_in
from golf.analysis.proofs import is_sure
from golf.analysis.rating import Rating
from golf.analysis.refutation import refute
from golf.analysis.sight import Sight
from golf.analysis.solver import solve
from golf.analysis.work import finish
from golf.engine.game import Game
from golf.engine.position import DRAW, STOCK
from golf.engine.rules import RULES, Rules

WORKS, GUESSES, FAILS = "the longest chain works", "it may", "it fails"
WANTED = {
    WORKS: {range(3, 6): 90, range(6, 9): 170, range(9, 14): 110},
    GUESSES: {range(3, 9): 60, range(9, 27): 150},
    FAILS: {range(3, 8): 110, range(8, 12): 190, range(12, 27): 140},
}
"""How many of each kind, by the cards on the table."""
_STOCKS = range(2, 6)
"""With one card the stock has no order, and with six a person can't go through them all."""
_MOST_CHAINS, _MOST_TABLES = 30, 150
"""In the first turn, and in a proof. These keep a puzzle fair, and its verdict quick."""
_MOST_GAP, _TRIES, _FIT_STEPS = 255, 30, 200


def candidates(game: Game) -> Iterator[Game]:
    """Turns on the solver's winning line, or one turn off it. Each is just after a draw."""
    best = finish(solve(game.position))
    turns = "" if best.fewest_left else best.moves
    for at in (at for at, move in enumerate(turns, 1) if move == DRAW):
        before = game.play(turns[:at]) if turns[:at].count(DRAW) >= STOCK - _STOCKS.stop else None
        if before and len(before.position.stock) - 1 in _STOCKS:
            for picks, _ in islice(chains(before.position), _MOST_CHAINS):
                if before.position.after(picks).cards_left:
                    yield before.play(picks + DRAW)


def kind_of(sight: Sight) -> str | None:
    """None unless it is a sure win whose first turn has a trap that can be shown on a card."""
    plays = list(islice(chains_in(sight), _MOST_CHAINS + 1))
    whole = sorted((picks for picks, runs_out in plays if runs_out), key=len, reverse=True)
    if len(plays) > _MOST_CHAINS or len(whole[0]) == cards_left(sight):
        return None
    if not any(finish(is_sure(sight.after(picks), _MOST_TABLES)) for picks, _ in plays):
        return None
    wrong = [picks for picks in whole if not finish(is_sure(sight.after(picks)))]
    if not wrong or finish(refute(sight.after(wrong[0]))).stranded is None:
        return None
    if all(picks in wrong for picks in whole if len(picks) == len(whole[0])):
        return FAILS
    return WORKS if _longest_always_works(sight) else GUESSES


def _longest_always_works(sight: Sight) -> bool:
    plays = [picks for picks, _ in chains_in(sight)]
    stops = [sight.after(picks) for picks in plays if len(picks) == max(map(len, plays))]
    return all(
        not cards_left(stop)
        or (stop.stock and all(map(_longest_always_works, after_each_draw(stop))))
        for stop in stops
    )


def found(rules: Rules) -> Iterator[Game]:
    """One from a deal at most. Any kind will do when the gap nears what a list can hold."""
    taken, last = Counter[tuple[str, range]](), puzzles.FIRST_DEAL
    shares = {(kind, size): n for kind, sizes in WANTED.items() for size, n in sizes.items()}
    for number in count(last + 1):
        if all(taken[each] >= n for each, n in shares.items()):
            return
        for game in candidates(Game(number, rules)):
            sizes = [each for each in shares if game.position.cards_left in each[1]]
            is_overdue = number - last > _MOST_GAP // 2
            wanted = [each for each in sizes if is_overdue or taken[each] < shares[each]]
            kind = kind_of(Sight.of(game.position)) if wanted else None
            share = next((each for each in wanted if each[0] == kind), None)
            if share and puzzles.pack(game).bit_length() <= 8 * puzzles.MOVE_BYTES:
                taken[share], last = taken[share] + 1, number
                yield game
                break


def solved_shares(game: Game) -> list[float]:
    dice, position = Random(game.deal), game.position
    wins = [sum(solver.solves(position, dice) for _ in range(_TRIES)) for solver in FITTED]
    forget()
    # A quarter of a try each way keeps a rating finite.
    return [(each + 0.25) / (_TRIES + 0.5) for each in wins]


def ratings(shares: list[list[float]]) -> list[float]:
    """A Rasch model, on Elo's scale. Each row is a puzzle, and each column a solver."""
    seen = np.array(shares)
    hardness, skill = np.zeros((len(seen), 1)), np.zeros((1, len(FITTED)))
    for _ in range(_FIT_STEPS):
        error = seen - 1 / (1 + np.exp(hardness - skill))
        hardness -= 2 * error.mean(axis=1, keepdims=True)
        skill += 2 * error.mean(axis=0, keepdims=True)
    points = Rating().value + 400 / log(10) * (hardness[:, 0] - skill[0, 0])
    return [max(0.0, each) for each in points.tolist()]


def main() -> None:
    games = {rules: list(found(rules)) for rules in RULES.values()}
    # One fit for all, so that a rating means the same in each rule set.
    rated = iter(ratings([solved_shares(game) for listed in games.values() for game in listed]))
    for rules, listed in games.items():
        file = Path(puzzles.__file__).with_name(puzzles.file_name(rules))
        file.write_bytes(puzzles.written([(game, next(rated)) for game in listed]))
        print(f"{rules.name}: {len(listed):,} in {listed[-1].deal - puzzles.FIRST_DEAL:,} deals")


if __name__ == "__main__":
    main()
