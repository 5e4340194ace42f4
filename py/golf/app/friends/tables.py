"""A leaderboard's standings and a week's, in words and as markup."""

from collections.abc import Callable, Iterable

from golf.app import phrases as say
from golf.app.coach.watching import watch_friend
from golf.app.friends.places import Place
from golf.app.kernel import wording
from golf.app.kernel.markup import Markup, button, icon, joined, tag
from golf.app.kernel.session import call
from golf.app.model.contest import cards_left
from golf.app.model.friends import Friends
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME
from golf.engine.game import Game


def shown_name(place: Place) -> str:
    return say.YOU if place.person == ME else place.name


def result_of(leaderboard: Leaderboard, place: Place) -> str:
    if leaderboard.contest.is_round:
        return say.STROKES(place.score)
    return wording.score(max(0, place.score), max(0, -place.score))


def who_leads(friends: Friends, leaderboard: Leaderboard, found: list[Place]) -> str | None:
    """Between two it is a match, and among more a race. None if others share the lead."""
    invited = (friends.group(each, leaderboard.contest.rules).others for each in leaderboard.groups)
    is_match = len(friends.others_on(leaderboard).union(*invited)) == 1
    leaders = [place for place in found if place.rank == 1]
    if len(leaders) > 1:
        tie = say.A_TIE if is_match else say.SHARED_LEAD
        return tie if any(place.person == ME for place in leaders) else None
    if leaders[0].person == ME:
        return say.YOU_BEAT.format(name=found[1].name) if is_match else say.YOU_LEAD
    return (say.THEY_WIN if is_match else say.THEY_LEAD).format(name=leaders[0].name)


def results_table(
    leaderboard: Leaderboard, found: list[Place], *, hole: int | None, watches: bool
) -> Markup:
    """`hole` counts from 0, and is None for a whole round. A row with one game can be watched."""

    def row(place: Place) -> Markup:
        finish = leaderboard.finishes[place.person]
        games = finish.games if hole is None else finish.games[hole : hole + 1]
        left = sum(map(cards_left, games))
        helped = tag("small", f" {say.WITH_HELP}") if finish.helped else None
        cells = _cells(place, result_of(leaderboard, place), helped)
        if watches and hole is not None and place.person != ME:
            game = Game(leaderboard.contest.deals[hole], leaderboard.contest.rules, games[0])
            face = cells, icon("play"), tag("span.unseen", f" {say.WATCH}")
            return tag(
                "li", button("place", face, call(watch_friend, game, place.name)), data_strokes=left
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


def leaderboard_name(leaderboard: Leaderboard) -> str:
    contest = leaderboard.contest
    name = say.DEAL_NUMBER.format(deal=contest.number)
    if contest.is_round:
        name = wording.round_title(contest)
    elif leaderboard.daily:
        name = wording.daily_name(leaderboard.daily)
    return wording.dotted(name, wording.rules_name(contest.rules))
