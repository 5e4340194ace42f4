"""One quiet line, with one thing to do, for someone who comes back."""

from golf.app import phrases as say
from golf.app.daily.offers import urgent_offer, usual_offer
from golf.app.daily.play import is_daily
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.menu.openers import practise_due
from golf.app.tour.mode import offer_tour


def welcome(session: Session, *, is_new_day: bool = True, may_offer_tour: bool = False) -> None:
    """Show an offer, unless a message, a dialog or a study has appeared meanwhile."""
    shown = session.screen.shown
    if shown.message.text or shown.sheet or shown.study:
        return
    offer = offer_tour(session) if may_offer_tour else None
    if is_new_day and not offer:
        offer = _offer_of_the_day(session)
    if offer:
        session.screen.tell(offer._replace(is_aside=True))


def _offer_of_the_day(session: Session) -> Message | None:
    records, today = session.records, session.today
    if is_daily(session.hand, today) and not session.hand.over:
        return None
    if urgent := urgent_offer(records, today):
        return urgent
    if due := records.drills.due(today):
        words = say.WELCOME_PRACTICE if due[0].puzzle else say.WELCOME_TURN
        return Message(words, say.TRY_IT, call(practise_due))
    return usual_offer(records, today)
