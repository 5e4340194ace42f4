"""Opening a board: to play for it, or to see the standings once one has."""

from dataclasses import replace
from datetime import date

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.way import parse_day
from golf.app.friends.packing import MOST_PEOPLE, unpack_board
from golf.app.friends.sheet import FriendsSheet
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.board import Board, Finish
from golf.app.model.dailies import DAYS_AHEAD
from golf.app.model.dealing import daily_deal
from golf.app.model.friends import Friends, with_rival
from golf.app.model.hand import Debrief, Feat, Hand
from golf.app.model.kinds import Kind
from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.people import ME, Group, clean_name
from golf.app.model.round import Rival
from golf.app.model.typed import parse_deal
from golf.app.model.venue import BETWEEN_GAMES, Venue
from golf.app.rounds.links import linked_course
from golf.app.rounds.play import play_course
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.table.links import Query, linked_help
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import Rules


def follow_board(session: Session, query: Query, rules: Rules) -> Work[None]:
    """If no one in it can be read, the player gets the cards and is told why."""
    daily = parse_day(query["daily"], session.today, DAYS_AHEAD) if "daily" in query else None
    if daily:
        venue = Venue(rules, (yield from daily_deal(daily, rules)))
    elif "course" in query:
        venue = linked_course(query, rules)
    elif "deal" in query:
        venue = Venue(rules, parse_deal(query["deal"]))
    else:
        raise BadInputError(say.LINK_MOVES_ALONE)
    log = yield from session.keeper.read_log()
    session.keep_friends(Friends(boards=(Board(venue, {}, daily, session.take_stamp()),)))
    session.keep(session.records.with_log(log))
    is_left_out = False
    if "against" in query:
        _take_one_game(session, query, venue)
    else:
        is_left_out = yield from _take_board(session, query["board"], venue)
    session.keep(session.records.with_log(log))
    yield from _open(session, venue, log)
    if is_left_out:
        session.screen.tell(Message(say.NOT_IN_LINK, say.SHARE, Open.SHARE, is_aside=True))


def open_board(session: Session, venue: Venue) -> Work[None]:
    session.keep_friends(Friends(boards=(Board(venue, stamp=session.take_stamp()),)))
    yield from _open(session, venue, (yield from session.keeper.read_log()))


def dismiss_board(session: Session, venue: Venue) -> None:
    session.keep_friends(
        Friends(boards=(Board(venue, stamp=session.take_stamp(), dismissed=True),))
    )
    session.screen.tell(Message(say.DISMISSED, say.BACK_TO_IT, Do.OPEN_BOARD(venue)))


def _take_one_game(session: Session, query: Query, venue: Venue) -> None:
    games = tuple(query["against"].strip().lower().split(BETWEEN_GAMES))
    rival = Rival(clean_name(query.get("by", "")), games, linked_help(query.get("help", "")))
    try:
        venue.check(games)
    except BadInputError as error:
        session.screen.warn(Message(say.NO_RIVAL.format(why=error)))
        return
    friends = session.records.friends
    own = (friends.board(venue) or Board(venue)).finishes.get(ME)
    if not (own and (friends.person(ME).name, own.games) == rival[:2]):
        session.keep_friends(with_rival(venue, rival, session.take_stamp()))


def _take_board(session: Session, letters: str, venue: Venue) -> Work[bool]:
    """Gives whether a group's link has crossed with the player's: it has news, but not theirs."""
    (daily, group), entrants, damaged = unpack_board(venue, letters)
    if letters.rstrip(".").count(".") > MOST_PEOPLE:
        session.screen.warn(Message(say.TOO_MANY_IN_LINK.format(most=MOST_PEOPLE)))
    elif damaged or not entrants:
        session.screen.warn(Message(say.LINK_DAMAGED))
    if daily and not (yield from _is_daily(session, venue, daily)):
        daily = None
    people = {each.id: each.person for each in entrants}
    if group in people or not (group and people):
        group = 0
    stamp, others = session.take_stamp(), sorted(people.keys() - session.records.friends.ids)
    finishes = {each.id: each.finish for each in entrants if each.finish}
    board = Board(venue, finishes, daily, stamp, (group,) if group else tuple(others))
    # Someone who was left behind with a group can still send a link of their own.
    hidden = session.records.friends.hidden().intersection(others)
    groups = tuple(Group(each, venue.rules, frozenset({each}), stamp) for each in hidden)
    if group:
        whole = session.records.friends.group(group, venue.rules).id
        groups = (Group(whole, venue.rules, frozenset(people), stamp),)
    known = (session.records.friends.board(venue) or Board(venue)).finishes
    session.keep_friends(Friends(people=people, groups=groups, boards=(board,)))
    has_news, lacks_own = finishes.keys() - known, not finishes.keys() & session.records.friends.ids
    return bool(group and has_news and lacks_own and ME in known)


def _is_daily(session: Session, venue: Venue, day: date) -> Work[bool]:
    """A friend further east may have played tomorrow's already."""
    if venue.is_course or (day - session.today).days > DAYS_AHEAD:
        return False
    return (yield from daily_deal(day, venue.rules)) == venue.number


def _open(session: Session, venue: Venue, log: Log) -> Work[None]:
    """A game or a round that is under way there goes on."""
    board = session.records.friends.board(venue) or Board(venue)
    own = board.finishes.get(ME)
    if own and venue.is_course:
        session.screen.open(FriendsSheet(venue))
    elif own:
        _show_own(session, board, own, log)
    elif venue.is_course:
        yield from play_course(session, venue) or ()
    else:
        start = Game(venue.number, venue.rules)
        hand = in_hand(session, lambda hand: hand.game.rewound(0) == start)
        hand = hand or asked_for(session, venue.number, venue.rules)
        if board.daily and not hand.hole:
            hand = replace(hand, daily=board.daily, best=0, kind=Kind.WINNABLE)
        if hand != session.hand:
            switch(session, hand)


def _show_own(session: Session, board: Board, own: Finish, log: Log) -> None:
    game = Game(board.venue.number, board.venue.rules).play(own.games[0])
    result = next((each for each in results(log) if each.game == game), None)
    hand = Hand(
        game,
        result.id if result else session.new_id(),
        marks=result.marks if result else frozenset({Mark.REPEAT}),
        fewest_logged=board.venue.score(own.games),
        kind=result.kind if result else None,
        daily=board.daily,
        debrief=Debrief((Feat.NOTHING, 0), *((result.grade, result.caddie) if result else ())),
    )
    if session.hand.game != game:
        switch(session, hand)
    session.screen.study(None)
