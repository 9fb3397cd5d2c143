"""Readings that are possible but false, and the user's word on them."""

import math

import numpy as np
import pytest

from custom_components.weatherglass.engine.history.thinning import thinned_to_hours
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    OUTDOOR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.doubt import Cause, Doubt
from custom_components.weatherglass.engine.series.grid import MEMORY, Grid
from custom_components.weatherglass.engine.series.plausibility import cause_if_impossible
from custom_components.weatherglass.engine.series.rows import Mark, Rows
from custom_components.weatherglass.engine.series.screening import Screen
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, OUTDOOR, SPOILERS, row_of, series

T, H, P = AIR_TEMPERATURE, AIR_HUMIDITY, AIR_PRESSURE
CAUSES = {
    "zero": Cause.FAULT_CODE,
    "zero °F": Cause.FAULT_CODE,
    "a tenth": Cause.WRONG_SCALE,
    "tenfold": Cause.WRONG_SCALE,
    "°F as °C": Cause.WRONG_UNIT,
    "°C as °F": Cause.WRONG_UNIT,
}


def weather(days, mean=12.0, swing=5.7):
    """Return readings that start at the day's high."""
    return (
        mean + swing * np.cos(2 * np.pi * np.arange(round(days * SLOTS_PER_DAY)) / SLOTS_PER_DAY)
    ).round(1)


def verdicts(sensor, values, *, every=1, screen=None):
    screen = screen or Screen(sensor.kind)
    reports = series(sensor, values, every=every).reports[["slot", "value"]].tolist()
    return np.array([screen.report(slot, value, averaged=False) for slot, value in reports])


def grid_after(rows, longer=0):
    grid = Grid(OUTDOOR, AIR_AND_INPUTS)
    grid.last = FIRST - 1
    window = grid.advance(rows.reports, rows.span[1] + longer, rows.marks)
    return grid, window.values[:, MEMORY:].astype(float).round(2)


@pytest.mark.parametrize("every", [1, 3, SLOTS_PER_HOUR])
@pytest.mark.parametrize("hours", [2, 24, 110])
@pytest.mark.parametrize("way", SPOILERS)
@pytest.mark.parametrize("sensor", [T, OUTDOOR_TEMPERATURE])
def test_a_known_fault_is_doubted_for_as_long_as_it_lasts(sensor, way, hours, every):
    values = weather(7)[::every]
    spoiled = np.zeros(len(values), bool)
    spoiled[SLOTS_PER_DAY // every : (SLOTS_PER_DAY + hours * SLOTS_PER_HOUR) // every] = True
    values[spoiled] = SPOILERS[way](values[spoiled])
    np.testing.assert_array_equal(verdicts(sensor, values, every=every), ~spoiled)


@pytest.mark.parametrize("way", SPOILERS)
def test_the_second_refusal_makes_a_gap_and_names_the_cause(way):
    false = round(SPOILERS[way](17.7), 2)
    grid, values = grid_after(series(T, [17.7, false, false]))
    np.testing.assert_array_equal(values[row_of(T)], [17.7, 17.7, np.nan])
    assert grid.doubts == {T: Doubt(CAUSES[way], false, FIRST + 1)}
    assert grid.screens[row_of(T)].doubt == grid.doubts[T]


def test_a_tenth_is_still_doubted_when_the_night_passes_through_zero():
    values = weather(3, mean=3, swing=8)
    values[SLOTS_PER_DAY:] /= 10
    assert not verdicts(T, values)[SLOTS_PER_DAY:].any()


@pytest.mark.parametrize(
    "reports",
    [[0, math.nan, 0, math.nan, 0, 0], [math.nan] * SLOTS_PER_DAY + [0, 0], [0, -127, 0, 85, 0]],
    ids=["hopping", "after a gap", "among other faults"],
)
def test_zero_is_not_believed_after_a_far_reading(reports):
    assert verdicts(T, [17.7, *reports, 17.5]).tolist() == [True, *[False] * len(reports), True]


def test_zero_twice_in_one_slot_is_not_believed():
    screen = Screen(T.kind)
    assert [screen.report(FIRST, v, averaged=False) for v in (17.7, 0, 0)] == [True, False, False]


def test_one_refusal_is_a_doubt_once_the_old_reading_has_run_out():
    rows = series(T, [*weather(1), 0])
    assert grid_after(rows)[0].doubts == {}
    assert grid_after(rows, 2 * SLOTS_PER_HOUR)[0].doubts[T].cause == Cause.FAULT_CODE
    assert grid_after(rows, 2 * SLOTS_PER_DAY)[0].doubts == {}


@pytest.mark.parametrize(
    ("sensor", "every", "values", "withheld"),
    [
        (H, 1, [45, 45, 98, 99, 95, 80, 50, 48], 2),
        (T, 1, [21, 21, 11, 7, 6, 6, 13, 17, 20], 2),
        (T, 1, [20, 20, 38, 55, 70, 81, 88, 90, 60, 45, 30, 24], 4),
        (T, SLOTS_PER_HOUR, [20, 20, 55, 82, 90, 50, 30, 22], 3),
        (T, 1, [9, 9, 24, 27, 28, 15, 11], 2),
        (T, 1, [0.4, 0.2, 0, 0, 0, 0, -0.1], 0),
        (T, SLOTS_PER_HOUR, [7, 3.3, 0, 0, -0.6], 0),
        (T, SLOTS_PER_HOUR, [24, 23, 8, 3, 1], 1),
    ],
    ids=["shower", "window", "sauna", "hourly sauna", "sun", "frost", "hourly frost", "front"],
)
def test_real_events_lose_no_more_than_the_first_report_of_a_jump(sensor, every, values, withheld):
    believed = verdicts(sensor, values, every=every)
    assert (~believed).sum() <= withheld
    assert (believed[1:] | believed[:-1]).all()


@pytest.mark.parametrize(("sensor", "level", "step"), [(P, 1003, -13), (T, 25, -19)])
def test_a_live_new_level_becomes_a_new_sensor_after_six_hours(sensor, level, step):
    values = weather(2, level, 2)
    values[SLOTS_PER_DAY:] += step
    grid, seen = grid_after(series(sensor, values))
    assert np.isnan(
        seen[row_of(sensor), SLOTS_PER_DAY + 1 : SLOTS_PER_DAY + 6 * SLOTS_PER_HOUR]
    ).all()
    assert np.isfinite(seen[row_of(sensor), SLOTS_PER_DAY + 6 * SLOTS_PER_HOUR :]).all()
    assert grid.values[row_of(sensor), -2 * SLOTS_PER_DAY : -SLOTS_PER_DAY] == pytest.approx(
        values[:SLOTS_PER_DAY] + step, abs=0.11
    )


def test_where_showers_are_a_habit_they_are_believed_at_once_but_zero_is_not():
    day = [*[45] * (SLOTS_PER_DAY - 8), 95, 96, 90, 80, 70, 60, 50, 46]
    believed = verdicts(H, [*day * 6, 0])
    assert np.flatnonzero(~believed).tolist() == [
        SLOTS_PER_DAY - 8,
        2 * SLOTS_PER_DAY - 8,
        3 * SLOTS_PER_DAY - 8,
        6 * SLOTS_PER_DAY,
    ]


def test_a_new_level_that_never_moves_stays_in_doubt():
    assert not verdicts(P, [1003, *[990] * 3 * SLOTS_PER_DAY])[1:].any()


def test_good_readings_are_believed_soon_after_a_tenth_that_began_unseen():
    values = weather(4, mean=6, swing=6)
    values[5 * SLOTS_PER_DAY // 2 : 3 * SLOTS_PER_DAY] /= 10
    assert verdicts(T, values)[3 * SLOTS_PER_DAY + 2 * SLOTS_PER_HOUR :].all()


@pytest.mark.parametrize(
    ("sensor", "value", "cause"),
    [
        (P, 1013, None),
        (P, 101300, Cause.WRONG_UNIT),
        (P, 101.3, Cause.WRONG_UNIT),
        (P, 29.92, Cause.WRONG_UNIT),
        (P, 10130, Cause.WRONG_SCALE),
        (P, 2300, Cause.IMPOSSIBLE),
        (T, -127, Cause.IMPOSSIBLE),
        (T, 0, None),
    ],
)
def test_an_impossible_value_is_named(sensor, value, cause):
    assert cause_if_impossible(sensor.kind, value) == cause


def test_a_confirmed_value_is_believed_and_not_doubted_again_at_once():
    reports = series(T, [9, 0, 0, 0, 0, 0, 9, 9, 0, 0])
    grid, values = grid_after(Rows.join([reports, Rows.of_mark(FIRST + 4, T.key, Mark.CONFIRMED)]))
    np.testing.assert_array_equal(values[row_of(T)], [9, 9, np.nan, np.nan, 0, 0, 0, 9, 9, 0])
    assert grid.doubts == {}


def test_an_impossible_value_cannot_be_confirmed():
    rows = Rows.join([series(T, [9, -127, -127]), Rows.of_mark(FIRST + 3, T.key, Mark.CONFIRMED)])
    assert grid_after(rows)[0].doubts[T].cause == Cause.IMPOSSIBLE


def test_a_new_sensor_is_a_gap_until_it_reports_and_is_then_believed():
    old, new = series(T, [7.2, 0, 0]), series(T, [45], first=FIRST + 5)
    mark = Rows.of_mark(FIRST + 3, T.key, Mark.NEW_SENSOR)
    assert grid_after(Rows.join([old, mark]))[0].doubts == {}
    values = grid_after(Rows.join([series(T, [7.2] * 3), mark, new]))[1]
    np.testing.assert_array_equal(values[row_of(T)], [7.2, 7.2, 7.2, np.nan, np.nan, 45])


def test_the_past_of_a_sensor_that_died_long_ago_is_not_joined_to_the_new_one():
    later = FIRST + 3 * SLOTS_PER_DAY
    old, new = series(P, weather(1, 1003, 2)), series(P, [990], first=later)
    grid, _ = grid_after(Rows.join([old, Rows.of_mark(later, P.key, Mark.NEW_SENSOR), new]))
    assert grid.values[row_of(P)][np.isfinite(grid.values[row_of(P)])].tolist() == [990]


@pytest.mark.parametrize("seed", range(12))
def test_thinning_changes_no_verdict(seed):
    rng = np.random.default_rng(seed)
    values = weather(6) + rng.normal(0, 0.1, 6 * SLOTS_PER_DAY).round(1)
    start, length = (
        rng.integers(SLOTS_PER_DAY, 2 * SLOTS_PER_DAY),
        rng.integers(2, 2 * SLOTS_PER_DAY),
    )
    spoiled = slice(start, start + length)
    values[spoiled] = list(SPOILERS.values())[seed % len(SPOILERS)](values[spoiled])
    values[5 * SLOTS_PER_DAY : 5 * SLOTS_PER_DAY + 24] += 50 - 50 * np.abs(
        np.linspace(-1, 1, 24)
    )  # a sauna
    before = verdicts(T, values)
    kept, screen = thinned_to_hours(series(T, values).reports, {T.key: T}).reports, Screen(T.kind)
    after = [screen.report(s, v, averaged=False) for s, v in kept[["slot", "value"]].tolist()]
    assert after == before[kept["slot"] - FIRST].tolist()
    assert kept["value"][after].max() == values[before].max().round(2)
    assert len(kept) < len(values) / 3
