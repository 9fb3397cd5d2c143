"""Local days, numbered from 1970, and what is kept of each."""

from datetime import date, datetime, time, timedelta, tzinfo
from enum import IntEnum

import numpy as np

from ..gap_statistics import mean
from ..series.slots import SLOTS_PER_HOUR, Flags, Floats, slot_of, time_of
from ..series.window import Window
from .air_rows import AIR_KINDS

ENOUGH = 5 / 6
"""The share of a day that must be covered, or else the day is missing."""

_FIRST_DATE = date(1970, 1, 1)
_CLOSING_HOURS = (12, 4, 1)


class Field(IntEnum):
    """The columns of a day's summary. The last are the means of its closing hours."""

    MEAN = 0
    LOW = 1
    HIGH = 2
    HALF = 3
    EVENING = 4
    LAST_HOUR = 5


def date_of(day: int) -> date:
    """Return a day's date."""
    return _FIRST_DATE + timedelta(day)


def day_of(slot: int, time_zone: tzinfo) -> int:
    """Return the day on which a slot ends. The slot that ends at midnight opens a day."""
    return (time_of(slot).astimezone(time_zone).date() - _FIRST_DATE).days


def first_slot(day: int, time_zone: tzinfo) -> int:
    """Return the slot that opens a day."""
    return slot_of(datetime.combine(date_of(day), time(), time_zone).timestamp())


def summarise(window: Window, start: int) -> Floats:
    """Summarise the slots from `start` up to the window's last as (target, field).

    A target with too few readings is all NaN.
    """
    slots = np.arange(start, window.last)
    now = slots - start
    hour_end = np.minimum((slots // SLOTS_PER_HOUR + 1) * SLOTS_PER_HOUR, window.last) - start
    values, averaged = _air_since(window, start)
    # The grid shows an hourly mean once its hour has ended; here it goes back to that hour.
    readings = np.where(averaged[:, now], np.nan, values[:, now].astype(float))
    readings = np.where(np.isnan(readings) & averaged[:, hour_end], values[:, hour_end], readings)
    extremes = [extreme.reduce(readings, 1, initial=np.nan) for extreme in (np.fmin, np.fmax)]
    closing = [mean(readings[:, -hours * SLOTS_PER_HOUR :]) for hours in _CLOSING_HOURS]
    summary = np.column_stack([mean(readings), *extremes, *closing])
    summary[np.isfinite(readings).sum(1) < ENOUGH * len(slots)] = np.nan
    return summary


def _air_since(window: Window, start: int) -> tuple[Floats, Flags]:
    """Return the values and where they are means, by (kind of air, slot from `start` on)."""
    count = window.last + 1 - start
    values = np.full((len(AIR_KINDS), count), np.nan, window.values.dtype)
    averaged = np.zeros(values.shape, bool)
    for target, kind in enumerate(AIR_KINDS):
        if (row := window.first_of(kind)) is not None:
            values[target] = window.values[row, -count:]
            averaged[target] = window.averaged[row, -count:]
    return values, averaged
