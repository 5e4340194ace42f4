"""Who is ahead. It depends only on which links have been opened, and never on their order."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard


class Place(NamedTuple):
    rank: int
    """Counted from 1. People who tie share a place."""
    person: str
    score: int
    """On a leaderboard, lower is better. In a week, it is the stars."""


def places(leaderboard: Leaderboard) -> list[Place]:
    return _ranked({name: leaderboard.rank(each) for name, each in leaderboard.finishes.items()})


def days_of_week(day: date) -> list[date]:
    """A week begins on Monday, wherever the players are."""
    return [day + timedelta(n - day.weekday()) for n in range(7)]


def week(group: Group, day: date) -> list[Place]:
    """Return the places for the week that this day is in."""
    days, totals = days_of_week(day), Counter[str]()
    for (played, name), stars in group.stars.items():
        if played in days:
            totals[name] += stars
    return _ranked({name: (-stars, stars) for name, stars in totals.items()})


def _ranked(ranks: Mapping[str, tuple[int, int]]) -> list[Place]:
    """Each person's pair sorts the best first, and ends in their score."""
    order = sorted(ranks.values())
    return sorted(Place(order.index(rank) + 1, name, rank[-1]) for name, rank in ranks.items())
