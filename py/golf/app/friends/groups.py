"""Which group a link goes to, and joining two. Groups never mix by themselves."""

from dataclasses import dataclass, replace

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.markup import Markup, button, joined
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.people import LAST_ID, ME, Group
from golf.app.model.venue import Venue
from golf.app.standings.places import names


def groups_for(friends: Friends, board: Board) -> list[Group]:
    """Those that it could be sent to, the likeliest first: whoever sent it last."""
    rules = board.venue.rules
    senders = [friends.group(each, rules) for each in reversed(board.groups)]
    known = [each for each in friends.groups if each.rules == rules and not each.joined_to]
    together = {person for each in senders if not each.is_one_person for person in each.members}
    found: dict[frozenset[int], Group] = {}
    for group in senders + known:
        if group.others and not group.left and not (group.is_one_person and group.id in together):
            found.setdefault(group.others, group)
    return list(found.values())


def likeliest(friends: Friends, board: Board) -> int:
    """Whoever sent it. A new daily goes where the last went, and any other new board alone."""
    rules = board.venue.rules
    if board.daily and not board.groups:
        dailies = (each for each in friends.boards if each.daily and each.venue.rules == rules)
        board = next((each for each in dailies if each.groups), board)
    senders = {friends.group(each, rules).id for each in board.groups}
    return next((each.id for each in groups_for(friends, board) if each.id in senders), 0)


def group_name(friends: Friends, group: Group) -> str:
    return wording.listed(sorted(names(friends, group.others).values()))


def new_id(session: Session) -> int:
    return session.dice(LAST_ID)


@dataclass(frozen=True)
class GroupSheet(Sheet):
    """A sheet about one board, as one group sees it."""

    venue: Venue
    group: int = 0

    def board(self, friends: Friends) -> Board:
        return friends.board(self.venue) or Board(self.venue)

    def current(self, friends: Friends) -> Group | None:
        group = friends.group(self.group, self.venue.rules) if self.group else None
        return group if group and group.others and not group.left else None

    def offers_to_join(self, friends: Friends, among: list[Group]) -> Markup:
        ours = self.current(friends)
        apart = (each for each in among if ours and not each.others <= ours.others)
        return joined(
            button(
                "button", say.ADD_PEOPLE.format(names=group_name(friends, each)), Do.JOIN(each.id)
            )
            for each in apart
        )

    def share_with(self, session: Session, group: int) -> None:
        session.screen.open(replace(self, group=group))

    def join(self, session: Session, group: int) -> None:
        """The lower id lives on, so that two people who both join them make the same group."""
        friends, stamp = session.records.friends, session.take_stamp()
        both = [friends.group(each, self.venue.rules) for each in (self.group, group)]
        ids = sorted({each.id for each in both if not each.is_one_person}) or [new_id(session)]
        whole = Group(ids[0], self.venue.rules, both[0].others | both[1].others | {ME}, stamp)
        parts = (whole._replace(id=each, joined_to=whole.id) for each in ids[1:])
        board = Board(self.venue, stamp=stamp, groups=(whole.id,))
        session.keep_friends(Friends(groups=(whole, *parts), boards=(board,)))
        self.share_with(session, whole.id)
