"""How a deal was chosen, and which of the gentle ones have been dealt."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """Saves know each by its first letter."""

    GENTLE = "gentle"
    WINNABLE = "winnable"
    ANY = "any"
    """Straight from the shuffle, as a hole of a course is, or asked for by its number."""
    TOUR = "tour"


ORDINARY = (Kind.WINNABLE, Kind.ANY)
"""These share a handicap. A game from before kinds were recorded may have been either."""


class Dealt(NamedTuple):
    """The gentle deals of one rule set that have come up since its list was last used up."""

    lap: int = 0
    places: int = 0
    """A bit for each place in the list."""

    def joined(self, other: "Dealt") -> "Dealt":
        if self.lap != other.lap:
            return max(self, other)
        return Dealt(self.lap, self.places | other.places)
