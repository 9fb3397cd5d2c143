"""What is known of any day beforehand: how many hours it has, and how the sun stands."""

from collections.abc import Sequence
from datetime import tzinfo
from functools import lru_cache

import numpy as np

from ..air.physics import YEAR_DAYS, sun_height
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site
from .days import first_slot

_TWILIGHT = 0.005
"""As a mean sine of the sun's height: what is left of the light in a polar night."""
_LATITUDES, _POWERS = (38, 52), (0.55, 1.0)
"""A panel's tilt makes up for some of a low sun. Nearer the poles, winter's cloud undoes that."""


class Exposure:
    """A day's figure is its exposure times a rate, and only the rate has to be learned.

    The exposure of a level is 1, and that of a total is the day's hours. For a solar kind it
    follows the sun instead of the clock, and has that size on an average day.
    """

    def __init__(self, site: Site, targets: Sequence[Series]) -> None:
        """Work out the sun's year."""
        self._time_zone = site.time_zone
        self._adds_up = np.array([[series.kind.adds_up] for series in targets])
        self._solar = np.array([[series.kind.solar] for series in targets])
        slots = np.arange(0, 366 * SLOTS_PER_DAY, SLOTS_PER_HOUR // 2)
        heights = np.maximum(sun_height(slots, site), 0).reshape(366, -1).mean(1, float)
        light = (heights + _TWILIGHT) ** np.interp(abs(site.latitude), _LATITUDES, _POWERS)
        self._light = light / light.mean()

    def hours(self, days: Ints) -> Floats:
        """Return how many hourly figures make up each figure, by (series, day); 1 for a mean."""
        hours = [_hours_in(day, self._time_zone) for day in days.tolist()]
        return np.where(self._adds_up, hours, 1.0)

    def on(self, days: Ints) -> Floats:
        """Return the exposure by (series, day)."""
        light = self._light[(days % YEAR_DAYS).astype(int)]
        return np.where(self._solar, light * np.where(self._adds_up, 24, 1), self.hours(days))


@lru_cache(maxsize=256)
def _hours_in(day: int, time_zone: tzinfo) -> float:
    return (first_slot(day + 1, time_zone) - first_slot(day, time_zone)) / SLOTS_PER_HOUR
