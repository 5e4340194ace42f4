"""The chains that can be played on one waste card: the caddie's, and the outlook after any."""

from golf.analysis.chains import Chains, Tableau
from golf.analysis.lookahead import Lookahead
from golf.analysis.network import Network, load
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import PICKS

OUTLOOK_DRAWS = 2
"""How many draws ahead every outlook looks, so that any two can be compared."""
_STEPS_PER_STROKE = 1024
"""Strokes are rounded to a binary fraction, so that their sums and differences are exact."""


class Choices:
    """One turn's choices. Its answers share their work, and never depend on their order."""

    def __init__(self, sight: Sight, network: Network) -> None:
        self.sight = sight
        self.chains = Chains(sight, network)
        self._lookahead = Lookahead(self.chains, network, sight.stock)

    @classmethod
    def of(cls, sight: Sight) -> Work["Choices"]:
        network = yield from load(sight.rules)
        choices = cls(sight, network)
        yield
        return choices

    def after(self, picks: str) -> tuple[Tableau, int]:
        """The tableau and the waste card's rank after these picks, which must be legal."""
        tableau, waste = self.chains.start, self.sight.waste
        for pick in picks:
            tableau, waste = next(
                (after, rank)
                for column, rank, after in self.chains.picks(tableau, waste)
                if PICKS[column] == pick
            )
        return tableau, waste

    def best(self, begun: str = "") -> Work[str]:
        """The caddie's picks, of those that start with `begun`. No picks means draw at once."""
        chains, moves = self.chains, begun
        tableau, waste = self.after(begun)
        # Choosing afresh after each pick makes the chain just what asking move by move would give.
        while picks := sorted(chains.picks(tableau, waste)):
            goal = yield from self._lookahead.best(chains.stops(tableau, waste))
            if goal == tableau:
                break
            column, waste, tableau = next(
                (column, rank, after)
                for column, rank, after in picks
                if goal in chains.stops(after, rank)
            )
            moves += PICKS[column]
        return moves

    def outlook(self, picks: str) -> Work[Outlook]:
        """The outlook when the turn ends after these picks, before its draw."""
        win, strokes = yield from self._lookahead.outlook(self.after(picks)[0], OUTLOOK_DRAWS)
        return Outlook(win, round(strokes * _STEPS_PER_STROKE) / _STEPS_PER_STROKE)
