"""The title and subtitle over the player's own game: what is being played, and its terms."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.model.records import Records
from golf.app.model.round import Round
from golf.app.plural import whole
from golf.engine.rules import Rules


def heading(records: Records) -> tuple[str, str]:
    hand = records.table
    rules, played = wording.rules_name(hand.game.rules), records.round_of(hand)
    no_undo, rival = say.NO_UNDO if hand.no_undo else None, records.rival_of(hand)
    if played and hand.hole:
        title = say.HOLE_OF.format(hole=hand.hole.number, holes=played.holes)
        return title, wording.dotted(*_hole_terms(played, hand.hole.number), no_undo)
    if rival:
        title = say.AGAINST.format(name=rival.name) if rival.name else say.AGAINST_A_FRIEND
        return title, challenge_terms(target(rival.strokes[0]), hand.game.rules, hand.no_undo)
    if hand.daily:
        return say.DAILY_DEAL, wording.dotted(wording.day_name(hand.daily), rules, no_undo)
    return say.NAME, deal_terms(str(hand.game.deal), hand.game.rules, hand.no_undo, _odds(hand))


def _hole_terms(played: Round, hole: int) -> tuple[str | None, str]:
    par = None if played.stage else say.PAR_IS.format(par=played.pars[hole - 1])
    if rival := played.rival:
        took = whole(played.scoring.of(rival.games[hole - 1]))
        return par, say.RIVAL_TOOK.format(name=rival.called, n=took)
    if played.takes_handicap:
        rules = wording.rules_name(played.rules)
        return par, wording.against_par(played.to_par) if played.scores else rules
    name, lead = wording.character(played.opponent).within, played.lead
    if lead is None or not played.scores:
        return par, say.AGAINST.format(name=name)
    phrase = say.AHEAD_OF if lead > 0 else say.BEHIND if lead else say.LEVEL_WITH
    return par, phrase.format(name=name, n=abs(lead))


def _odds(hand: Hand) -> str | None:
    if hand.best is None:
        return None
    if hand.kind is Kind.GENTLE:
        return say.KINDS[Kind.GENTLE]
    return say.NOT_WINNABLE if hand.best else say.KINDS[Kind.WINNABLE]


def deal_terms(number: str, rules: Rules, no_undo: bool, odds: str | None = None) -> str:
    # A phone has no room for all four.
    deal = None if odds and no_undo else say.DEAL_SHORT.format(deal=number)
    return wording.dotted(wording.rules_name(rules), odds, say.NO_UNDO if no_undo else None, deal)


def challenge_terms(to_beat: str, rules: Rules, no_undo: bool) -> str:
    return wording.dotted(to_beat, wording.rules_name(rules), say.NO_UNDO if no_undo else None)


def target(strokes: int) -> str:
    """A rival's score, as something to beat."""
    return say.TO_BEAT(strokes) if strokes else say.TO_MATCH_A_WIN
