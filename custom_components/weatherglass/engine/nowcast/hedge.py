"""Blend members by exponentiated gradient on absolute error (Kivinen and Warmuth, 1997)."""

import numpy as np

from ..gappy import filled
from ..series.quantities import Floats
from ..state import Stateful
from .heads import SHAPE
from .ledger import EVIDENCE, NEIGHBOURS

_FLOOR = 0.003
_ERROR_HALF_LIFE = 14 * 24


class Hedge(Stateful):
    """Weights by (target, head, member). A member that says NaN sits that forecast out."""

    STATE = ("weights", "error_totals", "counts")

    def __init__(self, weights: Floats, *, rate: float) -> None:
        """Start from these weights by member."""
        self._rate = rate
        self.weights = np.ones((*SHAPE, 1)) * weights
        self.error_totals = np.zeros_like(self.weights)
        self.counts = np.zeros_like(self.weights)

    @property
    def errors(self) -> Floats:
        """Return each member's recent mean absolute error, or NaN where it has not been tried."""
        return self.error_totals / np.where(self.counts > 0, self.counts, np.nan)

    def blend(self, members: Floats) -> Floats:
        """Take (issue, target, head, member) to the weighted mean; NaN if all sit out."""
        total = (self.weights * np.isfinite(members)).sum(-1)
        return (self.weights * filled(members)).sum(-1) / np.where(total > 0, total, np.nan)

    def learn(self, members: Floats, blended: Floats, truth: Floats) -> None:
        """Take forecasts as issued, by (target, head, sample, ...), in the target's unit."""
        misses = np.abs(members - truth[..., None])
        tried = np.isfinite(misses).sum(2)
        kept = 0.5 ** (tried / _ERROR_HALF_LIFE)
        self.error_totals = kept * self.error_totals + filled(misses).sum(2)
        self.counts = kept * self.counts + tried

        typical = np.maximum(filled(np.fmin.reduce(self.errors, -1)), 0.005)[..., None, None]
        slopes = np.sign(blended - truth)[..., None] * (members - blended[..., None]) / typical
        slopes = NEIGHBOURS @ (filled(slopes).clip(-3, 3).sum(2) * EVIDENCE[:, None])
        weights = self.weights * np.exp(-self._rate * slopes)
        self.weights = np.maximum(weights / weights.sum(-1, keepdims=True), _FLOOR)
