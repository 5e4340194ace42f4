"""The two sheets about a leaderboard, which lead to each other: Share, and its standings."""

from dataclasses import dataclass, replace
from datetime import timedelta

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.friends.groups import GroupSheet, group_name, groups_for, likeliest, new_id
from golf.app.friends.message import leaderboard_link, message_lines
from golf.app.friends.packing import MOST_PEOPLE
from golf.app.friends.places import everyone_on, last_winners, names, places, week
from golf.app.friends.tables import (
    leaderboard_name,
    results_table,
    shown_name,
    week_line,
    week_table,
)
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, keeps_dialog
from golf.app.kernel.device import SendLink
from golf.app.kernel.jobs import Lane
from golf.app.kernel.markup import (
    Markup,
    button,
    folded,
    icon,
    icon_button,
    item,
    joined,
    tabs,
    tag,
)
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import LONGEST_NAME, ME, Group, Person, clean_name
from golf.app.table.sending import Sending


@keeps_dialog
def open_share(session: Session, contest: Contest | None = None) -> None:
    """Offer to share this deal or round, or else what is on the table."""
    session.jobs.start(Lane.SHEET, _share(session, contest))


def _share(session: Session, contest: Contest | None) -> Work[None]:
    played_for = None if contest else session.hand.played_for
    daily = played_for.streak_day if played_for else None
    contest = contest or mode_of(session.records).contest()
    # It is read now, so that choosing a group is quick.
    yield from session.save.read_log()
    # The link can be copied by hand from now on, so all that it says is kept at once.
    ids = session.records.friends.ids or {new_id(session): session.take_stamp()}
    session.keep_friends(Friends(ids, leaderboards=(Leaderboard(contest, {}, daily),)))
    sheet = Share(contest)
    sheet.share_with(
        session, likeliest(session.records.friends, sheet.leaderboard(session.records.friends))
    )


@dataclass(frozen=True)
class Share(GroupSheet, Sending):
    def content(self, session: Session) -> Content:
        friends = session.records.friends
        leaderboard, group = self.leaderboard(friends), self.current(friends)
        name = tag(
            "input",
            id="name",
            dir="auto",
            value=friends.person(ME).name,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            data_name=True,
            sends=lambda typed: call(self.rename, typed),
        )
        groups = groups_for(friends, leaderboard)
        choices = [(str(g.id), group_name(friends, g), call(self.share_with, g.id)) for g in groups]
        choices.append(("0", say.JUST_ME, call(self.share_with, 0)))
        # A group that has had other leaderboards is one that the player has chosen to keep apart.
        old = {
            group
            for each in friends.leaderboards
            if each is not leaderboard
            for group in each.groups
        }
        new = [each for each in groups if each.id in leaderboard.groups and each.id not in old]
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
            item(say.FRIENDS, "", call(open_friends, self.contest, self.group), icon("later"))
            if group
            else None,
        )

    @keeps_dialog
    def share_with(self, session: Session, group: int) -> None:
        """Answering one person makes a group of two."""
        stamp = session.take_stamp()
        if chosen := replace(self, group=group).current(session.records.friends):
            group = new_id(session) if chosen.is_one_person else chosen.id
            sent = Group(group, self.contest.rules, chosen.others | {ME}, stamp)
            session.keep_friends(Friends(groups=(sent,)))
        leaderboard = Leaderboard(self.contest, stamp=stamp, groups=(group,) if chosen else ())
        session.keep_friends(Friends(leaderboards=(leaderboard,)))
        session.keep(session.records.with_log(finish(session.save.read_log())))
        super().share_with(session, group if chosen else 0)

    @keeps_dialog
    def rename(self, session: Session, typed: str) -> None:
        me = session.records.friends.person(ME)
        if (name := clean_name(typed)) != me.name:
            session.keep_friends(Friends(people={ME: Person(me.renames + 1, name)}))

    def message(self, session: Session) -> SendLink:
        records, friends = session.records, session.records.friends
        leaderboard, group = self.leaderboard(friends), self.current(friends)
        text = "\n".join(message_lines(records, leaderboard, group, session.today))
        return SendLink(
            text, session.device.address + leaderboard_link(friends, leaderboard, group)
        )


@keeps_dialog
def open_friends(
    session: Session, contest: Contest, group: int = 0, play: Command | None = None
) -> None:
    friends = session.records.friends
    leaderboard = friends.leaderboard(contest) or Leaderboard(contest)
    open_sheet(session, FriendsSheet(contest, group or likeliest(friends, leaderboard), play))


@dataclass(frozen=True)
class FriendsSheet(GroupSheet):
    play: Command | None = None
    """Puts these cards on the table, for a player who hasn't finished them."""

    def content(self, session: Session) -> Content:
        friends = session.records.friends
        leaderboard, group = self.leaderboard(friends), self.current(friends)
        found, has_played = (
            places(friends, leaderboard, everyone_on(friends, leaderboard)),
            ME in leaderboard.finishes,
        )
        groups = groups_for(friends, leaderboard)
        choices = ((str(g.id), group_name(friends, g), call(self.share_with, g.id)) for g in groups)
        is_on_table = mode_of(session.records).contest() == self.contest
        play = None if has_played or is_on_table else self.play
        return titled(
            say.FRIENDS,
            tag("h3", leaderboard_name(leaderboard)),
            results_table(
                leaderboard,
                found,
                hole=None if leaderboard.contest.is_round else 0,
                watches=has_played,
            ),
            button("button.primary", say.SHARE, call(open_share, self.contest))
            if has_played
            else None,
            button("button.primary", say.PLAY_IT, play) if play else None,
            tabs(say.GROUP, str(self.group), choices) if len(groups) > 1 else None,
            self._week(session, group) if group and leaderboard.daily else None,
            self._members(friends, group, groups) if group else None,
        )

    @keeps_dialog
    def remove(self, session: Session, person: int) -> None:
        if group := self.current(session.records.friends):
            session.keep_friends(Friends(groups=(group._replace(removed=frozenset({person})),)))

    @keeps_dialog
    def leave(self, session: Session) -> None:
        if group := self.current(session.records.friends):
            gone = group._replace(stamp=session.take_stamp(), left=True)
            session.keep_friends(Friends(groups=(gone,)))
            open_friends(session, self.contest, play=self.play)
            session.screen.tell(Message(say.GROUP_LEFT))

    def _week(self, session: Session, group: Group) -> Markup:
        friends, today = session.records.friends, session.today
        day = max(today, self.leaderboard(friends).daily or today)
        before = week(friends, group, day - timedelta(7))
        winners = wording.listed(map(shown_name, last_winners(friends, group.rules, before, day)))
        return joined(
            tag("h3", say.THIS_WEEK),
            week_table(week(friends, group, day)),
            tag("p.note", say.WEEK_RULE),
            tag("p.news", say.LAST_WINNER.format(names=winners)) if winners else None,
            tag("p.note", week_line(say.LAST_WEEK, before, shown_name)) if before else None,
        )

    def _members(self, friends: Friends, group: Group, groups: list[Group]) -> Markup:
        rows = (
            tag(
                "div.item-row",
                tag("p.item", tag("bdi", name)),
                icon_button("close", say.REMOVE.format(name=name), call(self.remove, person)),
            )
            for person, name in names(friends, group.others).items()
        )
        more = (
            rows,
            self.offers_to_join(friends, groups),
            button("button", say.LEAVE_GROUP, call(self.leave)),
        )
        return folded(say.GROUP, "group", more)
