"""A linear regression for each series and head, which follows a place as it changes."""

import numpy as np

from ..gap_statistics import filled
from ..series.slots import Floats
from ..state import Stateful
from .head_set import HeadSet


class Ridge(Stateful):
    """Recursive least squares with forgetting and a ridge (Hoerl and Kennard, 1970).

    It sums `A = Σ w x xᵀ` and `b = Σ w x yᵀ`, where `w` is a sample's weight times its head's
    evidence, shares both between heads, and solves `(A + ridge I) β = b`. The ridge is never
    forgotten, so quiet inputs cannot wind up. It counts as that many samples with inputs of size 1
    and no effect, so inputs should be scaled to about that size.
    """

    STATE = ("gram", "moments", "coefficients")

    def __init__(
        self, heads: HeadSet, inputs: int, outputs: int, *, ridge: float, half_life: float
    ) -> None:
        """Start at zero, with several outputs on the same inputs. `half_life` is in samples."""
        self._evidence = heads.evidence[:, None].astype(np.float32)
        self._sharing = heads.sharing.astype(np.float32)
        self._ridge = ridge * np.eye(inputs)
        self._half_life = half_life
        # `A` is symmetric, and keeping one triangle saves a quarter of the daily checkpoint.
        rows, columns = np.triu_indices(inputs)
        self._triangle = rows * inputs + columns
        self._square = np.empty((inputs, inputs), int)
        self._square[rows, columns] = self._square[columns, rows] = np.arange(len(rows))
        self.gram = np.zeros((*heads.shape, len(rows)), np.float32)
        self.moments = np.zeros((*heads.shape, inputs, outputs), np.float32)
        self.coefficients = np.zeros((*heads.shape, inputs, outputs), np.float32)

    def predict(self, inputs: Floats) -> Floats:
        """Take (..., series, head, input) to (..., series, head, output)."""
        return (inputs[..., None, :] @ self.coefficients)[..., 0, :]

    def learn(self, inputs: Floats, outcomes: Floats, weights: Floats) -> None:
        """Take weights by (series, head, sample), and the rest also by input and by output.

        A sample counts if it has a weight and any outcome. Its other gaps count as zero.
        """
        weights = filled(weights) * np.isfinite(outcomes).any(-1)
        for series in np.flatnonzero(weights.any((1, 2))):
            samples = (filled(a[series]).astype(np.float32) for a in (inputs, outcomes, weights))
            self._add(series, *samples)
            self._solve(series)

    def _add(self, series: int, inputs: Floats, outcomes: Floats, weights: Floats) -> None:
        counts = (weights > 0).sum(-1, dtype=np.float32, keepdims=True)
        kept = 0.5 ** (counts / self._half_life)
        weighted = (inputs * (weights * self._evidence)[..., None]).swapaxes(-1, -2)
        products = (weighted @ inputs).reshape(len(inputs), -1).take(self._triangle, -1)
        self.gram[series] = kept * self.gram[series] + products
        self.moments[series] = kept[..., None] * self.moments[series] + weighted @ outcomes

    def _solve(self, series: int) -> None:
        gram = (self._sharing @ self.gram[series]).take(self._square, -1)
        moments = np.tensordot(self._sharing, self.moments[series], 1)
        self.coefficients[series] = np.linalg.solve(gram + self._ridge, moments)
