"""Share: the message for a group's chat, and whose names are in it."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.friends.groups import GroupSheet, group_name, groups_for, likeliest, new_id
from golf.app.friends.message import board_link, message_lines
from golf.app.friends.packing import MOST_PEOPLE
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.errands import SendLink
from golf.app.kernel.markup import icon, item, sending, tabs, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, titled
from golf.app.model.board import Board
from golf.app.model.friends import Friends
from golf.app.model.people import LONGEST_NAME, ME, Group, Person, clean_name
from golf.app.model.venue import Venue
from golf.app.table.sending import Sending


def share(session: Session, venue: Venue | None = None) -> Work[None]:
    """Of this deal or course, or else of what is on the table."""
    daily = None if venue else session.hand.daily
    venue = venue or session.records.venue_of(session.hand)
    # It is read now, so that choosing a group is quick.
    yield from session.keeper.read_log()
    # The link can be copied by hand from now on, so all that it says is kept at once.
    ids = session.records.friends.ids or {new_id(session): session.take_stamp()}
    session.keep_friends(Friends(ids, boards=(Board(venue, {}, daily),)))
    sheet = Share(venue)
    sheet.share_with(
        session, likeliest(session.records.friends, sheet.board(session.records.friends))
    )


@dataclass(frozen=True)
class Share(GroupSheet, Sending):
    def content(self, session: Session) -> Content:
        friends = session.records.friends
        board, group = self.board(friends), self.current(friends)
        name = tag(
            "input",
            id="name",
            dir="auto",
            value=friends.person(ME).name,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            data_name=True,
            **sending(Do.RENAME),
        )
        groups = groups_for(friends, board)
        choices = [(str(g.id), group_name(friends, g), Do.SHARE_WITH(g.id)) for g in groups]
        choices.append(("0", say.JUST_ME, Do.SHARE_WITH(0)))
        # A group that has had other boards is one that the player has chosen to keep apart.
        old = {group for each in friends.boards if each is not board for group in each.groups}
        new = [each for each in groups if each.id in board.groups and each.id not in old]
        is_full = group and len(group.others) >= MOST_PEOPLE
        return titled(
            say.SHARE,
            tag("div.field", tag("label", say.YOUR_NAME, name)),
            tag("h3", say.WHO_IS_IN_IT) if groups else None,
            tabs(say.WHO_IS_IN_IT, str(self.group), choices) if groups else None,
            self.offers_to_join(friends, new),
            tag("p", say.TOO_MANY_TO_SEND.format(most=MOST_PEOPLE))
            if is_full
            else self.ways_to_send(session),
            item(say.FRIENDS, "", Open.FRIENDS(self.venue, self.group), icon("later"))
            if group
            else None,
        )

    def share_with(self, session: Session, group: int) -> None:
        """Answering one person makes a group of two."""
        stamp = session.take_stamp()
        if chosen := replace(self, group=group).current(session.records.friends):
            group = new_id(session) if chosen.is_one_person else chosen.id
            sent = Group(group, self.venue.rules, chosen.others | {ME}, stamp)
            session.keep_friends(Friends(groups=(sent,)))
        board = Board(self.venue, stamp=stamp, groups=(group,) if chosen else ())
        session.keep_friends(Friends(boards=(board,)))
        session.keep(session.records.with_log(finish(session.keeper.read_log())))
        super().share_with(session, group if chosen else 0)

    def rename(self, session: Session, typed: str = "") -> None:
        me = session.records.friends.person(ME)
        if (name := clean_name(typed)) != me.name:
            session.keep_friends(Friends(people={ME: Person(me.renames + 1, name)}))

    def message(self, session: Session) -> SendLink:
        records, friends = session.records, session.records.friends
        board, group = self.board(friends), self.current(friends)
        text = "\n".join(message_lines(records, board, group, session.today))
        return SendLink(text, session.device.address + board_link(friends, board, group))
