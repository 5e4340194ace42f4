"""What is sent: a text that says it all without its link, and the link."""

from collections.abc import Iterator
from datetime import date

from golf.app import phrases as say
from golf.app.friends import words
from golf.app.friends.packing import MOST_PEOPLE, Entrant, Header, days_before, pack_leaderboard
from golf.app.friends.places import days_of_week, places, week
from golf.app.kernel import wording
from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME
from golf.app.records.records import Records
from golf.app.table.links import contest_link

_MEDALS = "🥇🥈🥉"
_FEW = 3
"""A message with no more results than this has room to invite the next player."""


def leaderboard_link(group: Group, leaderboard: Leaderboard) -> str:
    """A daily goes by its deal's number, which can be played before Python has started."""
    contest, daily = leaderboard.contest, leaderboard.daily
    if not (daily or leaderboard.finishes):
        return contest_link(contest)

    def entrant(person: str) -> Entrant:
        finish = leaderboard.finishes.get(person)
        stars = {
            day: group.stars[day, person]
            for day in days_before(daily)
            if (day, person) in group.stars
        }
        is_sound = finish and contest.is_played_by(finish.games)
        return Entrant(person or group.my_name.text, finish if is_sound else None, stars)

    people = [ME, *leaderboard.others, *words.yet_to_play(group, leaderboard)][:MOST_PEOPLE]
    name = group.name._replace(text=group.name.text or group.my_name.text)
    header = Header(daily, group.id, name, group.is_challenge)
    return f"{contest_link(contest)}#b{pack_leaderboard(contest, header, [*map(entrant, people)])}"


def message_lines(records: Records, group: Group, board: Leaderboard, today: date) -> Iterator[str]:
    """It has no moves and no order of chains, so it gives no card away."""
    me = group.my_name.text
    title = words.group_name(group) if group.name.changes else None
    yield f"⛳ {wording.dotted(say.NAME, words.leaderboard_name(board), title)}"
    yield from _results(board, me)
    played = records.round_in_play(lambda each: each.contest == board.contest and bool(each.scores))
    if played and ME not in board.finishes:
        yield wording.round_so_far(played)
    if board.daily and group.members(board.daily):
        if line := _week(group, board.daily, today, me):
            yield line
    elif board.daily and (streak := records.dailies.streak(today)) > 1:
        yield f"🔥 {say.DAYS_IN_A_ROW(streak)}"
    if len(board.finishes) <= _FEW:
        yield f"🏌️ {say.YOUR_TURN}"


def _results(board: Leaderboard, me: str) -> Iterator[str]:
    found = places(board)
    for place in found:
        medal = _MEDALS[place.rank - 1] if place.rank <= len(_MEDALS) else "🟢"
        result = wording.dotted(words.result_of(board, place), words.caveat(board, place.person))
        stars = "" if board.contest.is_round else "⭐" * board.finishes[place.person].stars
        name = words.called(place.person, me)
        yield f"{medal if len(found) > 1 else '🟢'} {name}{say.COLON} {result} {stars}".strip()


def _week(group: Group, daily: date, today: date, me: str) -> str:
    """Return one line: last week's winner if that is news, and the stars of the daily's week."""
    is_over = days_of_week(daily)[-1] < today
    found = week(group, daily)
    totals = wording.listed(f"{words.called(each.person, me)} {each.score}⭐" for each in found)
    label = say.THAT_WEEKS_STARS if is_over else say.THIS_WEEKS_STARS
    # On a Monday, the week's stars are the ones in the lines above.
    stars = f"📅 {label.format(totals=totals)}" if found and daily.weekday() else None
    return wording.dotted(words.news_of_last_week(group, daily, today, me), stars)
