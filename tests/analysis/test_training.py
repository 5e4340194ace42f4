import numpy as np
import pytest

from golf.analysis import network
from golf.analysis.features import KINDS, UNITS, WINDOW, column_features, links_of, wraps
from golf.analysis.work import finish
from golf.engine.rules import RULES
from tools.train.soap import Soap
from tools.train.strips import LANES, add_feature, gathered, spread


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_trainer_gives_a_column_the_hidden_units_that_the_caddie_does(rules):
    rows = (
        np.frombuffer(network.read_weights(rules), np.int8, network.BLENDS_AT)
        .reshape(-1, UNITS)
        .astype(float)
    )
    kinds, sizes = rows[: KINDS * WINDOW].reshape(KINDS, WINDOW, UNITS), rows[KINDS * WINDOW :]
    column, links, units = (13, 1, 7, 12, 13), links_of(rules), np.zeros(LANES, np.int16)
    for kind, rank in column_features(column, links):
        add_feature(units, spread(kinds, sizes, wraps(links)), kind, rank)
    packed = sum(unit << 16 * lane for lane, unit in enumerate(units.tolist()))
    assert packed == finish(network.load(rules)).column(column)


@pytest.mark.parametrize("wrapping", [True, False])
def test_a_weight_gathers_its_slope_from_just_the_places_that_use_it(wrapping):
    dice = np.random.default_rng(1)
    kinds, sizes = dice.integers(-9, 9, (KINDS, WINDOW, UNITS)), dice.integers(-9, 9, (17, UNITS))
    strips = spread(kinds, sizes, wrapping)
    slopes = dice.integers(-9, 9, strips.shape)
    of_kinds, of_sizes = gathered(slopes, wrapping)
    assert (strips * slopes).sum() == (kinds * of_kinds).sum() + (sizes * of_sizes).sum()


def test_the_optimizer_follows_a_narrow_valley_that_lies_across_the_axes():
    dice = np.random.default_rng(1)
    turn = np.linalg.qr(dice.normal(size=(6, 6))).Q
    curvature = turn @ np.diag(np.logspace(0, 4, 6)) @ turn.T
    goal, weights, optimizer = dice.normal(size=(6, 3)), np.zeros((6, 3)), Soap((6, 3))
    for rate in np.linspace(0.1, 0, 400):
        weights += rate * optimizer.step(curvature @ (goal - weights))
    assert weights == pytest.approx(goal, abs=0.05)
