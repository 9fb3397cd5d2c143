"""Statistics of arrays with gaps, which are NaN.

Products are stacked per issue, so that an issue's result does not depend on its batch.
"""

from functools import cache

import numpy as np

from .series.slots import Floats


def filled(values: Floats) -> Floats:
    """Put zero, the neutral value, in the gaps."""
    return np.where(np.isnan(values), 0, values)


def mean(values: Floats) -> Floats:
    """Return the mean over the last axis, or NaN where there is no value."""
    known = np.isfinite(values)
    counts = np.add.reduce(known, -1, values.dtype)
    return np.add.reduce(np.where(known, values, 0), -1) / np.where(counts, counts, np.nan)


def leading_means(values: Floats, *spans: int) -> Floats:
    """Return the means (..., span) of the first so many values on the last axis; 0 for no value."""
    return weighted_means(_leading(spans), values[..., : spans[-1], None])[..., 0]


@cache
def _leading(spans: tuple[int, ...]) -> Floats:
    return (np.arange(spans[-1]) < np.array(spans)[:, None]).astype(np.float32)


def weighted_means(weights: Floats, values: Floats) -> Floats:
    """Average values (..., sample, column) under weights (..., kernel, sample); 0 for no value."""
    known = np.isfinite(values)
    return weights @ np.where(known, values, 0) / (weights @ known.astype(values.dtype) + 1e-6)


class Ranked:
    """Samples on the last axis, sorted once for any number of weightings."""

    def __init__(self, values: Floats) -> None:
        """Sort the values, with the gaps last."""
        self._known = np.isfinite(values)
        self._values = np.ascontiguousarray(values)
        # numpy sorts several times faster when it meets no NaN.
        order = np.where(self._known, values, np.inf).argsort(-1)
        self._rows = np.arange(0, order.size, order.shape[-1]).reshape(*order.shape[:-1], 1)
        self._order = np.ascontiguousarray(order + self._rows)

    def quantiles(self, weights: Floats, levels: tuple[float, ...]) -> Floats:
        """Return quantiles by (..., level), or NaN where there is no value."""
        cumulative = (self._known * weights).take(self._order).cumsum(-1)
        thresholds = cumulative[..., -1:, None] * np.array(levels, cumulative.dtype)[:, None]
        reached = (cumulative[..., None, :] >= thresholds).argmax(-1)
        return self._values.take(self._order.take(self._rows + reached))


@cache
def halving(count: int, half_life: float) -> Floats:
    """Return `count` weights that start at 1 and halve every `half_life` places."""
    return (0.5 ** (np.arange(count) / half_life)).astype(np.float32)
