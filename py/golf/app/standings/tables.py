"""A board's standings and a week's, in words and as markup."""

from collections.abc import Callable, Iterable

from golf.app import phrases as say
from golf.app.daily.way import game_name
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.markup import Markup, button, icon, joined, tag
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.people import ME
from golf.app.model.venue import Scoring
from golf.app.rounds.match import course_name
from golf.app.standings.places import Place
from golf.engine.game import Game


def shown_name(place: Place) -> str:
    return say.YOU if place.person == ME else place.name


def result_of(board: Board, place: Place) -> str:
    if board.venue.is_course:
        return say.STROKES(place.score)
    return wording.score(max(0, place.score), max(0, -place.score))


def who_leads(friends: Friends, board: Board, found: list[Place]) -> str | None:
    """Between two it is a match, and among more a race. None if others share the lead."""
    invited = (friends.group(each, board.venue.rules).others for each in board.groups)
    is_match = len(friends.others_on(board).union(*invited)) == 1
    leaders = [place for place in found if place.rank == 1]
    if len(leaders) > 1:
        tie = say.A_TIE if is_match else say.SHARED_LEAD
        return tie if any(place.person == ME for place in leaders) else None
    if leaders[0].person == ME:
        return say.YOU_BEAT.format(name=found[1].name) if is_match else say.YOU_LEAD
    return (say.THEY_WIN if is_match else say.THEY_LEAD).format(name=leaders[0].name)


def leaderboard(board: Board, found: list[Place], *, hole: int | None, watches: bool) -> Markup:
    """`hole` counts from 0, and is None for a whole course. A row with one game can be watched."""

    def row(place: Place) -> Markup:
        finish = board.finishes[place.person]
        games = finish.games if hole is None else finish.games[hole : hole + 1]
        left = sum(map(Scoring.STANDARD.of, games))
        helped = tag("small", f" {say.WITH_HELP}") if finish.helped else None
        cells = _cells(place, result_of(board, place), helped)
        if watches and hole is not None and place.person != ME:
            game = Game(board.venue.deals[hole], board.venue.rules, games[0])
            face = cells, icon("play"), tag("span.unseen", f" {say.WATCH}")
            return tag(
                "li", button("place", face, Do.WATCH_FRIEND(game, place.name)), data_strokes=left
            )
        return tag("li", tag("p.place", cells), data_strokes=left, aria_current=_is_me(place))

    return tag("ol.places", map(row, found), data_leaderboard=True)


def week_table(found: Iterable[Place]) -> Markup:
    rows = (
        tag("li", tag("p.place", _cells(each, say.POINTS(each.score))), aria_current=_is_me(each))
        for each in found
    )
    return tag("ol.places", rows)


def week_line(label: str, found: Iterable[Place], name: Callable[[Place], str]) -> str:
    scores = wording.dotted(*(f"{name(place)} {place.score}" for place in found))
    return f"{label}{say.COLON} {scores}"


def _cells(place: Place, result: str, *more: Markup | None) -> Markup:
    name = tag("span.who", tag("bdi", shown_name(place)), more)
    return joined(tag("b", place.rank), " ", name, " ", tag("span", result))


def _is_me(place: Place) -> str | None:
    return "true" if place.person == ME else None


def board_name(board: Board) -> str:
    venue = board.venue
    name = course_name(venue) if venue.is_course else game_name(venue.number, board.daily)
    return wording.dotted(name, wording.rules_name(venue.rules))
