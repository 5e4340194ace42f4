"""Which deal a date or a hole gets. None of this may ever change: links depend on it."""

from collections.abc import Iterable
from datetime import date
from itertools import count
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


def daily_deal(day: date, rules: Rules) -> Work[int]:
    return first_winnable((_number(f"daily {day} {rules.name} {n}") for n in count()), rules)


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
