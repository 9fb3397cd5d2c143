"""What is kept of a series' days beside the filter."""

from collections.abc import Sequence

import numpy as np

from ..gap_statistics import filled
from ..series.kinds import Kind
from ..series.slots import Floats
from ..state import Stateful
from .figures import Figures
from .seasons import year_share

_SHAPE_DAYS, _SIZE_DAYS = 45, 500
_LEFT_AFTER_A_GAP = 0.7
_PERIODS = 73
"""Of five days, in a year."""


class Habits(Stateful):
    """By series. Amounts are rates: figures divided by the day's exposure."""

    STATE = (
        *("days", "last_recorded", "periods_seen", "was_negative"),
        *("size", "shape", "anomaly", "closing"),
    )

    def __init__(self, kinds: Sequence[Kind]) -> None:
        """Start with no day."""
        self._kinds = kinds
        self.days = np.zeros(len(kinds), int)
        self.last_recorded = np.zeros(len(kinds), int)
        self.periods_seen = np.zeros((len(kinds), _PERIODS), bool)
        self.was_negative = np.zeros(len(kinds), bool)
        self.size = np.zeros(len(kinds))
        """The mean magnitude over a year or so."""
        self.shape = np.zeros((3, len(kinds)))
        """The recent means of `below`, `above` and `closing`."""
        self.anomaly = np.zeros(len(kinds))
        """Of the last day; after a gap, what should be left of it."""
        self.closing: Floats = np.zeros(len(kinds))
        """How much higher than usual the last day ended, for its mean."""

    @property
    def limits(self) -> Floats:
        """Return the lowest and the highest figure of an hour, by (end, series, 1)."""
        lowest = [
            0 if kind.seldom_negative and not negative else kind.lowest
            for kind, negative in zip(self._kinds, self.was_negative, strict=True)
        ]
        return np.array([lowest, [kind.highest for kind in self._kinds]], float)[..., None]

    def learn(self, day: int, figures: Figures, exposure: Floats, normal: Floats) -> None:
        """Take a day's figures, with its exposure and its normal rate."""
        known = np.isfinite(figures.value)
        rate = figures.value / exposure
        shape = np.array([figures.below, figures.above, figures.closing]) / exposure
        self.days += known
        self.last_recorded[known] = day
        self.periods_seen[known, int(year_share(np.array(day), 0) * _PERIODS)] = True
        self.was_negative |= figures.value - figures.below < 0
        self.size += filled(np.abs(rate) - self.size) / self.days.clip(1, _SIZE_DAYS)
        self.shape += filled(shape - self.shape) / self.days.clip(1, _SHAPE_DAYS)
        self.anomaly = np.where(known, rate - normal, _LEFT_AFTER_A_GAP * self.anomaly)
        self.closing = filled(shape[2] - self.shape[2])
