"""What a place teaches the model, and what the scorecard says of it."""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook.daily_model import DailyModel
from custom_components.weatherglass.engine.outlook.degree_days import expected_excess
from custom_components.weatherglass.engine.outlook.horizons import HORIZONS
from custom_components.weatherglass.engine.outlook.presentation import present
from custom_components.weatherglass.engine.outlook.verification import Verification
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE

from .places import GREENWICH, WEIGHTS, days_of, model_after, spells

DAYS = 3 * 365


def scores(model):
    return {score.horizon_days: score for score in model.scorecard()}


def temperature(model, confidence=0.9):
    return present(model, np.arange(1, 181), confidence, np.zeros(3)).targets[AIR_TEMPERATURE]


@pytest.fixture(scope="module")
def noise():
    """Return the model of a place with white noise, and its last 200 forecasts."""
    model, forecasts = DailyModel(GREENWICH, WEIGHTS), []
    for day in days_of(10 + 2 * spells(DAYS, 0)):
        model.step(day)
        forecasts.append(model.latest.value[0])
    return model, np.array(forecasts[-200:])


@pytest.fixture(scope="module")
def persistent():
    return model_after(10 + 2 * spells(DAYS, 0.9))


def test_on_white_noise_the_outlook_is_climatology(noise):
    model, anomalies = noise
    assert abs(anomalies).mean(0).max() < 0.12
    assert not any(day.beats_climatology for day in temperature(model).days)
    assert [day.normal for day in temperature(model).days] == pytest.approx([10] * 180, abs=0.6)


def test_tau_adapts_to_the_place(noise, persistent):
    trained = np.exp(WEIGHTS.network.log_tau[0])
    assert temperature(noise[0]).tau_days < trained / 4
    assert temperature(persistent).tau_days > trained


def test_the_blend_demotes_what_does_not_help(noise, persistent):
    useless, useful = (scores(model)[1].member_weight for model in (noise[0], persistent))
    first = scores(model_after([10, 11]))[1].member_weight
    assert useless["regression"] < 0.75 * first["regression"]
    assert useless["climatology"] > 3 * useful["climatology"]
    assert sum(useless.values()) == pytest.approx(1)


def test_skill_is_claimed_for_the_first_days_only(persistent):
    known = [day.horizon_days for day in temperature(persistent).days if day.beats_climatology]
    assert known == list(range(1, len(known) + 1))
    assert 3 <= len(known) < 30
    assert scores(persistent)[1].skill_vs_climatology > 0.45
    assert scores(persistent)[1].skill_vs_damped_persistence > -0.03


def test_bands_hold_what_they_promise(noise, persistent):
    for model in (noise[0], persistent):
        assert [scores(model)[h].coverage for h in (1, 2, 3)] == pytest.approx([0.9] * 3, abs=0.03)
    for confidence, quantile in ((0.5, 0.674), (0.9, 1.645), (0.99, 2.576)):
        day = temperature(noise[0], confidence).days[0]
        assert (day.upper - day.lower) / 2 == pytest.approx(2 * quantile, rel=0.25)


@pytest.mark.parametrize(("horizon", "claimed"), [(1, True), (30, False)])
def test_two_lucky_months_prove_skill_a_day_ahead_but_not_a_month_ahead(horizon, claimed):
    """Forecasts of a month ahead on sixty days in a row have seen two spells of weather."""
    verification, issued = Verification(), model_after([10, 11]).latest
    for anomaly in 1 + 0.2 * spells(60, 0):
        outcome = np.full(issued.value.shape, anomaly)
        verification.learn(replace(issued, value=outcome), outcome)
    assert verification.beats_climatology[0, horizon == HORIZONS].item() is claimed


def test_forecasts_are_scored_as_they_were_issued():
    means, issued = 10 + 2 * spells(40, 0.7), []
    means[20] = np.nan
    model = DailyModel(GREENWICH, WEIGHTS)
    for day in days_of(means):
        model.step(day)
        issued.append(temperature(model).days[6])
    value, lower, upper = np.array([(day.value, day.lower, day.upper) for day in issued[:-7]]).T
    score = scores(model)[7]
    assert score.count == 32
    assert score.mae == pytest.approx(np.nanmean(abs(value - means[7:])), abs=1e-4)
    assert score.bias == pytest.approx(np.nanmean(value - means[7:]), abs=1e-4)
    assert score.coverage == ((lower <= means[7:]) & (means[7:] <= upper)).sum() / 32


@pytest.mark.parametrize("excess", [-20, -1, 0, 2, 20])
def test_degree_days_are_expected_values(excess):
    draws = np.random.default_rng(0).normal(excess, 3, 200_000)
    assert expected_excess(excess, 3) == pytest.approx(draws.clip(0).mean(), abs=0.02)
