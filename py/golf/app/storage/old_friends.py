"""The friends of format 4, in which people were ids and all groups shared one leaderboard.

Each person becomes a name. A daily's results go to each group that its people were in, and all
other results become challenges.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from golf.app.model.challenge import challenge_on
from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group, Naming
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.people import ME, stand_in_name, told_apart
from golf.app.records import shapes
from golf.app.records.codec import DAY, SWITCH, list_of, map_of, number, record, spread, text
from golf.engine.rules import Rules

KEYS = ("ids", "people", "groups", "boards")
_OWN_ID = 0


class Person(NamedTuple):
    renames: int = 0
    name: str = ""
    points: Mapping[tuple[date, str], int] = {}
    """One more than a daily's stars, by its day and the code of its rules."""


class OldGroup(NamedTuple):
    id: int
    rules: Rules
    members: tuple[int, ...]
    stamp: int = 0
    left: bool = False
    removed: tuple[int, ...] = ()
    """Nobody is removed by hand any more, so these are members like the rest."""
    joined_to: int = 0


class Board(NamedTuple):
    contest: Contest
    finishes: Mapping[int, Finish] = {}
    daily: date | None = None
    stamp: int = 0
    groups: tuple[int, ...] = ()
    dismissed: bool = False


class OldFriends(NamedTuple):
    ids: Mapping[int, int] = {}
    people: Mapping[int, Person] = {}
    groups: tuple[OldGroup, ...] = ()
    boards: tuple[Board, ...] = ()

    def upgraded(self) -> Friends:
        groups = [g for g in self.groups if not g.joined_to and g.id not in g.members]
        news = [each for group in groups for each in self._of_group(group)]
        has_name = self.ids or self.people.get(_OWN_ID, Person()).name
        return Friends(self._name(_OWN_ID) if has_name else "").merged(
            *news, *self._challenges(groups)
        )

    def _of_group(self, old: OldGroup) -> Iterator[Friends]:
        dailies = [b for b in self.boards if b.daily and b.contest.rules == old.rules]
        if not any(b.finishes.keys() & old.members or old.id in b.groups for b in dailies):
            return
        names = self._names(old.members)
        founder, own = next(iter(names.values()), ""), Naming(0, names.get(_OWN_ID, ""))
        group = Group(old.id, old.rules, False, Naming(0, founder), own, old.stamp or 1, old.left)
        names[_OWN_ID] = ME
        stars = {
            (day, name): points - 1
            for person, name in names.items()
            for (day, rules), points in self.people.get(person, Person()).points.items()
            if rules == old.rules.code
        }
        yield Friends(groups=(group._replace(stars=stars),))
        for board in dailies:
            if finishes := {names[n]: each for n, each in board.finishes.items() if n in names}:
                yield Friends.of(group, Leaderboard(old.id, board.contest, board.daily, finishes))

    def _challenges(self, groups: list[OldGroup]) -> Iterator[Friends]:
        for board in self.boards:
            rules = board.contest.rules
            placed = {n for g in groups if board.daily and g.rules == rules for n in g.members}
            names = self._names(board.finishes.keys() - placed - {_OWN_ID})
            if names or not board.daily:
                group = challenge_on(board.contest, min(names.values(), default=""), board.stamp)
                names[_OWN_ID] = ME
                finishes = {names[n]: each for n, each in board.finishes.items() if n in names}
                leaderboard = Leaderboard(group.id, board.contest, board.daily, finishes)
                yield Friends.of(group._replace(left=board.dismissed), leaderboard)

    def _names(self, people: Iterable[int]) -> dict[int, str]:
        """People of one name are numbered in the order of their ids, so that all devices agree."""
        in_order = sorted(people, key=self._id_in_links)
        return dict(zip(in_order, told_apart(map(self._name, in_order)), strict=True))

    def _name(self, person: int) -> str:
        return self.people.get(person, Person()).name or stand_in_name(self._id_in_links(person))

    def _id_in_links(self, person: int) -> int:
        """The player went by the oldest of their ids."""
        return person or min(self.ids, key=lambda each: (self.ids[each], each), default=_OWN_ID)


def _finish(written: str) -> Finish:
    games, helped, _minute = written.split()
    return shapes.read_finish(f"{games} {helped}")


_ID = number(_OWN_ID, LAST_GROUP)
_IDS, _ID_KEY = list_of(_ID, "people"), text(lambda key: _ID.read(int(key), []))
_POINTS = map_of(text(lambda key: (date.fromisoformat(key[:-1]), key[-1])), number(1, 4))
_GROUP = record(
    OldGroup,
    id=_ID,
    rules=shapes.RULES_NAME,
    members=_IDS,
    stamp=shapes.COUNT,
    left=SWITCH,
    removed=_IDS,
    joined_to=_ID,
)
_BOARD = record(
    Board,
    contest=shapes.CONTEST,
    finishes=map_of(_ID_KEY, text(_finish)),
    daily=DAY,
    stamp=shapes.COUNT,
    groups=_IDS,
    dismissed=SWITCH,
)
OLD_FRIENDS = spread(
    OldFriends,
    ids=map_of(_ID_KEY, shapes.COUNT),
    people=map_of(_ID_KEY, record(Person, renames=shapes.COUNT, name=shapes.NAME, points=_POINTS)),
    groups=list_of(_GROUP, "groups"),
    boards=list_of(_BOARD, "boards"),
)
