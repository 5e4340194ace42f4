"""The chains that can be played on one waste card: the caddie's, and the outlook after any."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from golf.analysis.calibration import Guess, continued
from golf.analysis.chains import Chains, Tableau, cards_left
from golf.analysis.lookahead import EXACT_DRAWS, TREND, Lookahead
from golf.analysis.network import Network, load
from golf.analysis.outlook import Outlook
from golf.analysis.profiles import PROFILES
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import PICKS

OUTLOOK_DRAWS = 2
"""How many draws ahead an outlook looks. Three would take as long as choosing the play does."""
_STEPS_PER_STROKE = 1024
"""Strokes are rounded to a binary fraction, so that their sums and differences are exact."""


class Search(NamedTuple):
    """All that looking ahead has met in one turn. It can take megabytes."""

    chains: Chains
    lookahead: Lookahead

    @classmethod
    def of(cls, sight: Sight, network: Network) -> "Search":
        chains = Chains(sight, network)
        return cls(chains, Lookahead(chains, network, sight.stock))


class Choices:
    """One turn's choices. Its answers share their work, and never depend on their order."""

    def __init__(self, sight: Sight, network: Network) -> None:
        self.sight, self.network = sight, network
        self._search: Search | None = None
        self._best: dict[str, str] = {}
        self._outlooks: dict[str, Outlook] = {}

    @classmethod
    def of(cls, sight: Sight) -> Work["Choices"]:
        network = yield from load(sight.rules)
        yield
        return cls(sight, network)

    def search(self) -> Search:
        """It is wanted only for a question that hasn't been answered before."""
        self._search = self._search or Search.of(self.sight, self.network)
        return self._search

    @property
    def chains(self) -> Chains:
        return self.search().chains

    def after(self, picks: str) -> tuple[Tableau, int]:
        """The tableau and the waste card's rank after these picks, which must be legal."""
        chains = self.chains
        tableau, waste = chains.start, self.sight.waste
        for pick in picks:
            tableau, waste = next(
                (after, rank)
                for column, rank, after in chains.picks(tableau, waste)
                if PICKS[column] == pick
            )
        return tableau, waste

    def best(self, begun: str = "") -> Work[str]:
        """The caddie's picks, of those that start with `begun`. No picks means draw at once."""
        if begun not in self._best:
            # Choosing afresh after each pick gives just the chain that asking move by move would.
            pick = yield from self._next_pick(begun)
            self._best[begun] = (yield from self.best(begun + pick)) if pick else begun
        return self._best[begun]

    def _next_pick(self, begun: str) -> Work[str]:
        (chains, lookahead), (tableau, waste) = self.search(), self.after(begun)
        goal = yield from lookahead.best(chains.stops(tableau, waste))
        picks = sorted(chains.picks(tableau, waste))
        toward = (PICKS[at] for at, rank, after in picks if goal in chains.stops(after, rank))
        return next(toward, "")

    def outlook(self, picks: str) -> Work[Outlook]:
        """The outlook when the turn ends after these picks, before its draw."""
        if picks not in self._outlooks:
            outlook = (yield from self.guess(picks)).outlook(PROFILES[self.sight.rules.name].drifts)
            strokes = round(outlook.strokes * _STEPS_PER_STROKE) / _STEPS_PER_STROKE
            self._outlooks[picks] = Outlook(outlook.win_chance, strokes)
        return self._outlooks[picks]

    def guess(self, picks: str) -> Work[Guess]:
        """The same outlook before it is calibrated."""
        lookahead, stop = self.search().lookahead, self.after(picks)[0]
        draws = len(self.sight.stock)
        seen = draws if draws <= EXACT_DRAWS else OUTLOOK_DRAWS
        far = Outlook(*(yield from lookahead.outlook(stop, seen)))
        if seen < draws:
            far = continued(Outlook(*(yield from lookahead.outlook(stop, seen - 1))), far, TREND)
        stranded = self._strands_a_card(picks)
        return Guess(far.win_chance, far.strokes, draws - seen, cards_left(stop), stranded)

    def _strands_a_card(self, picks: str) -> bool:
        """Whether a card is left with nothing to go on, which the network would only estimate."""
        columns = zip(PICKS, self.sight.columns, strict=True)
        left = {rank for pick, ranks in columns for rank in ranks[: len(ranks) - picks.count(pick)]}
        hosts, ranks_on = left.union(self.sight.stock), self.sight.rules.ranks_on
        return not left <= {rank for host in hosts for rank in ranks_on(host)}


Recall: TypeAlias = Callable[[Sight], Work[Choices]]
"""Gives a turn's choices: new ones, as `Choices.of` does, or some that were kept."""
