"""Recursive least squares with forgetting, one regression per target and head."""

import numpy as np

from ..quantities import Floats
from ..state import Stateful
from .heads import SHAPE
from .ledger import EVIDENCE, NEIGHBOURS

_SHARING = NEIGHBOURS.astype(np.float32)


class Regression(Stateful):
    """Ridge regression in information form, with several outputs on the same inputs.

    It accumulates `A = Σ w x xᵀ` and `b = Σ w x yᵀ`, shares both between neighbouring heads, and
    solves `(A + ridge I) β = b`. The ridge is never forgotten, so quiet inputs cannot wind up.
    """

    STATE = ("information", "evidence", "coefficients")

    def __init__(self, inputs: int, outputs: int, *, ridge: float, half_life: float) -> None:
        """Start at zero. `half_life` counts samples."""
        self._ridge = ridge
        self._half_life = half_life
        self.information = np.zeros((*SHAPE, inputs, inputs), np.float32)
        self.evidence = np.zeros((*SHAPE, inputs, outputs), np.float32)
        self.coefficients = np.zeros((*SHAPE, inputs, outputs), np.float32)

    def predict(self, inputs: Floats) -> Floats:
        """Take (issue, target, head, input) to (issue, target, head, output)."""
        return (inputs[..., None, :] @ self.coefficients)[..., 0, :]

    def learn(self, inputs: Floats, outputs: Floats, weights: Floats) -> None:
        """Add samples by (target, head, sample, ...). A weight of zero leaves one out."""
        kept = 0.5 ** ((weights > 0).sum(-1) / self._half_life)[..., None, None]
        weighted = (inputs * (weights * EVIDENCE[:, None])[..., None]).swapaxes(-1, -2)
        for total, samples in ((self.information, inputs), (self.evidence, outputs)):
            total *= kept.astype(np.float32)
            total += weighted.astype(np.float32) @ samples.astype(np.float32)
        taught = weights.any((1, 2))
        information, evidence = (
            (_SHARING @ total.reshape(*total.shape[:2], -1)).reshape(total.shape)
            for total in (self.information[taught], self.evidence[taught])
        )
        information = information + self._ridge * np.eye(inputs.shape[-1])
        self.coefficients[taught] = np.linalg.solve(information, evidence)
