"""A weather entity's answers, whatever their kind and units, as one forecast."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
import math
from typing import Any, Self

from homeassistant.util import dt as dt_util
import numpy as np

from ..engine import PROVIDER_DAYS, PROVIDER_FIELDS, Rows, slot_of, time_of
from ..present.units import Unit
from .numbers import number
from .provider_habits import Habits
from .provider_sky import ProviderSky

type Row = Mapping[str, Any]
type Point = tuple[float, *tuple[float | None, ...]]
"""A time, then the values of `PROVIDER_FIELDS`."""
type Values = dict[str, float]
"""A row's numbers by key, in the engine's units."""
type Timed = dict[datetime, Values]

_COLDEST, _WARMEST = time(6), time(15)
_DAWN_HOURS = (4, 8)
"""An hourly forecast shows a night's low if it spans these hours."""
_NIGHT_HOURS = range(-3, 10)
"""Counted from the midnight in a night."""
_YEARS = range(2000, 3000)


@dataclass(frozen=True)
class ProviderForecast:
    """In the engine's units."""

    points: Sequence[Point] = ()
    days: Mapping[date, tuple[float, float]] = field(default_factory=dict)
    """The low and the high."""
    sky: ProviderSky = field(default_factory=ProviderSky)
    habits: Habits = field(default_factory=Habits)
    """Those by which it was read."""

    @classmethod
    def of(
        cls, answers: Mapping[str, Iterable[Row]], units: Mapping[str, Unit], habits: Habits
    ) -> Self:
        """Merge answers by kind, finest first; lows and highs only fill what lies beyond the hours.

        `units` has those of the `temperature` and the `pressure`.
        """
        dated = {kind: _dated(rows) for kind, rows in answers.items()}
        hours = {start: _values(row, units) for start, row in dated.get("hourly", ())}
        halves = _of_halves(() if habits.halves_are_bounds else dated.get("twice_daily", ()), units)
        daily = {habits.day_of(start): _values(row, units) for start, row in dated.get("daily", ())}

        temperatures = _column(hours, "temperature")
        mornings = _at_clock(halves, _COLDEST) | _mornings(temperatures)
        habits = habits.given(_column(daily, "templow"), mornings, _lowest_by_date(temperatures))
        extremes = _of_days(daily, habits)
        for moment, values in halves.items():
            extremes[moment] = extremes.get(moment, {}) | values

        lows, highs = _at_clock(extremes, _COLDEST), _at_clock(extremes, _WARMEST)
        points = _points(hours)
        covered = max((start.timestamp() for start in temperatures), default=0)
        points += [point for point in _points(extremes) if point[0] > covered]
        days = {day: (low, highs[day]) for day, low in lows.items() if day in highs}
        return cls(points, days, ProviderSky.of(dated, habits), habits)

    def rows(self, issued: float) -> Rows:
        """Return it as an issue."""
        table = np.array(self.points, float).reshape(-1, 1 + len(PROVIDER_FIELDS))
        first = dt_util.as_local(time_of(slot_of(issued))).date()
        dates = (first + timedelta(ahead) for ahead in range(PROVIDER_DAYS))
        days = np.array([self.days.get(day, (math.nan, math.nan)) for day in dates]).T
        return Rows.of_issue(issued, table[:, 0], table[:, 1:], days)


def _dated(rows: Iterable[Row]) -> list[tuple[datetime, Row]]:
    """Return the rows that have a time, in order, each with its start by the local clock."""
    dated = []
    for row in rows:
        with suppress(ValueError):
            if (start := datetime.fromisoformat(str(row.get("datetime")))).year in _YEARS:
                dated.append((_local(start), row))
    return sorted(dated, key=lambda pair: pair[0])


def _local(moment: datetime) -> datetime:
    """Fix the offset: within one time zone, the two hours of a clock put back compare equal."""
    return datetime.fromisoformat(dt_util.as_local(moment).isoformat())


def _values(row: Row, units: Mapping[str, Unit]) -> Values:
    units = {**units, "templow": units["temperature"]}
    return {
        key: units[key].read(value) if key in units else value
        for key in (*PROVIDER_FIELDS, "templow")
        if not math.isnan(value := number(row.get(key)))
    }


def _at(day: date, clock: time) -> datetime:
    return datetime.combine(day, clock, dt_util.get_default_time_zone())


def _of_halves(rows: Iterable[tuple[datetime, Row]], units: Mapping[str, Unit]) -> Timed:
    """Put each day's and each night's extreme at the hour when it usually comes."""
    extremes = {}
    for start, row in rows:
        values = _values(row, units)
        if row.get("is_daytime"):
            extremes[_at(start.date(), _WARMEST)] = values
        else:
            morning = (start + timedelta(hours=12)).date()
            extremes[_at(morning, _COLDEST)] = values | _low_of(values)
    return extremes


def _of_days(daily: Mapping[date, Values], habits: Habits) -> Timed:
    """Put each day's low and high at the hours when they usually come."""
    extremes = {}
    for day, values in daily.items():
        morning = day + timedelta(1) if habits.low_follows else day
        extremes[_at(morning, _COLDEST)] = _low_of(values)
        extremes[_at(day, _WARMEST)] = values
    return extremes


def _low_of(values: Values) -> Values:
    return {"temperature": values["templow"]} if "templow" in values else {}


def _column[K](table: Mapping[K, Values], key: str) -> dict[K, float]:
    return {when: values[key] for when, values in table.items() if key in values}


def _at_clock(extremes: Timed, clock: time) -> dict[date, float]:
    temperatures = _column(extremes, "temperature")
    return {at.date(): value for at, value in temperatures.items() if at.time() == clock}


def _lowest_by_date(temperatures: Mapping[datetime, float]) -> dict[date, float]:
    lowest: dict[date, float] = {}
    for at, value in temperatures.items():
        lowest[at.date()] = min(value, lowest.get(at.date(), value))
    return lowest


def _mornings(temperatures: Mapping[datetime, float]) -> dict[date, float]:
    """Return the lowest of each night whose dawn is covered, by the date on which it ends."""
    mornings = {}
    for day in {at.date() for at in temperatures}:
        midnight = _at(day, time())
        by_hour = {
            (at - midnight) // timedelta(hours=1): value for at, value in temperatures.items()
        }
        night = [hour for hour in by_hour if hour in _NIGHT_HOURS]
        if night and min(night) <= _DAWN_HOURS[0] and max(night) >= _DAWN_HOURS[1]:
            mornings[day] = min(by_hour[hour] for hour in night)
    return mornings


def _points(table: Timed) -> list[Point]:
    return [
        (at.timestamp(), *map(table[at].get, PROVIDER_FIELDS))
        for at in sorted(table)
        if table[at].keys() & PROVIDER_FIELDS
    ]
