"""The horizons at which the outlook is modelled and verified. Other days are interpolated."""

import numpy as np

from ..learning import HeadSet
from ..series.slots import Floats, Ints
from .air_rows import AIR_KINDS

HORIZONS = np.array([1, 2, 3, 4, 5, 7, 10, 14, 30, 90, 180])
LONGEST = int(HORIZONS[-1])
HEADS = (len(AIR_KINDS), len(HORIZONS))
"""The shape of anything that is kept for each target and horizon."""

EVIDENCE = 1 / HORIZONS
"""What one outcome counts for: the forecasts of `h` days in a row span the same weather."""
HEAD_SET = HeadSet(series=len(AIR_KINDS), evidence=EVIDENCE, sharing=np.eye(len(HORIZONS)))


def interpolation(horizons: Ints) -> Floats:
    """Return the weights (..., head) that interpolate between the heads, linearly in log days."""
    position = np.interp(np.log(horizons), np.log(HORIZONS), np.arange(len(HORIZONS)))
    return np.maximum(1 - np.abs(position[..., None] - np.arange(len(HORIZONS))), 0)


def retention(known: Floats, half_life: float) -> Floats:
    """Return the factor that ages evidence by a day, and 1 where there is no new outcome."""
    return 0.5 ** (known / half_life)
