"""Chooses the deals of the Tour and the dailies, and writes them beside golf/analysis/graded.py.

python -m bench.grader [--rules R ...]

The dice are seeded, so it writes the same lists every time. Any change to the lists changes the
cards behind the dailies' dates.
"""

import argparse
from pathlib import Path
from time import process_time

from bench.grader.recipes import COURSES, WEEKDAYS
from bench.grader.search import fill, gentlest_first
from bench.grader.writing import file_of
from golf.analysis import graded
from golf.analysis.gentle import gentle_deals
from golf.analysis.puzzles import puzzles
from golf.engine.rules import RULES, Rules

NUMBERS = {
    "easy": range(1, 10_000_000),
    "hard": range(10_000_000, 100_000_000),
    "classic": range(100_000_000, 1_000_000_000),
}
"""Each rule set has its own numbers, so nobody meets the same cards again by changing rules."""


def met_elsewhere() -> set[int]:
    """Give the numbers of the gentle deals and the puzzles, whose cards a player may know."""
    gentle = {number for rules in RULES.values() for number in gentle_deals(rules)}
    return gentle | {puzzle.deal for rules in RULES.values() for puzzle in puzzles(rules)}


def write_lists(rules: Rules) -> None:
    began, numbers = process_time(), NUMBERS[rules.name]
    lists = fill((*COURSES, *WEEKDAYS), rules, numbers, met_elsewhere())
    lists[0] = gentlest_first(lists[0], rules)
    size = Path(graded.__file__).with_name(graded.file_name(rules)).write_bytes(file_of(lists))
    tried = max(map(max, lists)) - numbers.start + 1
    print(f"{rules.name}: {size:,} bytes from {tried:,} deals in {process_time() - began:.0f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.grader", description=__doc__)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    for name in parser.parse_args().rules:
        write_lists(RULES[name])


if __name__ == "__main__":
    main()
