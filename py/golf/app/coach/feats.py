"""The best news that an ending has."""

from golf.analysis.work import Work
from golf.app.model.hand import Feat, Hand
from golf.app.model.log import Log, games
from golf.app.model.round import Round
from golf.app.model.statistics import best_rounds, tally

_GAMES_FIRST = 3
"""Until this many games are logged nearly everything is a best, so none is named."""


def feat(log: Log, hand: Hand, played: Round | None) -> Work[tuple[Feat, int]]:
    ours, all_games = hand.result(0), games(log)
    if not all_games or (all_games[-1].id, all_games[-1].score) != (ours.id, ours.score):
        # Statistics counts a better ending of this game, or has counted other games since.
        return Feat.NOTHING, 0
    before = yield from tally(all_games[:-1])
    is_seasoned = before.games >= _GAMES_FIRST
    if ours.won and not before.wins:
        return Feat.FIRST_WIN, 0
    if played and played.complete and played.course:
        best = best_rounds([each for each in log if each.id != played.id])
        if played.to_par < best.get((played.holes, played.scoring), played.to_par):
            return Feat.ROUND, played.to_par
    if is_seasoned and ours.chain > before.longest_chain:
        return Feat.CHAIN, ours.chain
    if is_seasoned and (ours.spare or 0) > before.most_spare > 0:
        return Feat.SPARE, ours.spare or 0
    return (Feat.STREAK, before.streak + 1) if ours.won and before.streak else (Feat.NOTHING, 0)
