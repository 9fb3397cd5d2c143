from dataclasses import replace
import math

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
)
from custom_components.weatherglass.engine.series.grid import MEMORY, Grid, screened
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
)
from tests.engine.runs import FIRST, OUTDOOR, row_of, series

T, H, P = AIR_TEMPERATURE, AIR_HUMIDITY, AIR_PRESSURE


def believed(rows, sensor, *, longer=0, site=OUTDOOR):
    grid = Grid(site, AIR_AND_INPUTS)
    grid.last = FIRST - 1
    values = grid.advance(rows.reports, rows.span[1] + longer).values[row_of(sensor), MEMORY:]
    return values.astype(float).round(2)


@pytest.mark.parametrize("every", [1, 12, 36])
@pytest.mark.parametrize(
    ("sensor", "usual", "spike"),
    [(T, 21, 85), (T, 21, -127), (T, 21, 975), (T, 21, 60), (H, 72, 0), (H, 72, 6), (P, 1000, 950)],
)
def test_a_spike_is_never_believed(sensor, usual, spike, every):
    assert set(believed(series(sensor, [usual, usual, spike, usual], every=every), sensor)) == {
        usual
    }


@pytest.mark.parametrize(("sensor", "code"), [(T, -127), (T, 975), (T, 85), (H, 0), (H, 255)])
def test_a_repeated_fault_code_becomes_a_gap(sensor, code):
    values = believed(series(sensor, [40] * 20 + [code] * 30), sensor)
    assert set(values[:21]) == {40}
    assert np.isnan(values[21:]).all()


def test_a_fault_code_is_not_believed_as_the_first_report():
    assert np.array_equal(believed(series(T, [85, 21]), T), [np.nan, 21], equal_nan=True)


def test_an_impossible_value_confirms_nothing():
    assert np.nanmax(believed(series(T, [21, 975, 60, 21]), T)) == 21


def test_a_jump_counts_from_the_report_that_confirms_it():
    assert believed(series(H, [45, 45, 95, 93, 90]), H).tolist() == [45, 45, 45, 93, 90]


def test_a_fast_sensor_confirms_its_jump_within_the_slot():
    times = FIRST * SLOT_SECONDS + np.arange(0, 300.5, 0.5)
    rows = Rows.of_reports(times, H, np.where(times > times[100], 95, 45), Origin.LIVE)
    assert len(rows) == 3
    assert believed(rows, H).tolist() == [45, 95]


def test_a_longer_wait_allows_a_larger_jump():
    assert believed(series(T, [5, 20]), T)[-1] == 5
    assert believed(series(T, [5, 20], every=12 * SLOTS_PER_HOUR), T)[-1] == 20


@pytest.mark.parametrize(
    ("sensor", "reports", "expected"),
    [
        (H, [99, 100.4], [99, 100]),
        (P, [750, 750.2], [750, 750.2]),
        (T, [83, 85, 89, 93, 95], [83, 85, 89, 93, 95]),
        (T, [-25, -24.5], [-25, -24.5]),
    ],
)
def test_extreme_places_are_real(sensor, reports, expected):
    assert believed(series(sensor, reports), sensor).tolist() == expected


@pytest.mark.parametrize("nothing", [math.nan, math.inf])
def test_no_number_starts_a_gap_at_once(nothing):
    assert np.isnan(believed(series(T, [20, nothing, 20]), T)).tolist() == [False, True, False]


@pytest.mark.parametrize(
    ("every", "hold"),
    [
        (1, SLOTS_PER_HOUR),
        (SLOTS_PER_HOUR, 3 * SLOTS_PER_HOUR),
        (10 * SLOTS_PER_HOUR, SLOTS_PER_DAY),
    ],
)
def test_a_reading_holds_for_three_of_its_own_gaps(every, hold):
    values = believed(series(T, 20 + 0.1 * np.arange(12), every=every), T, longer=2 * SLOTS_PER_DAY)
    assert np.isfinite(values).sum() == 11 * every + 1 + hold
    assert np.isnan(values[11 * every + 1 + hold :]).all()


def test_a_report_from_the_same_device_is_a_sign_of_life():
    rows = Rows.join([series(T, [20] * 10), series(H, 50 + np.arange(100) % 2)])
    assert np.isnan(believed(rows, T)[-1])
    assert believed(rows, T, site=replace(OUTDOOR, shared_devices=((T.key, H.key),)))[-1] == 20


def test_a_setpoint_never_expires():
    rows = series(HEATING_SETPOINT, [17, 28])
    assert believed(rows, HEATING_SETPOINT, longer=20 * SLOTS_PER_DAY)[-1] == 28


def test_a_frozen_sensor_is_a_gap_until_it_moves():
    lively = 20 + 0.1 * (np.arange(SLOTS_PER_DAY) % 5)
    values = believed(series(T, [*lively, *[19] * SLOTS_PER_DAY, 19.1]), T)
    assert np.isfinite(values[: SLOTS_PER_DAY + 12 * SLOTS_PER_HOUR]).all()
    assert np.isnan(values[SLOTS_PER_DAY + 13 * SLOTS_PER_HOUR : -1]).all()
    assert values[-1] == 19.1


def test_a_sensor_that_often_rests_is_not_frozen():
    cellar = np.repeat(12 + 0.1 * (np.arange(30) % 2), 10 * SLOTS_PER_HOUR)
    assert np.isfinite(believed(series(T, [*cellar, *[12] * SLOTS_PER_DAY]), T)).all()


def test_days_of_fog_are_not_a_frozen_sensor():
    lively = 90 + np.arange(SLOTS_PER_DAY) % 5
    assert np.isfinite(believed(series(H, [*lively, *[100] * 2 * SLOTS_PER_DAY]), H)).all()


@pytest.mark.parametrize(
    ("kind", "reports", "expected"),
    [
        ("carbon_dioxide", [450, 1700, 0, 500], [450, 1700, 1700, 500]),
        ("pm25", [3, 900, -5, 0], [3, 900, 900, 0]),
        ("illuminance", [0, 90_000, 85, 0], [0, 90_000, 85, 0]),
        ("irradiance", [-4, 1100, 9999, 0], [0, 1100, 1100, 0]),
        ("water_temperature", [55, 30, 85, 31], [55, 30, 30, 31]),
    ],
)
def test_other_kinds_jump_for_real_and_have_faults_of_their_own(kind, reports, expected):
    one = Series(kind, KINDS[kind])
    assert screened(series(one, reports), OUTDOOR, [one]).values[0, MEMORY:].tolist() == expected
