"""A weather provider's forecast as daily means, corrected to this spot."""

import numpy as np

from ..gap_statistics import mean
from ..series.kinds import PRESSURE, TEMPERATURE
from ..series.rows import PROVIDER_DAYS, PROVIDER_HOURS, Table
from ..series.slots import SLOTS_PER_HOUR, Floats, Site
from ..state import Stateful
from .air_rows import AIR_KINDS, TEMPERATURE_ROW
from .climatology import Normals
from .days import ENOUGH, day_of, first_slot
from .horizons import HEADS, HORIZONS, retention

_DAYS_COVERED = 2
_OLDEST_DAYS = 1
"""Lows and highs that were issued before yesterday are out of date."""
_OFFSET_HALF_LIFE = 14
_DAYS_FOR_AN_OFFSET = 2.5
_LOWEST, _HIGHEST = np.array(
    [(kind.lowest, kind.highest + kind.overshoot) for kind in AIR_KINDS]
).T[..., None]


class ProviderDays(Stateful):
    """The provider's latest forecast, and how this place has lately differed from its day 1."""

    STATE = ("slot", "hourly", "extremes", "expected", "differences", "days")

    def __init__(self, site: Site) -> None:
        """Start with no forecast."""
        self._time_zone = site.time_zone
        self._relevant = np.array([not site.indoor or kind == PRESSURE for kind in AIR_KINDS])
        self.slot = 0
        self.hourly = np.full((len(AIR_KINDS), PROVIDER_HOURS), np.nan)
        self.extremes = np.full((2, PROVIDER_DAYS), np.nan)
        self.expected = np.full(len(AIR_KINDS), np.nan)
        self.differences = np.zeros(len(AIR_KINDS))
        self.days = np.zeros(len(AIR_KINDS))

    @property
    def offset(self) -> Floats:
        """Return what to add to the provider's daily means; NaN until three days are known."""
        return self.differences / np.where(self.days >= _DAYS_FOR_AN_OFFSET, self.days, np.nan)

    def take(self, issues: Table) -> None:
        """Keep the last of these issues."""
        if len(issues):
            self.slot = int(issues["slot"][-1])
            hourly = issues["values"][-1, : len(AIR_KINDS)].astype(float)
            usable = (hourly >= _LOWEST) & (hourly <= _HIGHEST) & self._relevant[:, None]
            self.hourly = np.where(usable, hourly, np.nan)
            low, high = extremes = issues["days"][-1].astype(float)
            usable = (TEMPERATURE.lowest <= low) & (low <= high) & (high <= TEMPERATURE.highest)
            self.extremes = np.where(usable & self._relevant[TEMPERATURE_ROW], extremes, np.nan)

    def shift(self, shifts: Floats) -> None:
        """Move each target's offset to a new level."""
        self.differences += shifts * self.days

    def learn(self, means: Floats) -> None:
        """Take the measured means of the day that has ended."""
        known = np.isfinite(difference := means - self.expected)
        kept = retention(known, _OFFSET_HALF_LIFE)
        self.differences = kept * self.differences + np.where(known, difference, 0)
        self.days = kept * self.days + known

    def forecast(self, day: int, normals: Normals) -> Floats:
        """Return the means after `day` by (target, head), in °C, % and hPa; NaN if not covered.

        Where the hours do not cover a day, its temperature comes from its low and high.
        """
        means = np.full(HEADS, np.nan)
        if self.slot:
            means = self._from_hours(day)
            temperatures = means[TEMPERATURE_ROW]
            np.copyto(temperatures, self._from_extremes(day, normals), where=np.isnan(temperatures))
        self.expected = means[:, 0].copy()
        return means + self.offset[:, None]

    def _from_hours(self, day: int) -> Floats:
        means = np.full(HEADS, np.nan)
        hours = (self.slot // SLOTS_PER_HOUR + np.arange(PROVIDER_HOURS)) * SLOTS_PER_HOUR
        for head in range(_DAYS_COVERED):
            start, end = (first_slot(day + head + ahead, self._time_zone) for ahead in (1, 2))
            values = self.hourly[:, (hours >= start) & (hours < end)]
            covered = np.isfinite(values).sum(1) * SLOTS_PER_HOUR >= ENOUGH * (end - start)
            means[covered, head] = mean(values[covered])
        return means

    def _from_extremes(self, day: int, normals: Normals) -> Floats:
        """Return the temperature by head. A day's mean is seldom midway between its extremes."""
        issued_on = day_of(self.slot, self._time_zone)
        if day - issued_on > _OLDEST_DAYS:
            return np.full(len(HORIZONS), np.nan)
        ahead = day + HORIZONS - issued_on
        middles = np.append(self.extremes.mean(0), np.nan)[ahead.clip(max=PROVIDER_DAYS)]
        return middles + (normals.below - normals.above)[TEMPERATURE_ROW] / 2
