"""How a game is likely to end."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outlook:
    """What to expect if the caddie plays on from here."""

    win_chance: float
    """From 0 to 1."""
    strokes: float
