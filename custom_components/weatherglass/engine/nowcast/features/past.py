"""The readings that a forecast may look at, relative to the reading at its issue time."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...air.physics import dew_point
from ...series.grid import MEMORY
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints
from ...series.window import Window
from ..heads import LEADS, with_summaries
from .companions import Companions

DAYS = MEMORY // SLOTS_PER_DAY - 1
"""How many earlier days a forecast may compare today with."""

_HOURS_AGO = np.arange(0, MEMORY, SLOTS_PER_HOUR)
_QUARTERS_AGO = _HOURS_AGO[1:] - LEADS[0]
_RECENT = np.arange(3 * SLOTS_PER_HOUR + 1)
_SLOTS_AGO = np.concatenate([_HOURS_AGO, _QUARTERS_AGO, _RECENT])
_QUARTERS = slice(len(_HOURS_AGO), -len(_RECENT))


@dataclass(frozen=True)
class Past:
    """Arrays by (issue, series, ...). A series with no reading now is NaN throughout."""

    now: Floats
    hourly: Floats
    """By hours ago."""
    quarter_past: Floats
    """Fifteen minutes after each of `hourly[..., 1:]`."""
    recent: Floats
    """By slots ago."""

    @classmethod
    def of(cls, window: Window, issued: Ints, companions: Companions) -> Self:
        """Look back from each issue slot, and add the dew point if the place has one."""
        columns = window.index(issued)[:, None] - _SLOTS_AGO
        if columns.min() < 0:
            raise ValueError(f"the window must hold {MEMORY} slots up to each issue")
        rows = []
        for readings, averaged in zip(window.values, window.averaged, strict=True):
            row = readings.take(columns)
            # An hourly mean says nothing about a quarter of an hour.
            row[:, _QUARTERS][averaged.take(columns[:, _QUARTERS])] = np.nan
            rows.append(row)
        if companions.temperature is not None and companions.humidity is not None:
            rows.append(dew_point(rows[companions.temperature], rows[companions.humidity]))
        values = np.stack(rows, 1, dtype=np.float32)
        now = values[..., 0].copy()
        values -= now[..., None]
        return cls(
            now=now,
            hourly=values[..., : _QUARTERS.start],
            quarter_past=values[..., _QUARTERS],
            recent=values[..., _QUARTERS.stop :],
        )

    def only(self, rows: list[int]) -> Past:
        """Return the past of some of the series."""
        parts = self.now, self.hourly, self.quarter_past, self.recent
        return Past(*(part[:, rows] for part in parts))

    def lowest(self, row: int) -> Floats:
        """Return one series' lowest reading, by issue."""
        seen = [self.hourly[:, row], self.quarter_past[:, row], self.recent[:, row]]
        return self.now[:, row] + np.fmin.reduce(np.concatenate(seen, -1), -1)

    def starts(self, days: int) -> Floats:
        """Return the reading at this time of day, from 0 to `days` days ago."""
        return self.hourly[..., : days * 24 + 1 : 24]

    def before(self, days: int) -> Floats:
        """Return the readings 1 to 24 hours before `starts`, by (days ago from 0, hour)."""
        return self.hourly[..., 1 : (days + 1) * 24 + 1].reshape(*self.now.shape, days + 1, 24)

    def after(self, days: int) -> Floats:
        """Return the readings that followed `starts`, by (days ago from 1, head).

        Yesterday's second day is still to come, so its first stands in for it.
        """
        first_day = self.hourly[..., : days * 24].reshape(*self.now.shape, days, 24)[..., ::-1]
        second_day = first_day[:, :, np.maximum(np.arange(days) - 1, 0)]
        quarter = self.quarter_past[..., 23 : days * 24 : 24, None]
        return with_summaries(np.concatenate([quarter, first_day, second_day], -1))
