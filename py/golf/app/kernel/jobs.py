"""The thinking that is under way, done a few milliseconds at a time."""

from contextlib import suppress
from enum import IntEnum

from golf.analysis.work import Work

Job = Work[None] | None
"""What a command returns: the work that is left to do, if any."""


class Lane(IntEnum):
    """Each holds one job, which a new one replaces. The most urgent is first."""

    SHEET = 1
    """Filling in the open sheet."""
    ASKED = 2
    """What the player asked of the table."""
    WELCOME = 3
    """Choosing a line for someone who has come back."""
    NEXT_DEAL = 4
    """Finding a winnable deal before it is wanted."""
    AFTER_GAME = 5
    """Grading and filing the games that have ended."""
    AHEAD = 6
    """Working out the hint and the ending before they are wanted."""
    SPARE = 7
    """Bringing the spare copy up to date."""


class Jobs:
    def __init__(self) -> None:
        self._running: dict[Lane, Work[None]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running)

    @property
    def awaited(self) -> bool:
        """Whether the player is waiting for any of it."""
        return self.running(Lane.SHEET) or self.running(Lane.ASKED)

    @property
    def most_urgent(self) -> Lane | None:
        return min(self._running, default=None)

    def running(self, lane: Lane) -> bool:
        return lane in self._running

    def start(self, lane: Lane, work: Job) -> None:
        self.cancel(lane)
        if work:
            self._running[lane] = work

    def cancel(self, lane: Lane) -> None:
        self._running.pop(lane, None)

    def advance(self) -> None:
        """Take one step of the most urgent job."""
        lane = min(self._running)
        # It leaves the lane first, so that work which raises an error is not run again.
        work = self._running.pop(lane)
        with suppress(StopIteration):
            next(work)
            self._running[lane] = work
