"""A challenge from JSON. A start reads them all, so one is replayed only when it opens."""

from golf.app import phrases as say
from golf.app.model.challenge import Attempt, Challenge, is_fingerprint
from golf.app.model.dealing import HOLES, LAST_COURSE, ROUND_LENGTHS
from golf.app.model.marks import Marks, read_marks
from golf.app.model.records import LAST_STAMP
from golf.app.model.rival import BETWEEN_GAMES, Rival, clean_name
from golf.app.model.typed import parse_rule_set
from golf.app.model.venue import Scoring, Venue
from golf.app.storage.fields import day, field, number, parsed
from golf.app.storage.lines import read_id
from golf.app.storage.writing import Json
from golf.engine.deals import LAST_DEAL
from golf.engine.errors import BadInputError
from golf.engine.position import DRAW, PICKS


def read_challenge(data: Json) -> Challenge:
    rules = parse_rule_set(field(data, "rules", str))
    if "course" in data:
        holes = field(data, "holes", int) if "holes" in data else HOLES
        scoring = parsed(data, "scoring", Scoring) if "scoring" in data else Scoring.STANDARD
        if holes not in ROUND_LENGTHS:
            raise BadInputError(say.FAULT_RANGE.format(field="holes"))
        venue = Venue(rules, number(data, "course", 1, LAST_COURSE), holes, scoring)
    else:
        venue = Venue(rules, number(data, "deal", 1, LAST_DEAL))
    if "rival" not in data and "own" not in data:
        raise BadInputError(say.FAULT_SHAPE.format(field="rival"))
    return Challenge(
        venue,
        number(data, "stamp", 0, LAST_STAMP) if "stamp" in data else 0,
        _rival(field(data, "rival", dict), venue) if "rival" in data else None,
        _own(field(data, "own", dict), venue) if "own" in data else None,
        day(data, "daily") if "daily" in data else None,
        "dismissed" in data and field(data, "dismissed", bool),
        data["re"] if "re" in data and is_fingerprint(field(data, "re", str)) else "",
    )


def marks_of(side: Json) -> Marks:
    return parsed(side, "marks", read_marks) if "marks" in side else frozenset()


def _rival(side: Json, venue: Venue) -> Rival:
    return Rival(clean_name(field(side, "name", str)), _games(side, venue), marks_of(side))


def _own(side: Json, venue: Venue) -> Attempt:
    return Attempt(parsed(side, "id", read_id), _games(side, venue), marks_of(side))


def _games(side: Json, venue: Venue) -> tuple[str, ...]:
    games = tuple(field(side, "moves", str).split(BETWEEN_GAMES))
    if len(games) != (venue.holes or 1) or "".join(games).strip(PICKS + DRAW):
        raise BadInputError(say.FAULT_UNREADABLE.format(field="moves"))
    return games
