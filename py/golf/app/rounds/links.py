"""The link to a course."""

from golf.app import phrases as say
from golf.app.model.dealing import HOLES, ROUND_LENGTHS
from golf.app.model.typed import parse_course
from golf.app.model.venue import Scoring, Venue
from golf.app.quoting import quoted
from golf.app.table.links import Query
from golf.engine.errors import BadInputError
from golf.engine.rules import Rules


def course_link(venue: Venue) -> str:
    holes = f"&holes={venue.holes}" if venue.holes != HOLES else ""
    scoring = f"&scoring={venue.scoring}" if venue.scoring is not Scoring.STANDARD else ""
    return f"?course={venue.number}&rules={venue.rules.name}{holes}{scoring}"


def linked_course(query: Query, rules: Rules) -> Venue:
    holes = _holes(query.get("holes", str(HOLES)))
    scoring = _scoring(query.get("scoring", Scoring.STANDARD))
    return Venue(rules, parse_course(query["course"]), holes, scoring)


def _holes(text: str) -> int:
    if text.strip() not in map(str, ROUND_LENGTHS):
        raise BadInputError(say.NOT_A_LENGTH.format(text=quoted(text)))
    return int(text)


def _scoring(text: str) -> Scoring:
    try:
        return Scoring(text.strip().lower())
    except ValueError:
        raise BadInputError(say.NOT_A_SCORING.format(text=quoted(text))) from None
