"""The time, as the app asks for it. The browser and the tests each hand one in."""

from datetime import date
from typing import Protocol


class Clock(Protocol):
    def now(self) -> int:
        """Seconds since 1970."""

    def date_at(self, moment: int) -> date:
        """The date on the player's own calendar at that moment."""
