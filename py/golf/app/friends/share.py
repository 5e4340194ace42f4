"""The Share sheet: the player's name, the group that the message goes to, and the message."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.friends.message import leaderboard_link, message_lines
from golf.app.friends.tables import group_tabs
from golf.app.friends.words import called, group_name
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import Outcome, SendLink
from golf.app.kernel.jobs import Lane
from golf.app.kernel.markup import Markup, button, folded, joined, tag
from golf.app.kernel.mode import mode_of
from golf.app.kernel.session import Content, Session, call
from golf.app.kernel.sheet import titled
from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import LONGEST_NAME, ME, clean_name, stand_in_name
from golf.app.table.sending import Sending


@keeps_dialog
def open_share(session: Session, contest: Contest | None = None) -> None:
    """Offer to share this deal or round, or else what is on the table."""
    session.jobs.start(Lane.SHEET, _share(session, contest))


def _share(session: Session, contest: Contest | None) -> Work[None]:
    yield from session.save.read_log()
    friends, played_for = session.records.friends, None if contest else session.hand.played_for
    contest = contest or mode_of(session.records).contest()
    days = (each.daily for each in friends.leaderboards_on(contest) if each.daily)
    daily = (played_for and played_for.streak_day) or next(days, None)
    sheet = Share(contest, daily, friends.name or stand_in_name(session.dice(LAST_GROUP)))
    match friends.groups_for(contest, daily):
        case []:
            sheet.start_group(session)
        case [only]:
            sheet.share_with(session, only.id)
        case _:
            session.screen.open(sheet)


@dataclass(frozen=True)
class Share(Sending):
    contest: Contest
    daily: date | None
    name: str
    """As it has been typed. It may be empty, or someone else's."""
    group: int = 0
    """0 until the player has chosen one."""

    def content(self, session: Session) -> Content:
        friends = session.records.friends
        groups = friends.groups_for(self.contest, self.daily)
        choice = group_tabs(groups, self.group, lambda group: call(self.share_with, group))
        return titled(
            say.SHARE,
            _name_field(say.YOUR_NAME, "name", self.name, self.rename),
            (tag("h3", say.WHICH_GROUP), choice) if choice else None,
            self._sending(session) if self.group else tag("p.note", say.ONE_CHAT_ONE_GROUP),
            self._about_group(friends.group(self.group)) if self.daily and self.group else None,
        )

    @keeps_dialog
    def start_group(self, session: Session) -> None:
        """A group that was started for the daily, but was never sent anything, is used again."""
        rules, groups = self.contest.rules, session.records.friends.groups
        unused = (
            each.id for each in groups if self.daily and each.rules == rules and not each.stamp
        )
        group = next(unused, None) or session.dice(LAST_GROUP)
        stamp = 0 if self.daily else session.take_stamp()
        session.keep_friends(Friends(groups=(Group(group, rules, not self.daily, stamp=stamp),)))
        self.share_with(session, group)

    @keeps_dialog
    def share_with(self, session: Session, group: int) -> None:
        """The link can be copied by hand from now on, so all that it says is kept at once."""
        session.keep_friends(Friends(leaderboards=(Leaderboard(group, self.contest, self.daily),)))
        session.keep(session.records.with_log(finish(session.save.read_log())))
        known_as = session.records.friends.group(group).my_name.text
        replace(self, group=group).rename(session, known_as or self.name)

    @keeps_dialog
    def rename(self, session: Session, typed: str) -> None:
        sheet = replace(self, name=clean_name(typed))
        if sheet.name and self.group and not sheet._namesake(session.records.friends):
            sheet.claim_name(session, sheet.name)
        else:
            session.screen.open(sheet)

    @keeps_dialog
    def claim_name(self, session: Session, name: str) -> None:
        """Go by this name in this group, and offer it in the next."""
        before = session.records.friends.group(self.group).my_name
        session.change_group(self.group, my_name=before.changed(name))
        session.keep(replace(session.records, friends=replace(session.records.friends, name=name)))
        session.screen.open(replace(self, name=name))

    @keeps_dialog
    def rename_group(self, session: Session, typed: str) -> None:
        if name := clean_name(typed):
            session.change_group(
                self.group, name=session.records.friends.group(self.group).name.changed(name)
            )

    def message(self, session: Session) -> SendLink:
        friends = session.records.friends
        group, leaderboard = friends.group(self.group), self._leaderboard(friends)
        text = "\n".join(message_lines(session.records, group, leaderboard, session.today))
        return SendLink(text, session.device.address + leaderboard_link(group, leaderboard))

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
        if outcome is not Outcome.CANCELLED:
            session.change_group(self.group, stamp=session.take_stamp())
        super().hear_outcome(session, outcome)

    def _leaderboard(self, friends: Friends) -> Leaderboard:
        return friends.latest(Leaderboard(self.group, self.contest, self.daily))

    def _namesake(self, friends: Friends) -> str | None:
        """Return someone else in the group who has the name that has been typed."""
        people = {name for _, name in friends.group(self.group).stars}
        people |= self._leaderboard(friends).finishes.keys()
        return next(
            (each for each in sorted(people) if each.casefold() == self.name.casefold()), None
        )

    def _sending(self, session: Session) -> Markup:
        friends, hand = session.records.friends, session.hand
        if not self.name:
            return tag("p", say.TYPE_A_NAME)
        if namesake := self._namesake(friends):
            return joined(
                tag("p", say.NAME_TAKEN.format(name=called(namesake))),
                button("button.primary", say.THATS_ME, call(self.claim_name, namesake)),
            )
        own = self._leaderboard(friends).finishes.get(ME)
        is_shown = hand.over and hand.game.deal == self.contest.deals[-1]
        is_another_go = own and is_shown and own.games[-1] != hand.game.moves
        note = tag("p.note", say.FIRST_FINISH_IS_SENT) if is_another_go else None
        return joined(note, self.ways_to_send(session))

    def _about_group(self, group: Group) -> Markup:
        name = group.name.text if group.name.changes else ""
        return folded(
            group_name(group),
            "group",
            _name_field(say.GROUP_NAME, "group-name", name, self.rename_group),
            button("button", say.ANOTHER_GROUP, call(self.start_group)) if group.stamp else None,
        )


def _name_field(
    label: str, node_id: str, value: str, command: Callable[[Session, str], None]
) -> Markup:
    is_own = node_id == "name"
    field = tag(
        "input",
        id=node_id,
        dir="auto",
        value=value,
        # A browser counts some letters, such as an emoji, as two.
        maxlength=2 * LONGEST_NAME,
        autocomplete="nickname" if is_own else "off",
        data_name=is_own,
        sends=lambda typed: call(command, typed),
    )
    return tag("div.field", tag("label", label, field))
