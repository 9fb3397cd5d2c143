"""The questions that a forecast answers for each series, and their true answers.

Head 0 looks 15 minutes ahead, and heads 1 to 24 as many hours. The next three sum up those 24
hours: their lowest reading, their highest, and the mean of the hourly ones. For a rate or a meter,
the day's total is 24 times that mean. The last 24 heads are the hours of the second day.
"""

from statistics import NormalDist

import numpy as np

from ..gap_statistics import mean
from ..series.slots import SLOT_MINUTES, SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints
from ..series.window import Window

LEADS = np.array(
    [SLOTS_PER_HOUR // 4, *range(SLOTS_PER_HOUR, 2 * SLOTS_PER_DAY + 1, SLOTS_PER_HOUR)]
)
"""The times ahead on the curve, in slots."""
DAY_LEADS = LEADS[LEADS <= SLOTS_PER_DAY]
LOW, HIGH, DAY_MEAN = range(len(DAY_LEADS), len(DAY_LEADS) + 3)
MATURITY = np.insert(LEADS, LOW, [SLOTS_PER_DAY, SLOTS_PER_DAY, SLOTS_PER_DAY])
"""The slots after which each head's outcome is known."""
HEADS = np.arange(len(MATURITY))

FIRST_DAY, SECOND_DAY = slice(0, DAY_MEAN + 1), slice(DAY_MEAN + 1, len(HEADS))
FIRST_DAY_HOURS = slice(1, LOW)
SUMMARIES = slice(LOW, DAY_MEAN + 1)
CURVE = np.delete(HEADS, SUMMARIES)
"""The head for each lead."""
IS_LEAD = np.isin(HEADS, CURVE)
IS_SECOND_DAY = MATURITY > SLOTS_PER_DAY

HORIZONS = {int(LEADS[head]) * SLOT_MINUTES: head for head in (0, 1, 3, 6, 12, 24)}
"""The head for each horizon, in minutes, that has a sensor."""

LEVELS = np.array([0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.975, 0.995])
"""The probabilities of the quantiles that each head gives."""
MEDIAN = len(LEVELS) // 2
SIDES = np.sign(LEVELS - 0.5)
SCORES = np.array([NormalDist().inv_cdf(level) for level in LEVELS])
"""The levels as standard normal scores."""

_SLOTS_FOR_AN_EXTREME = SLOTS_PER_DAY * 9 // 10


def _smoothing() -> Floats:
    """Return the matrix that averages each lead with two either side, on the same day."""
    apart = np.abs(HEADS[:, None] - HEADS)
    related = IS_LEAD[:, None] & IS_LEAD & (IS_SECOND_DAY[:, None] == IS_SECOND_DAY)
    weights = np.where(related, np.maximum(3 - apart, 0), apart == 0)
    return (weights / weights.sum(0)).astype(np.float32)


SMOOTHING = _smoothing()


def lagging(hours: float) -> Floats:
    """Return the matrix that takes a forcing by lead to a first-order response by head."""
    since = np.maximum(MATURITY - np.append(0, LEADS)[:, None], 0)
    return np.diff(np.exp(-since / (hours * SLOTS_PER_HOUR)), axis=0).astype(np.float32)


def with_summaries(path: Floats) -> Floats:
    """Extend values by lead, on the last axis, to values by head, for one day or for both."""
    day = path[..., :LOW]
    summaries = np.fmin.reduce(day, -1), np.fmax.reduce(day, -1), mean(path[..., FIRST_DAY_HOURS])
    return np.concatenate([day, np.stack(summaries, -1), path[..., LOW:]], -1)


def expectation(quantiles: Floats) -> Floats:
    """Return the mean of a distribution from its quantiles, which are on the last axis.

    This is `∫ Q(z) φ(z) dz` over normal scores, by the trapezoid rule. It is a weighted mean of the
    quantiles, so no outlier can take it outside them.
    """
    weights = np.exp(-(SCORES**2) / 2) * np.gradient(SCORES)
    return quantiles @ (weights / weights.sum())


def outcomes(window: Window, issued: Ints) -> tuple[Floats, Flags]:
    """Return what followed each issue, by (issue, series, head), and where that is only a mean.

    An outcome that lies in a gap or in the future is NaN, and so is one of an earlier sensor.
    """
    columns = window.index(issued)[:, None] + np.arange(LEADS[-1] + 1)
    has_come = columns < window.values.shape[1]
    columns = np.where(has_come, columns, 0)
    readings = np.where(has_come, window.values[:, columns], np.nan).swapaxes(0, 1)
    readings[issued[:, None] < window.level_from] = np.nan
    averaged = (has_come & window.averaged[:, columns]).swapaxes(0, 1)

    day = readings[..., 1 : SLOTS_PER_DAY + 1]
    is_whole = has_come[:, None, SLOTS_PER_DAY] & (
        np.isfinite(day).sum(-1) >= _SLOTS_FOR_AN_EXTREME
    )
    truth = np.empty((*day.shape[:2], len(HEADS)), np.float32)
    truth[..., CURVE] = readings[..., LEADS]
    truth[..., LOW] = np.where(is_whole, np.fmin.reduce(day, -1), np.nan)
    truth[..., HIGH] = np.where(is_whole, np.fmax.reduce(day, -1), np.nan)
    truth[..., DAY_MEAN] = truth[..., FIRST_DAY_HOURS].mean(-1)

    is_mean = averaged[..., MATURITY] | averaged[..., :1]
    is_mean[..., SUMMARIES] = averaged[..., : SLOTS_PER_DAY + 1].any(-1, keepdims=True)
    return truth, is_mean
