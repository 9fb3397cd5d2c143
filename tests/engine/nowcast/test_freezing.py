from unittest.mock import patch

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast import model
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.questions.risk import Event, assess
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.quantities import DAY, HOUR
from tests.engine.runs import INDOOR, OUTDOOR, Run, garden, row_of, series

T = AIR_TEMPERATURE
FROST = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=18 * HOUR)


def with_and_without_the_stall(last_low, site=OUTDOOR):
    """Return two predictions for an afternoon whose last night reached `last_low`."""
    weather = garden(2).readings[T][: DAY + 14 * HOUR]
    rows = series(T, (weather - weather[-DAY:].min() + last_low).round(1))
    with patch.object(model, "stalled", lambda guess, _: guess):
        plain = Prediction.of(Run(rows, site).forecaster)
    return Prediction.of(Run(rows, site).forecaster), plain


def test_a_borderline_frost_is_less_likely_for_the_stall():
    stalled, plain = (assess(p, FROST).probability for p in with_and_without_the_stall(-1))
    assert 0.1 < stalled < plain - 0.02


def test_a_hard_frost_is_still_foreseen():
    stalled, _ = with_and_without_the_stall(-6)
    risk = assess(stalled, FROST)
    assert not risk.happening
    assert risk.probability > 0.9


@pytest.mark.parametrize(("last_low", "site"), [(20, OUTDOOR), (-30, OUTDOOR), (-1, INDOOR)])
def test_nothing_stalls_far_from_freezing_or_indoors(last_low, site):
    stalled, plain = with_and_without_the_stall(last_low, site)
    assert np.abs(stalled.bands(0.9)[row_of(T)] - plain.bands(0.9)[row_of(T)]).mean() < 0.02
