"""A round as a match: against its opponent, and against a friend."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.dealing import HOLES
from golf.app.model.rival import Rival
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.app.plural import whole
from golf.app.table.verdict import rival_help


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
        total = whole(sum(played.venue.scores(rival.games)))
        return say.MATCH_TO_BEAT.format(name=rival.called, n=total)
    return f"{rival_standing(played, rival)} {rival_help(rival)}".strip()


def rival_standing(played: Round, rival: Rival) -> str:
    theirs = sum(played.venue.scores(rival.games[: len(played.scores)]))
    return standing(theirs - played.strokes, rival.name or say.A_FRIEND_WITHIN, played.complete)


def standing(lead: int, name: str, final: bool) -> str:
    if lead > 0:
        phrase = say.MATCH_WON if final else say.MATCH_AHEAD
    elif lead < 0:
        phrase = say.MATCH_LOST if final else say.MATCH_BEHIND
    else:
        phrase = say.MATCH_LEVEL
    return phrase.format(name=name, n=abs(lead))
