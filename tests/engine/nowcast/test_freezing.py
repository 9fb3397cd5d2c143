"""Outdoors, cooling stalls at the freezing point while dew and soil give off their heat."""

import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast.heads import LOW
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.questions.risk import Event, assess
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import Run, garden, series

T = AIR_TEMPERATURE


def afternoon(last_low):
    """Return the prediction for the same weather, moved so that last night reached `last_low`."""
    weather = garden(6).readings[T][: 5 * SLOTS_PER_DAY + 14 * SLOTS_PER_HOUR]
    rows = series(T, (weather - weather[-SLOTS_PER_DAY:].min() + last_low).round(1))
    return Prediction.of(Run(rows, series=(T,)).forecaster)


def coldest_likely(last_low):
    """Return how far below last night's low the band of tonight's reaches."""
    return last_low - afternoon(last_low).bands(T, 0.9)[LOW, 1]


@pytest.mark.parametrize("elsewhere", [-20, 8])
def test_a_night_is_expected_to_fall_less_far_through_freezing_than_elsewhere(elsewhere):
    assert coldest_likely(-3) < coldest_likely(elsewhere) - 0.2


def test_a_hard_frost_is_still_foreseen():
    hours = 18 * SLOTS_PER_HOUR
    frost = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=hours)
    risk = assess(afternoon(-5), frost)
    assert not risk.happening
    assert risk.probability > 0.9
