"""Let the outlook say of today and tomorrow what the totals do, which know more."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from ..outlook import DayOutlook, Outlook
from ..series.kinds import Series
from .day_totals import DayTotals, Total


def with_totals(outlook: Outlook, totals: Mapping[Series, DayTotals], today: date) -> Outlook:
    """Replace those two days of each series that has totals."""
    targets = dict(outlook.targets)
    for series in targets.keys() & totals.keys():
        by_date = {today + timedelta(n): one for n, one in enumerate(totals[series].days.values())}
        days = (_as(day, by_date.get(day.date)) for day in targets[series].days)
        targets[series] = replace(targets[series], days=tuple(days))
    return replace(outlook, targets=targets)


def _as(day: DayOutlook, total: Total | None) -> DayOutlook:
    if total is None:
        return day
    value = total.value
    return replace(day, **total._asdict(), anomaly=value - day.normal, low=value, high=value)
