"""The people who have been in a link, and the groups that they came in."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from golf.app.model.fingerprint import fingerprint
from golf.engine.rules import RULES, Rules

ME = 0
"""Stands for the player, whichever id a link knows them by."""
LAST_ID = 2**24 - 1
LONGEST_NAME = 16
DAYS_KEPT = 21
_JOINERS = "\u200c\u200d"
"""They are invisible, but are part of how Persian is spelt and how an emoji is made."""


class Person(NamedTuple):
    renames: int = 0
    """How often the name has been changed. In a merge, the name with the higher count is kept."""
    name: str = ""
    points: Mapping[str, int] = {}
    """For dailies whose games weren't in a link, by `day_key`."""

    def merged(self, other: "Person") -> "Person":
        both = sorted([*self.points.items(), *other.points.items()], reverse=True)
        latest = sorted(dict(both).items())[-DAYS_KEPT * len(RULES) :]
        return Person(*max(self[:2], other[:2]), dict(latest))


class Group(NamedTuple):
    """People who have been in one link. A link of one person has that person's id."""

    id: int
    rules: Rules
    members: frozenset[int]
    stamp: int = 0
    """When it was last heard from, sent to or left."""
    left: bool = False
    removed: frozenset[int] = frozenset()
    joined_to: int = 0
    """The id of the group that it is now part of, which is lower than its own."""

    @property
    def others(self) -> frozenset[int]:
        return self.members - self.removed - {ME}

    @property
    def is_one_person(self) -> bool:
        return self.id in self.members

    def merged(self, other: "Group") -> "Group":
        stamp, left = max((self.stamp, self.left), (other.stamp, other.left))
        members, removed = self.members | other.members, self.removed | other.removed
        joined_to = max(self.joined_to, other.joined_to)
        return Group(self.id, self.rules, members, stamp, left, removed, joined_to)


def day_key(day: date, rules: Rules) -> str:
    return f"{day}{rules.code}"


def id_of(name: str, games: Sequence[str]) -> int:
    """For a link that has no id: the name and the moves stand for one."""
    return int(fingerprint([name, *games]), 16) % LAST_ID + 1


def clean_name(text: str) -> str:
    """One short line, with nothing invisible in it but the joiners within a word."""
    line = " ".join(text[:200].split())
    visible = "".join(letter for letter in line if letter.isprintable() or letter in _JOINERS)
    words = (word.strip(_JOINERS) for word in visible.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip(f" {_JOINERS}")
