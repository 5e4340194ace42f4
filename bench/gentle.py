"""How often casual players win the gentle deals, beside how often they win any.

python -m bench.gentle [--tries N] [--rules R ...] [--find N]

With --find it adds so many deals to the end of each list. Saves know a gentle deal by its place, so
those that are listed stay as they are.
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from textwrap import fill

from bench.players import casual
from bench.players.casual import ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS, share_won
from bench.players.dice import seeded
from bench.players.table import links_for, shuffled
from golf.analysis import gentle
from golf.api.score import Score
from golf.engine.rules import RULES, Rules
from tools.train.compiled import Array, compiled

_CAREFUL, _CARELESS, _REWARD = 0.7, (0.35, 0.7), 0.1
"""The least share won with care, the range of that without, and the least gap between them."""
_TRIES = 400
_PLAYERS = {
    "any card that fits": ANY_CARD,
    "a card that another can follow": ONE_THAT_FOLLOWS,
    "three cards ahead": THREE_CARDS,
}


@compiled
def is_gentle(number: int, links: Array) -> bool:
    deal, dice = shuffled(number, links), seeded(number)
    # Two tries rule most deals out, and twenty rule out most of the rest.
    if not share_won(deal, ONE_THAT_FOLLOWS, 2, dice):
        return False
    if share_won(deal, ONE_THAT_FOLLOWS, 20, dice) < _CAREFUL - 0.2:
        return False
    careless = share_won(deal, ANY_CARD, _TRIES, dice)
    careful = share_won(deal, ONE_THAT_FOLLOWS, _TRIES, dice)
    keen = share_won(deal, THREE_CARDS, _TRIES, dice)
    low, high = _CARELESS
    return min(careful, keen) >= _CAREFUL and low <= careless <= min(high, careful - _REWARD)


@compiled
def next_gentle(after: int, links: Array) -> int:
    number = after + 1
    while not is_gentle(number, links):
        number += 1
    return number


def extend_list(rules: Rules, more: int) -> None:
    numbers = list(gentle.gentle_deals(rules))
    for _ in range(more):
        numbers.append(next_gentle(max(numbers, default=0), links_for(rules)))
    gaps = " ".join(str(after - before) for before, after in pairwise([0, *numbers]))
    Path(gentle.__file__).with_name(gentle.file_name(rules)).write_text(fill(gaps, 100) + "\n")
    print(f"{rules.name}: one deal in {numbers[-1] // len(numbers):,}", flush=True)


def score(numbers: Sequence[int], rules: Rules, sees: int) -> Score:
    """Try each deal once, with other dice than chose the deals."""
    links, dice, total = links_for(rules), seeded(0), Score()
    for number in numbers:
        total = total.plus(casual.play(shuffled(number, links), sees, dice).strokes)
    return total


def report(rules: Rules, tries: int) -> None:
    numbers = gentle.gentle_deals(rules) * tries
    for name, sees in _PLAYERS.items():
        ours, usual = (score(each, rules, sees) for each in (numbers, range(1, len(numbers) + 1)))
        print(f"{rules.name}, {name}:\n  gentle: {ours.summary()}\n  any: {usual.summary()}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.gentle", description=__doc__)
    parser.add_argument("--tries", type=int, default=50)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--find", type=int, metavar="N")
    options = parser.parse_args()
    for rules in map(RULES.__getitem__, options.rules):
        if options.find:
            extend_list(rules, options.find)
        else:
            report(rules, options.tries)


if __name__ == "__main__":
    main()
