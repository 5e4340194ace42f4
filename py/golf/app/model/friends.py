"""All that links have told of other players. Merging is a union, so their order can't matter."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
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
    """The fields keep the player's own results apart from what links say under their name, so that
    taking a name can be undone. The methods that look things up show the two as one person.
    """

    name: str = ""
    """The player's, as it is offered in a new group."""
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

    def daily_groups(self) -> list[Group]:
        """Return the groups that the player shares the daily with."""
        return [g for g in self._groups.values() if g.stamp and not (g.left or g.is_challenge)]

    def groups_for(self, contest: Contest, daily: date | None) -> list[Group]:
        """Return the groups that a result could be sent to."""
        ids = {each.group for each in self.leaderboards_on(contest)}
        ids |= {g.id for g in self.daily_groups() if daily and g.rules == contest.rules}
        return [g for g in map(self.group, ids) if g.stamp and (g.is_challenge or not g.left)]

    def leaderboards_on(self, contest: Contest | None) -> list[Leaderboard]:
        """Return each group's, with the group that was last heard from first."""
        if contest not in self._seen:
            found = self._leaderboards.get(contest, ())
            self._seen[contest] = [b.as_seen_by(self.group(b.group).my_name.text) for b in found]
        return self._seen[contest]

    def leaderboard(self, contest: Contest | None) -> Leaderboard | None:
        """Return the one to show beside a game: the first that anyone else plays for."""
        return next(filter(self._has_company, self.leaderboards_on(contest)), None)

    def latest(self, leaderboard: Leaderboard) -> Leaderboard:
        """Return this leaderboard with the results that it has now."""
        known = (
            b for b in self.leaderboards_on(leaderboard.contest) if b.group == leaderboard.group
        )
        return next(known, leaderboard._replace(finishes={}))

    def merged(self, *others: "Friends") -> "Friends":
        sides, groups = (self, *others), dict[int, Group]()
        for group in (each for side in sides for each in side.groups):
            groups[group.id] = groups[group.id].merged(group) if group.id in groups else group
        latest = sorted(groups.values(), key=lambda each: (each.stamp, each.id), reverse=True)
        for group in [each for each in latest if each.is_challenge][KEPT:]:
            del groups[group.id]
        boards = _united(b for side in sides for b in side.leaderboards if b.group in groups)
        name = next((side.name for side in sides if side.name), "")
        return Friends(name, tuple(g for g in latest if g.id in groups), tuple(boards))

    def with_entries(self, entries: Iterable[Entry], today: date) -> "Friends":
        """Put the player's first finishes on the leaderboards, and their dailies in each group."""
        news: dict[tuple[int, Contest], Friends] = {}
        for entry in entries if self.groups else ():
            for board in self._leaderboards_for(entry, today):
                key = board.group, board.contest
                is_first = ME not in board.finishes and key not in news
                if is_first and (finish := finish_of(entry, board.daily)):
                    group = self.group(board.group)._replace(stars={})
                    news[key] = Friends.of(group, board._replace(finishes={ME: finish}))
        return self.merged(*news.values()) if news else self

    def _leaderboards_for(self, entry: Entry, today: date) -> Iterator[Leaderboard]:
        known = self._leaderboards.get(entry.contest, [])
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

    # Every move looks things up, which mustn't get slower as the days go by.

    @cached_property
    def _groups(self) -> dict[int, Group]:
        return {group.id: group.as_seen() for group in self.groups}

    @cached_property
    def _leaderboards(self) -> dict[Contest | None, list[Leaderboard]]:
        found: dict[Contest | None, list[Leaderboard]] = {}
        for each in sorted(self.leaderboards, key=lambda each: -self.group(each.group).stamp):
            found.setdefault(each.contest, []).append(each)
        return found

    @cached_property
    def _seen(self) -> dict[Contest | None, list[Leaderboard]]:
        return {}


def finish_of(entry: Entry, daily: date | None = None) -> Finish | None:
    """Return None for a game that was given up, or whose moves are gone or damaged."""
    games = entry.moves if isinstance(entry, Round) else (entry.moves,) * entry.ended
    if not (games and all(moves and not moves.strip(PICKS + DRAW) for moves in games)):
        return None
    # A daily that was begun on its day has the next day to end in, as some time zones need.
    days_allowed = 1 if isinstance(entry, Result) and entry.streak_day == daily else 0
    is_overdue = daily is not None and (day_in_utc(entry) - daily).days > days_allowed
    return Finish(
        games, entry.helped, is_overdue or (daily is not None and Mark.LATE in entry.marks)
    )


def _united(boards: Iterable[Leaderboard]) -> Iterator[Leaderboard]:
    """Yield one for each group and contest, latest first, less the oldest of each group."""
    found: dict[tuple[int, Contest], Leaderboard] = {}
    for board in boards:
        key = board.group, board.contest
        found[key] = found[key].merged(board) if key in found else board

    def age(board: Leaderboard) -> tuple[object, ...]:
        return board.daily or date.max, board.group, board.contest.number, board.contest.rules.name

    counts = Counter[int]()
    for board in sorted(found.values(), key=age, reverse=True):
        counts[board.group] += 1
        if counts[board.group] <= KEPT:
            yield board
