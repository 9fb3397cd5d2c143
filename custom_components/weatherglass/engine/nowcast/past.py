"""The readings that a forecast may look at, relative to the reading at its issue time."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..air.physics import dew_point
from ..series.grid import Window
from ..series.quantities import HOUR, TARGETS, Channel, Floats, Ints
from .heads import LEADS

DAYS = 28
SERIES = 5
"""The three targets, then the outdoor temperature and the dew point."""
DEW_POINT = 4
OWN = np.s_[:, : len(TARGETS)]
"""Picks the targets from an array by (issue, series, ...)."""

_HOURS = (DAYS + 1) * 24 + 1
_RECENT = 3 * HOUR + 1
_HOURS_AGO = np.arange(_HOURS) * HOUR
_QUARTERS_AGO = _HOURS_AGO[1 : DAYS * 24 + 1] - LEADS[0]
_SLOTS_AGO = np.concatenate([_HOURS_AGO, _QUARTERS_AGO, np.arange(_RECENT)])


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
    def of(cls, window: Window, issued: Ints) -> Self:
        """Look back from each issue slot."""
        columns = window.index(issued)[:, None] - _SLOTS_AGO
        values = np.empty((len(issued), SERIES, len(_SLOTS_AGO)), np.float32)
        quarters = slice(_HOURS, -_RECENT)
        for series in range(DEW_POINT):
            values[:, series] = window.values[series][columns]
            # An hourly mean says nothing about a quarter of an hour.
            values[:, series, quarters][window.averaged[series][columns[:, quarters]]] = np.nan
        values[:, DEW_POINT] = dew_point(
            values[:, Channel.TEMPERATURE], values[:, Channel.HUMIDITY]
        )
        now = values[..., 0].copy()
        values -= now[..., None]
        return cls(now, values[..., :_HOURS], values[..., quarters], values[..., -_RECENT:])

    @property
    def starts(self) -> Floats:
        """Return the reading at this time of day, by days ago from 0."""
        return self.hourly[..., :-1:24]

    @property
    def before(self) -> Floats:
        """Return the readings 1 to 24 hours before `starts`, by (days ago from 0, hour)."""
        return self.hourly[..., 1:].reshape(*self.now.shape, DAYS + 1, 24)

    @property
    def after(self) -> Floats:
        """Return the readings that followed `starts`, by (days ago from 1, lead)."""
        hours = self.hourly[..., : DAYS * 24].reshape(*self.now.shape, DAYS, 24)[..., ::-1]
        return np.concatenate([self.quarter_past[..., 23::24, None], hours], -1)
