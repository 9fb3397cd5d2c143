"""Today's and tomorrow's lows and highs."""

import copy
from dataclasses import replace
from datetime import datetime, time
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.day_extremes import with_nowcast
from custom_components.weatherglass.engine.prediction import Prediction
from custom_components.weatherglass.engine.series.air import AIR, AIR_PRESSURE, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    slot_of,
    time_of,
)
from custom_components.weatherglass.engine.snapshot import QuantityForecast, Snapshot, Status
from custom_components.weatherglass.engine.week import week_of
from tests.engine.runs import FIRST, OUTDOOR, Run, garden, series

from .places import WEIGHTS, OutlookRun

TODAY = time_of(FIRST + 8 * SLOTS_PER_DAY).date()
MIDNIGHT = slot_of(datetime.combine(TODAY, time(), OUTDOOR.time_zone).timestamp())
ROWS = garden(12).rows()


@cache
def taught():
    return Run().advance(ROWS, MIDNIGHT - 1)


class Moment:
    def __init__(self, hours, rows=ROWS):
        slot, run = MIDNIGHT + int(hours * SLOTS_PER_HOUR), OutlookRun(OUTDOOR, WEIGHTS)
        run.advance(rows, slot)
        self.prediction = Prediction.of(copy.deepcopy(taught()).advance(rows, slot).forecaster)
        self.now, self.issued = time_of(slot), run.outlook(0.9)
        self.forecasts = {
            quantity: QuantityForecast.of(self.prediction, quantity, 0.9, self.now, OUTDOOR)
            for quantity in (Quantity(target.key) for target in AIR)
            if not self.prediction.lacks(quantity.needs)
        }
        self.shown = with_nowcast(self.issued, self.prediction, self.forecasts, self.now, OUTDOOR)


def without_pressure(after, until):
    reports = ROWS.reports
    lost = (reports["series"] == AIR_PRESSURE.key) & (reports["slot"] > after)
    gap = series(AIR_PRESSURE, [np.nan], first=after + 1)
    return Rows.join([Rows(reports[~lost | (reports["slot"] > until)]), gap])


@pytest.mark.parametrize("hours", [0, 3.5, 9, 13, 18, 23.75])
def test_each_day_holds_its_readings_and_its_nowcast(hours):
    moment = Moment(hours)
    for target in AIR:
        today, tomorrow, *later = moment.shown.targets[target].days
        measured = moment.prediction.readings(target)[-1 - int(hours * SLOTS_PER_HOUR) :]
        forecast = moment.forecasts[Quantity(target.key)]
        assert (
            max(measured.max(), forecast.extremes["high"].value) + 0.3
            >= today.high
            >= measured.max() - 0.01
        )
        assert (
            min(measured.min(), forecast.extremes["low"].value) - 0.3
            <= today.low
            <= measured.min() + 0.01
        )
        for point in forecast.hourly:
            day = today if point.time.astimezone(OUTDOOR.time_zone).date() == TODAY else tomorrow
            assert day.low <= point.value <= day.high
        issued = moment.issued.targets[target].days
        assert tuple(later) == issued[2:]
        assert replace(today, low=0, high=0) == replace(issued[0], low=0, high=0)


@pytest.mark.parametrize(
    ("hours", "day", "extreme"), [(9, 0, "high"), (12, 0, "high"), (18, 1, "low")]
)
def test_the_coming_extreme_is_that_of_its_sensor(hours, day, extreme):
    moment = Moment(hours)
    expected = moment.forecasts[Quantity.TEMPERATURE].extremes[extreme].value
    shown = moment.shown.targets[AIR_TEMPERATURE].days[day]
    assert getattr(shown, extreme) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("hours", [3.5, 13, 18])
def test_the_daily_forecast_agrees(hours):
    moment = Moment(hours)
    snapshot = Snapshot(
        slot=moment.prediction.issued,
        issued_at=moment.now,
        status=Status.READY,
        stale=(),
        prediction=moment.prediction,
        forecasts=moment.forecasts,
        sky=["sunny"] * 25,
        outlook=moment.shown,
    )
    assert [(day.low, day.high) for day in week_of(snapshot, OUTDOOR)] == [
        (round(day.low, 2), round(day.high, 2))
        for day in moment.shown.targets[AIR_TEMPERATURE].days[:7]
    ]


@pytest.mark.parametrize(
    ("hours", "shown"), [(6, True), (23, True), (26, False), (48, False), (51, True)]
)
def test_a_dead_source_has_no_days_until_it_is_back(hours, shown):
    moment = Moment(
        hours, without_pressure(MIDNIGHT + SLOTS_PER_HOUR, MIDNIGHT + 50 * SLOTS_PER_HOUR)
    )
    assert AIR_PRESSURE in moment.issued.targets
    assert list(moment.shown.targets) == list(AIR if shown else AIR[:2])


def test_a_day_that_was_mostly_missed_keeps_its_expected_range():
    moment = Moment(22, without_pressure(MIDNIGHT, MIDNIGHT + 21 * SLOTS_PER_HOUR))
    shown, issued = (o.targets[AIR_PRESSURE].days[0] for o in (moment.shown, moment.issued))
    assert shown.low <= round(issued.low, 2) < round(issued.high, 2) <= shown.high
