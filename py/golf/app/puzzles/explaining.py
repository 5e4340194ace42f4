"""The sentence that follows a puzzle's verdict, and the cards that it speaks of."""

from golf.analysis.plays import chains
from golf.analysis.puzzle_proof import Proof
from golf.analysis.refutation import Refutation, refute
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.reasons import Reason
from golf.app.kernel import wording
from golf.engine.cards import ACE
from golf.engine.position import Position


def why_wrong(proof: Proof, stop: Position) -> Work[Reason]:
    """Say what beats a turn that ends here. If a card still fits, the turn was ended by a draw."""
    found = yield from refute(proof, stop)
    stock, draws, card = sorted(stop.stock), _draws(found), found.stranded
    drawn = [stock.pop([each.rank for each in stock].index(rank)) for rank in found.draws]
    if found.is_guess:
        return Reason(say.REFUTED_BY_GUESS.format(draws=draws), tuple(drawn))
    if card is None:
        lost = say.DRAWING_LOSES if stop.picks else say.LOST_SOME
        return Reason(say.REFUTED_SOME.format(draws=draws) if drawn else lost, tuple(drawn))
    if drawn:
        phrase = say.REFUTED
    elif any(stop.play(move).waste[-1] == card for move in stop.picks):
        phrase = say.DRAWING_PASSES_UP
    else:
        phrase = say.DRAWING_STRANDS if stop.picks else say.LOST_ANYWAY
    return Reason(phrase.format(draws=draws, card=wording.the_card(card)), (*drawn, card))


def trap_avoided(proof: Proof, start: Position) -> Work[Reason]:
    """Name the first turn's tempting play, and the card that it strands. Every puzzle has both."""
    trap = proof.trap(start)
    found = yield from refute(proof, start.after(trap))
    assert found.stranded
    name = wording.chain_name(start, trap)
    right = (picks for picks, _ in chains(start) if proof.is_sure(start.after(picks)))
    namesake = next((picks for picks in right if wording.chain_name(start, picks) == name), "")
    play, card = wording.play_name(start, trap, beside=namesake), wording.the_card(found.stranded)
    phrase = say.TRAP_AVOIDED_IF if found.draws else say.TRAP_AVOIDED
    return Reason(phrase.format(play=play, card=card, draws=_draws(found)))


def _draws(found: Refutation) -> str:
    return wording.listed(say.INDICES[rank - ACE] for rank in found.draws)
