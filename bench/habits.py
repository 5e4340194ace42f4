"""How well the habits play, and what each is worth.

python -m bench.habits [--deals N] [--rules R ...] [--tune]

A habit's worth is the strokes a deal that the habits player loses by lacking it alone. With --tune
it looks for better weights, on deals that are never scored.
"""

import argparse
from math import exp, sqrt
from random import Random
from statistics import fmean, stdev

from bench.players import habits, longest
from bench.players.dice import seeded
from bench.players.table import links_for, shuffled
from golf.analysis.habits import CHAIN, MEASURES, Weights, taught, without
from golf.api.score import Score
from golf.engine.rules import RULES, Rules

SCORED_FROM, TUNED_FROM = 1_000_001, 4_000_001
_STEPS, _BATCH, _NUDGE = 150, 1500, 0.2
_TRIAL_WEIGHT = 0.3
"""For a habit that isn't taught, to show that it would add nothing."""


def scores(deals: range, rules: Rules, weights: Weights) -> list[int]:
    """Return the strokes on each deal of the player who keeps these habits, with no wobble."""
    links, player, dice = links_for(rules), habits.keeping(weights), seeded(0)
    return [habits.play(shuffled(number, links), player, dice).strokes for number in deals]


def tuned(rules: Rules) -> Weights:
    """Each step nudges all the weights at random, both ways, and moves towards the better way."""
    weights, dice = dict(taught(rules)), Random(1)

    def nudged(ways: dict[str, int], by: float) -> dict[str, float]:
        return {habit: weight * exp(by * ways.get(habit, 0)) for habit, weight in weights.items()}

    for step in range(_STEPS):
        deals = range(TUNED_FROM + step * _BATCH, TUNED_FROM + (step + 1) * _BATCH)
        # Only their proportions matter, so one weight stays put.
        ways = {habit: dice.choice((-1, 1)) for habit in without(weights, CHAIN)}
        up, down = (fmean(scores(deals, rules, nudged(ways, by))) for by in (_NUDGE, -_NUDGE))
        weights = nudged(ways, 3 * (1 - step / _STEPS) * _NUDGE * (down - up))
    return {habit: round(weight, 2) for habit, weight in weights.items()}


def gap(worse: list[int], better: list[int]) -> str:
    differences = [one - other for one, other in zip(worse, better, strict=True)]
    return f"{fmean(differences):.2f} ± {stdev(differences) / sqrt(len(differences)):.2f}"


def summary(strokes: list[int]) -> str:
    score = Score()
    for each in strokes:
        score = score.plus(each)
    return score.summary()


def report(rules: Rules, deals: range) -> None:
    weights = taught(rules)
    with_all = scores(deals, rules, weights)
    print(f"{rules.name}, {len(deals):,} deals: {summary(with_all)}")
    by_length = [longest.play(shuffled(number, links_for(rules))).strokes for number in deals]
    print(f"  the longest chain: {summary(by_length)}")
    for habit in MEASURES:
        if habit in weights:
            worth = gap(scores(deals, rules, without(weights, habit)), with_all)
        else:
            added = scores(deals, rules, {**weights, habit: _TRIAL_WEIGHT})
            worth = f"{gap(with_all, added)}, and isn't taught"
        print(f"  {habit} is worth {worth}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.habits", description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    for name in options.rules:
        if options.tune:
            print(f"{name}: {tuned(RULES[name])}", flush=True)
        else:
            report(RULES[name], range(SCORED_FROM, SCORED_FROM + options.deals))


if __name__ == "__main__":
    main()
