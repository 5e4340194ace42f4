"""The sheet with one group's standings on a deal or a round, and its week."""

from dataclasses import dataclass
from datetime import date, timedelta

from golf.app import phrases as say
from golf.app.friends.places import week
from golf.app.friends.share import open_share
from golf.app.friends.tables import group_tabs, results_table, week_card
from golf.app.friends.words import group_name, last_weeks_winner, leaderboard_name
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import Markup, button, buttons, folded, joined, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.group import Group
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME


@keeps_dialog
def open_standings(session: Session, leaderboard: Leaderboard, onward: Step | None = None) -> None:
    open_sheet(session, Standings(leaderboard, onward))


@keeps_dialog
def set_left(session: Session, group: int, *, left: bool) -> None:
    session.change_group(group, stamp=session.take_stamp(), left=left)
    session.screen.tell(Message(say.GROUP_LEFT if left else ""))


@dataclass(frozen=True)
class Standings(Sheet):
    leaderboard: Leaderboard
    onward: Step | None

    def content(self, session: Session) -> Content:
        friends = session.records.friends
        board, group = friends.latest(self.leaderboard), friends.group(self.leaderboard.group)
        can_share = ME in board.finishes and not group.left
        share = Step(say.SHARE, call(open_share, board.contest)) if can_share else None
        steps = enumerate(filter(None, (share, self.onward)))
        return titled(
            say.FRIENDS if group.is_challenge else group_name(group),
            group_tabs(
                friends.groups_for(board.contest, board.daily),
                group.id,
                lambda other: call(open_standings, board._replace(group=other), self.onward),
            ),
            tag("h3", leaderboard_name(board)),
            results_table(group, board),
            buttons(button("button" if n else "button.primary", *step) for n, step in steps),
            None
            if group.is_challenge
            else _weeks(group, max(session.today, board.daily or date.min)),
        )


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
        button("text", leave, call(set_left, group.id, left=not group.left), id="leave"),
    )
