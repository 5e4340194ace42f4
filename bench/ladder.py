"""The opponents' order, and the size of each step.

python -m bench.ladder [--deals N] [--rules R ...] [--jobs N]
"""

import argparse
from functools import partial
from random import Random
from statistics import fmean

from bench.fast import FastChoices
from bench.habits import SCORED_FROM, gap, summary
from bench.simulated import ANY_CARD, casual
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.app.model.dealing import SHORT_HOLES
from golf.cli.batch import cores, in_order
from golf.engine.deals import deal
from golf.engine.rules import RULES, Rules


def strokes(opponent: str, rules: Rules, number: int) -> int:
    start = deal(number, rules)
    return start.after(finish(LADDER[opponent].play_out(start, FastChoices.of))).cards_left


def matches_won(ours: list[int], theirs: list[int]) -> str:
    starts = range(0, len(ours) - SHORT_HOLES + 1, SHORT_HOLES)
    won = fmean(
        sum(ours[at : at + SHORT_HOLES]) <= sum(theirs[at : at + SHORT_HOLES]) for at in starts
    )
    return f"{won:.0%} of {len(starts)} three-hole matches"


def report(rules: Rules, deals: range, jobs: int) -> None:
    dice = Random(1)
    below = [casual(deal(number, rules), ANY_CARD, dice) for number in deals]
    print(f"{rules.name}, one who takes any card that fits: {summary(below)}")
    for name in LADDER:
        with in_order(partial(strokes, name, rules), deals, jobs) as results:
            scores = list(results)
        step = (
            f"{gap(below, scores)} better than that, who wins or ties {matches_won(below, scores)}"
        )
        print(f"  {name}: {summary(scores)} It is {step}", flush=True)
        below = scores


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.ladder", description=__doc__)
    parser.add_argument("--deals", type=int, default=1200)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for name in options.rules:
        report(RULES[name], range(SCORED_FROM, SCORED_FROM + options.deals), options.jobs)


if __name__ == "__main__":
    main()
