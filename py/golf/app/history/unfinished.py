"""What is waiting to be played: friends' leaderboards, rounds and games."""

from datetime import date

from golf.app import phrases as say
from golf.app.friends.words import called, leaderboard_name
from golf.app.invitations.opening import dismiss_challenge, open_leaderboard
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import Markup, icon_button, item, tag
from golf.app.kernel.mode import mode_of
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand
from golf.app.model.leaderboard import Leaderboard
from golf.app.model.people import ME
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.rows import apart_from_rounds, waiting_rounds, waiting_row
from golf.app.table.deals import resume


@keeps_dialog
def open_unfinished(session: Session) -> None:
    open_sheet(session, Unfinished())


class Unfinished(Sheet):
    def content(self, session: Session) -> Content:
        records = session.records
        items = [_row(each, records) for each in waiting(records, session.today)]
        return titled(
            say.UNFINISHED, tag("div.items", items) if items else tag("p", say.NO_UNFINISHED)
        )


def waiting(records: Records, today: date) -> list[Leaderboard | Round | Hand]:
    """Return the leaderboards first, and then the rest, latest first.

    Each thing is there once: a leaderboard stands for its game or round, and a round for its hole.
    """
    friends, on_table = records.friends, mode_of(records).contest()
    leaderboards = [
        each
        for stored in friends.leaderboards
        if (stored.daily or today) >= today and not friends.group(stored.group).left
        if (each := friends.latest(stored)).finishes and ME not in each.finishes
    ]
    listed = {leaderboard.contest for leaderboard in leaderboards}
    rest: list[Round | Hand] = [r for r in waiting_rounds(records) if r.contest not in listed]
    rest += (h for h in apart_from_rounds(records) if mode_of(records, h).contest() not in listed)
    rest.sort(key=lambda each: each.stamp, reverse=True)
    return [
        *(leaderboard for leaderboard in leaderboards if leaderboard.contest != on_table),
        *rest,
    ]


def _row(thing: Leaderboard | Round | Hand, records: Records) -> Markup:
    if isinstance(thing, Leaderboard):
        return _leaderboard(thing, records.friends)
    return waiting_row(thing) if isinstance(thing, Round) else _game(thing, records)


def _leaderboard(leaderboard: Leaderboard, friends: Friends) -> Markup:
    title = say.AGAINST.format(name=wording.listed(map(called, leaderboard.others)))
    row = item(title, leaderboard_name(leaderboard), call(open_leaderboard, leaderboard))
    dismiss = call(dismiss_challenge, leaderboard)
    # A group's daily leaves the list by itself, when its day is over.
    is_challenge = friends.group(leaderboard.group).is_challenge
    close = icon_button("close", say.DISMISS.format(name=title), dismiss) if is_challenge else None
    return tag("div.item-row", row, close)


def _game(hand: Hand, records: Records) -> Markup:
    about = wording.dotted(
        say.GIVEN_UP if hand.given_up else None,
        wording.rules_name(hand.game.rules),
        say.CARDS_LEFT(hand.game.position.cards_left),
    )
    return item(mode_of(records, hand).name(), about, call(resume, hand.key))
