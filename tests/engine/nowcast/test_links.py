"""A provider and a thermostat."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.nowcast.heads import LOW
from custom_components.weatherglass.engine.questions.plans import PlannedSetpoint
from custom_components.weatherglass.engine.series.air import (
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    COOLING_SETPOINT,
    HEATING_SETPOINT,
)
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
)
from tests.engine.runs import FIRST, INDOOR, Run, garden, row_of, series

T, P = AIR_TEMPERATURE, AIR_PRESSURE
DAYS = 16
END = FIRST + DAYS * SLOTS_PER_DAY - 1


@cache
def alone():
    return Run(garden(DAYS).rows())


def linked(issues):
    return Run(Rows.join([garden(DAYS).rows(), issues]))


def test_sensor_and_provider_together_beat_both():
    record = linked(garden(DAYS).issues()).record
    for horizon in ("180min", "720min"):
        score = record.scores(T)[horizon]
        assert score.error < 0.8 * alone().record.scores(T)[horizon].error
        assert score.provider_skill > 0.3
        assert score.coverage > 0.85
    # The barometer reads 12 hPa below sea level, which is no error of the provider's.
    assert record.scores(P)["180min"].provider_error < 1


def test_a_provider_that_knows_nothing_does_no_harm_after_a_week():
    nonsense = garden(DAYS).issues()
    nonsense.issues["values"] = nonsense.issues["values"][::-1]
    truth = garden(DAYS).readings[T][::SLOTS_PER_HOUR][7 * 24 + 6 :]
    misled, unlinked = (
        np.abs(run.hourly.bands(0.9)[7 * 24 : -6, row_of(T), 6, 0] - truth).mean()
        for run in (linked(nonsense), alone())
    )
    assert misled < 1.08 * unlinked


@pytest.mark.parametrize("failure", ["withdrawn", "stale"])
def test_without_its_provider_a_place_forecasts_as_if_it_never_had_one(failure):
    issues = garden(DAYS).issues()
    nothing = Rows.of_issue((END - SLOTS_PER_HOUR) * SLOT_SECONDS, np.empty(0), np.empty((0, 4)))
    cut = issues.between(0, END - SLOTS_PER_DAY - 1)
    run = linked(
        Rows.join([issues.between(0, END - 2 * SLOTS_PER_HOUR), nothing])
        if failure == "withdrawn"
        else cut
    )
    np.testing.assert_array_equal(run.now[:, :LOW], alone().now[:, :LOW])
    # The low and the high also draw on how past errors went together, which a provider changes.
    widths = alone().now[:, LOW:, 2:] - alone().now[:, LOW:, 1:2]
    assert (np.abs(run.now - alone().now)[:, LOW:] <= 0.15 * widths).all()
    assert not np.array_equal(run.hourly.quantiles[-30], alone().hourly.quantiles[-30])


def test_a_short_sparse_forecast_is_used_as_far_as_it_goes():
    times = (END - 2 * SLOTS_PER_HOUR + 3 * SLOTS_PER_HOUR * np.arange(4)) * float(SLOT_SECONDS)
    values = np.full((4, 4), np.nan)
    values[:, 0] = [0, 3, 6, 9]
    run = linked(Rows.of_issue((END - 1) * SLOT_SECONDS, times, values))
    said = run.forecaster.forecast().provider[0]
    assert said[row_of(T), 1:7] == pytest.approx([3, 4, 5, 6, 7, 8], abs=0.01)
    assert np.isnan(said[row_of(T), 8:]).all()
    assert np.isnan(said[1:]).all()
    np.testing.assert_array_equal(run.now[:, 8:25], alone().now[:, 8:25])


@cache
def heated():
    return Run(garden(DAYS).room(INDOOR).rows(), INDOOR)


def test_the_morning_warm_up_is_forecast_before_it_begins():
    # At 04:00 UTC on the last day; the timer switches at 05:30.
    forecast = heated().hourly.bands(0.9)[-20, row_of(T), :, 0]
    now = heated().hourly.now[-20, row_of(T)]
    assert forecast[1] <= now
    assert forecast[4] > now + 2


def test_a_setpoint_turned_up_by_hand_raises_the_forecast_and_one_turned_off_sits_out():
    room = garden(DAYS).room(INDOOR)
    setpoint = room.readings[HEATING_SETPOINT].copy()
    setpoint[-2:] = 24
    turned_up = replace(room, readings=room.readings | {HEATING_SETPOINT: setpoint})
    assert Run(turned_up.rows(), INDOOR).now[row_of(T), 2, 0] > heated().now[row_of(T), 2, 0] + 1

    off = replace(room, readings=room.readings | {HEATING_SETPOINT: setpoint * np.nan})
    blend = Run(off.rows().between(END - 2 * SLOTS_PER_DAY, END), INDOOR).forecaster.nowcast.alone
    assert not blend.hedge.counts[..., blend.members.index("setpoint")].any()


@pytest.mark.parametrize(
    ("sensor", "setpoint", "sign"),
    [
        (HEATING_SETPOINT, 26, 1),
        (HEATING_SETPOINT, 0, 0),
        (COOLING_SETPOINT, 8, -1),
        (COOLING_SETPOINT, 32, 0),
    ],
)
def test_heating_cannot_cool_and_cooling_cannot_heat(sensor, setpoint, sign):
    rows = [series(T, [20]), series(AIR_HUMIDITY, [50]), series(sensor, [20])]
    forecaster = Run(Rows.join(rows), INDOOR).forecaster
    planned, off = (
        forecaster.forecast([PlannedSetpoint(FIRST, aim)]).bands(0.9)[0, :, 3:12, 0]
        for aim in (setpoint, None)
    )
    assert set(np.sign(planned - off)[row_of(T)]) == {sign}
    assert set(np.sign(planned - off)[row_of(AIR_HUMIDITY)]) == {-sign}
