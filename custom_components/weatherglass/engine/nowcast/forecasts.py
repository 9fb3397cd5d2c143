"""The nowcast's result."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..series.quantities import Floats, Ints
from .heads import LEVELS, MEDIAN, SCORES


@dataclass(frozen=True)
class Forecasts:
    """Forecasts by (issue, target, ...), in the target's unit; NaN where it has no reading."""

    issued: Ints
    now: Floats
    step: Floats
    """The sensor's resolution."""
    quantiles: Floats
    """By (head, level)."""
    provider: Floats
    """By head: what the linked provider said, or NaN."""

    def bands(self, confidence: float) -> Floats:
        """Return (issue, target, head, [value, lower, upper]), for a confidence up to 0.99."""
        place = np.interp(NormalDist().inv_cdf((1 - confidence) / 2), SCORES, range(len(LEVELS)))
        outer, share = int(place), place % 1
        lower, upper = (
            (1 - share) * side[..., outer] + share * side[..., outer + 1]
            for side in (self.quantiles, self.quantiles[..., ::-1])
        )
        return np.stack([self.quantiles[..., MEDIAN], lower, upper], -1).round(2)
