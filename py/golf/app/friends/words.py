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
    name = called(ME, group.name.text or group.my_name.text)
    return name if group.name.changes else say.GROUP_OF.format(name=name)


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
        return say.CARDS_LEFT(place.score)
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


def last_weeks_winner(group: Group, day: date, me: str = "") -> str | None:
    found = week(group, day - timedelta(7))
    names = [called(place.person, me) for place in found if place.rank == 1]
    phrase = say.LAST_WINNERS if len(names) > 1 else say.LAST_WINNER
    return phrase.format(names=wording.listed(names)) if len(found) > 1 else None


def news_of_last_week(group: Group, daily: date, today: date, me: str = "") -> str | None:
    """Announce its winner with the player's first daily of this week."""
    days = days_of_week(daily)
    is_first = not any((each, ME) in group.stars for each in days if each < daily)
    winner = last_weeks_winner(group, daily, me) if is_first and today <= days[-1] else None
    return winner and f"🏆 {winner}"
