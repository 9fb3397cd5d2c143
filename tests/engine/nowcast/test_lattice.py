from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast.features.lattice import Lattice
from custom_components.weatherglass.engine.nowcast.heads import DAY_LEADS, HORIZONS
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.questions.risk import Event, assess
from custom_components.weatherglass.engine.series.air import AIR_PRESSURE, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from custom_components.weatherglass.engine.snapshot import Point
from custom_components.weatherglass.present.units import Unit
from tests.engine.runs import Run, garden, row_of, series

T, P = AIR_TEMPERATURE, AIR_PRESSURE
FAHRENHEIT, INCH, MILLIMETRE = 5 / 9, 0.338639, 1.333224
SENSORS = {
    "°F and inHg": ({T: FAHRENHEIT, P: INCH}, 6),
    "the same, in tenths": ({T: FAHRENHEIT, P: INCH}, 1),
    "1/16 °C and mmHg": ({T: 1 / 16, P: MILLIMETRE}, 6),
}


def on_steps(values, step, decimals=6):
    return (np.rint(values / step) * step).round(decimals)


@cache
def measured(sensors):
    steps, decimals = SENSORS[sensors]
    weather = garden(24)
    noise = np.random.default_rng(0).normal(0, 0.04, len(weather.slots))
    readings = {c: on_steps(weather.readings[c] + noise, s, decimals) for c, s in steps.items()}
    return readings, Run(replace(weather, readings=readings).rows())


def step_of(run, target):
    return Lattice(*run.forecaster.forecast().lattices[0, row_of(target)]).step


@pytest.mark.parametrize("target", [T, P])
@pytest.mark.parametrize("sensors", SENSORS)
def test_the_real_step_is_found(sensors, target):
    step = SENSORS[sensors][0][target]
    assert step_of(measured(sensors)[1], target) == pytest.approx(step, rel=0.005)


@pytest.mark.parametrize(("target", "symbol"), [(T, "°F"), (P, "inHg")])
@pytest.mark.parametrize("sensors", SENSORS)
def test_bands_hold_the_readings_as_scored_as_sent_and_as_shown(sensors, target, symbol):
    readings, run = measured(sensors)
    unit = Unit.of(Quantity(target.key), symbol)
    # Further ahead a band is many steps wide, and their size hardly matters.
    for minutes in (15, 60):
        truth = readings[target][DAY_LEADS[HORIZONS[minutes]] :: SLOTS_PER_HOUR]
        bands = run.hourly.bands(0.9)[: len(truth), row_of(target), HORIZONS[minutes]]
        shown = np.array([list(unit.show_bounds(Point(None, *band)).values()) for band in bands])
        seen = (unit.zero + unit.per_engine_unit * truth).round(4)
        assert run.record.scores(target)[f"{minutes}min"].coverage >= 0.87
        assert np.mean((bands[:, 1] <= truth) & (truth <= bands[:, 2])) >= 0.87
        assert np.mean((shown[:, 0] <= seen) & (seen <= shown[:, 1])) >= 0.87


@pytest.mark.parametrize("stray", [-1, -300])
def test_one_stray_reading_does_not_hide_the_step(stray):
    values = on_steps(garden(4).readings[T], FAHRENHEIT, 1)
    values[stray] += 0.2
    assert step_of(Run(series(T, values)), T) == pytest.approx(FAHRENHEIT, rel=0.01)


def test_a_fine_sensor_is_not_taken_for_a_coarse_one():
    values = garden(8).readings[T] + np.random.default_rng(0).normal(0, 0.05, 8 * SLOTS_PER_DAY)
    assert step_of(Run(series(T, values[::SLOTS_PER_HOUR], every=SLOTS_PER_HOUR)), T) < 0.05


@pytest.mark.parametrize("decimals", [1, 6])
def test_a_reading_of_32_degrees_fahrenheit_is_no_frost(decimals):
    weather = garden(4).readings[T][: 3 * SLOTS_PER_DAY + 14 * SLOTS_PER_HOUR]
    values = on_steps(weather - weather[-SLOTS_PER_DAY:].min(), FAHRENHEIT, decimals)
    prediction = Prediction.of(Run(series(T, values)).forecaster)
    frost = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=SLOTS_PER_DAY)
    below_32, below_31_5, below_32_5 = (
        assess(prediction, replace(frost, threshold=threshold)).probability
        for threshold in (0, -FAHRENHEIT / 2, FAHRENHEIT / 2)
    )
    assert 0 < below_31_5 == below_32 < below_32_5
