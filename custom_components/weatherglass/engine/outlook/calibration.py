"""Turn the network's spread into bands that hold what they promise."""

import numpy as np

from ..series.slots import Flags, Floats
from ..state import Stateful
from .air_rows import AIR_KINDS
from .anomaly_forecast import AnomalyForecast
from .horizons import EVIDENCE, HEADS, HORIZONS, retention

_STEP = 0.125
_CENTRES = np.arange(-6, 6 + _STEP / 2, _STEP)
# Student's t with 8 degrees of freedom and unit variance: errors have heavier tails than Gauss's.
_FIRST_SHAPE = (1 + _CENTRES**2 / 6) ** -4.5 / ((1 + _CENTRES**2 / 6) ** -4.5).sum()
_SHAPE_PRIOR, _SHAPE_HALF_LIFE = 250, 5 * 365
_SIZE_PRIOR, _SIZE_HALF_LIFE = 15, 365
_STEADYING = np.exp((1 - HORIZONS) / 4)
_MEAN_SIZE = float(np.abs(_CENTRES) @ _FIRST_SHAPE)
_LARGEST_SIZE, _LEAST_FACTOR = 8, 0.05


class Calibration(Stateful):
    """The recent size of the errors, and the long-run distribution of what is left.

    Long horizons have few independent outcomes, so each head's distribution starts from that
    of the head before it. With one outcome a day, quantiles of all past errors are steadier than
    `learning.Conformal`, whose every miss moves the band.
    """

    STATE = ("days", "usual", "sizes", "outcomes", "counts")

    def __init__(self) -> None:
        """Start by trusting the network."""
        self.days = np.zeros((len(AIR_KINDS), 1), int)
        self.usual = np.zeros(HEADS)
        self.sizes = np.zeros(HEADS)
        self.outcomes = np.zeros(HEADS)
        self.counts = np.zeros((*HEADS, len(_CENTRES)), np.float32)

    def steady(self, log_variance: Floats, fresh: Flags) -> Floats:
        """Take the network's log-variance, and pull it toward its own average over a year.

        Today's weather tells how uncertain the next few days are; further out, swings are noise.
        Only the targets that are `fresh`, having today in their window, are averaged and pulled.
        """
        self.days += fresh
        self.usual += fresh * (log_variance - self.usual) / self.days.clip(1, _SIZE_HALF_LIFE)
        return np.where(fresh, self.usual + _STEADYING * (log_variance - self.usual), log_variance)

    def spread(self, log_variance: Floats) -> Floats:
        """Return the network's standard deviation, scaled to this place's errors."""
        factor = (self.sizes + _SIZE_PRIOR) / (self.outcomes + _SIZE_PRIOR)
        return np.exp(log_variance / 2) * np.maximum(factor, _LEAST_FACTOR)

    def band(self, confidence: float) -> Floats:
        """Return the band's ends, in spreads from the value, by (end, target, head)."""
        shares = np.empty(self.counts.shape)
        shape = np.tile(_FIRST_SHAPE, (len(AIR_KINDS), 1))
        totals = self.counts.sum(2, keepdims=True, dtype=float) + _SHAPE_PRIOR
        for head in range(len(HORIZONS)):
            shape = (self.counts[:, head] + _SHAPE_PRIOR * shape) / totals[:, head]
            shares[:, head] = shape
        levels = (0.5 + np.array([-0.5, 0.5]) * confidence)[:, None, None, None]
        # Each bin adds the part of its width that lies below the quantile.
        below = ((levels - shares.cumsum(2)) / shares + 1).clip(0, 1).sum(3)
        lower, upper = _CENTRES[0] + _STEP * (below - 0.5)
        return np.array([np.minimum(lower, 0), np.maximum(upper, 0)])

    def learn(self, issued: AnomalyForecast, outcome: Floats) -> None:
        """Take the outcomes of a day."""
        known = np.isfinite(outcome)
        error = outcome - issued.value
        size = np.minimum(np.abs(error) * np.exp(-issued.log_variance / 2), _LARGEST_SIZE)
        kept = retention(known, _SIZE_HALF_LIFE)
        self.sizes = kept * self.sizes + EVIDENCE * np.where(known, size / _MEAN_SIZE, 0)
        self.outcomes = kept * self.outcomes + EVIDENCE * known
        targets, heads = np.nonzero(known)
        bins = np.rint(
            ((error / issued.spread)[known].clip(*_CENTRES[[0, -1]]) - _CENTRES[0]) / _STEP
        )
        self.counts *= retention(known, _SHAPE_HALF_LIFE)[..., None]
        self.counts[targets, heads, bins.astype(int)] += EVIDENCE[heads]
