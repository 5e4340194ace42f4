"""The sheet with one group's standings on a deal or a round, and its week."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from golf.app import phrases as say
from golf.app.friends.places import week
from golf.app.friends.share import open_share
from golf.app.friends.tables import results_table, week_card
from golf.app.friends.words import group_name, group_names, last_weeks_winner, leaderboard_name
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import Markup, button, buttons, folded, joined, tabs, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.friends import Friends
from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME


@keeps_dialog
def open_standings(session: Session, leaderboard: Leaderboard, onward: Step | None = None) -> None:
    open_sheet(session, Standings(leaderboard._replace(finishes={}), onward))


@keeps_dialog
def set_left(session: Session, group: Group, *, left: bool) -> None:
    changed = group._replace(stamp=session.take_stamp(), left=left)
    session.keep_friends(Friends(groups=(changed,)))
    session.screen.tell(Message(say.GROUP_LEFT if left else ""))


@dataclass(frozen=True)
class Standings(Sheet):
    blank: Leaderboard
    """Says which one is shown. Its results are looked up afresh each time."""
    onward: Step | None

    def content(self, session: Session) -> Content:
        friends, blank = session.records.friends, self.blank
        found = (b for b in friends.leaderboards_on(blank.contest) if b.group == blank.group)
        leaderboard, group = next(found, blank), friends.group(blank.group)
        steps = [Step(say.SHARE, call(open_share, blank.contest))] * (ME in leaderboard.finishes)
        steps += filter(None, [self.onward])
        return titled(
            say.FRIENDS if group.is_challenge else group_name(group),
            None if group.is_challenge else self._groups(friends),
            tag("h3", leaderboard_name(leaderboard)),
            results_table(group, leaderboard),
            buttons(button("button" if n else "button.primary", *s) for n, s in enumerate(steps)),
            None
            if group.is_challenge
            else _weeks(group, max(session.today, blank.daily or date.min)),
        )

    def _groups(self, friends: Friends) -> Markup | None:
        groups = [g for g in friends.daily_groups() if g.rules == self.blank.contest.rules]
        sheets = {g.id: replace(self, blank=self.blank._replace(group=g.id)) for g in groups}
        choices = (
            (str(g.id), name, call(open_sheet, sheets[g.id])) for g, name in group_names(groups)
        )
        choice = tag("div.groups", tabs(say.GROUP, str(self.blank.group), choices))
        return choice if len(groups) > 1 else None


def _weeks(group: Group, day: date) -> Markup:
    winner, last_week = last_weeks_winner(group, day), day - timedelta(7)
    leave = say.REJOIN_GROUP if group.left else say.LEAVE_GROUP
    return joined(
        tag("h3", say.THIS_WEEK),
        week_card(group, day),
        tag("p.note", say.WEEK_RULE),
        tag("p.news", winner) if winner else None,
        folded(say.LAST_WEEK, "last-week", week_card(group, last_week))
        if week(group, last_week)
        else None,
        button("text", leave, call(set_left, group, left=not group.left), id="leave"),
    )
