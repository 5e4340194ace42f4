"""Which deal a round's hole gets, and the search for a winnable one. Links depend on the first."""

from collections.abc import Iterable
from datetime import date
from zlib import crc32

from golf.analysis.work import Work
from golf.engine.deals import LAST_DEAL, deal
from golf.engine.rules import Rules

HOLES, SHORT_HOLES = 9, 3
ROUND_LENGTHS = (SHORT_HOLES, HOLES)
LAST_ROUND = 999_999
FIRST_DAILY = date(2000, 1, 1)


def _number(name: str) -> int:
    return crc32(name.encode()) % LAST_DEAL + 1


def hole_deal(round_number: int, hole: int) -> int:
    return _number(f"course {round_number} hole {hole}")


def first_winnable(numbers: Iterable[int], rules: Rules) -> Work[int]:
    from golf.analysis.solver import winnable  # spares the start

    candidates = iter(numbers)
    while True:
        number = next(candidates)
        if (yield from winnable(deal(number, rules))):
            return number


def best_possible(number: int, rules: Rules) -> Work[int]:
    from golf.analysis.solver import fewest_left  # spares the start

    return fewest_left(deal(number, rules))
