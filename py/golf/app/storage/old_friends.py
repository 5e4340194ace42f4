"""The friends of format 4, in which people were ids and all groups shared one leaderboard.

Each person becomes a name. A daily's results go to each group that its people were in, and all
other results become challenges.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group, challenge_on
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
        own_name = self.people.get(_OWN_ID, Person()).name
        groups = [g for g in self.groups if not g.joined_to and g.id not in g.members]
        news = [each for group in groups for each in self._of_group(group)]
        return Friends(own_name).merged(*news, *self._challenges(groups))

    def _of_group(self, old: OldGroup) -> Iterator[Friends]:
        names = self._names({*old.members, _OWN_ID} - {*old.removed})
        dailies = [b for b in self.boards if b.daily and b.contest.rules == old.rules]
        if not any(b.finishes.keys() & old.members or old.id in b.groups for b in dailies):
            return
        stars = {
            (day, name): points - 1
            for person, name in names.items()
            for (day, rules), points in self.people.get(person, Person()).points.items()
            if rules == old.rules.code
        }
        own_name = self.people.get(_OWN_ID, Person()).name
        mine = frozenset({own_name} - {""} if _OWN_ID in old.members else ())
        founder = min(filter(None, names.values()), default=own_name)
        group = Group(old.id, old.rules, founder, 0, old.stamp or 1, old.left, mine)
        yield Friends(groups=(group._replace(stars=stars),))
        for board in dailies:
            if finishes := {names[n]: each for n, each in board.finishes.items() if n in names}:
                yield Friends.of(group, Leaderboard(old.id, board.contest, board.daily, finishes))

    def _challenges(self, groups: list[OldGroup]) -> Iterator[Friends]:
        for board in self.boards:
            rules = board.contest.rules
            placed = {n for g in groups if board.daily and g.rules == rules for n in g.members}
            names = self._names(board.finishes.keys() - (placed - {_OWN_ID}))
            if names.keys() - {_OWN_ID} or not board.daily:
                group = challenge_on(board.contest)._replace(
                    stamp=board.stamp, left=board.dismissed
                )
                finishes = {name: board.finishes[person] for person, name in names.items()}
                yield Friends.of(group, Leaderboard(group.id, board.contest, board.daily, finishes))

    def _names(self, people: Iterable[int]) -> dict[int, str]:
        """The player keeps their own name, and so does whoever else of a name played last."""
        known = {n: self.people.get(n, Person()) for n in people}
        others = sorted(known.keys() - {_OWN_ID})
        others.sort(key=lambda n: max(known[n].points, default=()), reverse=True)
        own_name = self.people.get(_OWN_ID, Person()).name
        _, *names = told_apart([own_name, *(known[n].name or stand_in_name(n) for n in others)])
        return dict(zip(others, names, strict=True)) | ({_OWN_ID: ME} if _OWN_ID in known else {})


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
