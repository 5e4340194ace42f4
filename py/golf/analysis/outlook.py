"""How a game is likely to end."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outlook:
    """What to expect if the caddie plays on from here."""

    win_chance: float
    """From 0 to 1."""
    strokes: float
    is_exact: bool = False
    """Otherwise both are estimates, but a chance of 0 or 1 is always proved."""
