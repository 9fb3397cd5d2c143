"""What only a provider knows: the sky, the rain, the wind and the UV."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
import math
from typing import Any, Self

from .numbers import number
from .provider_habits import Habits

type Sky = dict[str, Any]
"""Part of a weather entity's forecast row, in the units that the provider displays."""

_RAIN = "native_precipitation"
_WIND = "native_wind_speed"
_FIGURES: Mapping[str, Callable[[list[float]], float]] = {
    _RAIN: sum,
    "precipitation_probability": max,
    _WIND: max,
    "native_wind_gust_speed": max,
    "uv_index": max,
    "cloud_coverage": lambda shares: round(sum(shares) / len(shares)),
}
"""Each with the way in which the parts of a day make up the day's figure."""
_LASTS = {"hourly": timedelta(hours=3), "twice_daily": timedelta(hours=12), "daily": timedelta(1)}
"""How long a row may hold. Some providers' hourly rows are three hours apart."""
_AFTERNOON = 15


@dataclass(frozen=True)
class ProviderSky:
    """A provider's rows, by kind of forecast, finest first, each with its local start."""

    rows: Mapping[str, Sequence[tuple[datetime, Sky]]] = field(default_factory=dict)
    habits: Habits = field(default_factory=Habits)

    @classmethod
    def of(
        cls, dated: Mapping[str, Sequence[tuple[datetime, Mapping[str, Any]]]], habits: Habits
    ) -> Self:
        """Read a provider's answers."""
        return cls({kind: [(t, sky_of(row)) for t, row in dated[kind]] for kind in dated}, habits)

    def in_hour(self, moment: datetime) -> Sky:
        """Return the hour that starts at a moment. Longer rows lend it only their condition."""
        sky: Sky = {}
        for kind, rows in self.rows.items():
            covering = [row for row in rows if row[0] <= moment < row[0] + _LASTS[kind]]
            if not covering:
                continue
            start, given = covering[-1]
            if kind == "hourly":
                sky = dict(given)
                if moment - start >= timedelta(hours=1):
                    sky.pop(_RAIN, None)  # The row's first hour has counted it.
            elif "condition" in given:
                sky.setdefault("condition", given["condition"])
        return sky

    def on_day(self, day: date) -> Sky:
        """Return a day's own row, with what it lacks made up from the finer ones."""
        sky: Sky = {}
        for kind, rows in self.rows.items():
            if kind == "daily":
                sky |= next((row for start, row in rows if self.habits.day_of(start) == day), {})
            elif rows and (rows[-1][0] + _LASTS[kind]).date() > day:
                sky |= _whole([(start, row) for start, row in rows if start.date() == day])
        return sky


def sky_of(row: Mapping[str, Any]) -> Sky:
    """Read a provider's forecast row, or its state's attributes."""
    sky: Sky = {
        key: value
        for key in _FIGURES
        if not math.isnan(value := number(row.get(key.removeprefix("native_"))))
    }
    if isinstance(condition := row.get("condition"), str):
        sky["condition"] = condition
    if isinstance(bearing := row.get("wind_bearing"), str) or not math.isnan(number(bearing)):
        sky["wind_bearing"] = bearing
    return sky


def _whole(parts: Sequence[tuple[datetime, Sky]]) -> Sky:
    """Make a day of its parts, with the afternoon's condition and the strongest wind's bearing."""
    sky: Sky = {}
    for key, combine in _FIGURES.items():
        if values := [part[key] for _, part in parts if key in part]:
            sky[key] = combine(values)
    for start, part in parts:
        if "condition" in part and (start.hour <= _AFTERNOON or "condition" not in sky):
            sky["condition"] = part["condition"]
        if "wind_bearing" in part and part.get(_WIND) == sky.get(_WIND):
            sky["wind_bearing"] = part["wind_bearing"]
    return sky
