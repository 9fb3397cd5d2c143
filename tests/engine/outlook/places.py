"""Made-up places and their weather."""

from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from custom_components import weatherglass
from custom_components.weatherglass.engine.outlook import Outlooker, OutlookWeights
from custom_components.weatherglass.engine.outlook.days import Field
from custom_components.weatherglass.engine.outlook.diary import Day
from custom_components.weatherglass.engine.outlook.model import DailyModel
from custom_components.weatherglass.engine.series.quantities import (
    DAY,
    TARGETS,
    Channel,
    Site,
    slot_of,
)
from custom_components.weatherglass.engine.series.rows import Origin, Rows

ARCHIVE = (Path(weatherglass.__path__[0]) / "weights" / "outlook.npz").read_bytes()
WEIGHTS = OutlookWeights.from_bytes(ARCHIVE)
GREENWICH = Site(latitude=51, longitude=0, time_zone=UTC, indoor=False)
BERLIN = Site(latitude=52, longitude=13, time_zone=ZoneInfo("Europe/Berlin"), indoor=False)
FIRST_DATE = date(2023, 1, 1)
FIRST_DAY = (FIRST_DATE - date(1970, 1, 1)).days
START = FIRST_DAY * DAY


def slot_at(*clock, zone=UTC):
    return slot_of(datetime(*clock, tzinfo=zone).timestamp())


def reports(slots, values, channel=Channel.TEMPERATURE, origin=Origin.LIVE):
    return Rows.of_reports(np.asarray(slots) * 300, channel, values, origin)


def spells(days, damping, seed=0):
    """Return an AR(1) series of unit variance."""
    series = np.random.default_rng(seed).normal(size=days)
    for day in range(1, days):
        series[day] = damping * series[day - 1] + np.sqrt(1 - damping**2) * series[day]
    return series


def hourly(means, channel=Channel.TEMPERATURE, swing=3):
    """Return hourly reports from `START` on, with these means in UTC days."""
    hours = np.arange(24 * len(means))
    values = np.repeat(means, 24) - swing * np.cos(hours * np.pi / 12)
    return reports(START + 12 * hours, values, channel)


def weather(days):
    return Rows.join(
        hourly(level + size * spells(days, 0.7, seed=channel), channel, swing=size / 2)
        for channel, level, size in zip(TARGETS, (10, 70, 1010), (2, 5, 1), strict=True)
    )


def outlooker_after(means, site=GREENWICH, channel=Channel.TEMPERATURE):
    outlooker = Outlooker(site, WEIGHTS)
    outlooker.advance(hourly(means, channel), START + len(means) * DAY)
    return outlooker


def days_of(temperatures, first=FIRST_DAY):
    for index, temperature in enumerate(temperatures):
        summary = np.full((len(TARGETS), len(Field)), np.nan)
        summary[Channel.TEMPERATURE] = temperature
        yield Day(first + index, summary)


def model_after(temperatures, site=GREENWICH):
    model = DailyModel(site, WEIGHTS)
    for day in days_of(temperatures):
        model.step(day)
    return model
