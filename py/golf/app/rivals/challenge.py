"""Taking up a friend's challenge, once its deal or course is on the table."""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.dealing import HOLES, hole_deal
from golf.app.model.hand import Debrief, Hand, Hole
from golf.app.model.log import Log, results
from golf.app.model.marks import Mark
from golf.app.model.rival import Rival, read_rival
from golf.app.model.round import Round
from golf.app.rounds.scorecard import Scorecard
from golf.app.table.deals import switch
from golf.app.table.links import Challenge
from golf.engine.errors import BadInputError


def take_up(session: Session, challenge: Challenge, *, of_round: bool) -> Work[None]:
    """A challenge that the player has already played is an answer, and is settled at once."""
    hand = session.hand
    played = session.records.round_of(hand) if of_round else None
    deals = [hole_deal(played.course, n + 1) for n in range(HOLES)] if played else [hand.game.deal]
    try:
        rival = read_rival(challenge.name, challenge.games, deals, hand.game.rules)
    except BadInputError as error:
        session.screen.warn(Message(say.NO_RIVAL.format(why=error)))
        return
    untouched = not hand.begun and not (played and played.scores)
    log = (yield from session.keeper.read_log()) if untouched and Mark.REPEAT in hand.marks else []
    if played:
        _take_up_round(session, played, rival, log)
    elif hand.rival != rival:
        _take_up_deal(session, rival, log)


def _take_up_deal(session: Session, rival: Rival, log: Log) -> None:
    hand = session.hand
    for result in results(log):
        if result.ended and result.moves and result.game.rewound(0) == hand.game:
            hand = replace(
                hand,
                game=result.game,
                id=result.id,
                marks=result.marks,
                logged=result.strokes,
                debrief=Debrief(result.grade, result.caddie),
            )
            _bring_back(session, hand)
            break
    debrief = hand.debrief._replace(rival_grade=None, feats=None)
    session.keep_hand(replace(session.hand, rival=rival, debrief=debrief))


def _take_up_round(session: Session, played: Round, rival: Rival, log: Log) -> None:
    if played.rival == rival:
        return
    finished = (
        entry
        for entry in log
        if isinstance(entry, Round) and (entry.course, entry.rules) == (played.course, played.rules)
        if entry.scores and entry.scores[-1].moves
    )
    match = next(finished, played)._replace(rival=rival)
    session.keep(session.records.with_round(match, instead_of=played))
    if match.id != played.id:
        last = Hand(match.game(HOLES), match.id, logged=match.scores[-1].strokes)
        _bring_back(session, replace(last, hole=Hole(match.id, HOLES)))
    if match.complete:
        session.keep_hand(replace(session.hand, debrief=session.hand.debrief._replace(feats=None)))
        session.screen.open(Scorecard())


def _bring_back(session: Session, finished: Hand) -> None:
    """Put it in place of the fresh deal that the link opened, keeping the "Back to it" message."""
    message = session.screen.shown.message
    switch(session, finished)
    session.screen.tell(message)
