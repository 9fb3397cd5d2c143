"""Recursive least squares with forgetting, one regression per target and head."""

import numpy as np

from ..series.quantities import Floats
from ..state import Stateful
from .heads import SHAPE
from .ledger import EVIDENCE, NEIGHBOURS

_SHARING = NEIGHBOURS.astype(np.float32)
_EVIDENCE = EVIDENCE[:, None].astype(np.float32)


class Regression(Stateful):
    """Ridge regression in information form, with several outputs on the same inputs.

    It accumulates `A = Σ w x xᵀ` and `b = Σ w x yᵀ`, shares both between neighbouring heads, and
    solves `(A + ridge I) β = b`. The ridge is never forgotten, so quiet inputs cannot wind up.
    """

    STATE = ("information", "evidence", "coefficients")

    def __init__(self, inputs: int, outputs: int, *, ridge: float, half_life: float) -> None:
        """Start at zero. `half_life` counts samples."""
        self._ridge = ridge * np.eye(inputs)
        self._half_life = half_life
        # `A` is symmetric, and keeping one triangle saves a quarter of the daily checkpoint.
        rows, columns = np.triu_indices(inputs)
        self._triangle = rows * inputs + columns
        self._square = np.empty((inputs, inputs), int)
        self._square[rows, columns] = self._square[columns, rows] = np.arange(len(rows))
        self.information = np.zeros((*SHAPE, len(rows)), np.float32)
        self.evidence = np.zeros((*SHAPE, inputs, outputs), np.float32)
        self.coefficients = np.zeros((*SHAPE, inputs, outputs), np.float32)

    def predict(self, inputs: Floats) -> Floats:
        """Take (issue, target, head, input) to (issue, target, head, output)."""
        return (inputs[..., None, :] @ self.coefficients)[..., 0, :]

    def learn(self, inputs: Floats, outputs: Floats, weights: Floats) -> None:
        """Add samples by (target, head, sample, ...). A weight of zero leaves one out."""
        taught = weights.any((1, 2))
        inputs, outputs, weights = (
            a[taught].astype(np.float32) for a in (inputs, outputs, weights)
        )
        kept = 0.5 ** ((weights > 0).sum(-1, dtype=np.float32) / self._half_life)[..., None]
        weighted = (inputs * (weights * _EVIDENCE)[..., None]).swapaxes(-1, -2)
        products = (weighted @ inputs).reshape(*kept.shape[:2], -1).take(self._triangle, -1)
        self.information[taught] = information = kept * self.information[taught] + products
        self.evidence[taught] = evidence = (
            kept[..., None] * self.evidence[taught] + weighted @ outputs
        )

        shared = (_SHARING @ evidence.reshape(*kept.shape[:2], -1)).reshape(evidence.shape)
        matrices = (_SHARING @ information).take(self._square, -1) + self._ridge
        self.coefficients[taught] = np.linalg.solve(matrices, shared)
