"""The chains that can be played on one waste card: the caddie's, and the outlook after any."""

from golf.analysis.calibration import calibrated
from golf.analysis.chains import Chains, Tableau, cards_left
from golf.analysis.lookahead import Lookahead
from golf.analysis.network import Network, load
from golf.analysis.outlook import Outlook
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import PICKS

OUTLOOK_DRAWS = 2
"""How many draws ahead an outlook looks. Three would take most of the time allowed for grading."""
_ENDING = 3
"""With this many draws left or fewer, it costs little to look at them all."""
_STEPS_PER_STROKE = 1024
"""Strokes are rounded to a binary fraction, so that their sums and differences are exact."""


class Choices:
    """One turn's choices. Its answers share their work, and never depend on their order."""

    def __init__(self, sight: Sight, network: Network) -> None:
        self.sight = sight
        self.chains = Chains(sight, network)
        self._lookahead = Lookahead(self.chains, network, sight.stock)
        self._guesses: dict[Tableau, Outlook] = {}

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
        stop = self.after(picks)[0]
        guess = yield from self.guess(picks)
        outlook = calibrated(guess, self.draws_unseen, PROFILES[self.sight.rules.name].drifts)
        if self._strands_a_card(picks):
            outlook = Outlook(0.0, max(1.0, outlook.strokes))
        strokes = min(outlook.strokes, cards_left(stop))
        return Outlook(outlook.win_chance, round(strokes * _STEPS_PER_STROKE) / _STEPS_PER_STROKE)

    def guess(self, picks: str) -> Work[Outlook]:
        """The same outlook before it is calibrated."""
        stop = self.after(picks)[0]
        if stop not in self._guesses:
            depth = len(self.sight.stock) - self.draws_unseen
            self._guesses[stop] = Outlook(*(yield from self._lookahead.outlook(stop, depth)))
        return self._guesses[stop]

    def _strands_a_card(self, picks: str) -> bool:
        """Whether a card is left with nothing to go on, which the network would only estimate."""
        columns = zip(PICKS, self.sight.columns, strict=True)
        left = {rank for pick, ranks in columns for rank in ranks[: len(ranks) - picks.count(pick)]}
        hosts, ranks_on = left.union(self.sight.stock), self.sight.rules.ranks_on
        return not left <= {rank for host in hosts for rank in ranks_on(host)}

    @property
    def draws_unseen(self) -> int:
        """The draws that lie beyond an outlook's search."""
        draws = len(self.sight.stock)
        return 0 if draws <= _ENDING else draws - OUTLOOK_DRAWS
