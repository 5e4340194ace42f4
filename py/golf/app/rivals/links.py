"""The links that are sent to a friend."""

from datetime import date
from urllib.parse import quote

from golf.app.daily.way import daily_link
from golf.app.model.challenge import Challenge
from golf.app.model.venue import Venue
from golf.app.rounds.links import course_link
from golf.app.table.links import deal_link
from golf.engine.game import Game


def venue_link(venue: Venue, daily: date | None) -> str:
    if daily:
        return daily_link(daily, venue.rules)
    return course_link(venue) if venue.is_course else deal_link(Game(venue.number, venue.rules))


def challenge_link(challenge: Challenge) -> str:
    """The games come last, so that a sentence's punctuation can't join the name."""
    assert challenge.rival
    name, _, marks = challenge.rival
    parts = {
        "by": quote(name, safe=""),
        "help": "".join(sorted(marks)),
        "re": challenge.reply_to,
        "against": challenge.rival.written,
    }
    query = "".join(f"&{key}={value}" for key, value in parts.items() if value)
    return venue_link(challenge.venue, challenge.daily) + query
