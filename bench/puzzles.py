"""Proves every puzzle again, and checks the ratings on simulated solvers that had no part in them.

python -m bench.puzzles [--trials N]
"""

import argparse
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean, median, stdev

from bench import prover
from bench.solvers import HELD_OUT, Solver, forget
from golf.analysis.plays import chains
from golf.analysis.puzzles import puzzles
from golf.app.model.tries import FirstTry
from golf.app.puzzles.ratings import rating_history, suitable
from golf.engine.position import Position
from golf.engine.rules import RULES, Rules

_FIRST, _THEN = 30, 30


def in_ranks(position: Position) -> tuple[prover.Table, int, prover.Ranks]:
    table = tuple(tuple(card.rank for card in column) for column in position.columns)
    return table, position.waste[-1].rank, tuple(sorted(card.rank for card in position.stock))


def is_puzzle(position: Position) -> bool:
    """A sure win that isn't won by just any way of picking."""
    question = *in_ranks(position), position.rules.name
    prover.always_wins.cache_clear()
    return prover.always_wins(*question, careless=False) and not prover.always_wins(
        *question, careless=True
    )


def longest_chain_solves(position: Position) -> bool:
    """With the real order of the stock, never giving up the sure win."""
    while position.cards_left:
        position = position.after(max((chain.picks for chain in chains(position)), key=len))
        table, _, stock = in_ranks(position)
        if not prover.always_wins(table, -1, stock, position.rules.name, careless=False):
            return False
        position = position.play("d") if position.cards_left else position
    return True


def report_list(rules: Rules) -> None:
    listed = sorted(puzzles(rules), key=lambda each: each.rating)
    proved = sum(is_puzzle(each.game.position) for each in listed)
    deals = len({each.deal for each in listed})
    print(f"{rules.name}: {proved:,} of {len(listed):,} proved, in {deals:,} deals")
    for n in range(3):
        third = listed[n * len(listed) // 3 : (n + 1) * len(listed) // 3]
        sizes = [each.game.position.cards_left for each in third]
        works = fmean(longest_chain_solves(each.game.position) for each in third)
        print(
            f"  rated {third[0].rating} to {third[-1].rating}: {min(sizes)} to {max(sizes)} cards, "
            f"{median(sizes):.0f} at the median; the longest chain solves {works:.0%}",
            flush=True,
        )


_position = cache(lambda puzzle: puzzle.game.position)


def session(solver: Solver, rules: Rules, dice: Random) -> tuple[int, float]:
    """The rating after the first puzzles, and the share of the next that are solved."""
    tries, results = "", []
    for stamp in range(_FIRST + _THEN):
        puzzle = dice.choice(suitable(tries, rules))
        results.append(solver.solves(_position(puzzle), dice))
        tries += str(FirstTry(stamp, rules.code, puzzle.number, puzzle.rating, int(results[-1])))
    return rating_history(tries).ratings[_FIRST], fmean(results[_FIRST:])


def report_rating(rules: Rules, trials: int) -> None:
    dice = Random(1)
    runs = [[session(solver, rules, dice) for solver in HELD_OUT] for _ in range(trials)]
    right = fmean(all(a < b for (a, _), (b, _) in pairwise(run)) for run in runs)
    print(f"  five solvers are in order after {_FIRST} puzzles in {right:.0%} of {trials} trials")
    for each in zip(*runs, strict=True):
        ratings, shares = zip(*each, strict=True)
        print(f"    {fmean(ratings):.0f} ± {stdev(ratings):.0f}, then solves {fmean(shares):.0%}")
    forget()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.puzzles", description=__doc__)
    parser.add_argument("--trials", type=int, default=100)
    trials = parser.parse_args().trials
    for rules in RULES.values():
        report_list(rules)
        report_rating(rules, trials)


if __name__ == "__main__":
    main()
