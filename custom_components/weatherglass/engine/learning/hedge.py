"""Blend several forecasts by how they have done."""

import numpy as np

from ..gap_statistics import filled
from ..series.slots import Floats
from ..state import Stateful
from .head_set import HeadSet

_LEAST_WEIGHT = 0.003
"""Lets a member that has fallen behind come back."""
_LEAST_ERROR = 0.005
_STEEPEST = 3
"""In typical errors: one wild forecast must not undo a member's standing."""


class Hedge(Stateful):
    """Exponentiated gradient on the absolute error (Kivinen and Warmuth, 1997).

    Each outcome `y` multiplies the weight of a member that forecast `x` by
    `exp(-rate * evidence * sign(blend - y) * (x - blend) / e)`, where `e` is the best member's
    recent mean absolute error. Forecasts and outcomes may therefore be in any one unit.

    A member that forecasts NaN sits that forecast out.
    """

    STATE = ("weights", "error_totals", "counts")

    def __init__(self, heads: HeadSet, weights: Floats, *, rate: float, half_life: float) -> None:
        """Start from these weights by member. `half_life` is that of the errors, in samples."""
        self._heads = heads
        self._rate = rate
        self._half_life = half_life
        self.weights = np.ones((*heads.shape, 1)) * weights
        """By (series, head, member)."""
        self.error_totals = np.zeros_like(self.weights)
        self.counts = np.zeros_like(self.weights)

    @property
    def errors(self) -> Floats:
        """Return each member's recent mean absolute error, or NaN where it has not been tried."""
        return self.error_totals / np.where(self.counts > 0, self.counts, np.nan)

    def shares(self, members: Floats) -> Floats:
        """Return the weights of these forecasts, which add up to 1; NaN if all sit out."""
        weights = self.weights * np.isfinite(members)
        total = weights.sum(-1, keepdims=True)
        return weights / np.where(total > 0, total, np.nan)

    def predict(self, members: Floats) -> Floats:
        """Take (..., series, head, member) to the weighted mean; NaN if all sit out."""
        return (self.shares(members) * filled(members)).sum(-1)

    def learn(self, members: Floats, blended: Floats, outcomes: Floats) -> None:
        """Take forecasts as issued, by (series, head, sample), and `members` also by member."""
        misses = np.abs(members - outcomes[..., None])
        tried = np.isfinite(misses).sum(2)
        kept = 0.5 ** (tried / self._half_life)
        self.error_totals = kept * self.error_totals + filled(misses).sum(2)
        self.counts = kept * self.counts + tried

        typical = np.maximum(filled(np.fmin.reduce(self.errors, -1)), _LEAST_ERROR)
        pulls = (members - blended[..., None]) / typical[..., None, None]
        slopes = filled(np.sign(blended - outcomes)[..., None] * pulls).clip(-_STEEPEST, _STEEPEST)
        gradient = self._heads.sharing @ (slopes.sum(2) * self._heads.evidence[:, None])
        weights = self.weights * np.exp(-self._rate * gradient)
        weights = np.maximum(weights / weights.sum(-1, keepdims=True), _LEAST_WEIGHT)
        self.weights = np.where(gradient.any(-1, keepdims=True), weights, self.weights)
