"""The nowcast's result."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..series.quantities import Channel, Floats, Ints
from .heads import HIGH, LEVELS, LOW, MEDIAN, SCORES
from .lattice import Lattice


@dataclass(frozen=True)
class Forecasts:
    """Forecasts by (issue, target, ...), in the target's unit; NaN where it has no reading."""

    issued: Ints
    lattices: Floats
    """By field of `Lattice`."""
    quantiles: Floats
    """By (head, level)."""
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
        ends = self._lattice.nearest(np.stack([lower, upper], -1), np.array([-1.0, 1.0]))
        # The present reading bounds a low or a high, whatever the rounding has done.
        now = self.now[..., None]
        ends[:, :, LOW] = np.minimum(ends[:, :, LOW], now)
        ends[:, :, HIGH] = np.maximum(ends[:, :, HIGH], now)
        lower, upper = np.minimum(ends[..., :1], median), np.maximum(ends[..., 1:], median)
        return possible(np.concatenate([median, lower, upper], -1))


def possible(values: Floats) -> Floats:
    """Keep humidity within its range, in values by (issue, target, ...), which are changed."""
    values[:, Channel.HUMIDITY] = values[:, Channel.HUMIDITY].clip(0, 100)
    return values
