"""Which daily deals the log holds for one rule set, and the streak that they make."""

from datetime import date
from typing import NamedTuple

from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.result import Result
from golf.engine.rules import Rules


class Dailies(NamedTuple):
    finished: dict[date, Result]
    """The first result of each daily deal that was played to its end."""
    on_time: set[date]
    streak: int
    best_streak: int


def dailies(log: Log, rules: Rules, today: date) -> Dailies:
    finished: dict[date, Result] = {}
    on_time = set()
    for result in results(log):
        if result.daily and result.rules == rules and result.ended:
            finished.setdefault(result.daily, result)
            if Mark.LATE not in result.marks:
                on_time.add(result.daily)
    runs: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in on_time):
        runs[number] = runs.get(number - 1, 0) + 1
    # Until today is over, yesterday's streak is alive.
    streak = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Dailies(finished, on_time, streak, max(runs.values(), default=0))
