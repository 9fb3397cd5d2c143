"""The room's thermal model: switched off, planned setpoints, start times and the outlook."""

import copy
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.outlook import (
    DailyForecaster,
    OutlookWeights,
    with_held_setpoint,
)
from custom_components.weatherglass.engine.questions.plans import PlannedSetpoint
from custom_components.weatherglass.engine.series.air import (
    ACTION,
    AIR_TEMPERATURE,
    COOLING_SETPOINT,
    HEATING_SETPOINT,
    OUTDOOR_TEMPERATURE,
    THERMOSTAT,
)
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, INDOOR, WEIGHTS, Run, garden, series

HOUR, DAY = SLOTS_PER_HOUR, SLOTS_PER_DAY
EVENING = 9 * DAY + 18 * HOUR
"""When each place has learned, in slots from `FIRST`."""
MORNING = EVENING + 13 * HOUR
SLOTS = np.arange(12 * DAY)
WEATHER = garden(12).readings[AIR_TEMPERATURE]


class Plant:
    """Air, a wall and an emitter, under an on/off thermostat that is up from 06:00 to 22:00."""

    def __init__(self, target, setpoint, comfort, setback, *, outdoors, power, loss, wall):
        self.series = (target, OUTDOOR_TEMPERATURE, *THERMOSTAT)
        self.setpoint, self.comfort, self.setback = setpoint, comfort, setback
        self.outdoors, self.power, self.loss, self.wall = outdoors, power, loss, wall
        self.usual = np.where((SLOTS - 6 * HOUR) % DAY < 16 * HOUR, comfort, float(setback))

    def changed(self, *changes):
        setpoints = self.usual.copy()
        for slot, setpoint in changes:
            setpoints[slot:] = setpoint
        return setpoints

    def follow(self, setpoints):
        """Return the temperatures and the actions."""
        air = wall = float(self.setback)
        output, sign, steps = 0, np.sign(self.power), []
        for setpoint, outdoors in zip(setpoints.tolist(), self.outdoors.tolist(), strict=True):
            runs = sign * (setpoint - air) > 0
            steps.append((round(air, 1), sign * runs))
            output += 0.3 * (runs * self.power - output)
            air += output + self.loss * (outdoors - air) + self.wall * (wall - air)
            wall += 0.01 * (air - wall)
        return np.array(steps).T

    def rows(self, setpoints):
        temperatures, actions = self.follow(setpoints)
        columns = self.series[0], OUTDOOR_TEMPERATURE, self.setpoint, ACTION
        return Rows.join(
            map(series, columns, (temperatures, self.outdoors, setpoints, actions), strict=True)
        )

    @cache  # noqa: B019
    def learned(self):
        return Run(site=INDOOR, series=self.series).advance(self.rows(self.usual), FIRST + EVENING)

    def after(self, setpoints, slot):
        return copy.deepcopy(self.learned()).advance(self.rows(setpoints), FIRST + slot)


AIR = {"loss": 0.005, "wall": 0.03}
ROOM = Plant(AIR_TEMPERATURE, HEATING_SETPOINT, 21, 16, outdoors=WEATHER, power=0.25, **AIR)
HOT = Plant(AIR_TEMPERATURE, COOLING_SETPOINT, 23, 28, outdoors=WEATHER + 32, power=-0.2, **AIR)
WATER = Series("tank", KINDS["water_temperature"])
TANK = Plant(WATER, HEATING_SETPOINT, 60, 35, outdoors=WEATHER, power=1.2, loss=0.004, wall=0)


def curve(forecaster, plan=()):
    """Return (hours ahead from 1 to 48, [value, lower, upper])."""
    bands = forecaster.forecast(plan).bands(0.9)[0, 0]
    return np.concatenate([bands[1:25], bands[28:]])


def assert_foreseen(bands, setpoints, slot):
    temperatures = ROOM.follow(setpoints)[0]
    truth = temperatures[slot + HOUR :: HOUR][:48]
    value, lower, upper = bands[: len(truth)].T
    assert np.abs(value - truth).mean() < 0.35 * np.abs(temperatures[slot] - truth).mean()
    assert ((lower <= truth) & (truth <= upper)).mean() > 0.8


@pytest.mark.parametrize(
    ("slot", "setpoint", "asked"),
    [
        pytest.param(EVENING + 1, np.nan, EVENING + 2, id="off"),
        pytest.param(EVENING + 1, 10, EVENING + 2, id="holiday mode"),
        pytest.param(EVENING + 1, np.nan, EVENING + DAY, id="off since yesterday"),
    ],
)
def test_a_setpoint_that_breaks_the_habits_holds_and_the_band_allows_for_its_end(
    slot, setpoint, asked
):
    setpoints = ROOM.changed((slot, setpoint))
    bands = curve(ROOM.after(setpoints, asked).forecaster)
    assert_foreseen(bands, setpoints, asked)
    assert bands[23, 2] > 19


def test_the_night_setback_holds_once_it_has_outlasted_the_morning():
    setpoints = ROOM.changed((EVENING + 4 * HOUR, ROOM.setback))
    before, after = (
        curve(ROOM.after(setpoints, MORNING + hours * HOUR).forecaster) for hours in (-3, 3)
    )
    assert before[7, 0] > 20
    assert (after[:30, 0] < 17.5).all()


def test_where_off_has_never_lasted_it_is_not_expected_to():
    setpoints = ROOM.usual.copy()
    for day, hour in ((2, 9), (4, 15), (5, 11), (7, 19), (8, 13)):
        setpoints[day * DAY + hour * HOUR :][:6] = np.nan
    setpoints[EVENING:] = np.nan
    run = Run(site=INDOOR, series=ROOM.series).advance(ROOM.rows(setpoints), FIRST + EVENING + 1)
    value, lower, _ = curve(run.forecaster)[17]
    assert value > 20
    assert lower < ROOM.follow(setpoints)[0][EVENING + 1 + 18 * HOUR]


def test_a_thermostat_that_is_unavailable_is_not_off():
    slot = FIRST + EVENING + 1
    gone = Rows.join(series(one, [np.nan], first=slot) for one in THERMOSTAT)
    run = copy.deepcopy(ROOM.learned()).advance(gone, slot)
    assert run.forecaster.held_course() is None
    assert curve(run.forecaster)[17, 0] > 20


def test_a_plan_is_followed_and_teaches_nothing():
    forecaster, back_on = ROOM.learned().forecaster, EVENING + 30 * HOUR
    stored, ordinary = forecaster.dump(), curve(forecaster)
    plan = [PlannedSetpoint(FIRST + back_on, 23), PlannedSetpoint(FIRST + EVENING + HOUR, None)]
    setpoints = ROOM.changed((EVENING + HOUR, np.nan), (back_on, 23))
    assert_foreseen(curve(forecaster, plan), setpoints, EVENING)
    np.testing.assert_array_equal(curve(forecaster), ordinary)
    assert forecaster.dump() == stored


def test_a_plan_changes_nothing_before_it_begins():
    forecaster = ROOM.learned().forecaster
    planned = curve(forecaster, [PlannedSetpoint(FIRST + EVENING + 20 * HOUR + 1, None)])
    np.testing.assert_allclose(planned[:20], curve(forecaster)[:20], atol=0.11)


def test_a_room_that_was_never_left_to_cool_has_a_wider_band():
    steady = Run(site=INDOOR, series=ROOM.series)
    steady.advance(ROOM.rows(ROOM.changed((0, 21))), FIRST + EVENING)
    off = [PlannedSetpoint(FIRST + EVENING, None)]
    unknown, known = (np.ptp(curve(run.forecaster, off)[7]) for run in (steady, ROOM.learned()))
    assert unknown > 1.3 * known


@pytest.mark.parametrize(("plant", "near"), [(ROOM, 0.3), (HOT, 0.3), (TANK, 2)])
def test_the_start_is_early_enough_and_not_much_earlier(plant, near):
    forecaster, due = plant.learned().forecaster, FIRST + MORNING
    answer = forecaster.start_time(plant.comfort, due, 0.9)
    assert (answer.reachable, answer.reachable_temperature) == (True, plant.comfort)
    assert answer.minutes == 5 * (due - answer.start)
    start = answer.start - FIRST
    setpoints = plant.changed((EVENING + 4 * HOUR, plant.setback), (start, plant.comfort))
    took = 5 * (np.abs(plant.follow(setpoints)[0][start:] - plant.comfort) <= near).argmax()
    assert 0.6 * answer.minutes <= took <= answer.minutes
    assert forecaster.start_time(plant.comfort, due, 0.5).minutes < answer.minutes

    score = forecaster.nowcast.thermostat.warm_ups.score
    assert score.count >= 6
    assert score.error_minutes < 0.25 * score.minutes


def test_what_cannot_be_reached_is_answered_with_what_can():
    forecaster, due = ROOM.learned().forecaster, EVENING + 2 * HOUR
    answer = forecaster.start_time(30, FIRST + due, 0.8)
    assert (answer.reachable, answer.start, answer.minutes) == (False, FIRST + EVENING, 120)
    flat_out = ROOM.follow(ROOM.changed((EVENING, 30)))[0][due]
    assert answer.reachable_temperature == pytest.approx(flat_out, abs=0.6)
    assert forecaster.start_time(answer.reachable_temperature, FIRST + due, 0.8).reachable


def test_there_is_no_start_time_for_a_new_room_or_for_the_past():
    new = Run(site=INDOOR, series=ROOM.series).advance(ROOM.rows(ROOM.usual), FIRST + DAY)
    assert new.forecaster.start_time(21, FIRST + DAY + HOUR, 0.8) is None
    with pytest.raises(ValueError, match="48 hours"):
        ROOM.learned().forecaster.start_time(21, FIRST, 0.8)


def test_steps_and_a_restart_while_it_is_off_change_nothing():
    setpoints, end = ROOM.changed((EVENING + 5, np.nan)), FIRST + EVENING + 8 * HOUR
    rows, stepped = ROOM.rows(setpoints), copy.deepcopy(ROOM.learned())
    for slot in range(FIRST + EVENING + 7, end, 7):
        stepped.advance(rows, slot)
    restarted = Run(site=INDOOR, series=ROOM.series)
    restarted.forecaster.restore(stepped.forecaster.dump())
    at_once = ROOM.after(setpoints, end - FIRST)
    np.testing.assert_allclose(restarted.advance(rows, end).now, at_once.now, atol=1e-4)


def test_the_outlook_cools_while_the_heating_is_off():
    setpoints = ROOM.changed((EVENING + 1, np.nan))
    forecaster = ROOM.after(setpoints, EVENING + 2).forecaster
    weights = OutlookWeights.from_bytes((WEIGHTS / "outlook.npz").read_bytes())
    daily = DailyForecaster(INDOOR, ROOM.series, weights)
    intake = Intake(INDOOR, ROOM.series)
    for stretch in intake.advance(ROOM.rows(setpoints), forecaster.last):
        daily.take(stretch)
    usual = daily.outlook(0.9, intake.grid.window)
    moved = with_held_setpoint(usual, forecaster.held_course(), intake.grid.window, INDOOR)

    before, after = (outlook.targets[AIR_TEMPERATURE].days for outlook in (usual, moved))
    truth = ROOM.follow(setpoints)[0][11 * DAY - HOUR :][:DAY].mean()
    assert not before[2].lower < truth
    assert after[2].lower < truth < after[2].upper
    assert abs(after[2].value - truth) < 0.35 * (before[2].value - truth)
    assert after[2].heating_degree_days > before[2].heating_degree_days + 2
    assert after[40] == before[40]
    assert ROOM.learned().forecaster.held_course() is None


def test_a_plain_number_that_is_raised_asks_for_no_cooling():
    rows = Rows.join([ROOM.rows(ROOM.usual), series(COOLING_SETPOINT, ROOM.usual)])
    forecaster = Run(site=INDOOR, series=ROOM.series).advance(rows, FIRST + EVENING).forecaster
    # An hour after the evening's setback, the room is still warmer than this.
    answer = forecaster.start_time(17, FIRST + EVENING + 5 * HOUR, 0.8)
    assert (answer.reachable, answer.minutes) == (True, 0)
    assert forecaster.start_time(21, FIRST + MORNING, 0.8).minutes > 60
