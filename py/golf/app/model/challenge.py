"""A challenge: a friend's games on one deal or course, the player's own, or both."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from zlib import crc32

from golf.app.model.marks import Marks
from golf.app.model.rival import BETWEEN_GAMES, Rival
from golf.app.model.venue import Venue

CLOSED_KEPT = 200
"""How many are kept that no longer wait. One that waits is kept for good."""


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
    reply_to: str = ""
    """The fingerprint of the games that the rival played against, if their link gave one."""

    @property
    def waits(self) -> bool:
        return self.own is None and not self.dismissed

    @property
    def lead(self) -> int | None:
        """By how many strokes the player won, once there are two sides."""
        if self.rival and self.own:
            return sum(self.venue.scores(self.rival.games)) - sum(self.venue.scores(self.own.games))
        return None

    def is_against(self, venue: Venue | None, rival: Rival | None) -> bool:
        """The same games may be sent twice, and own up to more help the second time."""
        return venue is not None and self.rival_key == Challenge(venue, 0, rival).key

    @property
    def rival_key(self) -> str:
        """What it shares with any other record of the same rival's games."""
        return self._replace(own=None).key

    @property
    def key(self) -> str:
        """What two copies of it share."""
        _, *terms = self.venue
        theirs = f"{self.rival.name} {self.rival.written}" if self.rival else ""
        ours = self.own.games if self.own else ()
        return fingerprint([self.venue.rules.name, *map(str, terms), theirs, *ours])


def fingerprint(texts: Iterable[str]) -> str:
    """A short name for these texts, which is the same on every device."""
    return f"{crc32(BETWEEN_GAMES.join(texts).encode()):08x}"


def is_fingerprint(text: str) -> bool:
    return len(text) == len(fingerprint([])) and not text.strip("0123456789abcdef")


def current_challenges(challenges: Iterable[Challenge]) -> tuple[Challenge, ...]:
    """The latest copy of each, latest first.

    A rival is met by the player's games that were sent, or else by the one that was played. Only
    with neither does the challenge wait.
    """
    latest: dict[str, Challenge] = {}
    for each in sorted(challenges, key=lambda each: (each.stamp, each.key, each.dismissed))[::-1]:
        latest.setdefault(each.key, each)
    played = {each.rival_key for each in latest.values() if each.own}
    sent = {key for key in latest if latest[key]._replace(rival=None).key in latest}
    answered = {latest[key].rival_key for key in sent}
    current = [
        each
        for key, each in latest.items()
        if key in sent or each.rival_key not in (answered if each.own else played)
    ]
    too_old = [each for each in current if not each.waits][CLOSED_KEPT:]
    return tuple(each for each in current if each not in too_old)
