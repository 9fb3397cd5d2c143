"""Statistics of arrays with gaps, which are NaN.

Products are stacked per issue, so that an issue's result does not depend on its batch.
"""

import numpy as np

from ..quantities import Floats


def filled(values: Floats) -> Floats:
    """Put zero, the neutral value, in the gaps."""
    return np.where(np.isnan(values), 0, values)


def mean(values: Floats) -> Floats:
    """Return the mean over the last axis, or NaN where there is no value."""
    counts = np.isfinite(values).sum(-1, dtype=values.dtype)
    return filled(values).sum(-1) / np.where(counts > 0, counts, np.nan)


def weighted_means(weights: Floats, values: Floats) -> Floats:
    """Average values (..., sample, column) under weights (..., kernel, sample); 0 for no value."""
    total = weights @ np.isfinite(values).astype(values.dtype)
    return weights @ filled(values) / (total + 1e-6)


def weighted_quantiles(weights: Floats, values: Floats, levels: tuple[float, ...]) -> Floats:
    """Return quantiles (..., level) over the last axis, or NaN where there is no value."""
    order = np.argsort(values, axis=-1)
    order += np.arange(0, order.size, order.shape[-1]).reshape(*order.shape[:-1], 1)
    ranked = values.ravel()[order]
    cumulative = np.where(np.isnan(values), 0, weights).ravel()[order].cumsum(-1)
    reached = [(cumulative >= level * cumulative[..., -1:]).argmax(-1) for level in levels]
    return np.take_along_axis(ranked, np.stack(reached, -1), -1)


def halving(count: int, half_life: float) -> Floats:
    """Return `count` weights that start at 1 and halve every `half_life` places."""
    return (0.5 ** (np.arange(count) / half_life)).astype(np.float32)
