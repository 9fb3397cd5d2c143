"""Make the low, the high and the possible futures one distribution.

The low and high heads are taught by every reading, and the futures know the whole curve. So the
two are pooled into the low and the high that are shown, and the futures are then bent to those.
"""

import numpy as np

from ..series.quantities import Floats
from .copula import PLACES, SCENARIOS
from .heads import HIGH, LEVELS, LOW
from .scenarios import TO_SLOTS

_HEADS_SHARE = 1 / 3
"""On training records, lows, highs and probabilities were all better so than from either alone."""
_RANKS = (LEVELS * SCENARIOS).astype(int)
_STEEPNESS = 3
"""The larger, the fewer slots beside a future's extreme move along with it."""
_NO_SPREAD = 1e-6
"""Of the present reading. It is divided by."""


def pooled(changes: Floats, paths: Floats) -> Floats:
    """Return quantiles (issue, head, level) whose extremes take in those of the paths."""
    result = changes.copy()
    for head, extreme in ((LOW, np.minimum), (HIGH, np.maximum)):
        drawn = np.sort(extreme.reduce(paths, -1))[:, _RANKS]
        result[:, head] = _HEADS_SHARE * extreme(changes[:, head], 0) + (1 - _HEADS_SHARE) * drawn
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
