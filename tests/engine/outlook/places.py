"""Made-up places and their weather."""

from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from custom_components import weatherglass
from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.outlook import DailyForecaster, OutlookWeights
from custom_components.weatherglass.engine.outlook.daily_model import DailyModel
from custom_components.weatherglass.engine.outlook.days import Field
from custom_components.weatherglass.engine.outlook.summaries import Day
from custom_components.weatherglass.engine.series.air import AIR, AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, Site, slot_of
from custom_components.weatherglass.engine.state import Stateful
from tests.engine.runs import row_of

ARCHIVE = (Path(weatherglass.__path__[0]) / "weights" / "outlook.npz").read_bytes()
WEIGHTS = OutlookWeights.from_bytes(ARCHIVE)
GREENWICH = Site(latitude=51, longitude=0, time_zone=UTC, indoor=False)
BERLIN = Site(latitude=52, longitude=13, time_zone=ZoneInfo("Europe/Berlin"), indoor=False)
FIRST_DATE = date(2023, 1, 1)
FIRST_DAY = (FIRST_DATE - date(1970, 1, 1)).days
START = FIRST_DAY * SLOTS_PER_DAY


class OutlookRun(Stateful):
    """The outlook alone, from raw rows."""

    STATE = ("intake", "daily")

    def __init__(self, site, weights):
        self.intake, self.daily = Intake(site, AIR_AND_INPUTS), DailyForecaster(site, AIR, weights)

    @property
    def last(self):
        return self.intake.grid.last

    def advance(self, rows, until):
        stretches = self.intake.advance(rows, until)
        return [outlook for stretch in stretches for outlook in self.daily.take(stretch)]

    def outlook(self, confidence):
        return self.daily.outlook(confidence, self.intake.grid.window)

    def scorecard(self):
        return self.daily.scorecard()


def slot_at(*clock, zone=UTC):
    return slot_of(datetime(*clock, tzinfo=zone).timestamp())


def reports(slots, values, sensor=AIR_TEMPERATURE, origin=Origin.LIVE):
    return Rows.of_reports(np.asarray(slots) * 300, sensor, values, origin)


def spells(days, damping, seed=0):
    """Return an AR(1) series of unit variance."""
    series = np.random.default_rng(seed).normal(size=days)
    for day in range(1, days):
        series[day] = damping * series[day - 1] + np.sqrt(1 - damping**2) * series[day]
    return series


def hourly(means, sensor=AIR_TEMPERATURE, swing=3):
    """Return hourly reports from `START` on, with these means in UTC days."""
    hours = np.arange(24 * len(means))
    values = np.repeat(means, 24) - swing * np.cos(hours * np.pi / 12)
    return reports(START + 12 * hours, values, sensor)


def weather(days):
    return Rows.join(
        hourly(level + size * spells(days, 0.7, seed=row_of(sensor)), sensor, swing=size / 2)
        for sensor, level, size in zip(AIR, (10, 70, 1010), (2, 5, 1), strict=True)
    )


def run_after(means, site=GREENWICH, sensor=AIR_TEMPERATURE):
    run = OutlookRun(site, WEIGHTS)
    run.advance(hourly(means, sensor), START + len(means) * SLOTS_PER_DAY)
    return run


def days_of(temperatures, first=FIRST_DAY):
    for index, temperature in enumerate(temperatures):
        summary = np.full((len(AIR), len(Field)), np.nan)
        summary[row_of(AIR_TEMPERATURE)] = temperature
        yield Day(first + index, summary)


def model_after(temperatures, site=GREENWICH):
    model = DailyModel(site, WEIGHTS)
    for day in days_of(temperatures):
        model.step(day)
    return model
