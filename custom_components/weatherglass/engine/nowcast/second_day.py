"""Hours 25 to 48: the prior's forecast, joined to the first day's and calibrated on site.

They have no regressions of their own, which would more than double what a place keeps and writes.
"""

import numpy as np

from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats
from .heads import LOW, MATURITY, MEDIAN, SECOND_DAY
from .prior import Guess

BAND_RATE = 2
"""Each outcome counts for little this far ahead, so at the usual rate bands would lag by months."""

_LAST_HOUR = LOW - 1
_CARRIED = np.exp((SLOTS_PER_DAY - MATURITY[SECOND_DAY]) / (12 * SLOTS_PER_HOUR))
"""By head: the share that remains of what the blends knew better at hour 24."""


def second_days_median(guess: Guess, scale: Floats, first_day: Floats) -> Floats:
    """Return it in units of the scale, given the first day's quantiles of the change."""
    guessed = guess.median[..., _LAST_HOUR] * scale[..., _LAST_HOUR]
    correction = first_day[..., _LAST_HOUR, MEDIAN] - guessed
    return guess.median[..., SECOND_DAY] + _CARRIED * correction[..., None] / scale[..., SECOND_DAY]
