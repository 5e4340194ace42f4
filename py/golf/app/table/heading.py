"""The title and subtitle over the player's own game: what is being played, and its terms."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.records import Records
from golf.engine.rules import Rules


def heading(records: Records) -> tuple[str, str]:
    hand = records.table
    rules, played = wording.rules_name(hand.game.rules), records.round_of(hand)
    no_undo, rival = say.NO_UNDO if hand.no_undo else None, records.rival_of(hand)
    if played and hand.hole:
        par = say.PAR_IS.format(par=played.pars[hand.hole.number - 1])
        standing = wording.against_par(played.to_par) if played.scores else rules
        versus = rival and say.RIVAL_TOOK.format(name=rival.called, n=rival.strokes[0])
        title = say.HOLE_OF_NINE.format(hole=hand.hole.number)
        return title, wording.dotted(par, versus or standing, no_undo)
    if rival:
        title = say.AGAINST.format(name=rival.name) if rival.name else say.AGAINST_A_FRIEND
        return title, challenge_terms(target(rival.strokes[0]), hand.game.rules, hand.no_undo)
    if hand.daily:
        return say.DAILY_DEAL, wording.dotted(wording.day_name(hand.daily), rules, no_undo)
    return say.NAME, deal_terms(str(hand.game.deal), hand.game.rules, hand.no_undo, hand.best)


def deal_terms(number: str, rules: Rules, no_undo: bool, best: int | None = None) -> str:
    odds = None if best is None else say.NOT_WINNABLE if best else say.WINNABLE
    # A phone has no room for all four.
    deal = None if odds and no_undo else say.DEAL_SHORT.format(deal=number)
    return wording.dotted(wording.rules_name(rules), odds, say.NO_UNDO if no_undo else None, deal)


def challenge_terms(to_beat: str, rules: Rules, no_undo: bool) -> str:
    return wording.dotted(to_beat, wording.rules_name(rules), say.NO_UNDO if no_undo else None)


def target(strokes: int) -> str:
    """A rival's score, as something to beat."""
    return say.TO_BEAT(strokes) if strokes else say.TO_MATCH_A_WIN
