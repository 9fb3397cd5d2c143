"""The means beside the quantiles, which add up where medians do not."""

import numpy as np

from ..series.slots import Floats
from .heads import DAY_MEAN, FIRST_DAY_HOURS, expectation

_NO_DOUBT = 1e-9


def means_of(quantiles: Floats) -> Floats:
    """Take quantiles by (..., head, level) to means by head, of which the day's agree.

    The day's mean is estimated twice: by its own head, and from its hours. They meet half way, and
    the least certain hours take the most of the change, so a night with no sun takes none.
    """
    means = expectation(quantiles)
    hours = quantiles[..., FIRST_DAY_HOURS, :]
    from_hours = means[..., FIRST_DAY_HOURS].mean(-1)
    agreed = (from_hours + means[..., DAY_MEAN]) / 2

    doubt = hours[..., -1] - hours[..., 0]
    shares = doubt / (doubt.mean(-1, keepdims=True) + _NO_DOUBT)
    moved = means[..., FIRST_DAY_HOURS] + shares * (agreed - from_hours)[..., None]
    means[..., FIRST_DAY_HOURS] = np.clip(moved, hours[..., 0], hours[..., -1])
    means[..., DAY_MEAN] = means[..., FIRST_DAY_HOURS].mean(-1)
    return means
