"""What is sent: a text that says it all without its link, and the link."""

from collections.abc import Iterator
from datetime import date, timedelta

from golf.app import phrases as say
from golf.app.friends.packing import Entrant, Header, days_before, pack_leaderboard
from golf.app.friends.places import Place, link_id, monday_of, places, points, week
from golf.app.friends.tables import leaderboard_name, result_of, week_line
from golf.app.kernel import wording
from golf.app.model.contest import cards_left
from golf.app.model.friends import Friends
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME, Group
from golf.app.records.records import Records
from golf.app.table.links import contest_link
from golf.engine.position import DRAW, stars

_BARS = "▁▂▃▄▅▆▇█"


def leaderboard_link(friends: Friends, leaderboard: Leaderboard, group: Group | None) -> str:
    """A daily goes by its deal's number, which can be played before Python has started."""
    contest, days = leaderboard.contest, days_before(leaderboard.daily) if leaderboard.daily else []
    link = contest_link(contest)
    entrants = []
    for person in (ME, *sorted(group.others if group else ())):
        known = friends.person(person)._replace(points=points(friends, person, days, contest.rules))
        finish = leaderboard.finishes.get(person)
        finish = finish if finish and contest.is_played_by(finish.games) else None
        entrants.append(Entrant(link_id(friends, person), known, finish))
    if not (group or leaderboard.daily or ME in leaderboard.finishes):
        return link
    header = Header(leaderboard.daily, group.id if group else 0)
    return f"{link}#b{pack_leaderboard(contest, header, entrants)}"


def message_lines(
    records: Records, leaderboard: Leaderboard, group: Group | None, today: date
) -> Iterator[str]:
    friends, own = records.friends, leaderboard.finishes.get(ME)

    def name(place: Place) -> str:
        return say.ME if place.person == ME and not friends.person(ME).name else place.name

    yield wording.dotted(say.NAME, leaderboard_name(leaderboard))
    found = places(friends, leaderboard, {ME, *(group.others if group else ())})
    for place in found:
        finish = leaderboard.finishes[place.person]
        earned = 0 if leaderboard.contest.is_round else stars(max(0, place.score), -place.score)
        rank = f"{place.rank}. " if len(found) > 1 else ""
        result = wording.dotted(
            result_of(leaderboard, place), say.WITH_HELP if finish.helped else None
        )
        yield f"{rank}{name(place)}{say.COLON} {result} {'⭐' * earned}".strip()
    played = records.round_in_play(
        lambda each: each.contest == leaderboard.contest and bool(each.scores)
    )
    if played and not own:
        yield wording.round_so_far(played)
    streak = records.dailies.streak(today) if leaderboard.daily else 0
    chains = _chains(own.games[0]) if own and not leaderboard.contest.is_round else None
    if ours := wording.dotted(chains, f"🔥 {say.DAYS_IN_A_ROW(streak)}" if streak else None):
        sender = next((name(place) for place in found if place.person == ME), None)
        yield f"{sender}{say.COLON} {ours}" if sender and len(found) > 1 else ours
    if leaderboard.daily and group:
        for label, day in _weeks(leaderboard.daily, max(today, leaderboard.daily)):
            if table := week(friends, group, day):
                yield week_line(label, table, name)


def _weeks(daily: date, today: date) -> Iterator[tuple[str, date]]:
    """The daily's own week, by its name today. A Monday's message also closes the last."""
    monday = monday_of(today)
    if daily >= monday:
        yield say.THIS_WEEK, monday
    if monday - timedelta(7) <= daily <= monday:
        yield say.LAST_WEEK, monday - timedelta(7)


def _chains(moves: str) -> str:
    """A bar for each chain, longest first so that no draw is given away, and then what was left."""
    lengths = sorted(filter(None, map(len, moves.split(DRAW))), reverse=True)
    bars = "".join(_BARS[min(length, len(_BARS)) - 1] for length in lengths)
    return f"{bars} {'▫' * cards_left(moves) or '⛳'}".strip()
