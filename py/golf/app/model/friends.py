"""All that links have told of other players. Merging is a union, so their order can't matter."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from golf.app.model.contest import Contest
from golf.app.model.group import Group
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import Entry, day_in_utc
from golf.app.model.marks import Mark
from golf.app.model.people import ME
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import EASY

KEPT = 250
"""This many challenges are kept, and this many of each group's leaderboards."""
_OWN_DAILIES = timedelta(weeks=2)
"""A new group is told of the player's dailies from this far back."""


@dataclass(frozen=True)
class Friends:
    name: str = ""
    """The player's own."""
    groups: tuple[Group, ...] = ()
    leaderboards: tuple[Leaderboard, ...] = ()
    """Both are latest first."""

    @staticmethod
    def of(group: Group, leaderboard: Leaderboard) -> "Friends":
        """Return the news of one leaderboard. A daily's stars count towards its group's week."""
        stars = {
            (leaderboard.daily, name): finish.stars
            for name, finish in leaderboard.finishes.items()
            if leaderboard.daily and not (finish.late or group.is_challenge)
        }
        return Friends("", (group.merged(group._replace(stars=stars)),), (leaderboard,))

    def group(self, group: int) -> Group:
        """Return an empty one if it has gone, as it may while a sheet is open."""
        return self._groups.get(group) or Group(group, EASY)

    def leaderboards_on(self, contest: Contest | None) -> list[Leaderboard]:
        """Return each group's, with the group that was last heard from first."""
        return self._leaderboards.get(contest, [])

    def leaderboard(self, contest: Contest | None) -> Leaderboard | None:
        """Return the one to show beside a game: the first that anyone else plays for."""
        return next(filter(self._has_company, self.leaderboards_on(contest)), None)

    def daily_groups(self) -> list[Group]:
        """Return the groups that the player shares the daily with."""
        return [g for g in self.groups if g.stamp and not (g.left or g.is_challenge)]

    def merged(self, *others: "Friends") -> "Friends":
        sides, groups = (self, *others), dict[int, Group]()
        for group in (each for side in sides for each in side.groups):
            groups[group.id] = groups[group.id].merged(group) if group.id in groups else group
        latest = sorted(groups.values(), key=lambda each: (each.stamp, each.id), reverse=True)
        for group in [each for each in latest if each.is_challenge][KEPT:]:
            del groups[group.id]
        leaderboards = _united((each for side in sides for each in side.leaderboards), groups)
        name = next((side.name for side in sides if side.name), "")
        return Friends(name, tuple(g for g in latest if g.id in groups), tuple(leaderboards))

    def with_group(self, group: Group) -> "Friends":
        """Return these with one group changed in a way that merging wouldn't keep."""
        others = (each for each in self.groups if each.id != group.id)
        return replace(self, groups=(group.merged(group), *others)).merged()

    def with_entries(self, entries: Iterable[Entry], today: date) -> "Friends":
        """Put the player's first finishes on the leaderboards, and their dailies in each group."""
        news: dict[tuple[int, Contest], Friends] = {}
        for entry in entries if self.groups else ():
            for board in self._leaderboards_for(entry, today):
                key = board.group, board.contest
                is_first = ME not in board.finishes and key not in news
                if is_first and (finish := finish_of(entry, board.daily)):
                    own = board._replace(finishes={ME: finish})
                    news[key] = Friends.of(self.group(board.group), own)
        return self.merged(*news.values()) if news else self

    def _leaderboards_for(self, entry: Entry, today: date) -> Iterator[Leaderboard]:
        known = self.leaderboards_on(entry.contest)
        yield from known
        day = entry.streak_day if isinstance(entry, Result) else None
        if day and entry.contest and today - day <= _OWN_DAILIES:
            for group in self.groups:
                is_new = all(each.group != group.id for each in known)
                if is_new and group.rules == entry.rules and not (group.left or group.is_challenge):
                    yield Leaderboard(group.id, entry.contest, day)

    def _has_company(self, leaderboard: Leaderboard) -> bool:
        group = self.group(leaderboard.group)
        if group.left and not group.is_challenge:
            return False
        return bool(leaderboard.others or (leaderboard.daily and group.members(leaderboard.daily)))

    @cached_property
    def _groups(self) -> dict[int, Group]:
        return {group.id: group for group in self.groups}

    @cached_property
    def _leaderboards(self) -> dict[Contest | None, list[Leaderboard]]:
        """Every move looks here, so it mustn't get slower as the days go by."""
        found: dict[Contest | None, list[Leaderboard]] = {}
        for each in sorted(self.leaderboards, key=lambda each: -self.group(each.group).stamp):
            found.setdefault(each.contest, []).append(each)
        return found


def finish_of(entry: Entry, daily: date | None = None) -> Finish | None:
    """Return None for a game that was given up, or whose moves are gone or damaged."""
    games = entry.moves if isinstance(entry, Round) else (entry.moves,) * entry.ended
    if not (games and all(moves and not moves.strip(PICKS + DRAW) for moves in games)):
        return None
    # A game that was begun on its day has the next day to end in, as some time zones need.
    is_late = daily is not None and (
        Mark.LATE in entry.marks or (day_in_utc(entry) - daily).days > 1
    )
    return Finish(games, entry.helped, is_late)


def _united(boards: Iterable[Leaderboard], groups: dict[int, Group]) -> Iterator[Leaderboard]:
    """Yield one for each group and contest, latest first, less the oldest of each group."""
    found: dict[tuple[int, Contest], Leaderboard] = {}
    for board in (each for each in boards if each.group in groups):
        key, my_names = (board.group, board.contest), groups[board.group].my_names
        is_settled = key not in found and my_names.isdisjoint(board.finishes)
        found[key] = board if is_settled else board.merged(found.get(key, board), my_names)

    def age(board: Leaderboard) -> tuple[object, ...]:
        return board.daily or date.max, board.group, board.contest.number, board.contest.rules.name

    counts = Counter[int]()
    for board in sorted(found.values(), key=age, reverse=True):
        counts[board.group] += 1
        if counts[board.group] <= KEPT:
            yield board
