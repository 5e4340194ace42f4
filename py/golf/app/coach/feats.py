"""Personal bests: what a game did better than any before it in the same rules."""

from golf.analysis.work import Work
from golf.app.model.hand import Feat, Hand
from golf.app.model.kinds import Kind
from golf.app.model.log import Log, identity, results
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.app.model.statistics import statistics

_GAMES_FIRST = 3
"""Until this many games are logged nearly everything is a best, so none is named."""


def feats(log: Log, hand: Hand, played: Round | None) -> Work[tuple[tuple[Feat, float], ...]]:
    ours, rules, kind = hand.result(0), hand.game.rules, hand.kind or Kind.ANY
    ending = identity(ours)
    places = reversed(range(len(log)))
    at = next((at for at in places if identity(log[at]._replace(stamp=0)) == ending), None)
    if at is None:
        return ()
    before = yield from statistics(log[:at], rules, kind)
    after = yield from statistics(log[: at + 1], rules, kind)
    old, new = before.unhelped, after.unhelped
    found: dict[Feat, float] = {}
    if not ours.strokes and all(result.strokes for result in results(log[:at])):
        found[Feat.FIRST_WIN] = 0
    if old.games >= _GAMES_FIRST:
        if new.longest_chain > old.longest_chain:
            found[Feat.CHAIN] = new.longest_chain
        if old.most_spare is not None and new.most_spare and new.most_spare > old.most_spare:
            found[Feat.SPARE] = new.most_spare
    if after.best_streak > max(1, before.best_streak):
        found[Feat.STREAK] = after.best_streak
    low, lower = before.lowest_handicap, after.lowest_handicap
    if low is not None and lower is not None and half_up(10 * lower) < half_up(10 * low):
        found[Feat.HANDICAP] = lower
    if played and played.complete and not played.helped and not played.stage:
        best = old.best_rounds.get((played.holes, played.scoring), played.to_par)
        if played.to_par < best:
            found[Feat.ROUND] = played.to_par
    return tuple(found.items())
