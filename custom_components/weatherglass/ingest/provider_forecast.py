"""A weather entity's answers, whatever their kind and units, as one forecast."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
import math
from typing import Any, Self

from homeassistant.util import dt as dt_util
import numpy as np

from ..engine.air.derived import Quantity
from ..engine.series.quantities import slot_of, time_of
from ..engine.series.rows import PROVIDER_DAYS, PROVIDER_FIELDS, Rows
from ..present.units import Unit
from .sources import number

type Row = Mapping[str, Any]
type Point = tuple[float, *tuple[float | None, ...]]
"""A time, then the values of `PROVIDER_FIELDS`."""

_COLDEST, _WARMEST = time(6), time(15)
_LASTS = {"hourly": timedelta(hours=3), "twice_daily": timedelta(hours=12), "daily": timedelta(1)}


@dataclass(frozen=True)
class ProviderForecast:
    """In the engine's units."""

    points: Sequence[Point] = ()
    days: Mapping[date, tuple[float, float]] = field(default_factory=dict)
    """The low and the high."""
    conditions: Mapping[str, Sequence[tuple[datetime, str]]] = field(default_factory=dict)
    """By kind of forecast, finest first: when each condition starts."""

    @classmethod
    def of(cls, answers: Mapping[str, Iterable[Row]], attributes: Mapping[str, Any]) -> Self:
        """Merge answers by kind, finest first; a coarser kind only fills what lies beyond."""
        units = {
            "temperature": Unit.of(Quantity.TEMPERATURE, attributes.get("temperature_unit")),
            "pressure": Unit.of(Quantity.PRESSURE, attributes.get("pressure_unit")),
        }

        def value(row: Row, key: str) -> float | None:
            unit = units.get(key, Unit(""))
            return None if not unit or math.isnan(raw := number(row.get(key))) else unit.read(raw)

        points: list[Point] = []
        days: dict[date, dict[time, float]] = {}
        conditions = {}
        for kind, rows in answers.items():
            dated = sorted(((t, r) for r in rows if (t := _time_of(r))), key=lambda pair: pair[0])
            conditions[kind] = [(t, row["condition"]) for t, row in dated if row.get("condition")]
            covered = max((point[0] for point in points), default=0)
            for moment, row in _moments(kind, dated):
                values = [value(row, key) for key in PROVIDER_FIELDS]
                if moment.timestamp() > covered and any(v is not None for v in values):
                    points.append((moment.timestamp(), *values))
                if kind != "hourly" and values[0] is not None:
                    days.setdefault(moment.date(), {})[moment.time()] = values[0]
        whole = {day: (at[_COLDEST], at[_WARMEST]) for day, at in days.items() if len(at) == 2}
        return cls(points, whole, conditions)

    def rows(self, issued: float) -> Rows:
        """Return it as an issue."""
        table = np.array(self.points, float).reshape(-1, 1 + len(PROVIDER_FIELDS))
        first = dt_util.as_local(time_of(slot_of(issued))).date()
        dates = (first + timedelta(ahead) for ahead in range(PROVIDER_DAYS))
        days = np.array([self.days.get(day, (math.nan, math.nan)) for day in dates]).T
        return Rows.of_issue(issued, table[:, 0], table[:, 1:], days)

    def condition_at(self, moment: datetime) -> str | None:
        """Return the condition of the finest row that covers a moment."""
        for kind, starts in self.conditions.items():
            covering = [name for start, name in starts if start <= moment < start + _LASTS[kind]]
            if covering:
                return covering[-1]
        return None

    def condition_on(self, day: date) -> str | None:
        """Return a day's condition."""
        daily = (name for start, name in self.conditions.get("daily", ()) if _day_of(start) == day)
        return next(daily, None) or self.condition_at(_at(day, _WARMEST))


def _time_of(row: Row) -> datetime | None:
    try:
        return dt_util.as_local(datetime.fromisoformat(str(row.get("datetime"))))
    except ValueError:
        return None


def _at(day: date, clock: time) -> datetime:
    return datetime.combine(day, clock, dt_util.get_default_time_zone())


def _day_of(start: datetime) -> date:
    """Return the day that a daily row means; some providers stamp it at midnight UTC."""
    utc = dt_util.as_utc(start)
    return utc.date() if utc.time() == time() and start.hour > 12 else start.date()


def _moments(kind: str, dated: Iterable[tuple[datetime, Row]]) -> Iterator[tuple[datetime, Row]]:
    """Put a day's or a night's extreme at the hour when it usually comes."""
    for start, row in dated:
        low = {"temperature": row.get("templow")}
        if kind == "hourly":
            yield start, row
        elif kind == "daily":
            yield _at(_day_of(start), _COLDEST), low
            yield _at(_day_of(start), _WARMEST), row
        elif row.get("is_daytime"):
            yield _at(start.date(), _WARMEST), row
        else:
            night = row if low["temperature"] is None else {**row, **low}
            yield _at((start + timedelta(hours=12)).date(), _COLDEST), night
