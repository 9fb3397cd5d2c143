from dataclasses import replace
from functools import cache
import math

from hypothesis import given, settings
from hypothesis import strategies as st
import numpy as np

from custom_components.weatherglass.backtest.reliability import pooled, replay_risks
from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast.heads import LOW
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.questions.risk import Event, assess
from custom_components.weatherglass.engine.series.air import (
    AIR,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    time_of,
)
from tests.engine.runs import FIRST, OUTDOOR, PRIOR, Run, garden, row_of, series

FROST = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=SLOTS_PER_DAY)


@cache
def afternoon():
    return Prediction.of(
        Run()
        .advance(garden(20).rows(), FIRST + 19 * SLOTS_PER_DAY + 14 * SLOTS_PER_HOUR)
        .forecaster
    )


def test_probabilities_match_what_happens_and_beat_both_baselines():
    trials = pooled(
        list(replay_risks(garden(45).rows(), OUTDOOR, AIR, PRIOR, lambda _: None).values())
    )
    stated, happened = trials.bins()
    assert np.abs(stated - happened).mean() < 0.08
    assert trials.brier(trials.stated) < 0.75 * min(
        map(trials.brier, (trials.recent_rate, trials.yesterday))
    )


def test_the_hours_are_not_taken_as_independent():
    low = afternoon().forecasts.bands(0.9)[0, row_of(AIR_TEMPERATURE), LOW, 0]
    risk = assess(afternoon(), replace(FROST, threshold=low))
    assert 0.3 < risk.probability < 0.7
    assert risk.expected_at.hour in {22, 23, *range(7)}


def test_probability_grows_with_the_threshold_and_the_window_and_falls_with_the_duration():
    event = replace(FROST, threshold=afternoon().curve(Quantity.TEMPERATURE, 0.9)[:, 0].min())
    changes = [
        {"window": 9 * SLOTS_PER_HOUR},
        {"duration": 4 * SLOTS_PER_HOUR},
        {"threshold": event.threshold - 1},
    ]
    usual = assess(afternoon(), event).probability
    assert all(assess(afternoon(), replace(event, **c)).probability < usual for c in changes)


def test_certain_and_impossible_events():
    now = time_of(afternoon().issued)
    risks = [assess(afternoon(), replace(FROST, threshold=limit)) for limit in (60, -60)]
    assert [(risk.probability, risk.expected_at, risk.happening) for risk in risks] == [
        (1, now, True),
        (0, None, False),
    ]


@settings(derandomize=True, database=None)
@given(past=st.lists(st.booleans(), min_size=12, max_size=30), duration=st.integers(0, 11))
def test_a_duration_needs_an_unbroken_run(past, duration):
    holds = replace(FROST, duration=duration).holds(np.where(past, -1.0, 0.0))
    assert holds.tolist() == [all(past[i : i + duration + 1]) for i in range(len(past) - duration)]


def test_time_already_spent_counts_toward_a_duration():
    damp = Event(
        quantity=Quantity.HUMIDITY,
        above=True,
        threshold=70,
        window=SLOTS_PER_HOUR,
        duration=6 * SLOTS_PER_HOUR,
    )
    risks = [
        assess(Prediction.of(Run(series(AIR_HUMIDITY, 90 + np.arange(slots) % 2)).forecaster), damp)
        for slots in (4 * SLOTS_PER_HOUR, 6 * SLOTS_PER_HOUR - 5, 7 * SLOTS_PER_HOUR)
    ]
    assert [(round(r.probability), r.happening) for r in risks] == [
        (0, False),
        (1, False),
        (1, True),
    ]


def test_a_falling_barometer():
    falling = Prediction.of(
        Run(series(AIR_PRESSURE, 1000 - 0.1 * np.arange(SLOTS_PER_DAY))).forecaster
    )
    event = replace(FROST, quantity=Quantity.PRESSURE_CHANGE, threshold=-3)
    assert assess(falling, event).happening
    assert assess(falling, FROST) is None


def test_a_cold_wall_is_damper_than_the_air_and_a_broken_wall_sensor_is_blind():
    damp = Event(quantity=Quantity.HUMIDITY, above=True, threshold=99, window=SLOTS_PER_HOUR)
    dew = afternoon().curve(Quantity.DEW_POINT, 0.9)[0, 0]
    assert assess(afternoon(), damp, dew - 1).happening
    assert assess(afternoon(), damp, dew + 8).probability == 0
    assert assess(afternoon(), damp, math.nan) is None
