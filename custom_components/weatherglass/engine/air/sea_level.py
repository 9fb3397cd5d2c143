"""Pressure at sea level, from a barometer that may give either that or the pressure where it is."""

import math

import numpy as np

from ..series.slots import SLOTS_PER_DAY, Floats

_STANDARD = 1013.25
"""In hPa, as are the figures below."""
_DEEPEST_LOW = 940
"""A provider that says less is not giving the pressure at sea level itself."""
_SWING_OF_DAYS, _SWING_OF_WEEKS = 30, 10
"""How far weather alone may take the mean of a few days, and of weeks, below the standard."""


def sea_level_factor(readings: Floats, elevation: float, provider: float) -> float:
    """Return what takes a barometer's readings to sea level: 1 unless they are clearly not there.

    `readings` are by slot, and the last is known. `elevation` is in metres, and `provider` is a
    weather service's pressure now, or NaN. The factor is that of the standard atmosphere.
    """
    factor = math.pow(1 - elevation / 44330.8, -5.25588)
    if provider > _DEEPEST_LOW:
        measured, expected, swing = float(readings[-1]), provider, 0.0
    else:
        known = readings[np.isfinite(readings)]
        measured, expected = float(known.mean()), _STANDARD
        days = len(known) / SLOTS_PER_DAY
        swing = float(np.interp(days, (3, 21), (_SWING_OF_DAYS, _SWING_OF_WEEKS)))
    miss = abs(measured - expected)
    return factor if miss > max(swing, abs(measured * factor - expected)) else 1
