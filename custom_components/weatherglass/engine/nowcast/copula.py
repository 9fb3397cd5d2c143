"""How errors go together, along the curve and between targets: a Gaussian copula."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from ..gap_statistics import filled
from ..series.kinds import HUMIDITY, TEMPERATURE, Kind
from ..series.slots import SLOTS_PER_HOUR, Floats, Ints
from ..state import Stateful
from .heads import DAY_LEADS, LEVELS, LOW, SCORES
from .lessons import Lesson, path_ledger

SCENARIOS = 200

_PRIOR_PATHS = 72
_HALF_LIFE = 45 * 24
_ERROR_MEMORY = 10 * SLOTS_PER_HOUR
_MOST_SERIES = 3
_half = np.random.default_rng(0).standard_normal((SCENARIOS // 2, _MOST_SERIES * len(DAY_LEADS)))
_half = np.linalg.qr(_half)[0]
_DRAWS = np.vstack([_half, -_half])
_RANK_SCORES = [NormalDist().inv_cdf((rank + 0.5) / SCENARIOS) for rank in range(SCENARIOS)]
PLACES = np.interp(_RANK_SCORES, SCORES, np.arange(len(LEVELS)))
"""By rank: a scenario's fractional index into the levels."""


class Copula(Stateful):
    """Learns the covariance of a day's errors, as normal scores of the issued quantiles.

    It serves a place's air, whose series are asked about together, or one other series.
    """

    STATE = ("products", "ledger")

    def __init__(self, kinds: Sequence[Kind], *, indoor: bool) -> None:
        """Start from errors that build up like a damped random walk, with warm meaning dry."""
        near, far = np.minimum.outer(DAY_LEADS, DAY_LEADS), np.maximum.outer(DAY_LEADS, DAY_LEADS)
        built_up = np.expm1(-2 * near / _ERROR_MEMORY) / np.expm1(-2 * far / _ERROR_MEMORY)
        along = np.exp((near - far) / _ERROR_MEMORY) * np.sqrt(built_up)
        between = np.eye(len(kinds))
        if TEMPERATURE in kinds and HUMIDITY in kinds:
            warm, damp = kinds.index(TEMPERATURE), kinds.index(HUMIDITY)
            between[warm, damp] = between[damp, warm] = -0.1 if indoor else -0.55
        self._prior = _PRIOR_PATHS * np.kron(between, along)
        self._places: Floats | None = None
        self.products = np.zeros_like(self._prior)
        self.ledger = path_ledger(len(kinds), changes=len(LEVELS))

    @property
    def places(self) -> Floats:
        """Return each scenario's fractional index into the levels, by (target, scenario, lead).

        Only the draws' ranks are used, so each lead keeps exactly its calibrated distribution.
        """
        if self._places is None:
            factor = np.linalg.cholesky(self._prior + self.products)
            draws = _DRAWS[:, : len(factor)] @ factor.T
            places = PLACES[draws.argsort(0).argsort(0)].reshape(SCENARIOS, -1, LOW)
            self._places = places.swapaxes(0, 1).astype(np.float32)
        return self._places

    def keep(self, issued: Ints, changes: Floats) -> None:
        """Keep the change's quantiles of these whole hours, by (issue, target, head, level)."""
        self.ledger.write(issued // SLOTS_PER_HOUR, changes=changes[:, :, :LOW])

    def learn(self, paths: Lesson) -> None:
        """Take issues whose every lead is known."""
        quantiles = self.ledger.read(paths.hours)["changes"]
        truth = np.where(paths.averaged, np.nan, paths.change)[..., None]
        # The share of each interval that lies below the truth; half, where both coincide.
        shares = (truth - quantiles[..., :-1] + 1e-3) / (np.diff(quantiles) + 2e-3)
        scores = (SCORES[0] + shares.clip(0, 1) @ np.diff(SCORES)).reshape(len(self.products), -1)
        if count := np.isfinite(scores).any(0).sum():
            scores = filled(scores)
            self.products = 0.5 ** (count / _HALF_LIFE) * self.products + scores @ scores.T
            self._places = None
