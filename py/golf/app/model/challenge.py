"""A challenge: a friend's games on one deal or course, the player's own, or both."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from zlib import crc32

from golf.app.model.dealing import HOLES, hole_deal
from golf.app.model.marks import Marks
from golf.app.model.rival import BETWEEN_GAMES, Rival, strokes_of
from golf.engine.rules import Rules

CLOSED_KEPT = 200
"""How many are kept that no longer wait. One that waits is kept for good."""


class Venue(NamedTuple):
    """What is played: one deal, or a course."""

    rules: Rules
    number: int
    is_course: bool = False

    @property
    def deals(self) -> list[int]:
        if self.is_course:
            return [hole_deal(self.number, hole) for hole in range(1, HOLES + 1)]
        return [self.number]


class Attempt(NamedTuple):
    """The player's own finished game, or round."""

    id: str
    games: tuple[str, ...]
    marks: Marks = frozenset()


class Challenge(NamedTuple):
    venue: Venue
    stamp: int
    rival: Rival | None = None
    """None for a game that was only sent. A reply is matched with it."""
    own: Attempt | None = None
    """None until the player has played it."""
    daily: date | None = None
    dismissed: bool = False

    @property
    def waits(self) -> bool:
        return self.own is None and not self.dismissed

    @property
    def lead(self) -> int | None:
        """By how many strokes the player won, once there are two sides."""
        if self.rival and self.own:
            return sum(self.rival.strokes) - sum(strokes_of(self.own.games))
        return None

    @property
    def key(self) -> str:
        """What two copies of it share."""
        rules, number, is_course = self.venue
        theirs = f"{self.rival.name} {self.rival.written}" if self.rival else ""
        ours = self.own.games if self.own else ()
        return fingerprint([rules.name, str(number), str(is_course), theirs, *ours])


def fingerprint(texts: Iterable[str]) -> str:
    """A short name for these texts, which is the same on every device."""
    return f"{crc32(BETWEEN_GAMES.join(texts).encode()):08x}"


def gathered(challenges: Iterable[Challenge]) -> tuple[Challenge, ...]:
    """The latest copy of each, latest first. One that has been played no longer waits."""
    latest: dict[str, Challenge] = {}
    for each in sorted(challenges, key=lambda each: (each.stamp, each.key, each.dismissed))[::-1]:
        latest.setdefault(each.key, each)
    played = {each._replace(own=None).key for each in latest.values() if each.own}
    current = [each for key, each in latest.items() if key not in played]
    too_old = [each for each in current if not each.waits][CLOSED_KEPT:]
    return tuple(each for each in current if each not in too_old)
