"""All that has been measured or learned of each rule set, in one place."""

from typing import NamedTuple

from golf.analysis.calibration import Drift, Drifts
from golf.engine.rules import CLASSIC, EASY, HARD


class Profile(NamedTuple):
    allowance: int
    """The strokes that par allows for not seeing the stock, by `python -m bench.par`."""
    drifts: Drifts
    """Fitted to the caddie's results by `python -m bench.calibration`."""
    weights: str
    """The network's file, beside this one, as `python -m tools.train` writes it."""


PROFILES = {
    EASY.name: Profile(
        allowance=2,
        drifts=Drifts(Drift(0.05355, -0.00098, -0.00005), Drift(-0.08473, 0.00246, -0.00749)),
        weights="easy.weights",
    ),
    HARD.name: Profile(
        allowance=4,
        drifts=Drifts(Drift(0.05067, -0.00119, -0.00017), Drift(-0.08112, 0.00301, -0.00757)),
        weights="hard.weights",
    ),
    CLASSIC.name: Profile(
        allowance=5,
        drifts=Drifts(Drift(0.01365, 0.00068, 0.00027), Drift(-0.05752, 0.00294, -0.00962)),
        weights="classic.weights",
    ),
}
