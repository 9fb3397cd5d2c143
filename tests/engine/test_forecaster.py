"""The rules that hold for the nowcast as a whole."""

from dataclasses import replace
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
import numpy as np
import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast.heads import HIGH, HORIZONS, LOW
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.series.air import (
    AIR,
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from custom_components.weatherglass.engine.state import DamagedError
from tests.engine.runs import FIRST, INDOOR, OUTDOOR, WEIGHTS, Run, garden, row_of, series

T, H = AIR_TEMPERATURE, AIR_HUMIDITY
END = FIRST + 3 * SLOTS_PER_DAY - 1
seeded = settings(derandomize=True, database=None, deadline=None)


@cache
def linked_room():
    """Return rows that use every member, with a spike and a gap, and their run in one block."""
    room = garden(3).room(INDOOR)
    room.readings[AIR_PRESSURE] = garden(3).readings[AIR_PRESSURE]
    room.readings[T][300], room.readings[H][500:540] = 60, np.nan
    rows = Rows.join([room.rows(), room.issues()])
    return rows, Run(rows, INDOOR)


def assert_same(one, other):
    np.testing.assert_allclose(one.hourly.quantiles, other.hourly.quantiles, rtol=0, atol=1e-4)
    np.testing.assert_allclose(one.now, other.now, rtol=0, atol=1e-4)
    for target in AIR:
        for name, score in one.record.scores(target).items():
            assert vars(score) == pytest.approx(vars(other.record.scores(target)[name]))


def test_row_by_row_is_the_same_as_one_block():
    rows, block = linked_room()
    run = Run(site=INDOOR)
    for slot in range(FIRST, END + 1):
        run.advance(rows.between(slot - 1, slot), slot)
    assert_same(block, run)


@settings(seeded, max_examples=4)
@given(cuts=st.lists(st.integers(FIRST, END), min_size=1, max_size=2))
def test_saving_and_loading_changes_nothing(cuts):
    rows, block = linked_room()
    run = Run(site=INDOOR)
    for cut in sorted(cuts):
        saved = run.advance(rows, cut).forecaster.dump()
        run.forecaster = Run(site=INDOOR).forecaster
        run.forecaster.restore(saved)
    assert_same(block, run.advance(rows, END))


def test_rows_offered_twice_change_nothing():
    rows, block = linked_room()
    run = Run(site=INDOOR)
    for until in (FIRST + SLOTS_PER_DAY, FIRST + SLOTS_PER_DAY, FIRST + 5, END, END):
        run.advance(rows, until)
    assert_same(block, run)


@settings(seeded, max_examples=4)
@given(cut=st.integers(FIRST + SLOTS_PER_HOUR, END - SLOTS_PER_HOUR))
def test_later_rows_do_not_change_earlier_forecasts(cut):
    rows, block = linked_room()
    later = Rows.join([rows.between(cut, END)])
    later.reports["value"] -= 1.5
    later.issues["values"] += 3
    altered = Run(Rows.join([rows.between(0, cut), later]), INDOOR).hourly
    earlier = block.hourly.issued <= cut
    np.testing.assert_array_equal(altered.quantiles[earlier], block.hourly.quantiles[earlier])
    assert not np.array_equal(altered.quantiles[~earlier], block.hourly.quantiles[~earlier])


@pytest.mark.parametrize("text", ["", "not base64", "UEsDBA==", 7])
def test_a_damaged_state_is_refused(text):
    with pytest.raises(DamagedError):
        Run().forecaster.restore(text)


@settings(seeded, max_examples=30)
@given(
    reports=st.lists(
        st.tuples(
            st.integers(0, 2 * SLOTS_PER_DAY),
            st.sampled_from(AIR_AND_INPUTS),
            st.one_of(st.floats(), st.floats(-90, 130), st.floats(300, 1100)),
        ),
        min_size=1,
        max_size=80,
    ),
    indoor=st.booleans(),
    latitude=st.floats(-90, 90),
    confidence=st.floats(0.5, 0.99),
)
def test_any_reports_give_physically_possible_forecasts(reports, indoor, latitude, confidence):
    drawn = (series(one, [value], first=FIRST + slot) for slot, one, value in reports)
    rows = Rows.join([series(T, [20]), series(H, [99]), *drawn])
    run = Run(rows, replace(OUTDOOR, indoor=indoor, latitude=latitude))
    forecasts = run.forecaster.forecast()
    value, lower, upper = np.moveaxis(forecasts.bands(confidence)[0], -1, 0)
    present = np.isfinite(forecasts.now[0])
    assert np.isnan(value[~present]).all()
    assert np.isfinite(upper - lower)[present].all()
    assert ((lower <= value) & (value <= upper))[present].all()
    assert not (lower[row_of(H)] < 0).any()
    assert not (upper[row_of(H)] > 100).any()
    assert not (value[:, LOW, None] > value[:, :LOW]).any()
    assert not (value[:, HIGH, None] < value[:, :LOW]).any()
    if present[:2].all():
        prediction = Prediction.of(run.forecaster)
        dew, air = (
            prediction.curve(q, confidence) for q in (Quantity.DEW_POINT, Quantity.TEMPERATURE)
        )
        assert (dew <= air).all()


@pytest.mark.parametrize(("site", "widest"), [(OUTDOOR, 20), (INDOOR, 8)])
def test_one_reading_gives_plausible_bands(site, widest):
    value, lower, upper = Run(series(T, [15]), site).now[row_of(T)].T
    assert np.abs(value - 15).max() < widest / 2
    assert (upper - lower).min() > 0.05
    assert (upper - lower).max() < widest


def test_a_spike_moves_no_forecast_and_no_score():
    spiked, held = (garden(3).rows() for _ in range(2))
    index = np.flatnonzero(spiked.reports["series"] == T.key)[2 * SLOTS_PER_DAY]
    spiked.reports["value"][index] = 85
    held.reports["value"][index] = held.reports["value"][index - 3]
    assert_same(Run(held), Run(spiked))


@pytest.mark.parametrize("kind", ["white", "walk"])
def test_on_noise_the_bands_hold_and_no_learner_takes_over(kind):
    noise = np.random.default_rng(3).normal(0, 0.3, 60 * SLOTS_PER_DAY)
    run = Run(series(T, 15 + (noise if kind == "white" else 0.2 * noise.cumsum())))
    scores = [run.record.scores(T)[f"{minutes}min"] for minutes in HORIZONS]
    assert 0.87 < np.mean([score.coverage for score in scores]) < 0.93
    assert min(score.coverage for score in scores) > 0.83
    # The best possible error is 1/√2 of persistence's on white noise, and all of it on a walk.
    best = 0.5**0.5 if kind == "white" else 1
    assert 0.95 < np.mean([s.error / s.persistence_error for s in scores]) / best < 1.05
    blend = run.forecaster.nowcast.alone
    weights = blend.hedge.weights[row_of(T), :LOW]
    assert weights[:, blend.members.index("learned")].max() < 0.5
    assert weights.max() < 0.9


def test_it_learns_a_garden_and_finds_the_nights_low():
    run = Run(garden(20).rows())
    scores = run.record.scores(T)
    assert scores["360min"].skill > 0.5
    assert scores["low"].skill > 0
    # From 20:00, the coldest hour lies between the horizons of 3 and 12 hours.
    evening = 18 * 24 + 20
    coldest = garden(20).readings[T][::SLOTS_PER_HOUR][evening : evening + 24].argmin()
    curve = run.hourly.bands(0.9)[evening, row_of(T), :LOW, 0]
    assert abs(curve.argmin() - coldest) <= 2
    assert curve.min() < min(curve[3], curve[12]) - 1


def test_hourly_means_teach_neither_short_horizons_nor_bands():
    means = garden(10).readings[T].reshape(-1, SLOTS_PER_HOUR).mean(1)
    run = Run(series(T, means, every=SLOTS_PER_HOUR, origin=Origin.STATISTIC))
    blend = run.forecaster.nowcast.alone
    taught = blend.regression.coefficients[row_of(T)].any((1, 2))
    assert not blend.hedge.counts[row_of(T), :6].any()
    assert taught[6:LOW].all()
    assert not taught[LOW:].any()
    assert not blend.bands.conformal.log_stretch.any()
    assert not run.record.scores(T)


def test_an_hourly_sensor_has_a_sound_band_just_before_it_reports():
    run = Run(garden(20).rows(every=SLOTS_PER_HOUR))
    value, lower, upper = run.advance(Rows(), run.forecaster.last + 10).now[row_of(T)].T
    assert value[0] == pytest.approx(value[1], abs=0.3)
    assert 0.5 < (upper - lower)[0] / (upper - lower)[1] < 2


def test_only_the_sensor_that_died_loses_its_forecast():
    rows = garden(3).rows()
    alive = (rows.reports["series"] != H.key) | (rows.reports["slot"] < END - 6 * SLOTS_PER_HOUR)
    assert np.isfinite(Run(Rows(rows.reports[alive])).now).all((1, 2)).tolist() == [
        True,
        False,
        True,
    ]


def test_forecasts_resume_after_a_year_of_silence():
    run = Run(garden(3).rows())
    back = FIRST + 365 * SLOTS_PER_DAY
    assert np.isnan(run.advance(Rows(), back - 1).now).all()
    assert np.abs(run.advance(series(T, [4], first=back), back).now[row_of(T), 0, 0] - 4) < 0.5
    assert run.record.scores(T)["15min"].count <= 3 * 24 + 1


def test_polar_night_is_forecast():
    polar = replace(OUTDOOR, latitude=85)
    assert np.isfinite(Run(garden(3).rows(), polar).now).all()


@pytest.mark.parametrize(("sensor", "shift"), [(AIR_PRESSURE, 60), (T, 12)])
def test_a_moved_sensor_is_back_to_normal_within_three_days(sensor, shift):
    weather, move = garden(30), 20 * SLOTS_PER_DAY
    moved = replace(weather, readings=dict(weather.readings))
    moved.readings[sensor] = weather.readings[sensor] + shift * (weather.slots >= FIRST + move)
    figures = []
    for simulation in (weather, moved):
        hourly, truth = Run(simulation.rows()).hourly, simulation.readings[sensor]
        after = np.arange(23 * 24, 29 * 24)
        ahead = np.array([1, 3, 6, 12, 24])
        value, lower, upper = np.moveaxis(hourly.bands(0.9)[after, row_of(sensor)][:, ahead], -1, 0)
        outcome = truth[(after[:, None] + ahead) * SLOTS_PER_HOUR]
        inside = (lower - 1e-6 <= outcome) & (outcome <= upper + 1e-6)
        figures.append((np.abs(value - outcome).mean(), inside.mean(), (upper - lower).mean()))
    (error, coverage, width), after_move = figures
    assert after_move[0] < 1.15 * error
    assert abs(after_move[1] - coverage) < 0.06
    assert after_move[2] < 1.5 * width


def test_the_weights_fit_in_three_megabytes():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 3_000_000
