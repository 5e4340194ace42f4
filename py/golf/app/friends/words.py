"""What the screen and the message say about people, groups and weeks."""

import re
from datetime import date, timedelta

from golf.app import phrases as say
from golf.app.friends.places import Place, days_of_week, places, week
from golf.app.kernel import wording
from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME

_RIGHT_TO_LEFT = "[\u0590-\u08ff]"


def called(person: str, me: str = "") -> str:
    """Return a name that is safe within a sentence. The player is `me`, or else "You"."""
    if person == ME and not me:
        return say.YOU
    name = f"“{person}”" if person.casefold() == say.YOU.casefold() else person or me
    # Where two directions meet, a score could otherwise jump to the wrong side of its name.
    return f"\u2068{name}\u2069" if re.search(_RIGHT_TO_LEFT, name + say.YOU) else name


def group_name(group: Group) -> str:
    name = called(group.name, group.name)
    return name if group.renames else say.GROUP_OF.format(name=name)


def group_names(groups: list[Group]) -> list[tuple[Group, str]]:
    """Return them in a steady order. Those that share a name are told apart by their people."""
    names = [group_name(group) for group in groups]

    def label(group: Group, name: str) -> str:
        people = sorted({person for _, person in group.stars} - {ME})[:3]
        return wording.dotted(name, wording.listed(people) if names.count(name) > 1 else None)

    return sorted(zip(groups, map(label, groups, names), strict=True), key=lambda each: each[1])


def leaderboard_name(leaderboard: Leaderboard) -> str:
    contest = leaderboard.contest
    name = say.DEAL_NUMBER.format(deal=contest.number)
    if contest.is_round:
        name = wording.round_title(contest)
    elif leaderboard.daily:
        name = wording.daily_name(leaderboard.daily)
    return wording.dotted(name, wording.rules_name(contest.rules))


def result_of(leaderboard: Leaderboard, place: Place) -> str:
    if leaderboard.contest.is_round:
        return say.STROKES(place.score)
    return wording.score(max(0, place.score), max(0, -place.score))


def caveat(leaderboard: Leaderboard, person: str) -> str | None:
    """Say why a game counts for fewer stars than it earned."""
    finish = leaderboard.finishes[person]
    return say.PLAYED_LATE if finish.late else say.WITH_HELP if finish.helped else None


def yet_to_play(group: Group, leaderboard: Leaderboard) -> list[str]:
    members = group.members(leaderboard.daily) if leaderboard.daily else set()
    return sorted(members - leaderboard.finishes.keys())


def who_leads(group: Group, leaderboard: Leaderboard) -> str | None:
    """Between two it is a match, and among more a race. None if that isn't news to the player."""
    found = places(leaderboard)
    if len(found) < 2:
        return None
    is_match = len(found) == 2 and not yet_to_play(group, leaderboard)
    leaders = [place.person for place in found if place.rank == 1]
    if len(leaders) > 1:
        return (say.A_TIE if is_match else say.SHARED_LEAD) if ME in leaders else None
    if leaders == [ME]:
        return say.YOU_BEAT.format(name=called(found[1].person)) if is_match else say.YOU_LEAD
    return (say.THEY_WIN if is_match else say.THEY_LEAD).format(name=called(leaders[0]))


def opens_the_week(group: Group, day: date) -> bool:
    """Whether the player has played no earlier daily in this day's week."""
    return not any((each, ME) in group.stars for each in days_of_week(day) if each < day)


def last_weeks_winner(group: Group, day: date, me: str = "") -> str | None:
    """On a Monday, someone's Sunday may still be on its way. Until then there is only a leader."""
    sunday = days_of_week(day)[0] - timedelta(1)
    found = week(group, sunday)
    if len(found) < 2:
        return None
    is_open = day.weekday() == 0 and any(
        place.score + 3 >= found[0].score and place.rank > 1
        for place in found
        if (sunday, place.person) not in group.stars and (day, place.person) not in group.stars
    )
    names = wording.listed(called(place.person, me) for place in found if place.rank == 1)
    return (say.LAST_LEADER if is_open else say.LAST_WINNER).format(names=names)
