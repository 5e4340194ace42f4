"""What a player types, or a link names. The engine reads it, but its errors are in English."""

from golf.app import phrases as say
from golf.app.model.dealing import LAST_ROUND
from golf.app.model.tour import COURSES
from golf.app.plural import whole
from golf.app.quoting import quoted
from golf.engine.deals import LAST_DEAL, parse_number
from golf.engine.errors import BadInputError
from golf.engine.rules import Rules, parse_rules


def parse_deal(text: str) -> int:
    return _number(text, LAST_DEAL, say.NOT_A_DEAL if text.strip() else say.TYPE_A_DEAL)


def parse_round(text: str) -> int:
    return _number(text, LAST_ROUND, say.NOT_A_ROUND if text.strip() else say.TYPE_A_ROUND)


def parse_tour_course(text: str) -> int:
    return _number(text, len(COURSES), say.NOT_A_COURSE)


def parse_puzzle(text: str, last: int) -> int:
    return _number(text, last, say.NOT_A_PUZZLE)


def _number(text: str, last: int, fault: str) -> int:
    try:
        return parse_number(text, last)
    except BadInputError:
        raise BadInputError(fault.format(text=quoted(text), last=whole(last))) from None


def parse_rule_set(text: str) -> Rules:
    try:
        return parse_rules(text)
    except BadInputError:
        raise BadInputError(say.NOT_A_RULE_SET.format(text=quoted(text))) from None
