"""The questions that a forecast answers for each target, and their true answers.

Head 0 looks 15 minutes ahead and heads 1 to 24 as many hours. The last two heads are the lowest
and the highest reading of the next 24 hours.
"""

from statistics import NormalDist

import numpy as np

from ..series.grid import Window
from ..series.quantities import DAY, HOUR, SLOT_MINUTES, TARGETS, Flags, Floats, Ints

LEADS = np.array([3, *range(HOUR, DAY + 1, HOUR)])
LOW, HIGH = len(LEADS), len(LEADS) + 1
MATURITY = np.append(LEADS, [DAY, DAY])
"""The slots after which each head's outcome is known."""
SHAPE = (len(TARGETS), len(MATURITY))

HORIZONS = {int(LEADS[head]) * SLOT_MINUTES: head for head in (0, 1, 3, 6, 12, 24)}
"""The head for each horizon, in minutes, that has a sensor."""

LEVELS = np.array([0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.975, 0.995])
"""The probabilities of the quantiles that each head gives."""
MEDIAN = len(LEVELS) // 2
SIDES = np.sign(LEVELS - 0.5)
SCORES = np.array([NormalDist().inv_cdf(level) for level in LEVELS])
"""The levels as standard normal scores."""

_SLOTS_FOR_AN_EXTREME = DAY * 9 // 10


def with_extremes(path: Floats) -> Floats:
    """Extend values by lead, on the last axis, to values by head."""
    low, high = np.fmin.reduce(path, -1, keepdims=True), np.fmax.reduce(path, -1, keepdims=True)
    return np.concatenate([path, low, high], -1)


def gather(*parts: Floats) -> Floats:
    """Join parts that broadcast to (issue, target, feature, head), features last and gaps zero."""
    joined = np.empty((len(parts[0]), *SHAPE, sum(part.shape[2] for part in parts)), np.float32)
    by_feature, start = joined.swapaxes(2, 3), 0
    for part in parts:
        by_feature[:, :, start : (start := start + part.shape[2])] = part
    joined[np.isnan(joined)] = 0
    return joined


def outcomes(window: Window, issued: Ints) -> tuple[Floats, Flags]:
    """Return what followed each issue, by (issue, target, head), and where that is only a mean.

    An outcome that lies in a gap or in the future is NaN, and so is one of an earlier sensor.
    """
    columns = window.index(issued)[:, None] + np.arange(DAY + 1)
    known = columns < window.values.shape[1]
    columns = np.where(known, columns, 0)
    day, means = (
        np.stack([series[columns] for series in array[: len(TARGETS)]], 1)
        for array in (window.values, window.averaged)
    )
    same_sensor = issued[:, None, None] >= window.level_from[: len(TARGETS), None]
    day, means = np.where(known[:, None] & same_sensor, day, np.nan), known[:, None] & means

    complete = known[:, None, -1:] & (
        np.isfinite(day[..., 1:]).sum(-1, keepdims=True) >= _SLOTS_FOR_AN_EXTREME
    )
    extremes = np.where(complete, with_extremes(day[..., 1:])[..., -2:], np.nan)
    averaged = [means[..., LEADS], means.any(-1, keepdims=True).repeat(2, -1)]
    return (
        np.concatenate([day[..., LEADS], extremes], -1),
        np.concatenate(averaged, -1) | means[..., :1],
    )
