"""The opponents' order, and the size of each step.

python -m bench.ladder [--deals N] [--rules R ...] [--jobs N]
"""

import argparse
from functools import partial

from bench.habits import SCORED_FROM, gap, summary
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.cli.batch import cores, in_order
from golf.engine.deals import deal
from golf.engine.rules import RULES, Rules


def strokes(opponent: str, rules: Rules, number: int) -> int:
    start = deal(number, rules)
    return start.after(finish(LADDER[opponent].play_out(start))).cards_left


def report(rules: Rules, deals: range, jobs: int) -> None:
    print(f"{rules.name}, {len(deals):,} deals:")
    below: list[int] = []
    for name in LADDER:
        with in_order(partial(strokes, name, rules), deals, jobs) as results:
            scores = list(results)
        step = f" It is {gap(below, scores)} better than the one before." if below else ""
        print(f"  {name}: {summary(scores)}{step}", flush=True)
        below = scores


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.ladder", description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for name in options.rules:
        report(RULES[name], range(SCORED_FROM, SCORED_FROM + options.deals), options.jobs)


if __name__ == "__main__":
    main()
