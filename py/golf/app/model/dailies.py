"""The days whose daily deal was finished on time, in any rule set, and their streak."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from golf.app.model.marks import Mark
from golf.app.model.result import Result

_REGULAR = 7
"""Someone who has played the daily within so many days is taken to want the next."""
DAYS_AHEAD = 2
"""A finished day can lie this far ahead, after a flight west or a friend's challenge."""


class Dailies(NamedTuple):
    """They can be worked out from the log. The records keep them, so that a start needn't."""

    runs: tuple[range, ...] = ()
    """Each unbroken run of days, as ordinals, oldest first."""

    def has(self, day: date) -> bool:
        return any(day.toordinal() in run for run in self.runs)

    def waits_for(self, today: date) -> bool:
        """Whether this is someone who plays the daily, and hasn't played today's."""
        lately = (today - timedelta(days) for days in range(1, _REGULAR + 1))
        return not self.has(today) and any(map(self.has, lately))

    def streak(self, today: date) -> int:
        """Until today is over, yesterday's streak is alive."""
        first, last = today.toordinal() - 1, today.toordinal() + DAYS_AHEAD
        alive = (run for run in self.runs if run[-1] >= first and run[0] <= last)
        return max(map(len, alive), default=0)

    @property
    def best_streak(self) -> int:
        return max(map(len, self.runs), default=0)

    def adding(self, entries: Iterable[object]) -> "Dailies":
        """Add the days on which these entries of the log kept the streak going."""
        days = {day.toordinal() for day in map(day_kept, entries) if day}
        return self._with(days) if days else self

    def merged(self, other: "Dailies") -> "Dailies":
        return self._with({day for run in other.runs for day in run})

    def _with(self, days: set[int]) -> "Dailies":
        runs: list[range] = []
        for day in sorted(days.union(*self.runs)):
            first = runs.pop().start if runs and runs[-1].stop == day else day
            runs.append(range(first, day + 1))
        return Dailies(tuple(runs))


def day_kept(entry: object) -> date | None:
    """The day of a daily deal that was begun on time and played to its end."""
    if isinstance(entry, Result) and entry.ended and Mark.LATE not in entry.marks:
        return entry.streak_day
    return None
