"""One friend's result, as a link with `against` has it, and as the oldest saves kept it."""

from datetime import date

from golf.app.model.contest import Contest
from golf.app.model.fingerprint import fingerprint
from golf.app.model.friends import Friends
from golf.app.model.group import challenge_on
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.people import stand_in_name


def challenged(
    contest: Contest, name: str, finish: Finish, stamp: int, daily: date | None = None
) -> Friends:
    group = challenge_on(contest)._replace(stamp=stamp)
    name = name or stand_in_name(int(fingerprint(finish.games), 16))
    return Friends.of(group, Leaderboard(group.id, contest, daily, {name: finish}))
