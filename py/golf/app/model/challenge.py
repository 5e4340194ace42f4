"""Results that come with no group: from a link with `against`, or from an older link or save."""

from datetime import date
from zlib import crc32

from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group, Naming
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.people import stand_in_name


def challenge_on(contest: Contest, founder: str, stamp: int) -> Group:
    """All such results on one deal or round are in one challenge."""
    terms = f"{contest.rules.name} {contest.number} {contest.holes}"
    group = crc32(terms.encode()) % LAST_GROUP + 1
    return Group(group, contest.rules, is_challenge=True, name=Naming(0, founder), stamp=stamp)


def challenged(
    contest: Contest, name: str, finish: Finish, stamp: int, daily: date | None = None
) -> Friends:
    name = name or stand_in_name(crc32("".join(finish.games).encode()))
    group = challenge_on(contest, name, stamp)
    return Friends.of(group, Leaderboard(group.id, contest, daily, {name: finish}))
