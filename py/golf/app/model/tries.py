"""The first try at each puzzle. They are one text until they are wanted, to spare the start."""

from functools import lru_cache
from typing import NamedTuple

FORM = r"(?:\d{1,16}\.[a-z]\.\d{1,6}\.\d{1,4}\.[01] )*+"
UNRATED = 0


class FirstTry(NamedTuple):
    stamp: int
    rules: str
    """The rule set's code."""
    number: int
    rating: int
    """The puzzle's, or UNRATED for a try in a run."""
    right: int

    def __str__(self) -> str:
        return ".".join(map(str, self)) + " "


@lru_cache(maxsize=2)
def first_tries(text: str) -> tuple[FirstTry, ...]:
    """Oldest first."""
    fields = (each.split(".") for each in text.split())
    return tuple(FirstTry(int(stamp), rules, *map(int, rest)) for stamp, rules, *rest in fields)


def all_tries(ours: str, theirs: str) -> str:
    """If both have tried a puzzle, the earlier try is the first."""
    found: dict[tuple[str, int], FirstTry] = {}
    for each in sorted(first_tries(ours) + first_tries(theirs)):
        found.setdefault((each.rules, each.number), each)
    return "".join(map(str, found.values()))
