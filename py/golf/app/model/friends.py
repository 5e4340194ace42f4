"""All that links have told of other players. Joining is a union, so their order can't matter."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from datetime import date, timedelta
from functools import reduce
from itertools import count
from typing import NamedTuple, TypeVar

from golf.app.model.board import Board, Finish
from golf.app.model.log import Entry
from golf.app.model.people import ME, Group, Person, id_of
from golf.app.model.result import Result
from golf.app.model.round import Rival, Round
from golf.app.model.venue import Venue
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import Rules

DAILIES_KEPT = 250
"""Their boards come every day, and each move writes them all."""
_WEEKS_OF_OWN_DAILIES = 2

T = TypeVar("T", Board, Group)


class Friends(NamedTuple):
    ids: Mapping[int, int] = {}
    """The player's own, each with the stamp of its drawing. Two devices may each have drawn one."""
    people: Mapping[int, Person] = {}
    groups: tuple[Group, ...] = ()
    boards: tuple[Board, ...] = ()
    """Both latest first."""

    def joined(self, other: "Friends") -> "Friends":
        ids = dict(sorted([*self.ids.items(), *other.ids.items()], reverse=True))
        ours, theirs = (side._knowing(ids.keys() - side.ids) for side in (self, other))
        people = dict(ours.people)
        for person, known in theirs.people.items():
            people[person] = people.get(person, known).joined(known)
        groups = _united(ours.groups + theirs.groups, lambda each: (each.id, each.rules.name))
        boards = _united(ours.boards + theirs.boards, _venue_key)
        dailies = count()
        kept = (each for each in boards if not each.daily or next(dailies) < DAILIES_KEPT)
        return Friends(ids, people, groups, tuple(kept))

    def person(self, person: int) -> Person:
        return self.people.get(person, Person())

    def board(self, venue: Venue | None) -> Board | None:
        # The number is far quicker to compare than the rules.
        alike = (each for each in self.boards if venue and each.venue.number == venue.number)
        return next((each for each in alike if each.venue == venue), None)

    def group(self, group: int, rules: Rules) -> Group:
        """The one with this id, or that it is now part of."""
        found = next((g for g in self.groups if g.id == group and g.rules == rules), None)
        if found is None:
            return Group(group, rules, frozenset({group}))
        return self.group(found.joined_to, rules) if found.joined_to else found

    def hidden(self) -> frozenset[int]:
        """Those who have been removed or left behind, and are in no other group."""
        groups = [each for each in self.groups if not each.joined_to]
        known = frozenset[int]().union(*(each.members for each in groups))
        return known.difference({ME}, *(each.others for each in groups if not each.left))

    def on(self, board: Board | None) -> "Friends":
        """Return what is known of one board: the board itself, its groups and its people."""
        if board is None:
            return Friends()
        groups = tuple(each for each in self.groups if each.id in board.groups)
        involved = {ME}.union(board.finishes, *(each.members for each in groups))
        people = {person: known for person, known in self.people.items() if person in involved}
        return Friends(self.ids, people, groups, (board,))

    def others_on(self, board: Board) -> frozenset[int]:
        others = frozenset(board.finishes) - {ME}
        return others and others - self.hidden()

    def with_entries(self, entries: Iterable[Entry], today: date) -> "Friends":
        """With the player's first finish on each board, and their recent dailies if they share."""
        boards, found = {board.venue: board for board in self.boards}, dict[Venue, Board]()
        since = (
            today - timedelta(weeks=_WEEKS_OF_OWN_DAILIES) if self.ids or self.groups else date.max
        )
        friends = self
        for entry in entries:
            if isinstance(entry, Round) and entry.rival and entry.venue:
                friends = friends.joined(with_rival(entry.venue, entry.rival, entry.stamp))
                boards.setdefault(entry.venue, Board(entry.venue))
            daily = entry.daily if isinstance(entry, Result) else None
            if not (boards or daily) or (venue := entry.venue) is None or venue in found:
                continue
            if (venue in boards or (daily and daily >= since)) and (finish := finish_of(entry)):
                known = boards.get(venue, Board(venue, stamp=entry.stamp))
                first = {} if ME in known.finishes else {ME: finish}
                found[venue] = known._replace(finishes=first, daily=daily)
        news = tuple(board for board in found.values() if board.finishes)
        return friends.joined(Friends(boards=news)) if news else friends

    def _knowing(self, ids: set[int]) -> "Friends":
        """With the people of these ids taken for the player."""
        if ids.isdisjoint(self.people):
            return self

        def who(people: frozenset[int]) -> frozenset[int]:
            return frozenset(ME if each in ids else each for each in people)

        me = reduce(Person.joined, map(self.person, ids), self.person(ME))
        people = {person: known for person, known in self.people.items() if person not in ids}
        groups = tuple(each._replace(members=who(each.members)) for each in self.groups)
        boards = tuple(
            board._replace(finishes={ME if person in ids else person: finish})
            for board in self.boards
            for person, finish in board.finishes.items()
        )
        return Friends(self.ids, people | {ME: me}, groups, boards)


def finish_of(entry: Entry) -> Finish | None:
    """None for a game that was given up, or whose moves are gone or damaged."""
    games = entry.moves if isinstance(entry, Round) else (entry.moves,) * entry.ended
    minute = (entry.stamp - entry.ahead) // 60
    is_sound = games and all(moves and not moves.strip(PICKS + DRAW) for moves in games)
    return Finish(games, entry.helped, minute) if is_sound else None


def with_rival(venue: Venue, rival: Rival, stamp: int, daily: date | None = None) -> Friends:
    """What a link tells that has one game and no id."""
    person, finish = id_of(rival.name, rival.games), Finish(rival.games, bool(rival.marks))
    board = Board(venue, {person: finish}, daily, stamp, (person,))
    return Friends(people={person: Person(name=rival.name)}, boards=(board,))


def _venue_key(board: Board) -> tuple[object, ...]:
    return board.venue.rules.name, *board.venue[1:]


def _united(items: tuple[T, ...], key: Callable[[T], tuple[Hashable, ...]]) -> tuple[T, ...]:
    found: dict[tuple[Hashable, ...], T] = {}
    for item in items:
        found[key(item)] = found[key(item)].joined(item) if key(item) in found else item
    return tuple(sorted(found.values(), key=lambda item: (item.stamp, key(item)), reverse=True))
