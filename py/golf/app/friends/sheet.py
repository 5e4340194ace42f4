"""A board's standings, a group's week, and who is in the group."""

from dataclasses import dataclass
from datetime import timedelta

from golf.app import phrases as say
from golf.app.friends.groups import GroupSheet, group_name, groups_for, likeliest
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.markup import Markup, button, folded, icon_button, joined, tabs, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, titled
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.people import ME, Group
from golf.app.model.venue import Venue
from golf.app.standings.places import everyone_on, last_winners, names, places, week
from golf.app.standings.tables import board_name, leaderboard, shown_name, week_line, week_table


def open_friends(session: Session, venue: Venue, group: int = 0) -> None:
    friends = session.records.friends
    board = friends.board(venue) or Board(venue)
    session.screen.open(FriendsSheet(venue, group or likeliest(friends, board)))


@dataclass(frozen=True)
class FriendsSheet(GroupSheet):
    def content(self, session: Session) -> Content:
        friends = session.records.friends
        board, group = self.board(friends), self.current(friends)
        found, has_played = (
            places(friends, board, everyone_on(friends, board)),
            ME in board.finishes,
        )
        groups = groups_for(friends, board)
        choices = ((str(g.id), group_name(friends, g), Do.SHARE_WITH(g.id)) for g in groups)
        is_on_table = session.records.venue_of(session.hand) == self.venue
        play = None if has_played or is_on_table else Do.OPEN_BOARD(self.venue)
        return titled(
            say.FRIENDS,
            tag("h3", board_name(board)),
            leaderboard(
                board, found, hole=None if board.venue.is_course else 0, watches=has_played
            ),
            button("button.primary", say.SHARE, Open.SHARE(self.venue)) if has_played else None,
            button("button.primary", say.PLAY_IT, play) if play else None,
            tabs(say.GROUP, str(self.group), choices) if len(groups) > 1 else None,
            self._week(session, group) if group and board.daily else None,
            self._members(friends, group, groups) if group else None,
        )

    def remove(self, session: Session, person: int) -> None:
        if group := self.current(session.records.friends):
            session.keep_friends(Friends(groups=(group._replace(removed=frozenset({person})),)))

    def leave(self, session: Session) -> None:
        if group := self.current(session.records.friends):
            gone = group._replace(stamp=session.take_stamp(), left=True)
            session.keep_friends(Friends(groups=(gone,)))
            open_friends(session, self.venue)
            session.screen.tell(Message(say.GROUP_LEFT))

    def _week(self, session: Session, group: Group) -> Markup:
        friends, today = session.records.friends, session.today
        day = max(today, self.board(friends).daily or today)
        before = week(friends, group, day - timedelta(7))
        winners = wording.listed(map(shown_name, last_winners(friends, group.rules, before, day)))
        return joined(
            tag("h3", say.THIS_WEEK),
            week_table(week(friends, group, day)),
            tag("p.note", say.WEEK_RULE),
            tag("p.feat", say.LAST_WINNER.format(names=winners)) if winners else None,
            tag("p.note", week_line(say.LAST_WEEK, before, shown_name)) if before else None,
        )

    def _members(self, friends: Friends, group: Group, groups: list[Group]) -> Markup:
        rows = (
            tag(
                "div.item-row",
                tag("p.item", tag("bdi", name)),
                icon_button("close", say.REMOVE.format(name=name), Do.REMOVE(person)),
            )
            for person, name in names(friends, group.others).items()
        )
        more = (
            rows,
            self.offers_to_join(friends, groups),
            button("button", say.LEAVE_GROUP, Do.LEAVE),
        )
        return folded(say.GROUP, "group", more)
