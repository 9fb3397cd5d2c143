"""A place with meters, a rate and other levels, in among its air."""

from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.nowcast.heads import (
    CURVE,
    DAY_MEAN,
    FIRST_DAY_HOURS,
    LEADS,
    LOW,
    MEDIAN,
    SECOND_DAY,
)
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.series.air import (
    AIR_HUMIDITY,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
    OUTDOOR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.kinds import KINDS, Role, Series
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, INDOOR, Run, garden, series

HOUSE, ROOF = Series("house", KINDS["energy"]), Series("roof", KINDS["solar_energy"])
PLUG, STUFFINESS = Series("plug", KINDS["power"]), Series("co2", KINDS["carbon_dioxide"])
MIXED = (
    HOUSE,
    HEATING_SETPOINT,
    AIR_HUMIDITY,
    STUFFINESS,
    OUTDOOR_TEMPERATURE,
    ROOF,
    AIR_TEMPERATURE,
    PLUG,
)
TARGETS = [one for one in MIXED if one.role is Role.FORECAST]
DAYS = 2
END = FIRST + DAYS * SLOTS_PER_DAY - 1


def house_load(days):
    """Return kW by slot: a base load, a busy evening and a kettle now and then."""
    draws, hours = np.random.default_rng(1), np.arange(days * 24) % 24
    usual = 0.2 + 0.8 * ((hours >= 17) & (hours < 21))
    kettle = 1.5 * (draws.random(len(hours)) < 0.15)
    return (usual * draws.lognormal(0, 0.25, len(hours)) + kettle).repeat(SLOTS_PER_HOUR)


def meter(target, load, *, every=1):
    return series(target, 100 + (load.cumsum() / SLOTS_PER_HOUR)[::every], every=every)


def mixed_rows(days):
    room, load = garden(days).room(INDOOR), house_load(days)
    sun = 3 * sun_height(room.slots, INDOOR).clip(0)
    others = [
        meter(HOUSE, load, every=6),
        meter(ROOF, sun),
        series(PLUG, 100 * load),
        series(STUFFINESS, (450 + 200 * load).round()),
    ]
    return Rows.join([room.rows(), room.issues(), *others])


@cache
def mixed():
    rows = mixed_rows(DAYS)
    return rows, Run(rows, INDOOR, series=MIXED)


@cache
def house(band_rate=1):
    """Return five weeks of one meter, and what it counted in each hour."""
    load = house_load(35)
    hourly = load[1 : 1 - SLOTS_PER_HOUR].reshape(-1, SLOTS_PER_HOUR).mean(1)
    return Run(meter(HOUSE, load), INDOOR, series=(HOUSE,), band_rate=band_rate), np.append(
        np.nan, hourly
    )


def test_row_by_row_with_saving_and_loading_is_the_same_as_one_block():
    rows, block = mixed()
    run = Run(site=INDOOR, series=MIXED)
    for slot in range(FIRST, END + 1):
        run.advance(rows.between(slot - 1, slot), slot)
        if slot % 200 == 0:
            saved, run.forecaster = run.forecaster.dump(), Run(site=INDOOR, series=MIXED).forecaster
            run.forecaster.restore(saved)
    assert np.isfinite(block.now).all()
    np.testing.assert_allclose(run.now, block.now, rtol=0, atol=1e-4)
    for name in ("quantiles", "means"):
        ours, expected = (getattr(one.hourly, name) for one in (run, block))
        np.testing.assert_allclose(ours, expected, rtol=0, atol=1e-4)


@pytest.mark.parametrize("past_the_hour", [0, 1, 7])
def test_what_meters_count_later_changes_no_earlier_forecast(past_the_hour):
    rows, _ = mixed()
    cut = FIRST + 36 * SLOTS_PER_HOUR + past_the_hour
    later = Rows.join([rows.between(cut, END)])
    counted = np.isin(later.reports["series"], [HOUSE.key, ROOF.key, PLUG.key])
    later.reports["value"][counted] += 0.05 * (later.reports["slot"][counted] - cut)
    altered = Run(Rows.join([rows.between(0, cut), later]), INDOOR, series=MIXED).hourly
    original = mixed()[1].hourly
    earlier = original.issued <= cut
    for name in ("quantiles", "means"):
        np.testing.assert_array_equal(*(getattr(one, name)[earlier] for one in (altered, original)))
    for target in map(TARGETS.index, (HOUSE, ROOF, PLUG)):
        assert not np.allclose(altered.means[~earlier, target], original.means[~earlier, target])


def test_the_order_of_the_series_does_not_matter():
    rows, run = mixed()
    backwards = Run(rows, INDOOR, series=MIXED[::-1])
    ours, expected = (one.hourly.means[..., CURVE[25:]] for one in (backwards, run))
    np.testing.assert_allclose(ours[:, ::-1], expected, rtol=1e-3, atol=0.011)


def test_a_provider_moves_only_what_may_follow_the_weather():
    rows, linked = mixed()
    unlinked = Run(Rows(rows.reports), INDOOR, series=MIXED)
    by_target = (run.hourly.quantiles.swapaxes(0, 1) for run in (linked, unlinked))
    same = [np.array_equal(*both, equal_nan=True) for both in zip(*by_target, strict=True)]
    assert same == [target == STUFFINESS for target in TARGETS]


def test_a_roof_is_forecast_nothing_at_night_and_no_meter_runs_backwards():
    hourly = mixed()[1].hourly
    dark = sun_height(hourly.issued[:, None] + LEADS, INDOOR) < -0.4
    roof = TARGETS.index(ROOF)
    assert dark.any()
    assert not np.nansum(hourly.bands(0.99)[:, roof, CURVE][dark])
    assert not np.nansum(hourly.means[:, roof, CURVE][dark])
    assert np.nanmin(hourly.bands(0.99)[:, [TARGETS.index(one) for one in (HOUSE, PLUG)]]) >= 0


def test_only_rates_and_meters_have_a_scored_total():
    record = Run(mixed_rows(3), INDOOR, series=MIXED).record
    assert [one for one in TARGETS if "total" in record.scores(one)] == [HOUSE, ROOF, PLUG]


def test_a_days_total_is_calibrated_and_beats_the_day_before():
    run, counted = house()
    total = run.record.scores(HOUSE)["total"]
    assert 0.82 < total.coverage < 0.97
    assert total.skill > 0.1
    value, lower, upper = 24 * Prediction.of(run.forecaster).bands(HOUSE, 0.9)[DAY_MEAN]
    assert lower < 24 * np.nanmean(counted) < upper
    assert value == pytest.approx(24 * np.nanmean(counted), rel=0.15)


def test_the_means_add_up_to_what_is_used_where_the_medians_fall_short():
    run, counted = house()
    means = run.hourly.means[7 * 24 :, 0, FIRST_DAY_HOURS]
    medians = run.hourly.quantiles[7 * 24 :, 0, FIRST_DAY_HOURS, MEDIAN]
    assert means.mean() == pytest.approx(np.nanmean(counted), rel=0.07)
    assert medians.mean() < 0.8 * np.nanmean(counted)
    shown = Prediction.of(run.forecaster).bands(HOUSE, 0.9)[FIRST_DAY_HOURS, 0]
    assert shown.sum() > 24 * medians.mean()


def second_day_of(run, counted):
    """Return the error and the coverage of hours 25 to 48, from the second week on."""
    issued = (run.hourly.issued[7 * 24 : -49] - FIRST) // SLOTS_PER_HOUR
    truth = counted[issued[:, None] + np.arange(25, 49)]
    value, lower, upper = np.moveaxis(run.hourly.bands(0.9)[7 * 24 : -49, 0, SECOND_DAY], -1, 0)
    return np.abs(value - truth).mean(), np.mean((lower <= truth) & (truth <= upper))


def test_the_second_day_beats_two_days_ago_and_its_bands_learn():
    run, counted = house()
    error, coverage = second_day_of(run, counted)
    _, uncalibrated = second_day_of(*house(band_rate=0))
    assert error < 0.8 * np.abs(counted[48:] - counted[:-48])[1:].mean()
    assert abs(coverage - 0.9) < abs(uncalibrated - 0.9) - 0.01


def test_the_second_day_joins_on_to_a_first_that_a_provider_has_moved():
    weather = garden(5)
    linked, unlinked = (
        Run(rows).hourly.bands(0.9)[:, 0, CURVE, 0]
        for rows in (Rows.join([weather.rows(), weather.issues()]), weather.rows())
    )
    moved = np.abs(linked - unlinked).mean(0)
    assert moved[LOW - 1] > 0.5
    assert moved[LOW] == pytest.approx(moved[LOW - 1], rel=0.2)
    assert abs(moved[-1]) < moved[LOW] / 3


def test_a_slow_meters_band_allows_that_it_does_not_report_in_a_quarter_of_an_hour():
    run = Run(meter(HOUSE, house_load(6), every=6), INDOOR, series=(HOUSE,))
    assert run.record.scores(HOUSE)["15min"].coverage > 0.85


def test_one_series_informs_another_that_follows_it():
    hourly = np.random.default_rng(2).normal(size=30 * 24 + 2).cumsum()
    leader, follower = Series("leader", KINDS["number"]), Series("follower", KINDS["number"])
    parts = [
        series(one, 100 + values, every=SLOTS_PER_HOUR)
        for one, values in ((leader, hourly[1:]), (follower, hourly[:-1]))
    ]
    informed, alone = (
        Run(Rows.join(parts), series=place).record.scores(follower)["60min"].error
        for place in ((follower, leader), (follower,))
    )
    assert informed < 0.7 * alone
