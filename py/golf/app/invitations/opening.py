"""Opening a leaderboard: to play for it, or to see the standings once one has."""

from dataclasses import replace

from golf.analysis.graded import daily_deal
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.play import as_daily, parse_day, say_if_late
from golf.app.friends.packing import MOST_PEOPLE, unpack_leaderboard
from golf.app.friends.share import open_share
from golf.app.friends.standings import open_standings
from golf.app.kernel.commands import Step
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.challenge import challenge_on, challenged
from golf.app.model.contest import BETWEEN_GAMES, Contest
from golf.app.model.dailies import DAYS_AHEAD
from golf.app.model.friends import Friends
from golf.app.model.group import Group, Naming
from golf.app.model.hand import EndingNotes, GoodNews, Hand
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.log import Log, results_of
from golf.app.model.marks import Mark
from golf.app.model.people import ME, clean_name
from golf.app.model.round import Round
from golf.app.model.typed import parse_deal
from golf.app.rounds.play import linked_round, play_round
from golf.app.rounds.scorecard import open_scorecard
from golf.app.table.deals import asked_for, in_hand, switch
from golf.app.table.links import Query, linked_help
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import Rules


def follow_leaderboard(session: Session, query: Query, rules: Rules) -> Work[None]:
    """If no one in it can be read, the player gets the cards and is told why."""
    daily = parse_day(query["daily"], session.today, DAYS_AHEAD) if "daily" in query else None
    if daily:
        contest = Contest(rules, daily_deal(daily, rules))
    elif "course" in query:
        contest = linked_round(query, rules)
    elif "deal" in query:
        contest = Contest(rules, parse_deal(query["deal"]))
    else:
        raise BadInputError(say.LINK_MOVES_ALONE)
    log = yield from session.save.read_log()
    if "against" in query:
        news = _one_game(session, query, Leaderboard(0, contest, daily))
    else:
        news = _whole_leaderboard(session, query["board"], contest)
    [theirs] = news.leaderboards
    before = session.records.friends.latest(theirs)
    session.keep_friends(news)
    session.keep(session.records.with_log(log))
    _recognise_own_result(session, theirs)
    after = session.records.friends.latest(theirs)
    yield from _open(session, after, log)
    my_name = session.records.friends.group(theirs.group).my_name.text
    has_crossed = ME in before.finishes and before.others != after.others
    if has_crossed and my_name and my_name not in theirs.finishes:
        session.screen.tell(Message(say.NOT_IN_LINK, say.SHARE, call(open_share), is_aside=True))


def open_leaderboard(session: Session, leaderboard: Leaderboard) -> Work[None]:
    session.change_group(leaderboard.group, stamp=session.take_stamp(), left=False)
    log = yield from session.save.read_log()
    yield from _open(session, session.records.friends.latest(leaderboard), log)


def dismiss_challenge(session: Session, leaderboard: Leaderboard) -> None:
    session.change_group(leaderboard.group, stamp=session.take_stamp(), left=True)
    session.screen.tell(Message(say.DISMISSED, say.BACK_TO_IT, call(open_leaderboard, leaderboard)))


def _recognise_own_result(session: Session, theirs: Leaderboard) -> None:
    """A link with the player's name and their very game has come from them, in whatever way."""
    friends = session.records.friends
    named, own = theirs.finishes.get(friends.name), friends.latest(theirs).finishes.get(ME)
    if named and own and named.games == own.games:
        session.change_group(theirs.group, my_name=Naming(0, friends.name))


def _one_game(session: Session, query: Query, blank: Leaderboard) -> Friends:
    contest, stamp = blank.contest, session.take_stamp()
    games = tuple(query["against"].strip().lower().split(BETWEEN_GAMES))
    try:
        contest.check(games)
    except BadInputError as error:
        session.screen.warn(Message(say.NO_RIVAL.format(why=error)))
        group = challenge_on(contest, "", stamp)
        return Friends.of(group, blank._replace(group=group.id))
    finish = Finish(games, bool(linked_help(query.get("help", ""))))
    return challenged(contest, clean_name(query.get("by", "")), finish, stamp, blank.daily)


def _whole_leaderboard(session: Session, letters: str, contest: Contest) -> Friends:
    header, entrants, damaged = unpack_leaderboard(contest, letters)
    if letters.rstrip(".").count(".") > MOST_PEOPLE:
        session.screen.warn(Message(say.TOO_MANY_IN_LINK.format(most=MOST_PEOPLE)))
    elif damaged or not entrants:
        session.screen.warn(Message(say.LINK_DAMAGED))
    founder, stamp = entrants[0].name if entrants else "", session.take_stamp()
    group = challenge_on(contest, founder, stamp)
    if header.group and entrants:
        name = header.name._replace(text=header.name.text or founder)
        group = Group(header.group, contest.rules, header.is_challenge, name, stamp=stamp)
    finishes = {each.name: each.finish for each in entrants if each.finish}
    # A friend further east may have played tomorrow's already.
    day = header.daily
    if not day or contest.is_round or (day - session.today).days > DAYS_AHEAD:
        return Friends.of(group, Leaderboard(group.id, contest, None, finishes))
    stars = {(earlier, each.name): n for each in entrants for earlier, n in each.stars.items()}
    board = Leaderboard(group.id, contest, day, finishes)
    news = Friends.of(group if group.is_challenge else group._replace(stars=stars), board)
    if daily_deal(day, contest.rules) == contest.number:
        return news
    # An earlier release had other cards that day. Their stars count, but here it is a plain deal.
    return replace(news, leaderboards=(board._replace(daily=None),))


def _open(session: Session, leaderboard: Leaderboard, log: Log) -> Work[None]:
    """A game or a round that is under way there goes on."""
    contest, own = leaderboard.contest, leaderboard.finishes.get(ME)
    if own and contest.is_round:
        rounds = (each for each in log if isinstance(each, Round) and each.moves == own.games)
        holes = (Step(say.SCORECARD, call(open_scorecard, each.key)) for each in rounds)
        open_standings(session, leaderboard, next(holes, None))
    elif own:
        _show_own(session, leaderboard, own, log)
    elif contest.is_round:
        yield from play_round(session, contest) or ()
    else:
        start = Game(contest.number, contest.rules)
        hand = in_hand(session, lambda hand: hand.game.rewound(0) == start)
        hand = _on_its_day(hand or asked_for(session, contest.number, contest.rules), leaderboard)
        if hand != session.hand:
            switch(session, hand)
        if leaderboard.daily and hand.played_for and not hand.begun:
            say_if_late(session, leaderboard.daily)


def _on_its_day(hand: Hand, leaderboard: Leaderboard) -> Hand:
    day = leaderboard.daily
    return as_daily(hand, day) if day and not hand.played_for else hand


def _show_own(session: Session, leaderboard: Leaderboard, own: Finish, log: Log) -> None:
    game = Game(leaderboard.contest.number, leaderboard.contest.rules).play(own.games[0])
    result = next(results_of(game, log), None)
    hand = Hand(
        game,
        result.id if result else session.new_id(),
        marks=result.marks if result else frozenset({Mark.REPEAT}),
        fewest_logged=leaderboard.contest.score(own.games),
        kind=result.kind if result else None,
        played_for=result.played_for if result else None,
        notes=EndingNotes((GoodNews.NOTHING, 0)),
    )
    if session.hand.game != game:
        switch(session, _on_its_day(hand, leaderboard))
    session.screen.study(None)
