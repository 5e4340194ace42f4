"""How often casual players win the gentle deals, beside how often they win any.

python -m bench.gentle [--tries N] [--rules R ...] [--find]

With --find it sifts the deals from the first on, and writes the lists.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from textwrap import fill

from bench.fast.casual import deals_won, share_won
from bench.simulated import ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS, casual
from golf.analysis import gentle
from golf.api.score import Score
from golf.engine.deals import deal
from golf.engine.rules import RULES, Rules

LISTED = 600
_CAREFUL, _CARELESS, _REWARD = 0.7, (0.35, 0.7), 0.1
"""The least share won with care, the range of that without, and the least gap between them."""
_TRIES = 400
_PLAYERS = {
    "any card that fits": ANY_CARD,
    "a card that another can follow": ONE_THAT_FOLLOWS,
    "three cards ahead": THREE_CARDS,
}


def is_gentle(number: int, rules: Rules) -> bool:
    # A few tries rule most deals out.
    if share_won(number, rules, ONE_THAT_FOLLOWS, 20) < _CAREFUL - 0.2:
        return False
    careless, careful, keen = (share_won(number, rules, sees, _TRIES) for sees in _PLAYERS.values())
    low, high = _CARELESS
    return min(careful, keen) >= _CAREFUL and low <= careless <= min(high, careful - _REWARD)


def found(rules: Rules) -> Iterator[int]:
    return (each for each in deals_won(rules, ONE_THAT_FOLLOWS, 2) if is_gentle(each, rules))


def write_list(rules: Rules) -> None:
    numbers = list(islice(found(rules), LISTED))
    gaps = " ".join(str(after - before) for before, after in pairwise([0, *numbers]))
    Path(gentle.__file__).with_name(gentle.file_name(rules)).write_text(fill(gaps, 100) + "\n")
    print(f"{rules.name}: one deal in {numbers[-1] // LISTED:,}", flush=True)


def score(numbers: Sequence[int], rules: Rules, sees: int) -> Score:
    """On fresh tries, by other code and other dice than chose the deals."""
    dice, total = Random(sees), Score()
    for number in numbers:
        total = total.plus(casual(deal(number, rules), sees, dice))
    return total


def report(rules: Rules, tries: int) -> None:
    numbers = gentle.gentle_deals(rules) * tries
    for name, sees in _PLAYERS.items():
        ours, usual = (score(each, rules, sees) for each in (numbers, range(1, len(numbers) + 1)))
        print(f"{rules.name}, {name}:\n  gentle: {ours.summary()}\n  any: {usual.summary()}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.gentle", description=__doc__)
    parser.add_argument("--tries", type=int, default=5)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--find", action="store_true")
    options = parser.parse_args()
    for rules in map(RULES.__getitem__, options.rules):
        if options.find:
            write_list(rules)
        else:
            report(rules, options.tries)


if __name__ == "__main__":
    main()
