"""A day's low and high, from what was measured, the nowcast and the outlook, in that order."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta

import numpy as np

from .air.derived import Quantity
from .outlook import DayOutlook, Outlook
from .prediction import Prediction
from .series.kinds import HUMIDITY, PRESSURE, TEMPERATURE, Series
from .series.slots import SLOTS_PER_DAY, Site, slot_of
from .snapshot import QuantityForecast

_SOON = timedelta(hours=1)
"""An extreme of the next 24 hours that is due sooner may just as well come a day later."""
_PAST_BY = {TEMPERATURE: (8, 16), HUMIDITY: (16, 8), PRESSURE: (20, 20)}
"""The local hours by which a day's low and its high have usually come."""
_LEAST_MEASURED = 0.5
"""With a smaller share of today measured, its extremes may have been missed."""


def with_nowcast(
    outlook: Outlook,
    prediction: Prediction,
    forecasts: Mapping[Quantity, QuantityForecast],
    now: datetime,
    site: Site,
) -> Outlook:
    """Bring today's and tomorrow's lows and highs up to date. Means and bands stay as issued.

    A target that has had no reading for a day is left out.
    """
    targets = {}
    for target, issued in outlook.targets.items():
        if np.isnan(prediction.readings(target)[-SLOTS_PER_DAY:]).all():
            continue
        if target.kind not in _PAST_BY:
            targets[target] = issued
            continue
        known = DayExtremes(target, prediction, forecasts, now, site)
        days = list(issued.days)
        for index, day in enumerate(days):
            if day.date > known.today + timedelta(1):
                break
            if extremes := known.on(day.date, day):
                days[index] = replace(day, low=extremes[0], high=extremes[1])
        targets[target] = replace(issued, days=tuple(days))
    return replace(outlook, targets=targets)


class DayExtremes:
    """What one target's readings and nowcast say about the local days that they touch."""

    def __init__(
        self,
        target: Series,
        prediction: Prediction,
        forecasts: Mapping[Quantity, QuantityForecast],
        now: datetime,
        site: Site,
    ) -> None:
        """Sort the readings and the nowcast's medians by day."""
        self.today = now.astimezone(site.time_zone).date()
        self._past_by = _PAST_BY[target.kind]
        midnight = slot_of(datetime.combine(self.today, time(), site.time_zone).timestamp())
        readings = prediction.readings(target)[midnight - prediction.issued - 1 :]
        measured = readings[np.isfinite(readings)]
        self._values: dict[date, list[float]] = {}
        self._reach: dict[date, int] = {}
        """The hour up to which a day is known, for those that are known from their start."""
        if len(measured):
            self._values[self.today] = [float(measured.min()), float(measured.max())]
        if (forecast := forecasts.get(Quantity.of(target))) is None:
            return
        # The lowest of the hours' medians lies above the median low, and may hide a frost.
        extremes = [point for point in forecast.extremes.values() if point.time > now + _SOON]
        for point in (*forecast.hourly, *extremes):
            local = point.time.astimezone(site.time_zone)
            self._values.setdefault(local.date(), []).append(point.value)
            self._reach[local.date()] = max(local.hour, self._reach.get(local.date(), 0))
        self._reach[self.today] = 24 if len(measured) >= _LEAST_MEASURED * len(readings) else 0

    def on(self, day: date, expected: DayOutlook | None) -> tuple[float, float] | None:
        """Return a day's low and high, or None if too little is known of it.

        The outlook's `expected` extremes count where the readings and the nowcast may miss one.
        """
        values = list(self._values.get(day, ()))
        misses_low, misses_high = (self._reach.get(day, 0) < hour for hour in self._past_by)
        if expected:
            values += [expected.low] * misses_low + [expected.high] * misses_high
        elif day != self.today and (misses_low or misses_high):
            return None
        return (round(min(values), 2), round(max(values), 2)) if values else None
