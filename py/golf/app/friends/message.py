"""What is sent: a text that says it all without its link, and the link."""

from collections.abc import Iterator
from datetime import date, timedelta

from golf.app import phrases as say
from golf.app.friends.packing import Entrant, Header, days_before, pack_board
from golf.app.kernel import wording
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.people import ME, Group
from golf.app.model.venue import Scoring
from golf.app.records.records import Records
from golf.app.rounds.links import course_link
from golf.app.rounds.match import so_far
from golf.app.standings.places import Place, link_id, monday_of, places, points, week
from golf.app.standings.tables import board_name, result_of, week_line
from golf.app.table.links import deal_link
from golf.engine.game import Game
from golf.engine.position import DRAW, stars

_BARS = "▁▂▃▄▅▆▇█"


def board_link(friends: Friends, board: Board, group: Group | None) -> str:
    """A daily goes by its deal's number, which can be played before Python has started."""
    venue, days = board.venue, days_before(board.daily) if board.daily else []
    link = course_link(venue) if venue.is_course else deal_link(Game(venue.number, venue.rules))
    entrants = []
    for person in (ME, *sorted(group.others if group else ())):
        known = friends.person(person)._replace(points=points(friends, person, days, venue.rules))
        finish = board.finishes.get(person)
        finish = finish if finish and venue.is_played_by(finish.games) else None
        entrants.append(Entrant(link_id(friends, person), known, finish))
    if not (group or board.daily or ME in board.finishes):
        return link
    return f"{link}#b{pack_board(venue, Header(board.daily, group.id if group else 0), entrants)}"


def message_lines(
    records: Records, board: Board, group: Group | None, today: date
) -> Iterator[str]:
    friends, own = records.friends, board.finishes.get(ME)

    def name(place: Place) -> str:
        return say.ME if place.person == ME and not friends.person(ME).name else place.name

    yield wording.dotted(say.NAME, board_name(board))
    found = places(friends, board, {ME, *(group.others if group else ())})
    for place in found:
        finish = board.finishes[place.person]
        earned = 0 if board.venue.is_course else stars(max(0, place.score), -place.score)
        rank = f"{place.rank}. " if len(found) > 1 else ""
        result = wording.dotted(result_of(board, place), say.WITH_HELP if finish.helped else None)
        yield f"{rank}{name(place)}{say.COLON} {result} {'⭐' * earned}".strip()
    played = records.round_in_play(lambda each: each.venue == board.venue and bool(each.scores))
    if played and not own:
        yield so_far(played)
    streak = records.dailies.streak(today) if board.daily else 0
    chains = _chains(own.games[0]) if own and not board.venue.is_course else None
    if ours := wording.dotted(chains, f"🔥 {say.DAYS_IN_A_ROW(streak)}" if streak else None):
        sender = next((name(place) for place in found if place.person == ME), None)
        yield f"{sender}{say.COLON} {ours}" if sender and len(found) > 1 else ours
    if board.daily and group:
        for label, day in _weeks(board.daily, max(today, board.daily)):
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
    return f"{bars} {'▫' * Scoring.STANDARD.of(moves) or '⛳'}".strip()
