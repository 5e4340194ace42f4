"""How a deal was chosen, and which of the gentle ones have been dealt."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    GENTLE = "gentle"
    WINNABLE = "winnable"
    ANY = "any"
    """Straight from the shuffle, as a hole of a round is, or asked for by its number."""
    TOUR = "tour"


KIND_CODES = {Kind.GENTLE: "g", Kind.WINNABLE: "w", Kind.ANY: "a", Kind.TOUR: "t"}
"""What a line of the log calls each."""
ORDINARY = (Kind.WINNABLE, Kind.ANY)
"""These weren't chosen for being kind, so only they give a handicap."""


class Dealt(NamedTuple):
    """The gentle deals of one rule set that have come up since its list was last used up."""

    cycle: int = 0
    """How many times the list has been used up."""
    seen: int = 0
    """A bit for each deal in the list."""


def all_dealt(ours: Mapping[str, Dealt], theirs: Mapping[str, Dealt]) -> dict[str, Dealt]:
    """What two devices have dealt between them, by the name of each rule set."""

    def merged(one: Dealt, other: Dealt) -> Dealt:
        return (
            Dealt(one.cycle, one.seen | other.seen) if one.cycle == other.cycle else max(one, other)
        )

    return {**ours, **{name: merged(ours.get(name, each), each) for name, each in theirs.items()}}
