"""Proves every puzzle again, and checks the ratings on simulated solvers that had no part in them.

python -m bench.puzzles [--trials N]
"""

import argparse
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import fmean, median, stdev

from bench import prover
from bench.puzzle_finder import FIRST_ADDED, HARD
from bench.solvers import HELD_OUT, Solver, first_turn
from golf.analysis.plays import chains
from golf.analysis.puzzles import puzzles
from golf.app.model.tries import FirstTry, first_tries
from golf.app.puzzles.ratings import choose, rating_history
from golf.engine.position import Position
from golf.engine.rules import RULES, Rules

_SOON, _FIRST, _THEN = 12, 30, 30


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


def needs_two_decisions(position: Position, met: int = 0) -> bool:
    """Whether every winning line has two turns in which some chain that runs out is wrong."""
    if met == 2 or not position.cards_left:
        return met == 2
    stops = [(position.after(picks), runs_out) for picks, runs_out in chains(position)]
    has_trap = any(runs_out and not keeps_it_sure(stop) for stop, runs_out in stops)
    return all(
        needs_two_decisions(stop.play("d") if stop.cards_left else stop, met + has_trap)
        for stop, _ in stops
        if keeps_it_sure(stop)
    )


def keeps_it_sure(stop: Position) -> bool:
    table, _, stock = in_ranks(stop)
    return prover.always_wins(table, -1, stock, stop.rules.name, careless=False)


def longest_chain_solves(position: Position) -> bool:
    """With the real order of the stock, never giving up the sure win."""
    while position.cards_left:
        position = position.after(max((chain.picks for chain in chains(position)), key=len))
        if not keeps_it_sure(position):
            return False
        position = position.play("d") if position.cards_left else position
    return True


def report_list(rules: Rules) -> None:
    listed = puzzles(rules)
    proved = sum(is_puzzle(each.game.position) for each in listed)
    first, added = listed[: FIRST_ADDED[rules.name] - 1], listed[FIRST_ADDED[rules.name] - 1 :]
    hard = sum(each.rating >= HARD and needs_two_decisions(each.game.position) for each in added)
    print(f"{rules.name}: {proved:,} of {len(listed):,} proved; {hard} added ones are hard")
    ranked = sorted(first, key=lambda each: each.rating)
    thirds = [ranked[n * len(first) // 3 : (n + 1) * len(first) // 3] for n in range(3)]
    for group in (*thirds, sorted(added, key=lambda each: each.rating)):
        sizes = [each.game.position.cards_left for each in group]
        works = fmean(longest_chain_solves(each.game.position) for each in group)
        print(
            f"  rated {group[0].rating} to {group[-1].rating}: {min(sizes)} to {max(sizes)} cards, "
            f"{median(sizes):.0f} at the median; the longest chain solves {works:.0%}",
            flush=True,
        )


_first_turn = cache(lambda puzzle: first_turn(puzzle.game))


def session(solver: Solver, rules: Rules, dice: Random) -> tuple[int, float, bool]:
    """Return the early rating, the share solved after it, and whether a hard puzzle came soon."""
    tries, results = "", []
    for stamp in range(_FIRST + _THEN):
        puzzle = choose(tries, rules, rating_history(tries).wanted, partial(dice.randint, 1))
        results.append(solver.solves(_first_turn(puzzle), dice))
        tries += str(FirstTry(stamp, rules.code, puzzle.number, puzzle.rating, int(results[-1])))
    met_hard = any(each.rating >= HARD for each in first_tries(tries)[:_SOON])
    return rating_history(tries).ratings[_FIRST], fmean(results[_FIRST:]), met_hard


def report_rating(rules: Rules, trials: int) -> None:
    dice = Random(1)
    runs = [[session(solver, rules, dice) for solver in HELD_OUT] for _ in range(trials)]
    right = fmean(all(a[0] < b[0] for a, b in pairwise(run)) for run in runs)
    print(f"  five solvers are in order after {_FIRST} puzzles in {right:.0%} of {trials} trials")
    for each in zip(*runs, strict=True):
        ratings, shares, met_hard = zip(*each, strict=True)
        print(
            f"    {fmean(ratings):.0f} ± {stdev(ratings):.0f}, then solves {fmean(shares):.0%}; "
            f"meets a hard one in the first {_SOON} in {fmean(met_hard):.0%} of trials"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.puzzles", description=__doc__)
    parser.add_argument("--trials", type=int, default=100)
    trials = parser.parse_args().trials
    for rules in RULES.values():
        report_list(rules)
        report_rating(rules, trials)


if __name__ == "__main__":
    main()
