"""Which group a link goes to, and joining two. Groups never mix by themselves."""

from dataclasses import dataclass, replace

from golf.app import phrases as say
from golf.app.friends.places import names
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import Markup, button, joined
from golf.app.kernel.session import Session, Sheet, call
from golf.app.model.contest import Contest
from golf.app.model.friends import Friends
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import LAST_ID, ME, Group


def groups_for(friends: Friends, leaderboard: Leaderboard) -> list[Group]:
    """Return the groups that a leaderboard could go to, with its latest sender first."""
    rules = leaderboard.contest.rules
    senders = [friends.group(each, rules) for each in reversed(leaderboard.groups)]
    known = [each for each in friends.groups if each.rules == rules and not each.joined_to]
    together = {person for each in senders if not each.is_one_person for person in each.members}
    found: dict[frozenset[int], Group] = {}
    for group in senders + known:
        if group.others and not group.left and not (group.is_one_person and group.id in together):
            found.setdefault(group.others, group)
    return list(found.values())


def likeliest(friends: Friends, leaderboard: Leaderboard) -> int:
    """Return the group that sent it. A new daily goes where the last one went."""
    rules = leaderboard.contest.rules
    if leaderboard.daily and not leaderboard.groups:
        dailies = (
            each for each in friends.leaderboards if each.daily and each.contest.rules == rules
        )
        leaderboard = next((each for each in dailies if each.groups), leaderboard)
    senders = {friends.group(each, rules).id for each in leaderboard.groups}
    return next((each.id for each in groups_for(friends, leaderboard) if each.id in senders), 0)


def group_name(friends: Friends, group: Group) -> str:
    return wording.listed(sorted(names(friends, group.others).values()))


def new_id(session: Session) -> int:
    return session.dice(LAST_ID)


@dataclass(frozen=True)
class GroupSheet(Sheet):
    """A sheet about one leaderboard, as one group sees it."""

    contest: Contest
    group: int = 0

    def leaderboard(self, friends: Friends) -> Leaderboard:
        return friends.leaderboard(self.contest) or Leaderboard(self.contest)

    def current(self, friends: Friends) -> Group | None:
        group = friends.group(self.group, self.contest.rules) if self.group else None
        return group if group and group.others and not group.left else None

    def offers_to_join(self, friends: Friends, among: list[Group]) -> Markup:
        ours = self.current(friends)
        apart = (each for each in among if ours and not each.others <= ours.others)
        return joined(
            button(
                "button",
                say.ADD_PEOPLE.format(names=group_name(friends, each)),
                call(self.join, each.id),
            )
            for each in apart
        )

    @keeps_dialog
    def share_with(self, session: Session, group: int) -> None:
        session.screen.open(replace(self, group=group))

    @keeps_dialog
    def join(self, session: Session, group: int) -> None:
        """The lower id lives on, so that two people who both join them make the same group."""
        friends, stamp = session.records.friends, session.take_stamp()
        both = [friends.group(each, self.contest.rules) for each in (self.group, group)]
        ids = sorted({each.id for each in both if not each.is_one_person}) or [new_id(session)]
        whole = Group(ids[0], self.contest.rules, both[0].others | both[1].others | {ME}, stamp)
        parts = (whole._replace(id=each, joined_to=whole.id) for each in ids[1:])
        leaderboard = Leaderboard(self.contest, stamp=stamp, groups=(whole.id,))
        session.keep_friends(Friends(groups=(whole, *parts), leaderboards=(leaderboard,)))
        self.share_with(session, whole.id)
