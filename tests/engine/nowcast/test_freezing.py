from types import SimpleNamespace

import numpy as np
import pytest

from custom_components.weatherglass.engine.nowcast.freezing import stalled
from custom_components.weatherglass.engine.nowcast.heads import MEDIAN, SCORES, SHAPE
from custom_components.weatherglass.engine.nowcast.prior import Guess


def raised(now, change, scale=2):
    """Return how far the quantiles are moved, by (target, head, level), in the target's unit."""
    guess = Guess(np.full((1, *SHAPE), change / scale), np.ones((1, *SHAPE, 1)) * SCORES / scale)
    features = SimpleNamespace(now=np.full((1, 3), now), scale=np.full((1, *SHAPE), scale))
    after = stalled(guess, features)
    assert (np.diff(after.spread) > 0).all()
    assert (after.spread[..., MEDIAN] == 0).all()
    return scale * ((after.median - guess.median)[..., None] + after.spread - guess.spread)[0]


@pytest.mark.parametrize("scale", [0.5, 4])
def test_a_fall_through_freezing_goes_less_far(scale):
    temperature, *others = raised(8, -16, scale)
    assert temperature == pytest.approx(0.8, abs=0.01)
    assert not np.any(others)


def test_only_the_quantiles_that_reach_freezing_move():
    lowest, *_, highest = raised(8, -6.5)[0, 0]
    assert lowest > 0.3
    assert highest < 0.01


@pytest.mark.parametrize(("now", "change"), [(20, -8), (-12, -8), (-6, 12), (np.nan, -8)])
def test_other_changes_stay_as_they_are(now, change):
    assert raised(now, change) == pytest.approx(0, abs=0.01)
