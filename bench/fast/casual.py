"""The casual players compiled from C. tests/analysis/test_gentle.py holds them to the real ones."""

from collections.abc import Iterator
from functools import cache
from struct import pack

from bench.fast.compiler import compiled
from bench.fast.habits import fitting
from golf.engine.rules import Rules


def share_won(deal: int, rules: Rules, sees: int, tries: int) -> float:
    """The dice are seeded by the arguments, so the answer is the same on every run."""
    return int(compiled("casual.c").wins(_fitting(rules), deal, sees, tries)) / tries


def deals_won(rules: Rules, sees: int, tries: int) -> Iterator[int]:
    """The deals, from the first on, that are won at least once in so many tries."""
    deal = 0
    while True:
        deal = compiled("casual.c").next_won(_fitting(rules), deal, sees, tries)
        yield deal


@cache
def _fitting(rules: Rules) -> bytes:
    sets = fitting(rules)
    return pack(f"{len(sets)}i", *sets)
