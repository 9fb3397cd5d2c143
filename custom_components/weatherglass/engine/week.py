"""The next days' lows and highs: from the nowcast as far as it goes, then from the outlook."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta

import numpy as np

from .air.derived import Quantity
from .air.sky import daytime_condition
from .series.quantities import SLOT_SECONDS, Channel, Site
from .snapshot import Snapshot

_DAYS = 7
_DAYTIME = range(9, 18)
_SOON = timedelta(hours=3)
"""An extreme of the next 24 hours that is due sooner may just as well come a day later."""


@dataclass(frozen=True)
class Day:
    """A local day."""

    noon: datetime
    low: float
    high: float
    condition: str


def week_of(snapshot: Snapshot, site: Site) -> list[Day]:
    """Return today and the days after it, for a snapshot that has a temperature forecast."""
    assert snapshot.prediction is not None
    now = snapshot.issued_at.astimezone(site.time_zone)
    midnight = datetime.combine(now.date(), time(), site.time_zone)
    elapsed = int(now.timestamp() - midnight.timestamp()) // SLOT_SECONDS
    measured = snapshot.prediction.readings[Channel.TEMPERATURE, -1 - elapsed :]
    forecast = snapshot.forecasts[Quantity.TEMPERATURE]
    hourly = forecast.hourly
    hours = [point.time.astimezone(site.time_zone) for point in hourly]
    # The lowest of the hours' medians lies above the median low, and may hide a frost.
    extremes = [point for point in forecast.extremes.values() if point.time > now + _SOON]
    outlooks = snapshot.outlook.targets if snapshot.outlook else {}
    expected, humidities = (
        {day.date: day for day in outlooks[target].days[: _DAYS + 1]} if target in outlooks else {}
        for target in (Channel.TEMPERATURE, Channel.HUMIDITY)
    )

    days = []
    for date in (now.date() + timedelta(ahead) for ahead in range(_DAYS)):
        own = [index for index, hour in enumerate(hours) if hour.date() == date]
        values, clock = [hourly[index].value for index in own], [hours[index].hour for index in own]
        values += [p.value for p in extremes if p.time.astimezone(site.time_zone).date() == date]
        skies = Counter(snapshot.sky[index + 1] for index in own if hours[index].hour in _DAYTIME)
        if date == now.date():
            values += [float(np.nanmin(measured)), float(np.nanmax(measured))]
            skies = skies or Counter(snapshot.sky[:1])
        elif date in expected:
            # Until the nowcast reaches past dawn and past the afternoon, it misses an extreme.
            reach = max(clock, default=-1)
            values += [expected[date].low] * (reach < 8) + [expected[date].high] * (reach < 16)
        elif max(clock, default=-1) < 16:
            break
        noon = datetime.combine(date, time(12), site.time_zone)
        driest = humidities[date].low if date in humidities else np.nan
        condition = max(skies, key=skies.__getitem__, default=daytime_condition(driest))
        days.append(Day(noon, round(min(values), 2), round(max(values), 2), condition))
    return days
