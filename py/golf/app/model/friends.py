"""All that links have told of other players. Merging is a union, so their order can't matter."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from datetime import date, timedelta
from functools import reduce
from itertools import count
from typing import NamedTuple, TypeVar

from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import Entry
from golf.app.model.people import ME, Group, Person, id_of
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import Rules

DAILIES_KEPT = 250
"""Dailies' leaderboards are limited, since one comes every day and each move saves them all."""
_WEEKS_OF_OWN_DAILIES = 2

T = TypeVar("T", Leaderboard, Group)


class Rival(NamedTuple):
    """The one friend in a link that has their moves in its query."""

    name: str
    games: tuple[str, ...]
    helped: bool


class Friends(NamedTuple):
    ids: Mapping[int, int] = {}
    """The player's own, each with the stamp of its drawing. Two devices may each have drawn one."""
    people: Mapping[int, Person] = {}
    groups: tuple[Group, ...] = ()
    leaderboards: tuple[Leaderboard, ...] = ()
    """Both latest first."""

    def merged(self, other: "Friends") -> "Friends":
        ids = dict(sorted([*self.ids.items(), *other.ids.items()], reverse=True))
        ours, theirs = (side._knowing(ids.keys() - side.ids) for side in (self, other))
        people = dict(ours.people)
        for person, known in theirs.people.items():
            people[person] = people.get(person, known).merged(known)
        groups = _united(ours.groups + theirs.groups, lambda each: (each.id, each.rules.name))
        leaderboards = _united(ours.leaderboards + theirs.leaderboards, _contest_key)
        dailies = count()
        kept = (each for each in leaderboards if not each.daily or next(dailies) < DAILIES_KEPT)
        return Friends(ids, people, groups, tuple(kept))

    def person(self, person: int) -> Person:
        return self.people.get(person, Person())

    def leaderboard(self, contest: Contest | None) -> Leaderboard | None:
        # The number is far quicker to compare than the rules.
        alike = (
            each for each in self.leaderboards if contest and each.contest.number == contest.number
        )
        return next((each for each in alike if each.contest == contest), None)

    def group(self, group: int, rules: Rules) -> Group:
        """Return the group with this id, or the group that it has since become part of."""
        found = next((g for g in self.groups if g.id == group and g.rules == rules), None)
        if found is None:
            return Group(group, rules, frozenset({group}))
        return self.group(found.joined_to, rules) if found.joined_to else found

    def hidden(self) -> frozenset[int]:
        """Those who have been removed or left behind, and are in no other group."""
        groups = [each for each in self.groups if not each.joined_to]
        known = frozenset[int]().union(*(each.members for each in groups))
        return known.difference({ME}, *(each.others for each in groups if not each.left))

    def on(self, leaderboard: Leaderboard | None) -> "Friends":
        """Return one leaderboard, with only its own groups and people."""
        if leaderboard is None:
            return Friends()
        groups = tuple(each for each in self.groups if each.id in leaderboard.groups)
        involved = {ME}.union(leaderboard.finishes, *(each.members for each in groups))
        people = {person: known for person, known in self.people.items() if person in involved}
        return Friends(self.ids, people, groups, (leaderboard,))

    def others_on(self, leaderboard: Leaderboard) -> frozenset[int]:
        others = frozenset(leaderboard.finishes) - {ME}
        return others and others - self.hidden()

    def with_entries(self, entries: Iterable[Entry], today: date) -> "Friends":
        """Add the player's first finishes, and their recent dailies if they ever share."""
        leaderboards, found = (
            {leaderboard.contest: leaderboard for leaderboard in self.leaderboards},
            dict[Contest, Leaderboard](),
        )
        since = (
            today - timedelta(weeks=_WEEKS_OF_OWN_DAILIES) if self.ids or self.groups else date.max
        )
        for entry in entries:
            daily = entry.streak_day if isinstance(entry, Result) else None
            if (
                not (leaderboards or daily)
                or (contest := entry.contest) is None
                or contest in found
            ):
                continue
            if (contest in leaderboards or (daily and daily >= since)) and (
                finish := finish_of(entry)
            ):
                known = leaderboards.get(contest, Leaderboard(contest, stamp=entry.stamp))
                first = {} if ME in known.finishes else {ME: finish}
                found[contest] = known._replace(finishes=first, daily=daily)
        news = tuple(leaderboard for leaderboard in found.values() if leaderboard.finishes)
        return self.merged(Friends(leaderboards=news)) if news else self

    def _knowing(self, ids: set[int]) -> "Friends":
        """With the people of these ids taken for the player."""
        if ids.isdisjoint(self.people):
            return self

        def who(people: frozenset[int]) -> frozenset[int]:
            return frozenset(ME if each in ids else each for each in people)

        me = reduce(Person.merged, map(self.person, ids), self.person(ME))
        people = {person: known for person, known in self.people.items() if person not in ids}
        groups = tuple(each._replace(members=who(each.members)) for each in self.groups)
        leaderboards = tuple(
            leaderboard._replace(finishes={ME if person in ids else person: finish})
            for leaderboard in self.leaderboards
            for person, finish in leaderboard.finishes.items()
        )
        return Friends(self.ids, people | {ME: me}, groups, leaderboards)


def finish_of(entry: Entry) -> Finish | None:
    """None for a game that was given up, or whose moves are gone or damaged."""
    games = entry.moves if isinstance(entry, Round) else (entry.moves,) * entry.ended
    minute = (entry.stamp - entry.ahead) // 60
    is_sound = games and all(moves and not moves.strip(PICKS + DRAW) for moves in games)
    return Finish(games, entry.helped, minute) if is_sound else None


def with_rival(contest: Contest, rival: Rival, stamp: int, daily: date | None = None) -> Friends:
    """Return what is known from a link that has one friend, and no id for them."""
    person, finish = id_of(rival.name, rival.games), Finish(rival.games, rival.helped)
    leaderboard = Leaderboard(contest, {person: finish}, daily, stamp, (person,))
    return Friends(people={person: Person(name=rival.name)}, leaderboards=(leaderboard,))


def _contest_key(leaderboard: Leaderboard) -> tuple[object, ...]:
    return leaderboard.contest.rules.name, *leaderboard.contest[1:]


def _united(items: tuple[T, ...], key: Callable[[T], tuple[Hashable, ...]]) -> tuple[T, ...]:
    found: dict[tuple[Hashable, ...], T] = {}
    for item in items:
        found[key(item)] = found[key(item)].merged(item) if key(item) in found else item
    return tuple(sorted(found.values(), key=lambda item: (item.stamp, key(item)), reverse=True))
