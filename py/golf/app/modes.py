"""The modes, other than a single deal. Each is a package of its own, and one entry here."""

from typing import Any

from golf.app.daily.mode import DailyMode
from golf.app.kernel.mode import Mode, register
from golf.app.rounds.mode import RoundMode
from golf.app.tour.mode import TourMode

MODES: tuple[type[Mode[Any]], ...] = (TourMode, DailyMode, RoundMode)
"""In the order of their tiles in the menu."""

for mode in MODES:
    register(mode)
