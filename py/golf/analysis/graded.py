"""The deals of the Tour's courses and of the dailies, as `python -m bench.grader` chose them.

Each rule set has a file of sixteen lists: the nine courses, and then the weekdays from Monday.
docs/finders.md says how the deals were chosen and how the files are packed.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from golf.analysis.files import read_file
from golf.engine.packing import Packed
from golf.engine.rules import Rules


class Course(NamedTuple):
    name: str
    opponent: str
    """The id of the opponent whose home it is."""


COURSES = (
    Course("Clover Meadow", "tortoise"),
    Course("Orchard Park", "magpie"),
    Course("Lily Pond", "frog"),
    Course("Harvest Downs", "hare"),
    Course("Red Canyon", "mole"),
    Course("Autumn Wood", "fox"),
    Course("Pine Ridge", "habits"),
    Course("Dune Links", "heron"),
    Course("The Summit", "caddie"),
)
DAILY_LEVELS = (0, 1, 1, 2, 2, 3, 0)
"""For each weekday from Monday: 0 is gentle, 1 medium, 2 hard and 3 the hardest."""
FIRST_DAY = date(2000, 1, 1)

LENGTH_BYTES = 2
"""Each list in a file begins with its length, so that one can be read without the others."""
USUAL_COUNT = 256
"""What `Packed` is told to expect of the numbers that head a run, so that each takes few bytes."""


def course_deals(course: int, rules: Rules) -> tuple[int, ...]:
    """Give the deals of a course, which is from 1 to 9, in the order in which they are dealt."""
    if not 1 <= course <= len(COURSES):
        raise ValueError(f"There is no course {course}.")
    return _listed(course - 1, rules)


def weekday_deals(weekday: int, rules: Rules) -> tuple[int, ...]:
    """Give the deals that take turns on a weekday, which is 0 for Monday."""
    return _listed(len(COURSES) + weekday, rules)


def daily_deal(day: date, rules: Rules) -> int:
    """Give a date's deal. Its weekday picks the list, and its week picks the place in that list."""
    deals = weekday_deals(day.weekday(), rules)
    week = ((day - FIRST_DAY).days + FIRST_DAY.weekday()) // 7
    return deals[week % len(deals)]


def file_name(rules: Rules) -> str:
    return f"{rules.name}.graded"


@cache
def _listed(place: int, rules: Rules) -> tuple[int, ...]:
    return unpacked(read_file(file_name(rules)), place)


def unpacked(content: bytes, place: int) -> tuple[int, ...]:
    """Read one list of a file. A list is one or more runs of rising numbers, and then a zero."""
    end = 0
    for _ in range(place + 1):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(content[end:start])
    packed = Packed(int.from_bytes(content[start:end]))
    deals: list[int] = []
    while count := packed.take_count(USUAL_COUNT):
        deals += _take_run(packed, count)
    return tuple(deals)


def _take_run(packed: Packed, count: int) -> list[int]:
    """Read a first number, and the gap to each later one as some whole steps and a remainder."""
    run = [packed.take_count(USUAL_COUNT)]
    step = packed.take_count(USUAL_COUNT)
    while len(run) < count:
        gap = packed.take(step)
        while packed.take(2):
            gap += step
        run.append(run[-1] + gap)
    return run
