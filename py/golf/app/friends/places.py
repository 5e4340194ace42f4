"""Who is ahead. It depends only on which links have been opened, and never on their order."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from golf.app import phrases as say
from golf.app.model.friends import Friends
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME, Group, day_key
from golf.engine.rules import Rules


class Place(NamedTuple):
    rank: int
    """The place, counted from 1. People who tie share a place."""
    person: int
    name: str
    score: int
    """On a leaderboard, lower is better. In a week, it is points."""


def places(
    friends: Friends, leaderboard: Leaderboard, among: Iterable[int], holes: slice = slice(None)
) -> list[Place]:
    """Of those among these who have finished. `holes` narrows a round down."""
    people = set(among)
    finishes = {
        person: leaderboard.finishes[person] for person in people & leaderboard.finishes.keys()
    }
    scores = {
        person: leaderboard.contest.score(each.games[holes]) for person, each in finishes.items()
    }
    return _ranked(names(friends, people), scores, 1)


def everyone_on(friends: Friends, leaderboard: Leaderboard) -> frozenset[int]:
    return friends.others_on(leaderboard) | {ME}


def points(friends: Friends, person: int, days: Iterable[date], rules: Rules) -> dict[str, int]:
    """By `day_key`, for each of these days that they are known to have played."""
    days = set(days)
    found = {
        key: n
        for day in days
        if (n := friends.person(person).points.get(key := day_key(day, rules)))
    }
    for leaderboard in friends.leaderboards:
        if (
            leaderboard.daily in days
            and leaderboard.contest.rules == rules
            and person in leaderboard.finishes
        ):
            found[day_key(leaderboard.daily, rules)] = leaderboard.finishes[person].points
    return found


def monday_of(day: date) -> date:
    """A week begins on Monday, wherever the players are."""
    return day - timedelta(day.weekday())


def week(friends: Friends, group: Group, day: date) -> list[Place]:
    """For the week that this day is in."""
    days = [monday_of(day) + timedelta(n) for n in range(7)]
    earned = {
        person: sum(points(friends, person, days, group.rules).values())
        for person in group.others | {ME}
    }
    return _ranked(names(friends, earned), {person: n for person, n in earned.items() if n}, -1)


def last_winners(friends: Friends, rules: Rules, found: list[Place], today: date) -> list[Place]:
    """Of last week's places. Nobody, on a Monday when someone's Sunday may still be on its way."""
    latest = today - timedelta(1), today
    if today == monday_of(today) and not all(
        points(friends, each.person, latest, rules) for each in found
    ):
        return []
    return [each for each in found if each.rank == 1]


def names(friends: Friends, people: Iterable[int]) -> dict[int, str]:
    """People of one name are numbered, the same way on every device."""
    found, seen = {}, Counter[str]()
    for person in sorted(people, key=lambda person: link_id(friends, person)):
        name = friends.person(person).name or say.A_FRIEND
        # A player with no name is "You" on the screen and "Me" in a message.
        seen[name] += person != ME or bool(friends.person(ME).name)
        found[person] = f"{name} ({seen[name]})" if seen[name] > 1 else name
    return found


def link_id(friends: Friends, person: int) -> int:
    """The player goes by their oldest id, which their friends know already."""
    return person or min(friends.ids, key=lambda each: (friends.ids[each], each), default=ME)


def _ranked(called: dict[int, str], scores: dict[int, int], sign: int) -> list[Place]:
    order = sorted(sign * score for score in scores.values())
    found = (
        Place(order.index(sign * score) + 1, person, called[person], score)
        for person, score in scores.items()
    )
    return sorted(found, key=lambda place: (place.rank, place.name))
