from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.calibration import fit
from bench.played import Played
from golf.analysis.calibration import Drift, Drifts, Guess, calibrated, continued
from golf.analysis.outlook import Outlook
from golf.analysis.profiles import PROFILES

every_drift = st.sampled_from([profile.drifts for profile in PROFILES.values()])
draws = st.integers(0, 14)


@given(every_drift, draws, st.floats(0, 0.98), st.floats(0, 34))
def test_it_keeps_the_order_of_two_outlooks(drifts, draws, chance, strokes):
    lower = calibrated(Outlook(chance, strokes), draws, drifts)
    higher = calibrated(Outlook(chance + 0.01, strokes), draws, drifts)
    assert 0 <= lower.win_chance < higher.win_chance <= 1
    worse = calibrated(Outlook(chance, strokes + 0.01), draws, drifts)
    assert 1 - lower.win_chance <= lower.strokes <= worse.strokes


@given(every_drift, draws)
def test_what_the_search_has_proved_stays_as_it_is(drifts, draws):
    assert calibrated(Outlook(1, 0), draws, drifts) == Outlook(1, 0)
    assert calibrated(Outlook(0.25, 1.5), 0, drifts) == Outlook(0.25, 1.5)


def test_the_fit_finds_the_drift_that_made_the_results():
    dice, real = Random(1), Drifts(Drift(0.1, 0, 0.02), Drift(0, 0, 0))
    games = []
    for number in range(20_000):
        guess = Guess(dice.uniform(0.05, 0.8), dice.uniform(1, 3), dice.randint(1, 14), 20)
        chance = calibrated(Outlook(guess.win_chance, 2), guess.draws_unseen, real).win_chance
        games.append(Played(number, "hard", 0 if dice.random() < chance else 4, [guess]))
    found = fit(games)
    for guess in Outlook(0.1, 2), Outlook(0.6, 2):
        fitted, true = (calibrated(guess, 10, drifts).win_chance for drifts in (found, real))
        assert fitted == pytest.approx(true, abs=0.04)


def test_a_trend_is_followed_but_never_as_far_as_a_certainty():
    further = continued(Outlook(0.5, 2), Outlook(0.9, 0.2), 0.7)
    assert 0.9 < further.win_chance < 1 and 0 < further.strokes < 0.2
    assert continued(Outlook(0.5, 2), Outlook(1, 0), 0.7) == Outlook(1, 0)
