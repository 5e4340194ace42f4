"""What sets the caddie's play apart from the obvious one. Nothing here uses the stock's order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from golf.analysis.plays import chains, layout_after
from golf.engine.cards import Card
from golf.engine.position import DRAW, Position
from golf.engine.rules import Rules

FEW_HOSTS = 2
"""A card's hosts are the cards that it can go on. It starts with up to eight; this many are few."""
FEW_DRAWS = 1
"""The same for its hosts in the stock alone."""


@dataclass(frozen=True)
class KeyCard:
    """A card that the best play takes while it can, or else leaves for `needed_for` to go on."""

    card: Card
    draws: int = 0
    """For a card that is taken: the cards in the stock that it can go on."""
    needed_for: Card | None = None
    """A card that both plays leave, with at most FEW_HOSTS other cards to go on."""


_Candidate: TypeAlias = tuple[int, KeyCard]
"""How many hosts the other play leaves, where the fewest explain most, and the card."""


def obvious_chain(position: Position) -> str:
    """Find the longest chain, and the leftmost of equals. It is empty when no card fits."""
    return max((chain.picks for chain in chains(position)), key=len)


def alternative(position: Position, best: str) -> str | None:
    """Find the play that a player would most likely make instead of `best`.

    That is the longest chain that runs until no card fits and leaves another tableau. Failing
    that it is "", for drawing at once. None means that there is no choice.
    """
    layout = layout_after(position, best)
    whole = [chain.picks for chain in chains(position) if chain.runs_out and chain.picks]
    plays = sorted(whole, key=len, reverse=True) + ([""] if position.stock else [])
    return next((play for play in plays if layout_after(position, play) != layout), None)


def key_card(position: Position, best: str, other: str) -> KeyCard | None:
    """Find the card that best shows why `best` beats `other`, if any card does."""
    good, poor = (position.after(play.removesuffix(DRAW)) for play in (best, other))
    if not (position.stock and good.cards_left):
        # The game ends with this turn, so the score says it all.
        return None
    candidates = [*_kept(good, poor), *_taken(good, poor)]
    return min(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _kept(good: Position, poor: Position) -> Iterator[_Candidate]:
    """Cards that only the good play leaves, as hosts for a card that is short of them."""
    after_good, after_poor = _tableau(good), _tableau(poor)
    kept = [card for card in after_good if card not in after_poor]
    for needy in (card for card in after_good if card in after_poor):
        hosts, otherwise = len(_hosts_left(needy, good)), len(_hosts_left(needy, poor))
        column = next(cards for cards in good.columns if needy in cards)
        under, over = column[: column.index(needy)], column[column.index(needy) + 1 :]
        in_reach = len(over) <= 1 and all(_hosts_left(card, good) for card in over)
        if otherwise < hosts <= FEW_HOSTS + 1 and in_reach:
            for card in _hosts(needy, (each for each in kept if each not in under), good.rules):
                yield otherwise, KeyCard(card, needed_for=needy)


def _taken(good: Position, poor: Position) -> Iterator[_Candidate]:
    """Cards that only the poor play leaves, with little for them to go on."""
    after_good, after_poor = _tableau(good), _tableau(poor)
    for card in (card for card in after_poor if card not in after_good):
        draws, hosts = len(_hosts(card, poor.stock, poor.rules)), len(_hosts_left(card, poor))
        # Taking one 5 rather than another does nothing for the 5s.
        fewer = _count(card.rank, after_good) < _count(card.rank, after_poor)
        if fewer and draws <= FEW_DRAWS and hosts <= FEW_HOSTS + 1:
            yield hosts, KeyCard(card, draws)


def _tableau(position: Position) -> list[Card]:
    return [card for cards in position.columns for card in cards]


def _count(rank: int, cards: Iterable[Card]) -> int:
    return sum(card.rank == rank for card in cards)


def _hosts(card: Card, among: Iterable[Card], rules: Rules) -> list[Card]:
    return [host for host in among if card.rank in rules.ranks_on(host.rank)]


def _hosts_left(card: Card, position: Position) -> list[Card]:
    return _hosts(card, (*_tableau(position), *position.stock), position.rules)
