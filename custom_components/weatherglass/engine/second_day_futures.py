"""Carry the first day's possible futures on through the second."""

import numpy as np

from .nowcast.copula import PLACES, SCENARIOS
from .nowcast.heads import FIRST_DAY_HOURS, LEVELS, SCORES, SECOND_DAY
from .series.slots import Floats

_ERROR_MEMORY_HOURS = 24
_CARRIED = np.exp(-np.arange(1, 25) / _ERROR_MEMORY_HOURS)
"""By hour of the second day: its error's correlation with that at the end of the first."""
_PARTNERS = np.random.default_rng(0).permutation(SCENARIOS)
_LEVEL_NUMBERS = np.arange(len(LEVELS))


def second_day_changes(changes: Floats, places: Floats) -> Floats:
    """Return futures by (scenario, hour), given quantiles (head, level) and the first day's places.

    Each future keeps part of the error with which it ended the first day, and builds up a new one
    as another future did on that day. Only ranks are used, so each hour keeps its distribution.
    """
    scores = np.interp(places[:, FIRST_DAY_HOURS], _LEVEL_NUMBERS, SCORES)
    drawn = _CARRIED * scores[:, -1:] + np.sqrt(1 - _CARRIED**2) * scores[_PARTNERS]
    new_places = PLACES[drawn.argsort(0).argsort(0)]
    hours = zip(new_places.T, changes[SECOND_DAY], strict=True)
    futures = [np.interp(place, _LEVEL_NUMBERS, quantiles) for place, quantiles in hours]
    return np.array(futures, np.float32).T
