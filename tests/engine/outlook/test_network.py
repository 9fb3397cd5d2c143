"""The anomaly model, its gate and its loss."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook import OutlookWeights
from custom_components.weatherglass.engine.outlook.anomaly_forecast import Member
from custom_components.weatherglass.engine.outlook.daily_model import DailyModel
from custom_components.weatherglass.engine.outlook.horizons import HEADS, HORIZONS
from custom_components.weatherglass.engine.outlook.network import (
    LOG_VARIANCE_FLOOR,
    gate,
    masked_loss,
)
from custom_components.weatherglass.engine.state import read_arrays

from .places import ARCHIVE, GREENWICH, WEIGHTS, days_of, model_after, spells

REFERENCE = read_arrays(Path(__file__).with_name("reference.npz").read_bytes())


@pytest.mark.parametrize("case", range(3))
def test_numpy_gives_the_answers_of_pytorch(case):
    steps, lengths = REFERENCE["steps"][case], REFERENCE["lengths"][case]
    ungated, log_variance = WEIGHTS.network.forecast(steps, lengths, np.ones(HEADS) * HORIZONS)
    mean = ungated * gate(HORIZONS, WEIGHTS.network.log_tau[:, None])
    assert mean == pytest.approx(REFERENCE["mean"][case], abs=1e-5)
    assert log_variance == pytest.approx(REFERENCE["log_variance"][case], abs=1e-5)


@pytest.mark.parametrize("last_days", [(14, 17), (6, 3)])
def test_an_unusual_spell_shows_tomorrow_and_is_gone_in_three_months(last_days):
    model = model_after([*(10 + spells(20, 0.5)), *last_days])
    network = model.latest.members[0, :, Member.NETWORK]
    assert network[0] * np.sign(last_days[-1] - 10) > 0.5
    assert abs(network[HORIZONS >= 90]).max() < 0.001


def test_the_gate_leaves_the_variance_alone():
    issues = []
    for tau in (1, 10):
        network = replace(WEIGHTS.network, log_tau=np.log([tau] * 3))
        model = DailyModel(GREENWICH, replace(WEIGHTS, network=network))
        for day in days_of([5, 6, 12]):
            model.step(day)
        issues.append(model.latest)
    short, long = issues
    assert (
        abs(short.members[0, :7, Member.NETWORK]) < abs(long.members[0, :7, Member.NETWORK])
    ).all()
    assert np.array_equal(short.log_variance, long.log_variance)


def test_the_loss_is_gaussian_with_a_floor():
    losses = masked_loss(np.array([1.0, 0]), np.array([np.log(4), -50]), np.array([3.0, 0]))
    assert losses == pytest.approx([(np.log(4) + 1) / 2, LOG_VARIANCE_FLOOR / 2])


def test_a_missing_target_leaves_the_loss_of_the_others_unchanged():
    mean, log_variance, outcome = np.random.default_rng(0).normal(size=(3, *HEADS))
    expected = masked_loss(mean, log_variance, outcome)
    outcome[1, 4], expected[1, 4] = np.nan, 0
    assert np.array_equal(masked_loss(mean, log_variance, outcome), expected)


def test_the_weights_are_small_and_survive_writing():
    assert len(ARCHIVE) < 300_000
    again = OutlookWeights.from_bytes(WEIGHTS.to_bytes())
    assert np.array_equal(again.network.input_weight, WEIGHTS.network.input_weight)
    swapped = replace(WEIGHTS, indoor=WEIGHTS.outdoor).to_bytes()
    assert OutlookWeights.from_bytes(swapped).digest != again.digest
