"""The figures that are shown and scored."""

from collections.abc import Sequence

import numpy as np

from .nowcast.forecasts import Forecasts
from .nowcast.heads import HEADS, HIGH, LOW
from .series.kinds import Series
from .series.slots import Floats

_IS_SUMMED = ~np.isin(HEADS, (LOW, HIGH))


def shown_bands(forecasts: Forecasts, targets: Sequence[Series], confidence: float) -> Floats:
    """Return (issue, target, head, [value, lower, upper]).

    A level's value is its median. That of a rate or a meter is its mean: people add those up, and a
    house's medians add up to a fifth too little.
    """
    bands = forecasts.bands(confidence)
    shows_mean = np.array([[target.kind.adds_up] for target in targets]) & _IS_SUMMED
    value = np.where(shows_mean, forecasts.means, bands[..., 0])
    return np.stack([value, np.minimum(bands[..., 1], value), np.maximum(bands[..., 2], value)], -1)
