"""The next days' lows and highs: from the nowcast, then the outlook, then the provider."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count

import numpy as np

from .air.derived import Quantity
from .air.sky import daytime_condition
from .day_extremes import DayExtremes
from .nowcast.heads import CURVE, LEADS
from .series.air import AIR_HUMIDITY, AIR_TEMPERATURE
from .series.slots import SLOTS_PER_DAY, Site, time_of
from .snapshot import Snapshot

_DAYS = 7
"""How far the outlook is shown. A provider may go further."""
_DAYTIME = range(9, 18)

type LowsAndHighs = Mapping[date, tuple[float, float]]


@dataclass(frozen=True)
class Day:
    """A local day."""

    noon: datetime
    low: float
    high: float
    condition: str


def week_of(snapshot: Snapshot, site: Site, provider: LowsAndHighs | None = None) -> list[Day]:
    """Return today and the days after it, for a snapshot that has a temperature forecast."""
    assert snapshot.prediction is not None
    extremes = DayExtremes(
        AIR_TEMPERATURE, snapshot.prediction, snapshot.forecasts, snapshot.issued_at, site
    )
    hourly = snapshot.forecasts[Quantity.TEMPERATURE].hourly
    hours = [point.time.astimezone(site.time_zone) for point in hourly]
    end = extremes.today + timedelta(_DAYS)
    outlooks = snapshot.outlook.targets if snapshot.outlook else {}
    expected, humidities = (
        {day.date: day for day in outlooks[target].days if day.date < end}
        if target in outlooks
        else {}
        for target in (AIR_TEMPERATURE, AIR_HUMIDITY)
    )

    # Where the outlook is silent: tomorrow from the nowcast, and later days from the provider.
    from_curve, tomorrow = _from_curve(snapshot, site), extremes.today + timedelta(1)
    otherwise = {**from_curve, **(provider or {}), tomorrow: from_curve[tomorrow]}

    days = []
    for day in (extremes.today + timedelta(ahead) for ahead in count()):
        if (low_and_high := extremes.on(day, expected.get(day)) or otherwise.get(day)) is None:
            break
        skies = Counter(
            sky
            for hour, sky in zip(hours, snapshot.sky[1:], strict=True)
            if hour.date() == day and hour.hour in _DAYTIME
        )
        if day == extremes.today:
            skies = skies or Counter(snapshot.sky[:1])
        noon = datetime.combine(day, time(12), site.time_zone)
        driest = humidities[day].low if day in humidities else np.nan
        condition = max(skies, key=skies.__getitem__, default=daytime_condition(driest))
        days.append(Day(noon, *low_and_high, condition))
    return days


def _from_curve(snapshot: Snapshot, site: Site) -> LowsAndHighs:
    """Return tomorrow and the day after, whose hours past the nowcast repeat the day before's."""
    prediction = snapshot.prediction
    assert prediction is not None
    medians = prediction.bands(AIR_TEMPERATURE, confidence=0.5)[CURVE, 0]
    second_day = LEADS > SLOTS_PER_DAY
    slots = prediction.issued + np.append(LEADS, LEADS[second_day] + SLOTS_PER_DAY)
    values = np.append(medians, medians[second_day])
    points = list(zip(map(time_of, slots.tolist()), values.tolist(), strict=True))
    extremes = snapshot.forecasts[Quantity.TEMPERATURE].extremes.values()
    points += [(point.time, point.value) for point in extremes]

    today, days = snapshot.issued_at.astimezone(site.time_zone).date(), {}
    for day in (today + timedelta(1), today + timedelta(2)):
        known = [value for at, value in points if at.astimezone(site.time_zone).date() == day]
        days[day] = min(known), max(known)
    return days
