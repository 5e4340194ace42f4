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


class Guess(NamedTuple):
    """What the search makes of a stop, and what is needed to turn that into an outlook."""

    win_chance: float
    strokes: float
    draws_unseen: int
    """The draws that lie beyond the search."""
    cards_left: int

    def outlook(self, drifts: Drifts) -> Outlook:
        found = calibrated(Outlook(self.win_chance, self.strokes), self.draws_unseen, drifts)
        return Outlook(found.win_chance, min(found.strokes, self.cards_left))


def calibrated(guess: Outlook, draws: int, drifts: Drifts) -> Outlook:
    """The guess, corrected for this many draws beyond its search. A certainty stays as it is."""
    win, strokes = guess.win_chance, guess.strokes
    if draws and 0 < win < 1:
        win = _chance(drifts.log_odds.applied(log_odds(win), draws))
    if draws and strokes > 0:
        strokes = log1p(exp(drifts.trouble.applied(trouble(strokes), draws)))
    # The two are learned apart, and every game that isn't won costs at least a stroke.
    return Outlook(win, max(strokes, 1 - win))


def continued(near: Outlook, far: Outlook, share: float) -> Outlook:
    """`far`, moved on by this share of the step from `near` to it. A certainty stays as it is."""
    win, strokes = far.win_chance, far.strokes
    if 0 < win < 1 and 0 < near.win_chance < 1:
        win = _chance(log_odds(win) + share * (log_odds(win) - log_odds(near.win_chance)))
    if strokes > 0 and near.strokes > 0:
        strokes = log1p(exp(trouble(strokes) + share * (trouble(strokes) - trouble(near.strokes))))
    return Outlook(win, strokes)


def _chance(log_odds: float) -> float:
    odds = exp(log_odds)
    return odds / (1 + odds)


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def trouble(strokes: float) -> float:
    """The network's output for this many strokes. Unlike them, it has no floor."""
    return log(expm1(strokes))
