"""Turns the network's outlook into the caddie's.

The network predicts its own play, with no looking ahead. The caddie does better than that, and
the more so the more draws there are to come.
"""

from math import exp, expm1, log, log1p
from typing import NamedTuple

from golf.analysis.outlook import Outlook


class Drift(NamedTuple):
    """What each draw to come adds to an output of the network, in three parts."""

    fixed: float
    per_draw: float
    per_unit: float
    """In proportion to the output itself."""

    def applied(self, output: float, draws: int) -> float:
        return output + draws * (self.fixed + self.per_draw * draws + self.per_unit * output)


class Drifts(NamedTuple):
    log_odds: Drift
    trouble: Drift


def calibrated(guess: Outlook, draws: int, drifts: Drifts) -> Outlook:
    """The guess, corrected for this many draws beyond its search. A certainty stays as it is."""
    win, strokes = guess.win_chance, guess.strokes
    if draws and 0 < win < 1:
        odds = exp(drifts.log_odds.applied(log_odds(win), draws))
        win = odds / (1 + odds)
    if draws and strokes > 0:
        strokes = log1p(exp(drifts.trouble.applied(trouble(strokes), draws)))
    # The two are learned apart, and every game that isn't won costs at least a stroke.
    return Outlook(win, max(strokes, 1 - win))


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def trouble(strokes: float) -> float:
    """The network's output for this many strokes. Unlike them, it has no floor."""
    return log(expm1(strokes))
