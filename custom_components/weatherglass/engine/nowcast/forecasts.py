"""The nowcast's result."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..series.slots import Floats, Ints
from .features import Features
from .features.lattice import Lattice
from .heads import DAY_MEAN, HIGH, LEVELS, LOW, MEDIAN, SCORES, SIDES

_INWARD = 0.4
"""In steps. Rounded to the nearest step, a coarse sensor's band would hold too many outcomes."""


@dataclass(frozen=True)
class Forecasts:
    """Forecasts by (issue, target, ...), in the target's unit; NaN where it has no reading."""

    issued: Ints
    lattices: Floats
    """By field of `Lattice`."""
    quantiles: Floats
    """By (head, level)."""
    means: Floats
    """By head. Unlike medians, the means of a rate's or a meter's hours add up."""
    provider: Floats
    """By head: what the linked provider said, or NaN."""

    @property
    def now(self) -> Floats:
        """Return the reading at the issue."""
        return self._lattice.now

    @property
    def _lattice(self) -> Lattice:
        return Lattice(*self.lattices.transpose(2, 0, 1))

    def bands(self, confidence: float) -> Floats:
        """Return (issue, target, head, [value, lower, upper]), for a confidence up to 0.99."""
        place = np.interp(NormalDist().inv_cdf((1 - confidence) / 2), SCORES, range(len(LEVELS)))
        outer, share = int(place), place % 1
        lower, upper = (
            (1 - share) * side[..., outer] + share * side[..., outer + 1]
            for side in (self.quantiles, self.quantiles[..., ::-1])
        )
        median = self.quantiles[..., MEDIAN, None]
        ends = _rounded(self._lattice, np.stack([lower, upper], -1), np.array([-1.0, 1.0]))
        # The present reading bounds a low or a high, whatever the rounding has done.
        now = self.now[..., None]
        ends[:, :, LOW] = np.minimum(ends[:, :, LOW], now)
        ends[:, :, HIGH] = np.maximum(ends[:, :, HIGH], now)
        lower, upper = np.minimum(ends[..., :1], median), np.maximum(ends[..., 1:], median)
        return np.concatenate([median, lower, upper], -1)


def as_readings(features: Features, changes: Floats) -> Floats:
    """Turn quantiles of the change into values that the sensor could report.

    The low and the high take in the present reading and the first day's curve.
    """
    lattice, exact = features.lattice, features.readings(changes)
    is_free = (features.lowest[..., None] < exact) & (exact < features.highest[..., None])
    inward = _INWARD * SIDES * lattice.step[..., None, None] * is_free
    inward[:, :, DAY_MEAN] = 0
    readings = _rounded(lattice, exact - inward)
    median = readings[..., MEDIAN, None]
    readings = np.where(SIDES * (readings - median) > 0, readings, median)
    curve = readings[:, :, :LOW]
    for head, extreme in ((LOW, np.minimum), (HIGH, np.maximum)):
        reached = extreme(extreme.reduce(curve, 2), lattice.now[..., None])
        readings[:, :, head] = extreme(readings[:, :, head], reached)
    return readings


def _rounded(lattice: Lattice, values: Floats, outward: Floats | int = 0) -> Floats:
    """Round values by (issue, target, head, ...). A day's mean can lie between a sensor's steps."""
    rounded = lattice.nearest(values, outward)
    rounded[:, :, DAY_MEAN] = lattice.kept(values[:, :, DAY_MEAN])
    return rounded
