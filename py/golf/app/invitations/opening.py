"""Opening a leaderboard: to play for it, or to see the standings once one has."""

from datetime import date

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.play import as_daily, parse_day
from golf.app.friends.packing import MOST_PEOPLE, unpack_leaderboard
from golf.app.friends.sheets import FriendsSheet, open_share
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.contest import BETWEEN_GAMES, Contest
from golf.app.model.dailies import DAYS_AHEAD
from golf.app.model.dealing import daily_deal
from golf.app.model.friends import Friends, Rival, with_rival
from golf.app.model.hand import EndingNotes, GoodNews, Hand
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.people import ME, Group, clean_name
from golf.app.model.typed import parse_deal
from golf.app.rounds.play import linked_round, play_round
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.table.links import Query, linked_help
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import Rules


def follow_leaderboard(session: Session, query: Query, rules: Rules) -> Work[None]:
    """If no one in it can be read, the player gets the cards and is told why."""
    daily = parse_day(query["daily"], session.today, DAYS_AHEAD) if "daily" in query else None
    if daily:
        contest = Contest(rules, (yield from daily_deal(daily, rules)))
    elif "course" in query:
        contest = linked_round(query, rules)
    elif "deal" in query:
        contest = Contest(rules, parse_deal(query["deal"]))
    else:
        raise BadInputError(say.LINK_MOVES_ALONE)
    log = yield from session.save.read_log()
    session.keep_friends(
        Friends(leaderboards=(Leaderboard(contest, {}, daily, session.take_stamp()),))
    )
    session.keep(session.records.with_log(log))
    is_left_out = False
    if "against" in query:
        _take_one_game(session, query, contest)
    else:
        is_left_out = yield from _take_leaderboard(session, query["board"], contest)
    session.keep(session.records.with_log(log))
    yield from _open(session, contest, log)
    if is_left_out:
        session.screen.tell(Message(say.NOT_IN_LINK, say.SHARE, call(open_share), is_aside=True))


def open_leaderboard(session: Session, contest: Contest) -> Work[None]:
    session.keep_friends(Friends(leaderboards=(Leaderboard(contest, stamp=session.take_stamp()),)))
    yield from _open(session, contest, (yield from session.save.read_log()))


def dismiss_leaderboard(session: Session, contest: Contest) -> None:
    session.keep_friends(
        Friends(leaderboards=(Leaderboard(contest, stamp=session.take_stamp(), dismissed=True),))
    )
    session.screen.tell(Message(say.DISMISSED, say.BACK_TO_IT, call(open_leaderboard, contest)))


def _take_one_game(session: Session, query: Query, contest: Contest) -> None:
    games = tuple(query["against"].strip().lower().split(BETWEEN_GAMES))
    rival = Rival(clean_name(query.get("by", "")), games, bool(linked_help(query.get("help", ""))))
    try:
        contest.check(games)
    except BadInputError as error:
        session.screen.warn(Message(say.NO_RIVAL.format(why=error)))
        return
    friends = session.records.friends
    own = (friends.leaderboard(contest) or Leaderboard(contest)).finishes.get(ME)
    if not (own and (friends.person(ME).name, own.games) == rival[:2]):
        session.keep_friends(with_rival(contest, rival, session.take_stamp()))


def _take_leaderboard(session: Session, letters: str, contest: Contest) -> Work[bool]:
    """Gives whether a group's link has crossed with the player's: it has news, but not theirs."""
    (daily, group), entrants, damaged = unpack_leaderboard(contest, letters)
    if letters.rstrip(".").count(".") > MOST_PEOPLE:
        session.screen.warn(Message(say.TOO_MANY_IN_LINK.format(most=MOST_PEOPLE)))
    elif damaged or not entrants:
        session.screen.warn(Message(say.LINK_DAMAGED))
    if daily and not (yield from _is_daily(session, contest, daily)):
        daily = None
    people = {each.id: each.person for each in entrants}
    if group in people or not (group and people):
        group = 0
    stamp, others = session.take_stamp(), sorted(people.keys() - session.records.friends.ids)
    finishes = {each.id: each.finish for each in entrants if each.finish}
    leaderboard = Leaderboard(contest, finishes, daily, stamp, (group,) if group else tuple(others))
    # Someone who was left behind with a group can still send a link of their own.
    hidden = session.records.friends.hidden().intersection(others)
    groups = tuple(Group(each, contest.rules, frozenset({each}), stamp) for each in hidden)
    if group:
        whole = session.records.friends.group(group, contest.rules).id
        groups = (Group(whole, contest.rules, frozenset(people), stamp),)
    known = (session.records.friends.leaderboard(contest) or Leaderboard(contest)).finishes
    session.keep_friends(Friends(people=people, groups=groups, leaderboards=(leaderboard,)))
    has_news, lacks_own = finishes.keys() - known, not finishes.keys() & session.records.friends.ids
    return bool(group and has_news and lacks_own and ME in known)


def _is_daily(session: Session, contest: Contest, day: date) -> Work[bool]:
    """A friend further east may have played tomorrow's already."""
    if contest.is_round or (day - session.today).days > DAYS_AHEAD:
        return False
    return (yield from daily_deal(day, contest.rules)) == contest.number


def _open(session: Session, contest: Contest, log: Log) -> Work[None]:
    """A game or a round that is under way there goes on."""
    leaderboard = session.records.friends.leaderboard(contest) or Leaderboard(contest)
    own = leaderboard.finishes.get(ME)
    if own and contest.is_round:
        session.screen.open(FriendsSheet(contest))
    elif own:
        _show_own(session, leaderboard, own, log)
    elif contest.is_round:
        yield from play_round(session, contest) or ()
    else:
        start = Game(contest.number, contest.rules)
        hand = in_hand(session, lambda hand: hand.game.rewound(0) == start)
        hand = hand or asked_for(session, contest.number, contest.rules)
        if leaderboard.daily and not hand.played_for:
            hand = as_daily(hand, leaderboard.daily)
        if hand != session.hand:
            switch(session, hand)


def _show_own(session: Session, leaderboard: Leaderboard, own: Finish, log: Log) -> None:
    game = Game(leaderboard.contest.number, leaderboard.contest.rules).play(own.games[0])
    result = next((each for each in results(log) if each.game == game), None)
    hand = Hand(
        game,
        result.id if result else session.new_id(),
        marks=result.marks if result else frozenset({Mark.REPEAT}),
        fewest_logged=leaderboard.contest.score(own.games),
        kind=result.kind if result else None,
        notes=EndingNotes((GoodNews.NOTHING, 0)),
    )
    if leaderboard.daily:
        hand = as_daily(hand, leaderboard.daily)
    if session.hand.game != game:
        switch(session, hand)
    session.screen.study(None)
