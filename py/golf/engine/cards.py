"""The 52 cards and their names."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

_RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - ACE]


def rank_with_article(rank: int) -> str:
    """Name any card of a rank: "a queen", "an ace", "an 8"."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


class Card(NamedTuple):
    rank: int
    """From ACE to KING."""
    suit: str
    """A letter of SUITS."""

    def __str__(self) -> str:
        return RANKS[self.rank - ACE] + self.suit

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {_SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
CARDS = {str(card): card for card in DECK}
