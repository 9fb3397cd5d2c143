"""One series' last weeks, to be read at any slots."""

import numpy as np

from ...gap_statistics import filled
from ...series.grid import MEMORY
from ...series.kinds import KINDS, TEMPERATURE, Series, first_of
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints
from ...series.window import Window
from .expectations import Expectations

DAYS = MEMORY // SLOTS_PER_DAY - 1
"""The whole UTC days that a window holds before today, at any time of today."""
_USUAL_DAYS = np.arange(1, 8)
_HEATED_KINDS = TEMPERATURE, KINDS["water_temperature"]


class Past:
    """Readings and forecasts since a midnight, so that all of today finds the same past."""

    def __init__(self, window: Window, expectations: Expectations, series: Series) -> None:
        """Look back from the window's last slot."""
        self.series, self.now = series, window.last
        self.first = (window.last // SLOTS_PER_DAY - DAYS) * SLOTS_PER_DAY
        self.expectations, self._window = expectations, window
        row, count = window.series.index(series), window.last - self.first + 1
        self.level_from = int(window.level_from[row])
        # An hourly mean moves in steps that the room never made.
        readings = np.where(window.averaged[row, -count:], np.nan, window.values[row, -count:])
        self._readings = np.append(np.float32(np.nan), readings)
        self._has: dict[Series, bool] = {}
        air, water = (first_of(window.series, kind) for kind in _HEATED_KINDS)
        self.is_heated = row == (water if air is None else air)
        """Whether it is the temperature that a thermostat here would control."""
        noons = self.first + np.arange(DAYS + 1) * SLOTS_PER_DAY + SLOTS_PER_DAY // 2
        self._utc_offsets = expectations.site.local(noons) - noons

    def readings(self, slots: Ints) -> Floats:
        """Return the readings, or NaN."""
        return self._readings.take(slots - self.first + 1, mode="clip")

    def has(self, other: Series) -> bool:
        """Tell whether another series has had any value. Every place lists the setpoints."""
        if other not in self._has:
            values = self._window.values_of(other)[self.first - self.now - 1 :]
            self._has[other] = bool(np.isfinite(values).any())
        return self._has[other]

    def readings_of(self, other: Series, slots: Ints) -> Floats:
        """Return another series' values."""
        return self._window.values_of(other)[self._window.index(np.maximum(slots, self.first))]

    def forecast(self, origins: Ints, slots: Ints) -> Floats:
        """Return the median for each slot, as forecast at the last whole hour up to its origin."""
        issued = origins - origins % SLOTS_PER_HOUR
        return self.readings(issued) + self.expectations.change(self.series, issued, slots)

    def mean_before(self, slots: Ints, count: int) -> Floats:
        """Return the mean of the `count` readings up to each slot."""
        start = int(slots.min()) - count
        return _trailing_means(self.readings(np.arange(start, slots.max() + 1)), count)[
            slots - start - count
        ]

    def unrest(self, slots: Ints, count: int) -> Floats:
        """Return the mean size of the `count` five-minute moves up to each slot."""
        start = int(slots.min()) - count
        moves = np.abs(np.diff(self.readings(np.arange(start - 1, slots.max() + 1))))
        return _trailing_means(moves, count)[slots - start - count]

    def local(self, slots: Ints) -> Ints:
        """Shift slots by their day's UTC offset."""
        return slots + self._utc_offsets.take((slots - self.first) // SLOTS_PER_DAY, mode="clip")

    def on_earlier_days(self, slots: Ints) -> Ints:
        """Return, on a new last axis, the same local time on each of the seven days before."""
        earlier = slots[..., None] - _USUAL_DAYS * SLOTS_PER_DAY
        return earlier + (self.local(slots) - slots)[..., None] - (self.local(earlier) - earlier)


def median(values: Floats) -> Floats:
    """Return the median over the last axis, or NaN where there is no value."""
    ordered, counts = np.sort(values), np.isfinite(values).sum(-1, keepdims=True)
    low, high = (np.take_along_axis(ordered, at, -1) for at in ((counts - 1) // 2, counts // 2))
    return (low + high)[..., 0] / 2


def _trailing_means(values: Floats, count: int) -> Floats:
    """Return the mean of each `count` values in a row, from the second value on."""
    sums, known = filled(values).cumsum(dtype=float), np.isfinite(values).cumsum()
    counts = known[count:] - known[:-count]
    return ((sums[count:] - sums[:-count]) / np.where(counts, counts, np.nan)).astype(np.float32)
