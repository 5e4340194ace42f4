"""A round in words: its name, and how it stands against its opponent."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.dealing import HOLES
from golf.app.model.round import Round
from golf.app.model.venue import Scoring, Venue


def opponent_match(played: Round) -> str:
    if not played.scores or played.lead is None:
        return ""
    return standing(played.lead, wording.character(played.opponent).within, played.complete)


def so_far(played: Round) -> str:
    standing = wording.against_par(played.to_par)
    return wording.capitalised(say.ROUND_SO_FAR(len(played.scores), standing=standing))


def head_start(played: Round) -> str:
    """Nothing against an opponent who never gives one."""
    if not played.takes_handicap:
        return ""
    return say.HEAD_START(played.head_start) if played.head_start else say.NO_HEAD_START


def standing(lead: int, name: str, final: bool) -> str:
    if lead > 0:
        phrase = say.MATCH_WON if final else say.MATCH_AHEAD
    elif lead < 0:
        phrase = say.MATCH_LOST if final else say.MATCH_BEHIND
    else:
        phrase = say.MATCH_LEVEL
    return phrase.format(name=name, n=abs(lead))


def course_name(venue: Venue) -> str:
    name = say.COURSE_NUMBER.format(course=venue.number)
    return wording.dotted(name, *unusual_terms(venue.holes, venue.scoring))


def unusual_terms(holes: int, scoring: Scoring) -> list[str]:
    """How a round differs from the usual one, of nine holes with standard scoring."""
    short = [say.HOLES(holes)] if holes != HOLES else []
    return short + ([say.SCORINGS[scoring]] if scoring is Scoring.TRADITIONAL else [])
