import numpy as np
import pytest

from custom_components.weatherglass.engine.gappy import weighted_quantiles
from custom_components.weatherglass.engine.nowcast.conformal import Conformal
from custom_components.weatherglass.engine.nowcast.heads import LEVELS, SCORES, SHAPE, SIDES
from custom_components.weatherglass.engine.nowcast.hedge import Hedge
from custom_components.weatherglass.engine.nowcast.rls import Regression
from tests.engine.runs import WEIGHTS


def test_the_regression_finds_a_relation_and_forgets_it_when_it_changes():
    rng, regression = np.random.default_rng(0), Regression(2, 1, ridge=0.1, half_life=50)
    for truth in ([2, -1], [0, 3]):
        for _ in range(10):
            inputs = rng.normal(size=(*SHAPE, 50, 2))
            regression.learn(inputs, inputs @ np.c_[truth], np.ones((*SHAPE, 50)))
        assert np.abs(regression.coefficients[..., 0] - truth).max() < 0.05


def test_hedge_follows_the_better_member_and_lets_the_other_come_back():
    rng, hedge = np.random.default_rng(0), Hedge(np.array([0.5, 0.5]), rate=0.05)
    for better in (0, 1):
        for _ in range(150):
            members = rng.normal(size=(*SHAPE, 6, 2)) * np.roll([1, 5], better)
            blended = hedge.blend(members.transpose(2, 0, 1, 3)).transpose(1, 2, 0)
            hedge.learn(members, blended, np.zeros((*SHAPE, 6)))
        assert hedge.weights[..., better].min() > 0.85


def test_a_member_that_sits_out_keeps_no_share():
    hedge = Hedge(np.array([0.2, 0.2, 0.6]), rate=1)
    assert hedge.blend(np.broadcast_to([1, 3, np.nan], (1, *SHAPE, 3))) == pytest.approx(2)


def test_each_side_of_a_band_is_calibrated_by_itself():
    rng, conformal = np.random.default_rng(0), Conformal(rate=0.002)
    for _ in range(300):
        errors = rng.normal(size=(*SHAPE, 6, 1))
        errors *= np.where(errors > 0, 2, 0.6)
        conformal.learn(1.0 * (SIDES * (errors - conformal.stretch(SCORES)[:, :, None]) > 0))
    stretch = np.exp(conformal.log_stretch).mean((0, 1))
    assert stretch[np.isin(LEVELS, (0.05, 0.95))] == pytest.approx([0.6, 2], rel=0.1)


def test_weighted_quantiles_skip_gaps():
    values = np.array([[3, np.nan, 1, 2], [np.nan] * 4])
    found = weighted_quantiles(np.array([6.0, 50, 1, 3]), values, (0.05, 0.3, 0.9))
    np.testing.assert_array_equal(found, [[1, 2, 3], [np.nan] * 3])


def test_the_prior_fits_in_a_megabyte():
    assert (WEIGHTS / "nowcast.npz").stat().st_size <= 1_000_000
