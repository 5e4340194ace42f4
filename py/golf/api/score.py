"""A player's results over many deals."""

from dataclasses import dataclass
from math import sqrt


@dataclass(frozen=True)
class Score:
    """Running totals, so that any number of deals takes the same memory."""

    deals: int = 0
    wins: int = 0
    strokes: int = 0
    squares: int = 0
    """The sum of each deal's strokes squared."""

    def plus(self, strokes: int) -> "Score":
        """Add one more deal's result."""
        wins = self.wins + (strokes == 0)
        return Score(self.deals + 1, wins, self.strokes + strokes, self.squares + strokes**2)

    @property
    def share_won(self) -> float:
        """From 0 to 1."""
        return self.wins / self.deals

    @property
    def share_won_error(self) -> float:
        """One standard error."""
        return sqrt(self.share_won * (1 - self.share_won) / self.deals)

    @property
    def mean_strokes(self) -> float:
        return self.strokes / self.deals

    @property
    def mean_strokes_error(self) -> float:
        """One standard error."""
        spread = self.squares * self.deals - self.strokes**2
        return sqrt(spread / max(1, self.deals - 1)) / self.deals

    def summary(self, won: str = "won") -> str:
        """Put the results in words, with this word for a deal that ends on no strokes."""
        return (
            f"{self.wins:,} {won} ({self.share_won:.1%} ± {100 * self.share_won_error:.1f}), "
            f"{self.mean_strokes:.2f} ± {self.mean_strokes_error:.2f} cards left on average."
        )
