from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.nowcast.heads import DAY_LEADS, HIGH, LOW
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.questions.risk import Event, assess
from custom_components.weatherglass.engine.series.air import AIR, AIR_HUMIDITY, AIR_PRESSURE
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, INDOOR, OUTDOOR, Run, garden, row_of, series

STEPS = {"fine": (0.01, 0.01, 0.01), "usual": (0.1, 1, 0.1), "coarse": (5 / 9, 2, 0.338639)}
MOMENTS = [
    2 * SLOTS_PER_HOUR + 1,
    SLOTS_PER_DAY + 5 * SLOTS_PER_HOUR,
    2 * SLOTS_PER_DAY + 14 * SLOTS_PER_HOUR + 7,
    16 * SLOTS_PER_DAY,
    16 * SLOTS_PER_DAY + 9 * SLOTS_PER_HOUR,
]
places = pytest.mark.parametrize("indoor", [False, True], ids=["garden", "room"])
sensors = pytest.mark.parametrize("sensor", STEPS)


@cache
def predictions(indoor, sensor):
    """Return the predictions of a place with noisy sensors, from its first hours on."""
    weather, rng = garden(17), np.random.default_rng(0)
    air = weather.readings | (weather.room(INDOOR).readings if indoor else {})
    readings = {
        target: np.rint((air[target] + rng.normal(0, noise, len(weather.slots))) / step) * step
        for target, noise, step in zip(AIR, (0.1, 1, 0.05), STEPS[sensor], strict=True)
    }
    readings[AIR_HUMIDITY] = readings[AIR_HUMIDITY].clip(0, 100)
    rows, run = replace(weather, readings=readings).rows(), Run(site=INDOOR if indoor else OUTDOOR)
    return [Prediction.of(run.advance(rows, FIRST + moment).forecaster) for moment in MOMENTS]


def chance(prediction, target, above, threshold):
    event = Event(
        quantity=Quantity(target.key), above=above, threshold=threshold, window=SLOTS_PER_DAY
    )
    return assess(prediction, event).probability


@places
@sensors
@pytest.mark.parametrize("target", AIR)
def test_a_watch_gives_the_odds_that_the_low_and_the_high_show(indoor, sensor, target):
    half_step = STEPS[sensor][row_of(target)] / 2 + 0.01
    for prediction in predictions(indoor, sensor):
        for head, outward, odds in ((LOW, -1, (0.5, 0.05, 0.95)), (HIGH, 1, (0.5, 0.95, 0.05))):
            for shown, expected in zip(prediction.bands(target, 0.9)[head], odds, strict=True):
                passed, reached = (
                    chance(prediction, target, head == HIGH, shown + side * half_step)
                    for side in (outward, -outward)
                )
                assert passed - 0.01 <= expected <= reached + 0.01


@places
@sensors
def test_the_low_and_the_high_enclose_the_reading_and_the_curve(indoor, sensor):
    for prediction in predictions(indoor, sensor):
        for target in AIR:
            curve = prediction.curve(Quantity(target.key), 0.9)
            assert (prediction.bands(target, 0.9)[LOW] <= curve.min(0)).all()
            assert (prediction.bands(target, 0.9)[HIGH] >= curve.max(0)).all()


@places
@sensors
def test_the_futures_still_follow_the_curve(indoor, sensor):
    for prediction in predictions(indoor, sensor):
        for target in AIR:
            value, lower, upper = prediction.bands(target, 0.9)[:LOW].T
            drawn = np.quantile(prediction.paths(target)[:, DAY_LEADS], [0.5, 0.05, 0.95], axis=0)
            allowed = STEPS[sensor][row_of(target)] + 0.15 * (upper - lower)
            assert (np.abs(drawn - [value, lower, upper]) <= allowed).all()


def test_the_low_is_scored_with_the_reading_that_it_takes_in():
    rising = Run(series(AIR_PRESSURE, 950 + 0.1 * np.arange(2 * SLOTS_PER_DAY + 1)))
    score = rising.record.scores(AIR_PRESSURE)["low"]
    scored = np.s_[25 - score.count : 25, row_of(AIR_PRESSURE)]
    lows, readings = rising.hourly.bands(0.9)[scored][:, LOW, 0], rising.hourly.now[scored]
    assert score.bias == pytest.approx(np.mean(lows - readings))


def test_the_high_reaches_a_daily_shower_that_keeps_to_no_hour():
    days, rng = 21, np.random.default_rng(0)
    humidity = 45 + rng.normal(0, 0.3, days * SLOTS_PER_DAY)
    shower = np.append([10, 20], 30 * np.exp(-np.arange(36) / 8))
    for day in range(days):
        start = day * SLOTS_PER_DAY + rng.integers(6 * SLOTS_PER_HOUR, 11 * SLOTS_PER_HOUR)
        humidity[start : start + len(shower)] += shower
    run = Run(series(AIR_HUMIDITY, humidity.round()), INDOOR)
    last_midnights = run.hourly.bands(0.9)[-7 * 24 :: 24, row_of(AIR_HUMIDITY)]
    assert last_midnights[:, HIGH, 0].mean() == pytest.approx(75, abs=3)
