"""A rough guess at the sky from a barometer, a hygrometer and the sun.

It never names rain, snow or fog: to these sensors, a clear night with dew looks just the same.
"""

import numpy as np

from ..gap_statistics import filled
from ..prediction import Prediction, resample
from ..series.air import AIR_HUMIDITY, AIR_PRESSURE
from ..series.slots import SLOTS_PER_DAY, Flags, Floats, Ints, Site
from .derived import TENDENCY
from .physics import sun_height


def conditions(prediction: Prediction, ahead: Ints, site: Site) -> list[str]:
    """Name the sky at these slots ahead, in Home Assistant's words."""
    medians = np.column_stack(
        [prediction.medians(series) for series in (AIR_HUMIDITY, AIR_PRESSURE)]
    )
    humidity, pressure = resample(medians, np.arange(SLOTS_PER_DAY + 1)).T
    pressure = np.append(prediction.readings(AIR_PRESSURE)[-1 - TENDENCY : -1], pressure)
    tendency = pressure[TENDENCY + ahead] - pressure[ahead]
    day = sun_height(prediction.issued + ahead, site) > 0
    # Clear nights are humid too, so a night is judged by the driest air of the day ahead.
    return _named(np.where(day, humidity[ahead], humidity.min()), tendency, day=day)


def sun_is_up(slot: int, site: Site) -> bool:
    """Tell day from night."""
    return bool(sun_height(np.array([slot]), site)[0] > 0)


def nights(slot: int, site: Site) -> list[list[int]]:
    """Return each sunset's and sunrise's slot, from a day before a slot to a day after it."""
    slots = np.arange(slot - SLOTS_PER_DAY, slot + SLOTS_PER_DAY + 1)
    changes = np.flatnonzero(np.diff(sun_height(slots[:-1], site) < 0, prepend=0, append=0))
    return slots[changes].reshape(-1, 2).tolist()


def daytime_condition(humidity: float) -> str:
    """Name the sky of a day of which only the lowest humidity is expected, or nothing (NaN)."""
    return _named(np.array([humidity]), np.array([np.nan]), day=np.array([True]))[0]


def _named(humidity: Floats, tendency: Floats, *, day: Flags) -> list[str]:
    gloom = filled(humidity - 60) / 15 - filled(tendency)
    return np.select(
        [gloom > 1, gloom >= -0.3, day], ["cloudy", "partlycloudy", "sunny"], "clear-night"
    ).tolist()
