"""A round in words: its name, and how it stands against its opponent and against a friend."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.dealing import HOLES
from golf.app.model.rival import Rival
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.app.model.venue import Scoring, Venue
from golf.app.plural import whole


def opponent_match(played: Round) -> str:
    lead, given, said = played.lead, played.strokes_given, []
    if played.scores and lead is not None:
        said.append(standing(lead, wording.character(played.opponent).within, played.complete))
    if played.handicap is None:
        said += [say.MATCH_NO_HANDICAP] if played.takes_handicap else []
    elif not said:
        said.append(say.MATCH_GIVES(half_up(played.handicap * played.holes / HOLES)))
    elif given:
        said.append(say.MATCH_COUNTING(given))
    return " ".join(said)


def rival_match(played: Round) -> str:
    if not (rival := played.rival):
        return ""
    if not played.scores:
        total = whole(played.total_of(rival.games))
        return say.MATCH_TO_BEAT.format(name=rival.called, n=total)
    return f"{rival_standing(played, rival)} {rival_help(rival)}".strip()


def rival_standing(played: Round, rival: Rival) -> str:
    theirs = played.total_of(rival.games[: len(played.scores)])
    return standing(theirs - played.strokes, rival.name or say.A_FRIEND_WITHIN, played.complete)


def who_won(played: Round) -> str:
    """Of a whole round. A friend's result matters more than the opponent's."""
    if played.rival:
        return rival_standing(played, played.rival)
    name, lead = wording.character(played.opponent).within, played.lead
    return "" if lead is None else standing(lead, name, final=True)


def standing(lead: int, name: str, final: bool) -> str:
    if lead > 0:
        phrase = say.MATCH_WON if final else say.MATCH_AHEAD
    elif lead < 0:
        phrase = say.MATCH_LOST if final else say.MATCH_BEHIND
    else:
        phrase = say.MATCH_LEVEL
    return phrase.format(name=name, n=abs(lead))


def rival_help(rival: Rival) -> str:
    taken = wording.help_taken(rival.marks)
    return taken and say.THEY_PLAYED_WITH_HELP.format(name=rival.called, help=taken)


def course_name(venue: Venue) -> str:
    name = say.COURSE_NUMBER.format(course=venue.number)
    return wording.dotted(name, *unusual_terms(venue.holes, venue.scoring))


def unusual_terms(holes: int, scoring: Scoring) -> list[str]:
    """How a round differs from the usual one, of nine holes with standard scoring."""
    short = [say.HOLES(holes)] if holes != HOLES else []
    return short + ([say.SCORINGS[scoring]] if scoring is Scoring.TRADITIONAL else [])
