"""The chains that can be played on one waste card: the caddie's, and the outlook after any."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from golf.analysis.calibration import Guess, continued
from golf.analysis.chains import Chains, Tableau, cards_left
from golf.analysis.endings import exact, is_ending
from golf.analysis.lookahead import TREND, Lookahead
from golf.analysis.network import Network, load
from golf.analysis.outlook import Outlook
from golf.analysis.plays import chains_in
from golf.analysis.profiles import PROFILES
from golf.analysis.proofs import is_hopeless, is_sure
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import PICKS

OUTLOOK_DRAWS = 2
"""How many draws ahead an outlook looks. Three would take as long as choosing the play does."""
_PROOF_CARDS, _PROOF_EFFORT = 26, 500
"""With so few cards on the table and in the stock, a proof may meet this many tables."""
_MAY_BE_SURE, _UNPROVED = 0.5, 1e-4
"""The estimate from which a sure win is looked for, and how near to a certainty one may come."""
_STEPS_PER_STROKE = 2**20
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
        here = self.sight.after(begun)
        if is_ending(here):
            return (yield from _exact_picks(here))[:1]
        (chains, lookahead), (tableau, waste) = self.search(), self.after(begun)
        goal = yield from lookahead.best(chains.stops(tableau, waste))
        picks = sorted(chains.picks(tableau, waste))
        toward = (PICKS[at] for at, rank, after in picks if goal in chains.stops(after, rank))
        return next(toward, "")

    def outlook(self, picks: str) -> Work[Outlook]:
        """The outlook when the turn ends after these picks, before its draw."""
        if picks not in self._outlooks:
            found = yield from self._outlook(picks)
            strokes = round(found.strokes * _STEPS_PER_STROKE) / _STEPS_PER_STROKE
            self._outlooks[picks] = replace(found, strokes=strokes)
        return self._outlooks[picks]

    def _outlook(self, picks: str) -> Work[Outlook]:
        stop = self.sight.after(picks)
        if is_ending(stop):
            value = yield from exact(stop)
            return Outlook(value.win_chance, value.strokes, is_exact=True)
        guess = (yield from self.guess(picks)).outlook(PROFILES[stop.rules.name].drifts)
        in_play = sum(map(len, stop.columns)) + sum(stop.in_stock)
        effort = _PROOF_EFFORT if in_play <= _PROOF_CARDS else 1
        if guess.win_chance > _MAY_BE_SURE and (yield from is_sure(stop, effort)):
            return Outlook(1.0, 0.0, is_exact=True)
        if (yield from is_hopeless(stop, effort)):
            return Outlook(0.0, max(1.0, guess.strokes))
        chance = min(max(guess.win_chance, _UNPROVED), 1 - _UNPROVED)
        return Outlook(chance, max(guess.strokes, 1 - chance))

    def guess(self, picks: str) -> Work[Guess]:
        """The look-ahead's outlook, before it is calibrated."""
        lookahead, stop = self.search().lookahead, self.after(picks)[0]
        near = Outlook(*(yield from lookahead.outlook(stop, OUTLOOK_DRAWS - 1)))
        far = continued(near, Outlook(*(yield from lookahead.outlook(stop, OUTLOOK_DRAWS))), TREND)
        unseen = len(self.sight.stock) - OUTLOOK_DRAWS
        return Guess(far.win_chance, far.strokes, unseen, cards_left(stop))


def _exact_picks(sight: Sight) -> Work[str]:
    """Of equal plays it takes the longest, and then the leftmost."""
    values = {}
    for picks, _ in chains_in(sight):
        values[picks] = (yield from exact(sight.after(picks)))[:2], len(picks)
    return max(values, key=values.__getitem__)


Recall: TypeAlias = Callable[[Sight], Work[Choices]]
"""Gives a turn's choices: new ones, as `Choices.of` does, or some that were kept."""
