"""What followed the earlier hours that were most like this one, at any time of day.

This tells how a series' own spikes fade, and where it is in a cycle that keeps to no clock.
"""

import numpy as np

from ...gap_statistics import Ranked, filled, halving, mean
from ...series.slots import Floats, Ints
from ..heads import LEADS, with_summaries
from .blocks import Block, columns
from .past import Past

_LEVELS = (0.2, 0.5, 0.8)
_COUNT = 24
_AGO = np.arange(4, 42 * 24)
"""The candidates, in hours ago."""
_LAGS = {0: 1, 1: 0.5, 2: 0.3, 3: 0.2, 5: 0.15}
"""How much each of the last hours counts in a match."""
_AGE_PENALTY = (0.15 * _AGO / _AGO[-1]).astype(np.float32)
_CLOCK_PENALTY = (0.12 * np.abs((_AGO + 12) % 24 - 12)).astype(np.float32)


def precedents(past: Past, standing: Floats, unit: Floats) -> list[Block]:
    """Return quantiles of what followed, by (issue, series, head), relative to the reading now.

    `standing` is the hourly past on a scale that compresses spikes.
    """
    by_level = _distances(standing)
    by_shape = _distances(np.arcsinh(4 * np.diff(past.hourly) / unit))
    same_level, same_hour = _nearest(by_level), _nearest(by_level + _CLOCK_PENALTY)
    same_shape = _nearest(by_shape + _CLOCK_PENALTY / 4)
    starts = np.take_along_axis(past.hourly, same_shape, -1)
    paths = {
        "same_level": _followed(past, same_level),
        "same_level_and_hour": _followed(past, same_hour),
        "same_shape": _followed(past, same_shape) - starts[..., None],
    }
    by_rank = halving(_COUNT, 12)
    return [
        columns(name, _LEVELS, Ranked(path.swapaxes(2, 3)).quantiles(by_rank, _LEVELS))
        for name, path in paths.items()
    ]


def _distances(hourly: Floats) -> Floats:
    """Return how unlike now each candidate was, as a multiple of the mean; NaN in a gap."""
    distance = 0 * hourly[..., _AGO[0] : _AGO[-1] + 1]
    for lag, weight in _LAGS.items():
        then = hourly[..., _AGO[0] + lag : _AGO[-1] + lag + 1]
        distance += weight * filled(np.abs(then - hourly[..., lag, None]))
    return distance / (mean(distance)[..., None] + 1e-3) + _AGE_PENALTY


def _nearest(distances: Floats) -> Ints:
    """Return the hours ago of the best matches, best first."""
    distances = np.where(np.isnan(distances), np.inf, distances)
    best = distances.argpartition(_COUNT, -1)[..., :_COUNT]
    ranks = np.take_along_axis(distances, best, -1).argsort(-1)
    return _AGO[np.take_along_axis(best, ranks, -1)]


def _followed(past: Past, hours_ago: Ints) -> Floats:
    """Return the readings after each match, by (match, head); NaN where they are still to come."""
    later = hours_ago[..., None] - np.arange(1, len(LEADS))
    flat = np.maximum(later, 0).reshape(*past.now.shape, -1)
    hours = np.take_along_axis(past.hourly, flat, -1).reshape(later.shape)
    quarter = np.take_along_axis(past.quarter_past, hours_ago - 1, -1)[..., None]
    return with_summaries(np.concatenate([quarter, np.where(later < 0, np.nan, hours)], -1))
