"""One quiet line, with one thing to do, for someone who comes back on another day."""

from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.tour.match import stage_name
from golf.app.tour.next import up_next, way_into


def welcome(session: Session) -> None:
    """It gives way to anything that the player has asked for meanwhile."""
    shown, line = session.screen.shown, _line(session)
    if line and not (shown.message.text or shown.sheet or shown.study):
        session.screen.tell(line._replace(is_aside=True))


def _line(session: Session) -> Message | None:
    """What would be lost comes first."""
    records, today, hand = session.records, session.today, session.hand
    if hand.daily == today and not hand.over:
        return None
    daily_waits = not records.dailies.has(today)
    if daily_waits and (streak := records.dailies.streak(today)):
        return Message(say.WELCOME_STREAK(streak), say.PLAY_IT, Do.TODAY)
    if records.drills.due(today):
        return Message(say.WELCOME_PRACTICE, say.TRY_IT, Do.PRACTISE_DUE)
    stage, played = up_next(records), records.round_of(hand)
    if stage and records.tour.stages and not (played and played.stage and not played.complete):
        text = say.WELCOME_TOUR.format(stage=stage_name(stage.id))
        return Message(text, say.PLAY_IT, way_into(stage, records.tour))
    return Message(say.WELCOME_DAILY, say.PLAY_IT, Do.TODAY) if daily_waits else None
