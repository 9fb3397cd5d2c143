"""Daily history."""

from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook.days import Field, date_of
from custom_components.weatherglass.engine.outlook.summaries import summarised_days
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

from .places import BERLIN, GREENWICH, START, reports, slot_at


def temperatures(rows, until, site=GREENWICH):
    """Return each ended day's mean, low and high."""
    days = summarised_days(rows, site, until)
    return {date_of(day.number): day.summary[0, : Field.HALF].tolist() for day in days}


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Berlin", (2024, 3, 31), 23),
        ("Europe/Berlin", (2024, 10, 27), 25),
        ("Europe/Berlin", (2024, 2, 29), 24),
        ("Australia/Sydney", (2024, 4, 7), 25),
        ("America/Santiago", (2024, 9, 8), 23),
        ("Asia/Kathmandu", (2024, 1, 1), 24),
    ],
)
def test_a_day_runs_from_local_midnight_to_local_midnight(zone, day, hours):
    site = replace(BERLIN, time_zone=ZoneInfo(zone))
    start, length = slot_at(*day, zone=site.time_zone), hours * SLOTS_PER_HOUR
    since_midnight = np.arange(-SLOTS_PER_DAY, 2 * SLOTS_PER_DAY)
    rows = reports(start + since_midnight, since_midnight / 100)
    assert date(*day) not in temperatures(rows, start + length - 1, site)
    highest = (length - 1) / 100
    assert temperatures(rows, start + length, site)[date(*day)] == pytest.approx(
        [highest / 2, 0, highest]
    )


def test_a_date_that_a_zone_skipped_is_missing():
    site = replace(BERLIN, time_zone=ZoneInfo("Pacific/Apia"))
    start = slot_at(2011, 12, 29, zone=site.time_zone)
    rows = reports(start + np.arange(48) * SLOTS_PER_HOUR, np.repeat([25, 26], 24))
    means = {
        key.day: day[0] for key, day in temperatures(rows, start + 2 * SLOTS_PER_DAY, site).items()
    }
    assert means == pytest.approx({29: 25, 30: np.nan, 31: 26}, nan_ok=True)


@pytest.mark.parametrize(("hours_lost", "expected"), [(3, 10), (5, np.nan)])
def test_a_day_with_too_few_readings_is_missing(hours_lost, expected):
    values = np.full(24, 10.0)
    values[8 : 8 + hours_lost] = np.nan
    (day,) = temperatures(
        reports(START + np.arange(24) * SLOTS_PER_HOUR, values), START + SLOTS_PER_DAY
    ).values()
    assert day == pytest.approx([expected] * 3, nan_ok=True)


def test_readings_count_for_as_long_as_they_hold():
    rows = reports(
        [START, START + 18 * SLOTS_PER_HOUR, START + 18 * SLOTS_PER_HOUR + 1], [10, 13, 14]
    )
    (day,) = temperatures(rows, START + SLOTS_PER_DAY).values()
    assert day == pytest.approx([11, 10, 14], abs=0.01)


def test_a_spike_is_not_the_days_high():
    values = 10 + np.arange(SLOTS_PER_DAY) / 100
    values[[50, 150]] = 975, 30
    (day,) = temperatures(
        reports(START + np.arange(SLOTS_PER_DAY), values), START + SLOTS_PER_DAY
    ).values()
    assert day[Field.HIGH] == pytest.approx(12.87)


def test_an_hourly_mean_counts_for_the_hour_that_it_describes():
    hours = np.arange(48)
    rows = reports(START + (hours + 1) * SLOTS_PER_HOUR, 1 + hours / 2, origin=Origin.STATISTIC)
    assert list(temperatures(rows, START + 2 * SLOTS_PER_DAY).values()) == [
        [6.75, 1, 12.5],
        [18.75, 13, 24.5],
    ]


def test_readings_take_over_from_hourly_means_within_a_day():
    means = reports(START + np.arange(1, 13) * SLOTS_PER_HOUR, [10] * 12, origin=Origin.STATISTIC)
    readings = reports(START + np.arange(12, 24) * SLOTS_PER_HOUR + 1, [12] * 12)
    (day,) = temperatures(Rows.join([means, readings]), START + SLOTS_PER_DAY).values()
    assert day == pytest.approx([11, 10, 12], abs=0.01)
