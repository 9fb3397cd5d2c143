"""A watch for the unexpected, on simulated places that run through the real forecaster."""

import copy
from dataclasses import replace
from functools import cache
import json

import numpy as np
import pytest

from custom_components.weatherglass.engine import (
    AIR_TEMPERATURE,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Event,
    News,
    Quantity,
    Rows,
    Series,
    Watch,
    time_of,
)
from custom_components.weatherglass.engine.questions.surprise import (
    Direction,
    Sensitivity,
    SurpriseWatch,
    SurpriseWatcher,
)
from custom_components.weatherglass.engine.questions.surprise.recent_past import Past
from custom_components.weatherglass.engine.questions.watch import Watcher
from custom_components.weatherglass.engine.series.air import HEATING_SETPOINT
from custom_components.weatherglass.engine.series.kinds import KINDS
from devtools.surprises.faults import FAULTS
from devtools.surprises.simulated import freezer
from devtools.surprises.trial import Replay, Trial
from tests.engine.runs import FIRST, INDOOR, PRIOR, series

HOUR, DAY = SLOTS_PER_HOUR, SLOTS_PER_DAY
START = FIRST - 40 * DAY
DAYS = 14
TODAY = DAYS * DAY
SLOTS = np.arange(TODAY + 3 * DAY)
MORNING = TODAY + 6 * HOUR
NOON = TODAY + 12 * HOUR
POWER = Series("power", KINDS["power"])
TANK = Series("tank", KINDS["water_temperature"])
DOWN = SurpriseWatch(
    series=AIR_TEMPERATURE, direction=Direction.DOWN, sensitivity=Sensitivity.MONTHLY
)
UP, BOTH = replace(DOWN, direction=Direction.UP), replace(DOWN, direction=Direction.BOTH)
SCHEDULE = np.where((SLOTS % DAY >= 6 * HOUR) & (SLOTS % DAY < 22 * HOUR), 21.0, 17.0)


def during(start, slots):
    return (start < SLOTS) & (start + slots >= SLOTS)


def room(*, setpoints=SCHEDULE, window=False, broken=False):
    """Return the readings of a heated room, with faults in some slots."""
    gains = np.random.default_rng(0).normal(0, 0.02, len(SLOTS)) - 0.6 * window
    power = np.where(broken, 0, 0.3) * np.ones(len(SLOTS))
    values, air = [], 19.0
    for setpoint, gain, most in zip(np.roll(setpoints, 1), gains, power, strict=True):
        air += gain + most * min(max(setpoint - air, 0), 1) + 0.006 * (12 - air)
        values.append(round(air, 1))
    return {AIR_TEMPERATURE: np.array(values), HEATING_SETPOINT: setpoints}


def cold_store(extra=0):
    values = freezer(START, len(SLOTS) // DAY, defrost_hours=8).reports["value"]
    return {AIR_TEMPERATURE: values + extra}


def room_without_thermostat(**faults):
    return room(**faults) | {HEATING_SETPOINT: np.full(len(SLOTS), np.nan)}


def tank(**more):
    readings = room(**more)
    return {TANK: readings[AIR_TEMPERATURE] + 30, HEATING_SETPOINT: readings[HEATING_SETPOINT] + 30}


def house(extra=0):
    kettles = np.random.default_rng(0).random(len(SLOTS)) < 0.03
    return {POWER: 150.0 + 400 * (SLOTS % DAY > 17 * HOUR) + 2000 * kettles + extra}


def rows_of(readings):
    return Rows.join(series(one, values, first=START) for one, values in readings.items())


@cache
def learned(place, until):
    replay = Replay(INDOOR, tuple(place()), PRIOR)
    replay.advance(rows_of(place()), START + until)
    return replay


class Life:
    """A watch that is added today to a place with a past, and is stored and restored often."""

    def __init__(self, watch, readings, place=room, *, since=TODAY):
        self.replay, self.rows = copy.deepcopy(learned(place, since)), rows_of(readings)
        self.watcher, self.at, self.news = SurpriseWatcher(watch), since, []

    def skip_to(self, at):
        self.replay.advance(self.rows, START + at)
        self.at = at
        return self

    def live_to(self, until):
        while self.at < until:
            self.at += 1
            if START + self.at > self.replay.forecaster.last:
                self.replay.advance(self.rows, START + min(self.at + HOUR - 1, until))
            self.look()
        return self

    def look(self):
        slot, grid, watched = (
            START + self.at,
            self.replay.forecaster.grid,
            self.watcher.watch.series,
        )
        past = Past(grid.window.as_known_at(slot), self.replay.expectations, watched)
        self.result = self.watcher.look(past, slot)
        self.news += [(news, self.at) for news in self.result.news]
        self.watcher.untold = []

    def restart(self, watch=None):
        stored = json.loads(json.dumps(self.watcher.dump()))
        self.watcher = SurpriseWatcher(watch or self.watcher.watch)
        self.watcher.restore(stored)
        return self

    @property
    def told(self):
        return [news for news, _ in self.news]


def with_open_window(watch=DOWN, **more):
    return Life(watch, room(window=during(NOON, 8), **more)).skip_to(NOON).live_to(NOON + 6)


def test_a_window_is_told_at_once_with_what_was_expected():
    life = with_open_window()
    ((news, at),) = life.news
    assert news is News.STARTED
    assert at <= NOON + 3
    surprise = life.result.surprise
    assert not surprise.above
    assert time_of(START + NOON - HOUR) <= surprise.since <= time_of(START + NOON)
    assert surprise.reading == room(window=during(NOON, 8))[AIR_TEMPERATURE][NOON + 6]
    assert surprise.reading < surprise.lower <= surprise.expected <= surprise.upper
    assert surprise.expected == pytest.approx(20.8, abs=0.3)
    assert life.result.risk.happening
    assert life.result.raised == START + at


def test_it_ends_and_the_next_days_is_told_like_the_first():
    life = Life(BOTH, room(window=during(NOON, 8) | during(NOON + DAY, 8)))
    life.skip_to(NOON).live_to(NOON + 5 * HOUR)
    assert not life.result.new_normal
    assert not life.result.risk.happening
    life.skip_to(NOON + DAY).live_to(NOON + DAY + 5 * HOUR)
    assert life.told == [News.STARTED, News.ENDED] * 2
    assert life.news[2][1] == life.news[0][1] + DAY
    assert life.result.occasions == 2


def test_a_place_that_has_become_livelier_does_not_ring_all_day_but_a_fault_still_does():
    readings = room(window=during(NOON + DAY, 8))
    dips = (SLOTS > TODAY) & (SLOTS < NOON + DAY - 3 * HOUR) & (SLOTS % (3 * HOUR) // 2 == 9)
    readings[AIR_TEMPERATURE] -= 0.6 * dips
    life = Life(DOWN, readings).live_to(NOON + DAY)
    assert 2 <= life.result.occasions <= 3
    before = life.result.occasions
    assert life.restart().live_to(NOON + DAY + 3).result.occasions == before + 1


def test_a_watch_looks_only_its_way():
    assert with_open_window(UP).told == []


@pytest.mark.parametrize("place", [room, room_without_thermostat])
def test_a_boiler_that_does_not_start_is_told_once_and_lasts(place):
    life = Life(DOWN, place(broken=SLOTS > MORNING), place)
    life.skip_to(MORNING).live_to(MORNING + 8 * HOUR)
    ((news, at),) = life.news
    assert news is News.STARTED
    assert at <= MORNING + HOUR
    assert life.result.surprise.expected > 20


@pytest.mark.parametrize(
    ("start", "setpoint"), [(0, 21), (MORNING - 1, 17), (NOON, 24), (NOON, 15), (NOON, np.nan)]
)
def test_the_schedule_and_any_change_to_it_are_no_surprise(start, setpoint):
    setpoints = np.where(during(start, 4 * HOUR) & (SLOTS > TODAY), setpoint, SCHEDULE)
    readings = room(setpoints=np.nan_to_num(setpoints)) | {HEATING_SETPOINT: setpoints}
    life = Life(BOTH, readings).skip_to(MORNING - HOUR).live_to(NOON + 6 * HOUR)
    assert life.told == []
    assert life.result.risk.probability == 0


def test_a_water_heater_may_be_turned_up_but_must_start():
    watch = replace(BOTH, series=TANK)
    turned_up = tank(setpoints=np.where(SLOTS > NOON, 27, SCHEDULE))
    assert Life(watch, turned_up, tank).skip_to(NOON).live_to(NOON + 3 * HOUR).told == []
    broken = Life(watch, tank(broken=SLOTS > MORNING), tank).skip_to(MORNING)
    assert broken.live_to(MORNING + HOUR).told == [News.STARTED]


def test_it_ends_when_the_window_is_shut_though_the_heating_was_turned_down():
    setpoints = np.where(SLOTS > NOON + 3, 18, SCHEDULE)
    life = with_open_window(setpoints=setpoints).live_to(NOON + 3 * HOUR)
    assert life.told == [News.STARTED, News.ENDED]
    assert life.news[1][1] > NOON + 8


def test_defrosts_are_a_habit_and_an_open_door_lasts_until_it_is_the_new_normal():
    opened = NOON + HOUR
    life = Life(UP, cold_store((0.5 * (SLOTS - opened)).clip(0, 10)), cold_store)
    life.live_to(opened + 20 * HOUR)
    ((news, at),) = life.news
    assert news is News.STARTED
    assert opened < at <= opened + 9
    assert life.result.surprise.expected < -15

    life.live_to(opened + 30 * HOUR)
    assert life.told == [News.STARTED, News.ENDED]
    assert life.result.new_normal


def test_a_load_that_stays_on_is_told_and_kettles_are_not():
    night = TODAY + 23 * HOUR
    life = Life(replace(UP, series=POWER), house(500 * during(night, 7 * HOUR)), house)
    life.skip_to(NOON).live_to(night + 10 * HOUR)
    assert life.told == [News.STARTED, News.ENDED]
    assert night < life.news[0][1] < night + 5 * HOUR
    assert life.news[1][1] > night + 7 * HOUR


def test_a_new_place_says_that_it_is_learning():
    life = Life(DOWN, room(window=during(DAY + 9, 8)), since=DAY).live_to(DAY + 2 * HOUR)
    assert life.result.learning
    assert life.result.risk is None
    assert life.told == []


def test_a_place_of_three_days_tells_a_window_but_not_its_schedule():
    noon = 3 * DAY + 12 * HOUR
    life = Life(DOWN, room(window=during(noon, 8)), since=3 * DAY).live_to(noon + 8)
    ((news, at),) = life.news
    assert news is News.STARTED
    assert at > noon


def test_a_restart_changes_nothing():
    steady, restarted = with_open_window(), with_open_window()
    for until in range(NOON + HOUR, NOON + 5 * HOUR, HOUR):
        assert restarted.restart().live_to(until).result == steady.live_to(until).result
    assert restarted.news == steady.news
    assert steady.told == [News.STARTED, News.ENDED]


def test_a_blind_watch_says_so_and_keeps_its_occasion():
    readings = room(broken=SLOTS > MORNING)
    readings[AIR_TEMPERATURE][during(MORNING + 2 * HOUR, HOUR)] = np.nan
    life = Life(DOWN, readings).skip_to(MORNING).live_to(MORNING + 3 * HOUR)
    assert life.result.risk is None
    assert not life.result.learning
    life.restart().live_to(MORNING + 5 * HOUR)
    assert life.told == [News.STARTED, News.BLIND, News.SEES_AGAIN]


def test_a_doubted_sensor_blinds_it_at_once():
    assert SurpriseWatcher(DOWN).look(None, FIRST, doubted=True).news == (News.BLIND,)


def test_a_clock_that_is_set_back_neither_repeats_nor_prolongs_it():
    life, earlier = with_open_window(), 5 * HOUR
    moved = room(window=during(NOON - earlier + 2 * HOUR, 8))
    life.replay, life.rows = copy.deepcopy(learned(room, TODAY)), rows_of(moved)
    life.skip_to(NOON - earlier + 2 * HOUR + 6).live_to(NOON + HOUR)
    assert life.told == [News.STARTED, News.ENDED]
    assert life.news[1][1] < NOON


@pytest.mark.parametrize(
    ("edited", "news"),
    [
        (replace(DOWN, sensitivity=Sensitivity.WEEKLY), []),
        (BOTH, []),
        (UP, [News.ENDED]),
        (replace(DOWN, series=POWER), [News.ENDED]),
    ],
)
def test_an_edit_closes_an_occasion_only_if_it_is_no_longer_asked_about(edited, news):
    assert with_open_window().restart(edited).watcher.untold == news


def test_a_watch_that_changes_its_type_closes_its_occasion():
    event = Event(quantity=Quantity.TEMPERATURE, above=False, threshold=0, window=HOUR)
    threshold = Watcher(Watch(event=event, probability=0.5))
    threshold.restore(with_open_window().watcher.dump())
    assert threshold.untold == [News.ENDED]

    watcher = SurpriseWatcher(DOWN)
    watcher.restore(threshold.dump() | {"untold": [], "occasion": {"announced": 1, "due": 2}})
    assert watcher.untold == [News.CALLED_OFF]


def test_the_benchmark_lays_faults_and_counts_them():
    rows = rows_of(room()).between(0, START + TODAY + 2 * DAY)
    faults = [FAULTS["window"], FAULTS["heating"]]
    outcome = Trial(rows, INDOOR, tuple(room()), AIR_TEMPERATURE).run(faults, PRIOR)["monthly"]
    assert outcome.alarms == 0
    assert outcome.days == pytest.approx(2, abs=0.1)
    for fault in faults:
        assert 0 < max(outcome.delays[fault]) <= fault.deadline
