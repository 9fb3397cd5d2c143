"""The members that learn on site. Each forecasts standardised anomalies by (target, head).

An `outcome` has that shape too, and is NaN where the day or its forecast is missing.
"""

import numpy as np

from ..learning import Ridge
from ..series.slots import Floats, Ints
from ..state import Stateful
from .anomaly_forecast import AnomalyForecast, Member
from .horizons import EVIDENCE, HEAD_SET, HEADS, HORIZONS, LONGEST, retention
from .network import gate, masked_loss
from .windows import PREDICTORS, Windows

_HALF_LIFE = 8 * 365
_USUAL_DAMPING, _DAMPING_PRIOR = 0.7, 15
_TAU_SHIFTS = np.log(2) * np.arange(-6, 1.1, 0.25)
_TAU_DOUBT = 0.3
_RIDGE = 140
_HUBER = 0.8


class DampedPersistence(Stateful):
    """The last anomaly, times the share of it that has usually been left after `h` days."""

    STATE = ("products", "squares")

    def __init__(self) -> None:
        """Start with a usual damping."""
        self.squares = np.full(HEADS, float(_DAMPING_PRIOR))
        self.products = self.squares * _USUAL_DAMPING**HORIZONS

    def persistence(self, windows: Windows) -> Floats:
        """Return today's anomaly; after a gap, what should be left of the last one."""
        return (windows.latest * self._damping[:, 0] ** windows.ages)[:, None] * np.ones(HEADS)

    def forecast(self, persistence: Floats) -> Floats:
        """Damp today's anomaly."""
        return self._damping * persistence

    def learn(self, issued: AnomalyForecast, outcome: Floats) -> None:
        """Take the outcomes of a day."""
        known = np.isfinite(outcome)
        kept = retention(known, _HALF_LIFE)
        products, squares = np.where(known, issued.persistence * [outcome, issued.persistence], 0)
        self.products = kept * self.products + EVIDENCE * products
        self.squares = kept * self.squares + EVIDENCE * squares

    @property
    def _damping(self) -> Floats:
        return (self.products / np.maximum(self.squares, 1)).clip(0, 1)


class AdaptedGate(Stateful):
    """The gate, with τ as the posterior mean over a grid around the τ learned beforehand."""

    STATE = ("losses",)

    def __init__(self, log_tau: Floats) -> None:
        """Start from each target's trained τ."""
        self._candidates = log_tau[:, None] + _TAU_SHIFTS
        self.losses = np.zeros(self._candidates.shape)

    @property
    def log_tau(self) -> Floats:
        """Return the logarithm of each target's τ in days."""
        # A Laplace prior holds τ in place against noise, yet yields to a very different site.
        losses = self.losses + np.abs(_TAU_SHIFTS) / _TAU_DOUBT
        posterior = np.exp(losses.min(1, keepdims=True) - losses)
        return (posterior * self._candidates).sum(1) / posterior.sum(1)

    def forecast(self, ungated: Floats, horizons: Ints) -> Floats:
        """Fade the network's mean."""
        return ungated * gate(horizons, self.log_tau[:, None])

    def learn(self, issued: AnomalyForecast, outcome: Floats) -> None:
        """Take the outcomes of a day."""
        means = issued.ungated[:, None] * gate(HORIZONS, self._candidates[..., None])
        losses = masked_loss(means, 2 * np.log(issued.spread)[:, None], outcome[:, None])
        kept = retention(np.isfinite(outcome[:, :1]), _HALF_LIFE)
        # The heads share their outcome, so together they count as one.
        self.losses = kept * self.losses + np.nansum(losses * EVIDENCE / EVIDENCE.sum(), 2)


class CorrectedNetwork(Stateful):
    """The network, corrected by a ridge regression of its errors at this place.

    It finds what only a place can teach, such as the wind that follows falling pressure.
    """

    STATE = ("predictors", "ridge")

    def __init__(self) -> None:
        """Start with no correction."""
        self.predictors = np.zeros((LONGEST, PREDICTORS), np.float32)
        self.ridge = Ridge(HEAD_SET, PREDICTORS, 1, ridge=_RIDGE, half_life=_HALF_LIFE)

    def forecast(self, day: int, windows: Windows, network: Floats) -> Floats:
        """Correct the network's forecast, and keep the day's predictors to learn from."""
        self.predictors[day % LONGEST] = windows.predictors
        return network + self.ridge.predict(windows.predictors)[..., 0]

    def learn(self, day: int, issued: AnomalyForecast, outcome: Floats) -> None:
        """Take the outcomes of `day`, with Huber's weights so that a freak day counts less."""
        surprise = np.abs(outcome - issued.members[..., Member.REGRESSION]) / issued.spread
        weight = 1 / np.maximum(surprise / _HUBER, 1)
        error = outcome - issued.members[..., Member.NETWORK]
        predictors = self.predictors[(day - HORIZONS) % LONGEST, None]
        inputs = np.broadcast_to(predictors, (*HEADS, 1, PREDICTORS))
        self.ridge.learn(inputs, error[..., None, None], weight[..., None])
