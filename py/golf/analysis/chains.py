"""Where the chains of a position lead, with the network's sum for each tableau on the way."""

from typing import TypeAlias

from golf.analysis.network import Network
from golf.analysis.sight import Sight
from golf.engine.cards import ACE, KING

Tableau: TypeAlias = int
"""Three bits for each column's height, three for each rank's count, and then the cards left."""

CLEARED: Tableau = 0
_COUNTS = 3 * 6
"""A rank's count is this far up, plus three bits a rank."""
_LEFT = _COUNTS + 3 * (KING + 1)


def cards_left(tableau: Tableau) -> int:
    return tableau >> _LEFT


class Chains:
    def __init__(self, sight: Sight, network: Network) -> None:
        self._ranks_on = {rank: sight.rules.ranks_on(rank) for rank in range(ACE, KING + 1)}
        # What one card adds to the network's sum, by its rank's count.
        self._tallies = {
            rank: [network.on_tableau(rank, n + 1) - network.on_tableau(rank, n) for n in range(4)]
            for rank in range(ACE, KING + 1)
        }
        self._cards: dict[int, list[tuple[int, int, Tableau, int]]] = {
            rank: [] for rank in range(ACE, KING + 1)
        }
        """By rank: a card's column, its height, and what it adds to a tableau and to its sum."""
        self.start = total = 0
        for column, ranks in enumerate(sight.columns):
            below = 0
            for height, rank in enumerate(ranks, 1):
                card = (1 << (3 * column)) | (1 << (_COUNTS + 3 * rank)) | (1 << _LEFT)
                with_it = network.column(ranks[:height])
                total += with_it - below + self._tallies[rank][len(self._cards[rank])]
                self._cards[rank].append((column, height, card, with_it - below))
                self.start += card
                below = with_it
        self.sums = {self.start: total}
        self._stops: list[dict[Tableau, tuple[Tableau, ...]]] = [{} for _ in range(KING + 1)]

    def picks(self, tableau: Tableau, waste: int) -> list[tuple[int, int, Tableau]]:
        """Each legal pick's column and rank, and the tableau that it leaves."""
        picks = []
        for rank in self._ranks_on[waste]:
            for column, height, card, part in self._cards[rank]:
                if (tableau >> (3 * column)) & 7 == height:
                    after = tableau - card
                    if after not in self.sums:
                        tally = self._tallies[rank][(after >> (_COUNTS + 3 * rank)) & 7]
                        self.sums[after] = self.sums[tableau] - part - tally
                    picks.append((column, rank, after))
        return picks

    def stops(self, tableau: Tableau, waste: int) -> tuple[Tableau, ...]:
        """Every tableau at which a chain from this waste card can stop, this one among them."""
        known = self._stops[waste]
        stops = known.get(tableau)
        if stops is None:
            stops = (tableau,)
            picks = self.picks(tableau, waste)
            for _, rank, after in picks:
                stops += self.stops(after, rank)
            known[tableau] = stops = tuple(set(stops)) if len(picks) > 1 else stops
        return stops
