"""A leaderboard's standings and a group's week, as markup."""

from collections.abc import Callable
from datetime import date

from golf.app import conventions
from golf.app import phrases as say
from golf.app.coach.watching import watch_friend
from golf.app.friends.places import Place, days_of_week, places, week
from golf.app.friends.words import called, caveat, group_name, result_of, yet_to_play
from golf.app.kernel import wording
from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, button, icon, joined, tabs, tag
from golf.app.kernel.session import call
from golf.app.model.contest import cards_left
from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME
from golf.engine.game import Game


def results_table(group: Group, leaderboard: Leaderboard) -> Markup:
    contest = leaderboard.contest

    def row(place: Place) -> Markup:
        finish, note = leaderboard.finishes[place.person], caveat(leaderboard, place.person)
        who = tag("bdi", called(place.person)), tag("small", f" {note}") if note else None
        stars = None if contest.is_round else _stars(finish.stars)
        result = tag("span", result_of(leaderboard, place), " ", stars)
        cells = tag("b", place.rank), " ", tag("span.who", who), " ", result
        face = tag("p.place", cells)
        # Another's game shows the stock, so it opens only once the player has finished.
        if ME in leaderboard.finishes and place.person != ME and not contest.is_round:
            game = Game(contest.number, contest.rules, finish.games[0])
            watch = cells, icon("play"), tag("span.unseen", f" {say.WATCH}")
            face = button("place", watch, call(watch_friend, game, place.person))
        left = sum(map(cards_left, finish.games))
        return tag("li", face, data_strokes=left, aria_current=place.person == ME and "true")

    missing = wording.listed(map(called, yet_to_play(group, leaderboard)))
    return joined(
        tag("ol.places", map(row, places(leaderboard)), data_leaderboard=True),
        tag("p.note", say.YET_TO_PLAY.format(names=missing)) if missing else None,
    )


def group_tabs(groups: list[Group], chosen: int, choose: Callable[[int], Command]) -> Markup | None:
    """Return a button for each, if there are several. Their people tell those of one name apart."""
    names = [group_name(group) for group in groups]

    def choice(group: Group, name: str) -> tuple[str, str, Command]:
        people = sorted({person for _, person in group.stars} - {ME})[:3]
        label = wording.dotted(name, wording.listed(people) if names.count(name) > 1 else None)
        return str(group.id), label, choose(group.id)

    choices = sorted(map(choice, groups, names), key=lambda each: (each[1], each[0]))
    return tag("div.groups", tabs(say.GROUP, str(chosen), choices)) if len(groups) > 1 else None


def week_card(group: Group, day: date) -> Markup:
    """Return the week that this day is in, with a column for each day and a row for each person."""
    days = days_of_week(day)

    def row(place: Place) -> Markup:
        counts = (group.stars.get((each, place.person)) for each in days)
        return tag(
            "tr",
            tag("th", tag("bdi", called(place.person)), scope="row"),
            (tag("td", count, data_stars=count) for count in counts),
            tag("td.total", place.score),
            aria_current=place.person == ME and "true",
        )

    names = zip(conventions.SHORT_WEEKDAYS, conventions.WEEKDAYS, strict=True)
    head = tag(
        "tr",
        tag("td"),
        (tag("th", short, scope="col", abbr=name) for short, name in names),
        tag("th", "★", scope="col", aria_label=say.ALL_STARS),
    )
    return tag("div.wide", tag("table.week", head, map(row, week(group, day))))


def _stars(count: int) -> Markup | None:
    return (
        tag("span.counted", "★" * count, role="img", aria_label=say.STARS(count)) if count else None
    )
