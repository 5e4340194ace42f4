"""People who send links to one another."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from golf.app.model.people import ME
from golf.engine.rules import Rules

LAST_GROUP = 2**24 - 1
_SILENCE = timedelta(weeks=2)
_STARS_KEPT = timedelta(weeks=4)

DayAndName = tuple[date, str]


class Naming(NamedTuple):
    """A name that can be changed. Of two, the one that has been changed more often is the later."""

    changes: int = 0
    text: str = ""

    def changed(self, text: str) -> "Naming":
        return self if self.changes and text == self.text else Naming(self.changes + 1, text)


class Group(NamedTuple):
    id: int
    rules: Rules
    is_challenge: bool = False
    """Whether it is only for one deal or round. Any other group shares the daily."""
    name: Naming = Naming()
    """With no changes, it is the founder's name."""
    my_name: Naming = Naming()
    """The player's name in it, once they have shared with it."""
    stamp: int = 0
    """When its link was last opened or sent, or it was left. 0 if none of these has happened."""
    left: bool = False
    stars: Mapping[DayAndName, int] = {}
    """What each daily that was played in time counts for."""

    def members(self, day: date) -> set[str]:
        """Return the others who have played in the two weeks up to this day."""
        return {name for played, name in self.stars if day - _SILENCE < played <= day} - {ME}

    def merged(self, other: "Group") -> "Group":
        return Group(
            self.id,
            min(self.rules, other.rules, key=lambda each: each.name),
            self.is_challenge and other.is_challenge,
            max(self.name, other.name),
            max(self.my_name, other.my_name),
            *max((self.stamp, self.left), (other.stamp, other.left)),
            _fewest([*self.stars.items(), *other.stars.items()]),
        )

    def as_seen(self) -> "Group":
        """Return it with what links say under the player's name taken for their own."""
        mine = {self.my_name.text: ME}
        stars = (((day, mine.get(name, name)), count) for (day, name), count in self.stars.items())
        return self._replace(stars=_fewest(stars))


def _fewest(stars: Iterable[tuple[DayAndName, int]]) -> dict[DayAndName, int]:
    """Where one person has two figures for a day, the lower stands."""
    found: dict[DayAndName, int] = {}
    for key, count in stars:
        found[key] = min(count, found.get(key, count))
    latest = max((day for day, _ in found), default=date.min)
    return {key: found[key] for key in sorted(found) if latest - key[0] < _STARS_KEPT}
