"""Help costs stars in a group's week. A player is told so once, before it does."""

from golf.app import phrases as say
from golf.app.kernel.session import Session
from golf.app.model.marks import HELP
from golf.engine.errors import GolfError


def warn_before_help(session: Session) -> None:
    """Refuse the first help that would cost anything. Asking again gets it."""
    records, hand = session.records, session.hand
    is_todays = hand.played_for and hand.played_for.streak_day == session.today
    is_at_stake = is_todays and hand.fewest_logged is None and HELP.isdisjoint(hand.marks)
    if records.settings.help_explained or not is_at_stake:
        return
    if any(group.rules == hand.game.rules for group in records.friends.daily_groups()):
        session.keep_setting("help_explained", True)
        raise GolfError(say.HELP_COSTS_STARS)
