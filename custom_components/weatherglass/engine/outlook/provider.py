"""A weather provider's forecast as daily means, corrected to this spot."""

import numpy as np

from ..gappy import mean
from ..series.quantities import HOUR, TARGETS, Channel, Floats, Site
from ..series.rows import PROVIDER_HOURS, Table
from ..series.screening import LIMITS
from ..state import Stateful
from .days import ENOUGH, first_slot
from .horizons import HEADS, retention

_DAYS_COVERED = 2
_OFFSET_HALF_LIFE = 14
_DAYS_FOR_AN_OFFSET = 2.5
_LOWEST, _HIGHEST = np.array([(LIMITS[t].lowest, LIMITS[t].highest) for t in TARGETS]).T[..., None]


class Provider(Stateful):
    """The latest issue, and how this place has lately differed from the provider's day 1."""

    STATE = ("slot", "hourly", "expected", "differences", "days")

    def __init__(self, site: Site) -> None:
        """Start with no issue."""
        self._time_zone = site.time_zone
        self._relevant = np.array([not site.indoor or t == Channel.PRESSURE for t in TARGETS])
        self.slot = 0
        self.hourly = np.full((len(TARGETS), PROVIDER_HOURS), np.nan)
        self.expected = np.full(len(TARGETS), np.nan)
        self.differences = np.zeros(len(TARGETS))
        self.days = np.zeros(len(TARGETS))

    @property
    def offset(self) -> Floats:
        """Return what to add to the provider's daily means; NaN until three days are known."""
        return self.differences / np.where(self.days >= _DAYS_FOR_AN_OFFSET, self.days, np.nan)

    def take(self, issues: Table) -> None:
        """Keep the last of these issues."""
        if len(issues):
            self.slot = int(issues["slot"][-1])
            hourly = issues["values"][-1, : len(TARGETS)].astype(float)
            usable = (hourly >= _LOWEST) & (hourly <= _HIGHEST) & self._relevant[:, None]
            self.hourly = np.where(usable, hourly, np.nan)

    def learn(self, means: Floats) -> None:
        """Take the measured means of the day that has ended."""
        known = np.isfinite(difference := means - self.expected)
        kept = retention(known, _OFFSET_HALF_LIFE)
        self.differences = kept * self.differences + np.where(known, difference, 0)
        self.days = kept * self.days + known

    def forecast(self, day: int) -> Floats:
        """Return the means after `day` by (target, head), in °C, % and hPa; NaN if not covered."""
        means = np.full(HEADS, np.nan)
        hours = (self.slot // HOUR + np.arange(PROVIDER_HOURS)) * HOUR
        for head in range(_DAYS_COVERED if self.slot else 0):
            start, end = (first_slot(day + head + ahead, self._time_zone) for ahead in (1, 2))
            values = self.hourly[:, (hours >= start) & (hours < end)]
            covered = np.isfinite(values).sum(1) * HOUR >= ENOUGH * (end - start)
            means[covered, head] = mean(values[covered])
        self.expected = means[:, 0].copy()
        return means + self.offset[:, None]
