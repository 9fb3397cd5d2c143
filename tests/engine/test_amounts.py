"""Meters, rates and solar sensors on the grid."""

from itertools import pairwise

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE, HEATING_SETPOINT
from custom_components.weatherglass.engine.series.grid import MEMORY, Grid
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Mark, Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, OUTDOOR, series

METER, LOAD = Series("house", KINDS["energy"]), Series("load", KINDS["power"])
SOLAR = [Series(name, KINDS[name]) for name in ("solar_energy", "solar_power", "irradiance")]


def started(*some):
    grid = Grid(OUTDOOR, some)
    grid.last = FIRST - 1
    return grid


def on_grid(rows, one=METER, *, longer=0):
    """Return a series' values from the slot `FIRST` on."""
    window = started(one).advance(rows.reports, rows.span[1] + longer, rows.marks)
    return window.values_of(one)[MEMORY:].astype(float)


def steady(hours, every=1):
    """Return the totals of a meter that counts 1.2 an hour."""
    return 50 + 0.1 * np.arange(0, hours * SLOTS_PER_HOUR + 1, every)


@pytest.mark.parametrize("every", [1, 2, 3, 6, 12])
def test_a_meter_gives_each_hours_amount_exactly_however_large_its_total(every):
    used = np.random.default_rng(every).exponential(0.05, SLOTS_PER_DAY + 1).round(3)
    totals = 87_654_321 + used.cumsum()
    values = on_grid(series(METER, totals[::every], every=every))
    assert np.isnan(values[:SLOTS_PER_HOUR]).all()
    assert values[SLOTS_PER_HOUR::SLOTS_PER_HOUR] == pytest.approx(
        np.diff(totals[::SLOTS_PER_HOUR]), abs=1e-4
    )


def test_an_hourly_meters_last_hour_holds_until_the_next_report_is_overdue():
    values = on_grid(series(METER, [5, 6, 8], every=SLOTS_PER_HOUR), longer=2 * SLOTS_PER_HOUR)
    assert set(values[SLOTS_PER_HOUR : 2 * SLOTS_PER_HOUR]) == {1}
    assert set(values[2 * SLOTS_PER_HOUR : 3 * SLOTS_PER_HOUR]) == {2}
    assert np.isnan(values[3 * SLOTS_PER_HOUR + 3 :]).all()


def reset(totals, at):
    totals[at:] -= totals[at]


def restart(totals, at):
    totals[at:] -= totals[at + 2]
    totals[at : at + 2] = np.nan


def dip(totals, at):
    totals[at] = 0


def dip_after_a_gap(totals, at):
    totals[at : at + 2] = np.nan, 0


def spike(totals, at):
    totals[at] = 99_999


def outage(totals, at):
    totals[at : at + len(totals) // 4] = np.nan


@pytest.mark.parametrize("every", [1, 3, 12])
@pytest.mark.parametrize("mishap", [reset, restart, dip, dip_after_a_gap, spike, outage])
def test_a_mishap_is_no_hours_use_and_the_meter_recovers(mishap, every):
    totals = steady(24, every)
    mishap(totals, len(totals) // 3)
    values = on_grid(series(METER, totals, every=every))
    assert values[np.isfinite(values)] == pytest.approx(1.2, abs=1e-3)
    assert np.isfinite(values[-8 * SLOTS_PER_HOUR :]).all()


def test_a_frequent_meter_has_no_gap_at_its_daily_reset():
    reset(totals := steady(5), 3 * SLOTS_PER_HOUR)
    assert on_grid(series(METER, totals))[SLOTS_PER_HOUR:] == pytest.approx(1.2)


def test_what_was_counted_in_a_long_silence_is_no_hours_use():
    rows = series(METER, steady(24))
    heard = Rows.join(
        [
            rows.between(0, FIRST + 5 * SLOTS_PER_HOUR),
            rows.between(FIRST + 15 * SLOTS_PER_HOUR, 10**9),
        ]
    )
    values = on_grid(heard)
    assert np.isnan(values[7 * SLOTS_PER_HOUR : 16 * SLOTS_PER_HOUR]).all()
    assert np.nanmax(values) == pytest.approx(1.2)


def test_a_stalled_total_that_catches_up_is_no_hours_use():
    totals = steady(24)
    totals[5 * SLOTS_PER_HOUR : 15 * SLOTS_PER_HOUR] = totals[5 * SLOTS_PER_HOUR]
    assert np.nanmax(on_grid(series(METER, totals))) == pytest.approx(1.2)


def test_a_house_that_stood_still_for_two_hours_had_stalled_however_fast_it_can_run():
    used = np.full(3 * SLOTS_PER_DAY, 0.04)
    used[SLOTS_PER_HOUR] = 0.8
    totals, stall = used.cumsum(), slice(2 * SLOTS_PER_DAY, 2 * SLOTS_PER_DAY + 2 * SLOTS_PER_HOUR)
    totals[stall] = totals[stall.start]
    assert np.nanmax(on_grid(series(METER, totals))[SLOTS_PER_DAY:]) == pytest.approx(0.48)


@pytest.mark.parametrize("one", [METER, LOAD], ids=lambda one: one.key)
def test_after_a_gap_the_present_hour_is_guessed_and_not_kept(one):
    values = np.append(steady(6), np.nan) if one is METER else np.append([1.2] * 73, np.nan)
    again = series(one, values[:2] + 20 * (one is METER), first=FIRST + 10 * SLOTS_PER_HOUR)
    grid = started(one)
    grid.advance(Rows.join([series(one, values), again]).reports, again.span[1])
    assert grid.window.values[0, -1] == pytest.approx(1.2)
    assert np.isnan(grid.values[0, -1])


def test_use_that_always_follows_a_rest_comes_to_be_believed():
    used = np.zeros(10 * SLOTS_PER_DAY)
    used[SLOTS_PER_HOUR], used[SLOTS_PER_DAY::SLOTS_PER_DAY] = 0.01, 1
    assert on_grid(series(METER, used.cumsum()))[9 * SLOTS_PER_DAY] == pytest.approx(1)


@pytest.mark.parametrize("statistic", [False, True])
def test_no_use_is_read_into_the_step_from_one_source_to_the_next(statistic):
    old = series(METER, steady(3), origin=Origin.STATISTIC if statistic else Origin.LIVE)
    new = series(METER, steady(3) + 9, first=FIRST + 3 * SLOTS_PER_HOUR + 1)
    mark = Rows() if statistic else Rows.of_mark(new.span[0], METER.key, Mark.NEW_SENSOR)
    assert np.nanmax(on_grid(Rows.join([old, mark, new]))) == pytest.approx(1.2)


def test_a_rate_is_its_mean_over_the_hour_before():
    values = on_grid(series(LOAD, [-300, 900, 900, 100, 0, 0, np.nan], every=3), LOAD)
    assert np.isnan(values[: SLOTS_PER_HOUR - 1]).all()
    assert values[[SLOTS_PER_HOUR - 1, SLOTS_PER_HOUR + 2]].tolist() == [400, 475]
    assert np.isnan(values[-1])


def test_a_rates_statistic_is_the_hours_mean_already():
    rows = series(LOAD, [200, 700], every=SLOTS_PER_HOUR, origin=Origin.STATISTIC)
    window = started(LOAD).advance(rows.reports, FIRST + SLOTS_PER_HOUR)
    assert window.values[0, [-SLOTS_PER_HOUR - 1, -1]].tolist() == [200, 700]
    assert not window.averaged.any()


@pytest.mark.parametrize("kind", ["gas", "power", "carbon_monoxide", "wind_speed", "solar_power"])
def test_weeks_at_exactly_zero_are_no_frozen_sensor(kind):
    one = Series(kind, KINDS[kind])
    assert set(
        on_grid(series(one, np.zeros(20 * 24), every=SLOTS_PER_HOUR), one)[SLOTS_PER_HOUR:]
    ) == {0}


def roof(one, days, *, every=1, unavailable=True):
    """Return the reports of an inverter that is awake only in daylight, and the sun's height."""
    sun = sun_height(FIRST + np.arange(days * SLOTS_PER_DAY), OUTDOOR)
    awake, light = sun[::every] > 0.05, sun.clip(0)
    values = light[::every] * 1000
    if one.key == "solar_energy":
        values = light.reshape(days, SLOTS_PER_DAY).cumsum(1).ravel()[::every]
    rows = series(one, np.where(awake, values, np.nan), every=every)
    return rows if unavailable else Rows(rows.reports[awake]), sun


@pytest.mark.parametrize("unavailable", [True, False], ids=["unavailable", "silent"])
@pytest.mark.parametrize("every", [1, 12])
@pytest.mark.parametrize("one", SOLAR, ids=lambda one: one.key)
def test_a_sleeping_inverter_gives_zero_all_night_and_no_gap(one, every, unavailable):
    rows, sun = roof(one, 3, every=every, unavailable=unavailable)
    values, sun = (
        on_grid(rows, one)[SLOTS_PER_DAY // 2 : 5 * SLOTS_PER_DAY // 2],
        sun[SLOTS_PER_DAY // 2 : 5 * SLOTS_PER_DAY // 2],
    )
    assert np.isfinite(values).all()
    assert set(values[sun < -0.4]) == {0}
    assert (values[sun > 0.35] > 0).all()


@pytest.mark.parametrize("one", SOLAR, ids=lambda one: one.key)
def test_an_inverter_that_does_not_wake_is_a_gap_by_day_and_then_for_good(one):
    values = on_grid(roof(one, 1)[0], one, longer=5 * SLOTS_PER_DAY)
    assert values[SLOTS_PER_DAY + 2 * SLOTS_PER_HOUR] == 0
    assert np.isnan(values[SLOTS_PER_DAY + 12 * SLOTS_PER_HOUR])
    assert np.isnan(values[4 * SLOTS_PER_DAY :]).all()


def test_a_meter_that_is_not_solar_has_a_gap_at_night():
    rows = roof(SOLAR[0], 2)[0]
    rows.reports["series"] = METER.key
    assert np.isnan(
        on_grid(rows)[SLOTS_PER_DAY - SLOTS_PER_HOUR : SLOTS_PER_DAY + SLOTS_PER_HOUR]
    ).all()


EVERYTHING = (METER, AIR_TEMPERATURE, *SOLAR, LOAD, HEATING_SETPOINT)
END = FIRST + 2 * SLOTS_PER_DAY - 1


def untidy(seed):
    """Return two days of each sort of series, with uneven waits, gaps, dips and repeats."""
    rng = np.random.default_rng(seed)
    parts = [series(one, rng.uniform(18, 19, 2 * SLOTS_PER_DAY)) for one in (AIR_TEMPERATURE, LOAD)]
    parts += [
        series(METER, rng.exponential(0.1, 2 * SLOTS_PER_DAY).cumsum()),
        series(HEATING_SETPOINT, [20]),
    ]
    reports = Rows.join([*parts, *(roof(one, 2)[0] for one in SOLAR)]).reports
    reports = reports.repeat(rng.choice([0, 1, 2], len(reports), p=[0.6, 0.3, 0.1]))
    for fault in (np.nan, 0):
        reports["value"][rng.random(len(reports)) < 0.01] = fault
    return Rows(reports)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("stride", "saved"), [(1, False), (41, True)])
def test_row_by_row_and_saved_and_loaded_are_as_one_block(seed, stride, saved):
    rows, grid = untidy(seed), started(*EVERYTHING)
    for after, until in pairwise([*range(FIRST - 1, END, stride), END]):
        grid.advance(rows.between(after, until).reports, until)
        if saved:
            state, grid = grid.dump(), started(*EVERYTHING)
            grid.restore(state)
    block = started(*EVERYTHING).advance(rows.reports, END).values[:, -2 * SLOTS_PER_DAY :]
    assert (np.isfinite(block[:-1]).mean(1) > 0.5).all()
    np.testing.assert_allclose(grid.values[:, -2 * SLOTS_PER_DAY :], block, atol=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_later_reports_change_no_earlier_value(seed):
    cut = FIRST + int(
        np.random.default_rng(seed).integers(SLOTS_PER_DAY, 2 * SLOTS_PER_DAY - SLOTS_PER_HOUR)
    )
    rows = untidy(seed)
    altered = Rows.join([rows.between(0, cut), untidy(seed + 100).between(cut, END)])
    one, other = (started(*EVERYTHING).advance(r.reports, END).values for r in (rows, altered))
    np.testing.assert_array_equal(one[:, : cut - END], other[:, : cut - END])
    assert not np.array_equal(one[0], other[0], equal_nan=True)


def test_a_grid_has_the_rows_that_it_was_given_and_passes_over_the_rest():
    rows = untidy(0)
    whole = started(*EVERYTHING).advance(rows.reports, END)
    part = started(LOAD, METER).advance(rows.reports, END)
    np.testing.assert_array_equal(part.values, [whole.values_of(LOAD), whole.values_of(METER)])
    assert (part.row("house"), part.first_of(LOAD.kind)) == (1, 0)
    assert np.isnan(part.values_of(AIR_TEMPERATURE)).all()
