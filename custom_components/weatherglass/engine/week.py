"""The next days' lows and highs: from the nowcast as far as it goes, then from the outlook."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta

import numpy as np

from .air.derived import Quantity
from .air.sky import daytime_condition
from .day_extremes import DayExtremes
from .series.air import AIR_HUMIDITY, AIR_TEMPERATURE
from .series.quantities import Site
from .snapshot import Snapshot

_DAYS = 7
_DAYTIME = range(9, 18)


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
    extremes = DayExtremes(
        AIR_TEMPERATURE, snapshot.prediction, snapshot.forecasts, snapshot.issued_at, site
    )
    hourly = snapshot.forecasts[Quantity.TEMPERATURE].hourly
    hours = [point.time.astimezone(site.time_zone) for point in hourly]
    outlooks = snapshot.outlook.targets if snapshot.outlook else {}
    expected, humidities = (
        {day.date: day for day in outlooks[target].days[: _DAYS + 1]} if target in outlooks else {}
        for target in (AIR_TEMPERATURE, AIR_HUMIDITY)
    )

    days = []
    for date in (extremes.today + timedelta(ahead) for ahead in range(_DAYS)):
        if (low_and_high := extremes.on(date, expected.get(date))) is None:
            break
        skies = Counter(
            sky
            for hour, sky in zip(hours, snapshot.sky[1:], strict=True)
            if hour.date() == date and hour.hour in _DAYTIME
        )
        if date == extremes.today:
            skies = skies or Counter(snapshot.sky[:1])
        noon = datetime.combine(date, time(12), site.time_zone)
        driest = humidities[date].low if date in humidities else np.nan
        condition = max(skies, key=skies.__getitem__, default=daytime_condition(driest))
        days.append(Day(noon, *low_and_high, condition))
    return days
