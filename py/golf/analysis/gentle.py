"""The deals that careful play usually wins, as `python -m bench.gentle --find` chose them."""

from functools import cache
from itertools import accumulate

from golf.analysis.files import read_file
from golf.engine.rules import Rules


def file_name(rules: Rules) -> str:
    """Name the file that has the gap from each deal to the next, which is shorter to send."""
    return f"{rules.name}.gentle"


@cache
def gentle_deals(rules: Rules) -> tuple[int, ...]:
    """Give their numbers, lowest first. Saves know them by place, so a list may only grow."""
    return tuple(accumulate(map(int, read_file(file_name(rules)).split())))
