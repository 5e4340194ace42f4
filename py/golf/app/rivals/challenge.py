"""Opening a friend's challenge: to play it, or to see the head-to-head once both have."""

from dataclasses import replace
from datetime import date

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.play import play_daily
from golf.app.daily.way import parse_day
from golf.app.history.scorecard import Scorecard
from golf.app.kernel.commands import Do
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.challenge import Attempt, Challenge, fingerprint, is_fingerprint
from golf.app.model.dealing import daily_deal
from golf.app.model.hand import Debrief, Hand, Hole
from golf.app.model.log import Log, results
from golf.app.model.rival import BETWEEN_GAMES, Rival, read_rival
from golf.app.model.round import Round, Score
from golf.app.model.typed import parse_deal
from golf.app.model.venue import Venue, pars
from golf.app.rounds.links import linked_course
from golf.app.rounds.play import play_course
from golf.app.table.deals import play_deal, switch
from golf.app.table.links import Query, linked_help
from golf.engine.errors import BadInputError, GolfError
from golf.engine.game import Game
from golf.engine.rules import Rules


def follow_challenge(session: Session, query: Query, rules: Rules) -> Work[None]:
    """If its games can't be played, the player gets the cards and is told why."""
    # A friend further east may have played tomorrow's deal already.
    daily = parse_day(query["daily"], session.today, days_ahead=1) if "daily" in query else None
    if daily:
        venue = Venue(rules, (yield from daily_deal(daily, rules)))
    elif "course" in query:
        venue = linked_course(query, rules)
    elif "deal" in query:
        venue = Venue(rules, parse_deal(query["deal"]))
    else:
        raise BadInputError(say.LINK_MOVES_ALONE)
    games, marks = query["against"].strip().lower(), linked_help(query.get("help", ""))
    try:
        rival = read_rival(query.get("by", ""), games, venue.deals, rules, marks)
    except BadInputError as error:
        session.screen.warn(Message(say.NO_RIVAL.format(why=error)))
        yield from _play(session, venue, daily) or ()
        return
    reply_to = code if is_fingerprint(code := query.get("re", "").lower()) else ""
    yield from _open(session, Challenge(venue, 0, rival, daily=daily, reply_to=reply_to))


def open_challenge(session: Session, key: str) -> Work[None]:
    challenge = _find(session, key)
    venue = challenge.venue
    # A save's challenges are not played through until now.
    for side in (challenge.rival, challenge.own):
        if side:
            read_rival("", BETWEEN_GAMES.join(side.games), venue.deals, venue.rules)
    return _open(session, challenge._replace(dismissed=False))


def dismiss_challenge(session: Session, key: str) -> None:
    session.keep_challenge(_find(session, key)._replace(dismissed=True))
    session.screen.tell(Message(say.CHALLENGE_DISMISSED, say.BACK_TO_IT, Do.OPEN_CHALLENGE(key)))


def _find(session: Session, key: str) -> Challenge:
    found = next((each for each in session.records.challenges if each.key == key), None)
    if found is None:
        raise GolfError(say.NO_LONGER_IN_HAND)
    return found


def _open(session: Session, challenge: Challenge) -> Work[None]:
    has_played = session.keeper.has_played(challenge.venue.deals[0])
    log = (yield from session.keeper.read_log()) if has_played else []
    own = challenge.own or _own_side(session, challenge, log)
    if own is None:
        yield from _begin(session, challenge)
    elif challenge.venue.is_course:
        yield from _show_rounds(session, challenge, own, log)
    else:
        _show_games(session, challenge, own, log)
    if _is_own_link(session, challenge):
        session.screen.tell(Message(say.YOUR_OWN_LINK))
        return
    if own and not challenge.own and challenge.reply_to not in ("", fingerprint(own.games)):
        session.screen.tell(Message(say.ANSWERS_ANOTHER))
    session.keep_challenge(challenge._replace(own=own))


def _is_own_link(session: Session, challenge: Challenge) -> bool:
    """Whether the rival is the player, trying the link that they have sent."""
    name, records = session.records.settings.name, session.records
    sent = (each.own for each in records.challenges if each.is_against(challenge.venue, None))
    return any(
        own and challenge.is_against(challenge.venue, Rival(name, own.games)) for own in sent
    )


def _own_side(session: Session, challenge: Challenge, log: Log) -> Attempt | None:
    """The player's finished game that goes against the rival's, if there is one.

    A reply names it. Otherwise it is the one that met this rival before, or else the one that was
    sent last, or else the first that was finished.
    """
    venue, records = challenge.venue, session.records
    here = [each for each in records.challenges if each.venue == venue]
    met = [each.own for each in here if each.is_against(venue, challenge.rival)]
    sent = [each.own for each in here if each.rival is None]
    played = [*log, *records.rounds, records.table]
    finished = [each.attempt for each in played if each.venue == venue]
    attempts = [each for each in met + sent + finished if each]
    named = (each for each in attempts if fingerprint(each.games) == challenge.reply_to)
    return next(named, attempts[0] if attempts else None)


def _begin(session: Session, challenge: Challenge) -> Work[None]:
    """Put it on the table. A game or a round that is under way there goes on, against the rival."""
    venue, rival = challenge.venue, challenge.rival
    if (waiting := session.records.challenge_in_play) and waiting.key == challenge.key:
        return
    yield from _play(session, venue, challenge.daily) or ()
    if venue.is_course and (played := session.records.round_of(session.hand)):
        session.keep(session.records.with_round(played._replace(rival=rival), instead_of=played))
    else:
        session.keep_hand(replace(session.hand, rival=rival))


def _play(session: Session, venue: Venue, daily: date | None) -> Job:
    if venue.is_course:
        return play_course(session, venue)
    if daily:
        return play_daily(session, daily, venue.rules)
    play_deal(session, venue.number, venue.rules)
    return None


def _show_games(session: Session, challenge: Challenge, own: Attempt, log: Log) -> None:
    game = Game(challenge.venue.number, challenge.venue.rules).play(own.games[0])
    result = next((each for each in results(log) if each.game == game), None)
    hand = Hand(
        game,
        own.id,
        no_undo=session.records.settings.no_undo,
        marks=own.marks,
        fewest_logged=game.position.cards_left,
        kind=result.kind if result else None,
        daily=challenge.daily,
        rival=challenge.rival,
        debrief=Debrief(result.grade, result.caddie) if result else Debrief(),
    )
    if (session.hand.game, session.hand.rival) != (game, challenge.rival):
        switch(session, hand)
    session.screen.study(None)


def _show_rounds(session: Session, challenge: Challenge, own: Attempt, log: Log) -> Work[None]:
    venue = challenge.venue
    rounds = (each for each in log if isinstance(each, Round) and each.venue == venue)
    logged = next((each for each in rounds if each.attempt == own), None)
    if logged is None:
        scores = tuple(Score(venue.scoring.of(moves), moves=moves) for moves in own.games)
        its_pars = yield from pars(venue.deals, venue.rules, venue.scoring)
        match = Round(own.id, 0, venue.rules, venue.number, its_pars, scores)
        match = match._replace(marks=own.marks, rival=challenge.rival, scoring=venue.scoring)
    else:
        match = logged._replace(rival=challenge.rival)
        if logged.rival is None:
            session.keep(replace(session.records, unfiled=(*session.records.unfiled, match)))
    session.keep(session.records.with_round(match))
    last = match.game(match.holes)
    hole = Hole(match.id, match.holes)
    switch(session, Hand(last, match.id, fewest_logged=last.position.cards_left, hole=hole))
    session.screen.open(Scorecard())
