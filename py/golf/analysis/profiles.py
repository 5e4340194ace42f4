"""All that has been measured or learned of each rule set, in one place."""

from typing import NamedTuple

from golf.analysis.calibration import Drift, Drifts
from golf.engine.rules import CLASSIC, EASY, HARD


class Standing(NamedTuple):
    """A habit's place in one rule set."""

    weight: float
    """Its points for one unit of its measure, tuned by `python -m bench.habits --tune`."""
    worth: float
    """The strokes a deal that a player loses by lacking it alone, by `python -m bench.habits`."""


class Profile(NamedTuple):
    allowance: int
    """The strokes that par allows for not seeing the stock, by `python -m bench.par`."""
    severity: float
    """What the same player's choices lose, against easy rules, by `python -m bench.handicap`."""
    drifts: Drifts
    """Fitted to the caddie's results by `python -m bench.calibration`."""
    weights: str
    """The network's file, beside this one, as `python -m tools.train` writes it."""
    habits: dict[str, Standing]
    """Those that are taught, in teaching order."""


PROFILES = {
    EASY.name: Profile(
        allowance=2,
        severity=1.0,
        drifts=Drifts(Drift(0.05384, -0.00064, -0.00196), Drift(-0.08243, 0.00192, -0.00625)),
        weights="easy.weights",
        habits={
            "chain": Standing(0.8, 1.07),
            "tall": Standing(0.23, 0.45),
            "run": Standing(0.6, 0.3),
            "answer": Standing(2.6, 0.17),
            "crowd": Standing(0.16, 0.22),
        },
    ),
    HARD.name: Profile(
        allowance=4,
        severity=1.4,
        drifts=Drifts(Drift(0.04034, -0.00006, 0.00286), Drift(-0.06905, 0.00192, -0.00749)),
        weights="hard.weights",
        habits={
            "chain": Standing(0.75, 0.95),
            "tall": Standing(0.17, 0.41),
            "ends": Standing(1.5, 0.22),
            "run": Standing(0.53, 0.45),
            "answer": Standing(2.6, 0.26),
            "crowd": Standing(0.12, 0.16),
        },
    ),
    CLASSIC.name: Profile(
        allowance=5,
        severity=1.45,
        drifts=Drifts(Drift(0.01543, 0.00094, 0.00104), Drift(-0.05524, 0.00218, -0.00929)),
        weights="classic.weights",
        habits={
            "chain": Standing(0.7, 1.07),
            "tall": Standing(0.13, 0.36),
            "ends": Standing(1.7, 0.27),
            "run": Standing(0.52, 0.58),
            "answer": Standing(2.4, 0.27),
            "crowd": Standing(0.08, 0.12),
        },
    ),
}
