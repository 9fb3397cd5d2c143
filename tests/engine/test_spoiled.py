"""A false sensor or provider never makes a confidently wrong forecast."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.model import Model, Settings, Weights
from custom_components.weatherglass.engine.nowcast.heads import IS_SECOND_DAY, LOW
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.outlook import OutlookWeights
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.doubt import Cause
from custom_components.weatherglass.engine.series.grid import screened
from custom_components.weatherglass.engine.series.provider_screen import ProviderScreen
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from devtools.simulation import Simulation
from tests.engine.runs import FIRST, INDOOR, OUTDOOR, PRIOR, SPOILERS, WEIGHTS, Run, row_of

T, H, P = AIR_TEMPERATURE, AIR_HUMIDITY, AIR_PRESSURE
DAYS = 5
END = FIRST + DAYS * SLOTS_PER_DAY - 1
FAULTS = [
    *((T, spoil) for spoil in SPOILERS.values()),
    (H, lambda values: 0 * values),
    (H, lambda values: values / 100),
    (P, lambda values: values * 100),
    (P, lambda values: values / 33.8639),
    (P, lambda values: values / 1.33322),
]
NEAR = np.array([2.5, 8, 3])[:, None] * np.where(IS_SECOND_DAY, 2, 1)
"""By (target, head): what a gap of up to a day may cost a young place's forecast, at worst."""


@cache
def weather(mean=20, days=DAYS):
    return Simulation.outdoor(OUTDOOR, FIRST, days, seed=mean, mean=mean)


@cache
def clean(mean):
    rows = Rows.join([weather(mean).rows(), weather(mean).issues()])
    return rows, Run(rows)


@cache
def unlinked(mean):
    return Run(weather(mean).rows()).hourly


def spoiled(table, sensor, spoil, start, stop):
    """Return reports or issues that are false from `start` to just before `stop`."""
    table, during = table.copy(), (table["slot"] >= start) & (table["slot"] < stop)
    if "series" in table.dtype.names:
        during &= table["series"] == sensor.key
        table["value"][during] = spoil(table["value"][during]).round(2)
    else:
        table["values"][during, row_of(sensor)] = spoil(
            table["values"][during, row_of(sensor)]
        ).round(2)
    return table


def withdrawn(issues):
    return np.isnan(issues["values"]).all((1, 2))


def spoiled_run(source, seed):
    """Spoil a source at a random time, length and level; check that it is told and that it ends."""
    rng, (sensor, spoil) = np.random.default_rng([seed, len(source)]), FAULTS[seed]
    mean = int(rng.choice([20, 30]))
    start = FIRST + int(rng.integers(2 * SLOTS_PER_DAY, 3 * SLOTS_PER_DAY))
    stop = start + round(np.exp(rng.uniform(np.log(SLOTS_PER_HOUR + 1), np.log(SLOTS_PER_DAY))))
    rows = clean(mean)[0]
    rows = replace(rows, **{source: spoiled(getattr(rows, source), sensor, spoil, start, stop)})

    run = Run().advance(rows, stop - 1)
    if source == "reports":
        assert list(run.forecaster.grid.doubts) == [sensor]
    else:
        assert run.forecaster.provider_doubt.field == sensor.key
    run.advance(rows, stop + SLOTS_PER_HOUR)
    assert (run.forecaster.grid.doubts, run.forecaster.provider_doubt) == ({}, None)
    return run.advance(rows, END).hourly, mean, start, stop


def distance(one, other):
    return np.abs(one.bands(0.9) - other.bands(0.9))[..., 0]


@pytest.mark.parametrize("seed", range(len(FAULTS)))
def test_with_a_false_sensor_every_forecast_is_near_the_clean_one_or_withheld(seed):
    hourly, mean, start, stop = spoiled_run("reports", seed)
    apart = distance(hourly, clean(mean)[1].hourly)
    withheld = np.zeros(apart.shape, bool)
    withheld[(hourly.issued > start) & (hourly.issued < stop), row_of(FAULTS[seed][0])] = True
    np.testing.assert_array_equal(np.isnan(apart), withheld)
    assert (apart < NEAR)[~withheld].all()


@pytest.mark.parametrize("seed", range(len(FAULTS)))
def test_with_a_false_provider_every_forecast_is_near_the_clean_one_or_from_the_sensors(seed):
    hourly, mean, start, stop = spoiled_run("issues", seed)
    during = (hourly.issued >= start) & (hourly.issued < stop)
    curves = (run.quantiles[during, :, :LOW] for run in (hourly, unlinked(mean)))
    np.testing.assert_array_equal(*curves)
    assert (distance(hourly, unlinked(mean)) < NEAR)[during].all()
    assert (distance(hourly, clean(mean)[1].hourly) < NEAR)[~during].all()


@pytest.mark.parametrize(("sensor", "spoil"), FAULTS)
def test_a_false_sensor_teaches_and_scores_as_a_silent_one_does(sensor, spoil):
    rows, start = clean(20)[0].between(0, FIRST + 2 * SLOTS_PER_DAY), FIRST + SLOTS_PER_DAY + 1
    false = spoiled(rows.reports, sensor, spoil, start, start + SLOTS_PER_DAY // 2)
    # The old reading holds through the first refusal.
    held = rows.between(start - 2, start - 1).reports["value"][row_of(sensor)]
    silent = spoiled(
        false, sensor, lambda values: values * np.nan, start, start + SLOTS_PER_DAY // 2
    )
    silent["value"][(silent["slot"] == start) & (silent["series"] == sensor.key)] = held
    one, other = (Run(replace(rows, reports=reports)) for reports in (false, silent))
    np.testing.assert_array_equal(one.hourly.quantiles, other.hourly.quantiles)
    assert one.record.dump() == other.record.dump()


@cache
def month(site):
    garden = weather(days=26)
    rows = garden.room(site).rows() if site.indoor else garden.rows()
    return screened(rows, site, AIR_AND_INPUTS), garden.issues(every=3 * SLOTS_PER_HOUR).issues


@pytest.mark.parametrize("good_days", [0, 21])
@pytest.mark.parametrize("site", [OUTDOOR, INDOOR], ids=["outdoors", "indoors"])
@pytest.mark.parametrize(("sensor", "spoil"), FAULTS[:-1])
def test_a_false_provider_is_withdrawn_for_just_as_long(sensor, spoil, site, good_days):
    window, issues = month(site)
    start = FIRST + good_days * SLOTS_PER_DAY
    false = spoiled(issues, sensor, spoil, start, start + 3 * SLOTS_PER_DAY)
    during = (issues["slot"] >= start) & (issues["slot"] < start + 3 * SLOTS_PER_DAY)
    np.testing.assert_array_equal(withdrawn(ProviderScreen(site).screened(false, window)), during)


@pytest.mark.parametrize("way", SPOILERS)
def test_with_no_thermometer_outside_the_providers_earlier_word_gives_it_away(way):
    window, issues = month(OUTDOOR)
    start = FIRST + 21 * SLOTS_PER_DAY
    false = spoiled(issues, T, SPOILERS[way], start, start + 3 * SLOTS_PER_DAY)
    during = (issues["slot"] >= start) & (issues["slot"] < start + 3 * SLOTS_PER_DAY)
    np.testing.assert_array_equal(withdrawn(ProviderScreen(INDOOR).screened(false, window)), during)


@pytest.mark.parametrize("change", [-22, 18])
def test_a_front_that_the_provider_has_only_just_seen_is_believed(change):
    garden, front = weather(), FIRST + 3 * SLOTS_PER_DAY
    behind = change * np.clip((garden.slots - front) / (3 * SLOTS_PER_HOUR), 0, 1)
    air = garden.air + behind[:, None] * [1, 0, 0, 0]
    real = replace(garden, air=air, readings={T: garden.readings[T] + behind})
    seen = front - 4 * SLOTS_PER_HOUR
    issues = Rows.join([garden.issues().between(0, seen), real.issues().between(seen, END)]).issues
    window = screened(real.rows(), OUTDOOR, AIR_AND_INPUTS)
    assert not withdrawn(ProviderScreen(OUTDOOR).screened(issues, window)).any()


def test_a_greenhouse_in_the_sun_does_not_unseat_its_provider():
    garden = weather()
    sun = 25 * np.cos(2 * np.pi * (garden.slots / SLOTS_PER_DAY - 0.5)).clip(0)
    window = screened(
        replace(garden, readings={T: garden.readings[T] + sun}).rows(), OUTDOOR, AIR_AND_INPUTS
    )
    assert not withdrawn(ProviderScreen(OUTDOOR).screened(garden.issues().issues, window)).any()


@pytest.mark.parametrize("way", [None, "zero", "tenfold", "°F as °C", "°C as °F"])
def test_false_daily_lows_and_highs_withdraw_the_issue(way):
    window, issues = month(OUTDOOR)
    issues = issues[:40].copy()
    hourly = issues["values"][:, row_of(T)]
    issues["days"] = np.stack([hourly.min(1), hourly.max(1)], 1)[..., None]
    issues["days"][-1] = SPOILERS[way](issues["days"][-1]) if way else issues["days"][-1]
    believed = ProviderScreen(OUTDOOR).screened(issues, window)
    assert np.isnan(believed["days"]).all((1, 2)).tolist() == [False] * 39 + [bool(way)]


def test_the_outlook_takes_a_doubted_issue_as_a_withdrawal():
    rows, start = clean(20)[0], FIRST + 3 * SLOTS_PER_DAY
    settings = Settings(site=OUTDOOR, series=AIR_AND_INPUTS, confidence=0.9, tuning=Tuning())
    outlook = OutlookWeights.from_bytes((WEIGHTS / "outlook.npz").read_bytes())
    false = spoiled(rows.issues, T, SPOILERS["°F as °C"], start, END + 1)
    silent = false.copy()
    silent["values"][silent["slot"] >= start] = np.nan
    models = [Model(settings, Weights(PRIOR, outlook, ""), 0) for _ in range(3)]
    for model, issues in zip(models, (false, silent, rows.issues), strict=True):
        model.advance(replace(rows, issues=issues), END, TrackRecord(0.9))
    doubted, absent, believed = (model.outlook(0.9) for model in models)
    assert doubted == absent != believed
    assert models[0].forecaster.provider_doubt.cause == Cause.WRONG_UNIT
    assert models[0].forecaster.provider_doubt.since == start
