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
        drifts=Drifts(Drift(0.05384, -0.00064, -0.00196), Drift(-0.08243, 0.00192, -0.00625)),
        weights="easy.weights",
    ),
    HARD.name: Profile(
        allowance=4,
        drifts=Drifts(Drift(0.04034, -0.00006, 0.00286), Drift(-0.06905, 0.00192, -0.00749)),
        weights="hard.weights",
    ),
    CLASSIC.name: Profile(
        allowance=5,
        drifts=Drifts(Drift(0.01543, 0.00094, 0.00104), Drift(-0.05524, 0.00218, -0.00929)),
        weights="classic.weights",
    ),
}
