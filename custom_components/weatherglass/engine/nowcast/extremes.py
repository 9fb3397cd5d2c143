"""Make the low, the high and the possible futures one distribution.

The low and high heads are taught by every reading, and the futures know the whole curve. So the
two are pooled into the low and the high that are shown, and the futures are then bent to those.
"""

import numpy as np

from ..series.slots import Floats
from .copula import PLACES, SCENARIOS
from .heads import HIGH, LEVELS, LOW
from .scenarios import KNOTS, TO_SLOTS

_FUTURES_SHARE = 2 / 3
"""For a smooth series. On training records, this did better than the heads or the futures alone."""
_ROUGH = 0.05
"""The part of a day's range that lies between the hours, at which that share is halved."""
_RANKS = (LEVELS * SCENARIOS).astype(int)
_STEEPNESS = 3
"""The larger, the fewer slots beside a future's extreme move along with it."""
_NO_SPREAD = 1e-6
"""Stands in for a spread of zero, which cannot be divided by."""


def pooled(changes: Floats, paths: Floats) -> Floats:
    """Return quantiles (issue, head, level) whose extremes take in those of the paths.

    Futures are drawn by the hour, and say little about a shower that is over in ten minutes. So the
    more of a series' range lies between the hours, the more is left to the heads.
    """
    lows, highs = paths.min(-1), paths.max(-1)
    hourly_range = np.ptp(paths[..., KNOTS], axis=-1).mean(-1, keepdims=True)
    between_hours = (highs - lows).mean(-1, keepdims=True) - hourly_range
    roughness = between_hours / (hourly_range + _NO_SPREAD)
    share = _FUTURES_SHARE / (1 + (roughness / _ROUGH) ** 2)

    result = changes.copy()
    for head, extreme, drawn in ((LOW, np.minimum, lows), (HIGH, np.maximum, highs)):
        own = extreme(changes[:, head], 0)
        result[:, head] = own + share * (np.sort(drawn)[:, _RANKS] - own)
    return result


def bent(paths: Floats, changes: Floats, step: float) -> Floats:
    """Give paths (scenario, slot) the extremes of quantiles (head, level), by rank."""
    lows, highs = (
        np.interp(PLACES, range(len(LEVELS)), changes[head])[ranks, None].astype(np.float32)
        for head, ranks in (
            (LOW, paths[:, 1:].min(1).argsort().argsort()),
            (HIGH, paths[:, 1:].max(1).argsort().argsort()),
        )
    )
    widths = np.append(_NO_SPREAD, np.ptp(changes[:LOW], axis=-1) + step)
    spread = (widths @ TO_SLOTS).astype(np.float32)
    lowered = _down_to(lows, paths, spread)
    # In a flat future, the slot that has just become the low could be picked for the high too.
    at_low = np.arange(len(paths)), lowered.argmin(1)
    lowered[at_low] = np.where(lows[:, 0] < 0, -np.inf, lowered[at_low])
    return np.maximum(-_down_to(-highs, -lowered, spread), lows)


def _down_to(lows: Floats, paths: Floats, spread: Floats) -> Floats:
    """Cut off what lies below each low, or dip to it where that is least surprising."""
    heights = np.maximum(paths - lows, 0) / spread
    dipped = _STEEPNESS * (heights - heights.min(1, keepdims=True))
    return lows + np.minimum(heights, dipped) * spread
