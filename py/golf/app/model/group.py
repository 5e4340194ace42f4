"""People who send links to one another."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple
from zlib import crc32

from golf.app.model.contest import Contest
from golf.app.model.people import ME
from golf.engine.rules import Rules

LAST_GROUP = 2**24 - 1
_SILENCE = timedelta(weeks=2)
_STARS_KEPT = timedelta(weeks=4)

DayAndName = tuple[date, str]


class Group(NamedTuple):
    """Those who share the daily, or with an id below zero, those in a challenge on one deal."""

    id: int
    rules: Rules
    name: str = ""
    """Its founder's name, until it has been given one."""
    renames: int = 0
    """Of two names, the one with more of these is the later."""
    stamp: int = 0
    """When its link was last opened or sent, or it was left. 0 if none of these has happened."""
    left: bool = False
    my_names: frozenset[str] = frozenset()
    """Those that the player has gone by in it."""
    stars: Mapping[DayAndName, int] = {}
    """What each daily that was played in time counts for."""

    @property
    def is_challenge(self) -> bool:
        return self.id < 0

    def members(self, day: date) -> set[str]:
        """Return the others who have played in the two weeks up to this day."""
        return {name for played, name in self.stars if day - _SILENCE < played <= day} - {ME}

    def merged(self, other: "Group") -> "Group":
        renames, name = max((self.renames, self.name), (other.renames, other.name))
        stamp, left = max((self.stamp, self.left), (other.stamp, other.left))
        mine = self.my_names | other.my_names
        stars = _fewest([*self.stars.items(), *other.stars.items()], mine)
        rules = min(self.rules, other.rules, key=lambda each: each.name)
        return Group(self.id, rules, name, renames, stamp, left, mine, stars)


def challenge_on(contest: Contest) -> Group:
    """Return the group of everyone who has sent this deal or round, outside any other group."""
    terms = f"{contest.rules.name} {contest.number} {contest.holes}"
    return Group(-1 - crc32(terms.encode()), contest.rules)


def _fewest(
    stars: Iterable[tuple[DayAndName, int]], my_names: frozenset[str]
) -> dict[DayAndName, int]:
    """Where one person has two figures for a day, the lower stands."""
    found: dict[DayAndName, int] = {}
    for (day, name), count in stars:
        key = day, ME if name in my_names else name
        found[key] = min(count, found.get(key, count))
    latest = max((day for day, _ in found), default=date.min)
    return {key: found[key] for key in sorted(found) if latest - key[0] < _STARS_KEPT}
