"""Keep bands honest."""

import numpy as np

from ..gap_statistics import filled
from ..series.slots import Floats
from ..state import Stateful
from .head_set import HeadSet

_LOG_STRETCH_RANGE = (-1.0, 2.0)
_EAGER_SAMPLES = 200
_NEXT_LEVEL = 0.35
"""The far tails are missed too rarely to learn alone, so a miss counts this much next door."""


class Conformal(Stateful):
    """Adaptive conformal inference (Gibbs and Candès, 2021), on each side of the median.

    It stretches each quantile's distance from the median, whatever its unit. Each outcome adds
    `rate * evidence * (missed - tail) / tail` to the stretch's logarithm, where `tail` is the
    share of outcomes that should lie beyond the quantile.
    """

    STATE = ("log_stretch", "counts")

    def __init__(self, heads: HeadSet, levels: Floats, *, rate: float) -> None:
        """Start unstretched at these rising probabilities, and at three times the `rate`."""
        self._heads = heads
        self._rate = rate
        self._tails = np.minimum(levels, 1 - levels)
        sides, places = np.sign(levels - 0.5), np.arange(len(levels))
        nearby = (sides[:, None] * sides > 0) * _NEXT_LEVEL ** np.abs(places[:, None] - places)
        self._nearby = nearby / np.where(sides == 0, 1, self._tails @ nearby)
        self.log_stretch = np.zeros((*heads.shape, len(levels)))
        self.counts = np.zeros(heads.shape)

    def predict(self, spread: Floats) -> Floats:
        """Calibrate signed distances from the median, by (..., series, head, level)."""
        return np.sort(spread * np.exp(self.log_stretch), -1)

    def learn(self, missed: Floats, weights: Floats | float = 1) -> None:
        """Take the share of each outcome beyond each quantile, by (series, head, sample, level).

        `weights`, which broadcast to that, say how much each counts.
        """
        surplus = filled(weights * (missed - self._tails)).sum(2) @ self._nearby
        rate = self._rate * (1 + 2 / (1 + self.counts / _EAGER_SAMPLES))
        steps = surplus * (rate * self._heads.evidence)[..., None]
        self.log_stretch = (self.log_stretch + self._heads.sharing @ steps).clip(
            *_LOG_STRETCH_RANGE
        )
        self.counts += np.isfinite(missed).any(-1).sum(2)
