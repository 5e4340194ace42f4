"""The Share sheet: the player's name, the group that the message goes to, and the message."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.friends.message import leaderboard_link, message_lines
from golf.app.friends.words import called, group_name, group_names
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import Outcome, SendLink
from golf.app.kernel.jobs import Lane
from golf.app.kernel.markup import Markup, button, folded, joined, tabs, tag
from golf.app.kernel.mode import mode_of
from golf.app.kernel.session import Content, Session, call
from golf.app.kernel.sheet import titled
from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.group import LAST_GROUP, Group, challenge_on
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import LONGEST_NAME, ME, clean_name, stand_in_name
from golf.app.table.sending import Sending


@keeps_dialog
def open_share(session: Session, contest: Contest | None = None) -> None:
    """Offer to share this deal or round, or else what is on the table."""
    session.jobs.start(Lane.SHEET, _share(session, contest))


def _share(session: Session, contest: Contest | None) -> Work[None]:
    played_for = None if contest else session.hand.played_for
    contest = contest or mode_of(session.records).contest()
    yield from session.save.read_log()
    friends = session.records.friends
    if not friends.name:
        _keep(session, replace(friends, name=stand_in_name(session.dice(LAST_GROUP))))
    dates = (each.daily for each in friends.leaderboards_on(contest) if each.daily)
    sheet = Share(contest, (played_for and played_for.streak_day) or next(dates, None))
    match sheet.destinations(friends):
        case []:
            sheet.start_group(session)
        case [only]:
            sheet.share_with(session, only)
        case _:
            session.screen.open(sheet)


@dataclass(frozen=True)
class Share(Sending):
    contest: Contest
    daily: date | None
    group: int = 0
    """0 until the player has chosen one."""
    earlier_names: frozenset[str] = frozenset()
    """The player's names in that group, without the one that is being typed."""

    def destinations(self, friends: Friends) -> list[Group]:
        if not self.daily:
            return [challenge_on(self.contest)]
        return [each for each in friends.daily_groups() if each.rules == self.contest.rules]

    def content(self, session: Session) -> Content:
        friends = session.records.friends
        name = _name_field("name", friends.name, self.rename)
        return titled(
            say.SHARE,
            tag("div.field", tag("label", say.YOUR_NAME, name)),
            self._choice(friends) if len(self.destinations(friends)) > 1 else None,
            self._sending(session) if self.group else None,
            self._about_group(friends) if self.daily and self.group else None,
        )

    @keeps_dialog
    def start_group(self, session: Session) -> None:
        """A group that was started but never sent anything is used again."""
        rules, groups = self.contest.rules, session.records.friends.groups
        unused = (g for g in groups if g.rules == rules and not (g.stamp or g.is_challenge))
        self.share_with(session, next(unused, None) or Group(session.dice(LAST_GROUP), rules))

    @keeps_dialog
    def share_with(self, session: Session, group: Group) -> None:
        """The link can be copied by hand from now on, so all that it says is kept at once."""
        if group.is_challenge:
            group = group._replace(stamp=session.take_stamp())
        session.keep_friends(Friends.of(group, Leaderboard(group.id, self.contest, self.daily)))
        session.keep(session.records.with_log(finish(session.save.read_log())))
        friends = session.records.friends
        sheet = replace(self, group=group.id, earlier_names=friends.group(group.id).my_names)
        sheet.rename(session, friends.name)
        session.screen.open(sheet)

    @keeps_dialog
    def rename(self, session: Session, typed: str) -> None:
        friends = replace(session.records.friends, name=clean_name(typed))
        if self.group:
            group = friends.group(self.group)
            is_free = friends.name and not self._namesake(friends)
            names = self.earlier_names | ({friends.name} if is_free else set())
            title = group.name if group.stamp or group.renames else friends.name
            friends = friends.with_group(group._replace(my_names=names, name=title))
        _keep(session, friends)

    @keeps_dialog
    def claim_name(self, session: Session, name: str) -> None:
        sheet = replace(self, earlier_names=self.earlier_names | {name})
        friends = session.records.friends
        _keep(
            session,
            friends.with_group(friends.group(self.group)._replace(my_names=sheet.earlier_names)),
        )
        sheet.rename(session, name)
        session.screen.open(sheet)

    @keeps_dialog
    def rename_group(self, session: Session, typed: str) -> None:
        friends = session.records.friends
        group = friends.group(self.group)
        if name := clean_name(typed):
            _keep(session, friends.with_group(group._replace(name=name, renames=group.renames + 1)))

    def message(self, session: Session) -> SendLink:
        friends = session.records.friends
        group, leaderboard = friends.group(self.group), self._leaderboard(friends)
        text = "\n".join(message_lines(session.records, group, leaderboard, session.today))
        link = leaderboard_link(group, leaderboard, friends.name)
        return SendLink(text, session.device.address + link)

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
        if self.group and outcome is not Outcome.CANCELLED:
            group = session.records.friends.group(self.group)
            session.keep_friends(Friends(groups=(group._replace(stamp=session.take_stamp()),)))
            session.screen.open(replace(self, earlier_names=group.my_names))
        super().hear_outcome(session, outcome)

    def _leaderboard(self, friends: Friends) -> Leaderboard:
        found = (b for b in friends.leaderboards_on(self.contest) if b.group == self.group)
        return next(found, Leaderboard(self.group, self.contest, self.daily))

    def _namesake(self, friends: Friends) -> str | None:
        """Return someone else in the group who has the player's name."""
        people = {name for _, name in friends.group(self.group).stars}
        people |= self._leaderboard(friends).finishes.keys()
        alike = (
            name for name in sorted(people - {ME}) if name.casefold() == friends.name.casefold()
        )
        return next(alike, None)

    def _choice(self, friends: Friends) -> Markup:
        choices = (
            (str(group.id), name, call(self.share_with, group))
            for group, name in group_names(self.destinations(friends))
        )
        return joined(
            tag("h3", say.WHICH_GROUP),
            tag("div.groups", tabs(say.WHICH_GROUP, str(self.group), choices)),
            None if self.group else tag("p.note", say.ONE_CHAT_ONE_GROUP),
        )

    def _sending(self, session: Session) -> Markup:
        friends, hand = session.records.friends, session.hand
        if not friends.name:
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

    def _about_group(self, friends: Friends) -> Markup:
        group = friends.group(self.group)
        field = _name_field("group-name", group.name if group.renames else "", self.rename_group)
        return folded(
            group_name(group),
            "group",
            tag("div.field", tag("label", say.GROUP_NAME, field)),
            button("button", say.ANOTHER_GROUP, call(self.start_group)) if group.stamp else None,
        )


def _name_field(node_id: str, value: str, command: Callable[[Session, str], None]) -> Markup:
    is_own = node_id == "name"
    return tag(
        "input",
        id=node_id,
        dir="auto",
        value=value,
        maxlength=2 * LONGEST_NAME,
        autocomplete="nickname" if is_own else "off",
        data_name=is_own,
        sends=lambda typed: call(command, typed),
    )


def _keep(session: Session, friends: Friends) -> None:
    session.keep(replace(session.records, friends=friends))
