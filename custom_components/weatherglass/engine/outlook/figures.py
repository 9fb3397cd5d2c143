"""A day's figure for a series of any kind: the mean of a level, the total of a rate or a meter."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from ..air.physics import sun_height
from ..gap_statistics import filled
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_HOUR, Flags, Floats, Site
from ..series.window import Window
from .days import ENOUGH

_NIGHT_WEIGHT = 0.01
"""What a dark hour counts for in a solar sensor's day, where the sun overhead counts for 1."""


@dataclass(frozen=True)
class Figures:
    """One day by series, with NaN where too little of it was measured."""

    value: Floats
    below: Floats
    above: Floats
    """How far a level's low and its high were from its mean. A total has neither, so 0."""
    closing: Floats
    """How far a level's last hour was above its mean; 0 for a total."""

    @classmethod
    def missing(cls, series: int) -> Figures:
        """Return a day of which nothing was measured."""
        return cls(*np.full((4, series), np.nan))

    def without(self, left_out: Flags) -> Figures:
        """Return the same day, with some series missing."""
        return Figures(*np.where(left_out, np.nan, astuple(self)))


def figures_between(
    window: Window, targets: Sequence[Series], start: int, end: int, site: Site
) -> Figures:
    """Summarise the time from the slot `start` to the slot `end`, which the window must hold."""
    columns = np.empty((4, len(targets)))
    first = int(window.index(np.array(start)))
    span = slice(first, first + end - start + 1)
    for target, series in enumerate(targets):
        row = window.series.index(series)
        values = window.values[row, span].astype(float)
        if series.kind.adds_up:
            total = _total(values, start, site if series.kind.solar else None)
            columns[:, target] = total, 0, 0, 0
        else:
            columns[:, target] = _level(_readings(values, window.averaged[row, span], start))
    return Figures(*columns)


def _readings(values: Floats, averaged: Flags, start: int) -> Floats:
    """Return what held in each slot. An hourly mean goes back to the hour that it describes."""
    slots = start + np.arange(len(values) - 1)
    hour_end = np.minimum((slots // SLOTS_PER_HOUR + 1) * SLOTS_PER_HOUR - start, len(slots))
    readings = np.where(averaged[:-1], np.nan, values[:-1])
    return np.where(np.isnan(readings) & averaged[hour_end], values[hour_end], readings)


def _level(readings: Floats) -> tuple[float, ...]:
    known = readings[np.isfinite(readings)]
    if len(known) < ENOUGH * len(readings):
        return (np.nan,) * 4
    mean = float(known.mean())
    closing = float(known[-SLOTS_PER_HOUR:].mean())
    return mean, mean - float(known.min()), float(known.max()) - mean, closing - mean


def _total(values: Floats, start: int, sunny_site: Site | None) -> float:
    """Add up the hours. A few may be missing: they count as the others do, or as the sun stands."""
    ends = np.arange(SLOTS_PER_HOUR, len(values), SLOTS_PER_HOUR)
    hours = values[ends]
    if (known := np.isfinite(hours)).all():
        return float(hours.sum())
    weights = np.ones(len(ends))
    if sunny_site:
        heights = sun_height(start + ends - SLOTS_PER_HOUR // 2, sunny_site)
        weights = np.maximum(heights, _NIGHT_WEIGHT)
    covered = float(weights[known].sum() / weights.sum())
    return float(filled(hours).sum()) / covered if covered >= ENOUGH - 1e-6 else np.nan
