"""What a hand is played for. Each mode has one class of such values, in its own package."""

from datetime import date


class PlayedFor:
    """A subclass is a frozen dataclass, in which each field's annotation carries its codec."""

    @property
    def streak_day(self) -> date | None:
        """The day of the calendar that a finished game counts for, if any."""
        return None
