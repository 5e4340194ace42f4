"""A round as a match against the caddie, who gives the player their handicap."""

from golf.app import phrases as say
from golf.app.model.dealing import HOLES
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.app.table.verdict import rival_help


def strokes_given(played: Round) -> int:
    """So far. The handicap is given evenly, hole by hole."""
    return half_up((played.handicap or 0) * len(played.scores) / HOLES)


def caddie_match(played: Round) -> str:
    if not played.scores or played.caddie is None:
        if played.handicap is None:
            return say.MATCH_NO_HANDICAP
        return say.MATCH_GIVES(played.handicap)
    given = strokes_given(played)
    match = standing(played.caddie + given - played.strokes, say.THE_CADDIE, played.complete)
    if played.handicap is None:
        return f"{match} {say.MATCH_NO_HANDICAP}"
    return f"{match} {say.MATCH_COUNTING(given)}" if given else match


def rival_match(played: Round) -> str:
    if not played.rival:
        return ""
    theirs, name = played.rival.strokes, played.rival.name or say.A_FRIEND_WITHIN
    if not played.scores:
        return say.MATCH_TO_BEAT.format(name=played.rival.called, n=sum(theirs))
    match = standing(sum(theirs[: len(played.scores)]) - played.strokes, name, played.complete)
    return f"{match} {rival_help(played.rival)}".strip()


def standing(lead: int, name: str, final: bool) -> str:
    if lead > 0:
        phrase = say.MATCH_WON if final else say.MATCH_AHEAD
    elif lead < 0:
        phrase = say.MATCH_LOST if final else say.MATCH_BEHIND
    else:
        phrase = say.MATCH_LEVEL
    return phrase.format(name=name, n=abs(lead))
