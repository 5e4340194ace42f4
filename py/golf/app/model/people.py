"""A person is a name within a group."""

import re
from collections.abc import Iterable
from functools import lru_cache

from golf.app import phrases as say

ME = ""
"""Stands for the player, whichever name a link knows them by. Nobody else's name is empty."""
LONGEST_NAME = 16
_JOINERS = "\u200c\u200d"
"""They are invisible, but are part of how Persian is spelt and how an emoji is made."""
_FLAG_OR_LETTER = "\U0001f3f4[\U000e0020-\U000e007f]+|."
"""The flag of Scotland, say, is a black flag and then some invisible letters."""


@lru_cache(maxsize=64)
def clean_name(text: str) -> str:
    """Return one short line, with nothing invisible in it but what a word or an emoji needs."""
    parts = re.findall(_FLAG_OR_LETTER, " ".join(text[:200].split()))
    visible = "".join(part for part in parts if part[0].isprintable() or part in _JOINERS)
    words = (word.strip(_JOINERS) for word in visible.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip(f" {_JOINERS}")


def stand_in_name(number: int) -> str:
    """Return a name for someone who has given none, from any number that belongs to them."""
    return say.PLAYER_NUMBER.format(n=100 + number % 900)


def told_apart(names: Iterable[str]) -> list[str]:
    """Number the repeats. Earlier formats let two people in a group have one name."""
    found: list[str] = []
    for name in names:
        numbered = (f"{name[: LONGEST_NAME - 5].rstrip()} ({n})" for n in range(2, len(found) + 3))
        found.append(next(each for each in (name, *numbered) if each not in found))
    return found
