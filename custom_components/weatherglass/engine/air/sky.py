"""A rough guess at the sky from a barometer, a hygrometer and the sun."""

import numpy as np

from ..gap_statistics import filled
from ..prediction import Prediction, resample
from ..series.air import AIR, AIR_PRESSURE
from ..series.quantities import SLOTS_PER_DAY, Flags, Floats, Ints, Site
from .derived import TENDENCY
from .physics import sun_height


def conditions(prediction: Prediction, ahead: Ints, site: Site) -> list[str]:
    """Name the sky at these slots ahead, in Home Assistant's words."""
    medians = np.column_stack([prediction.medians(series) for series in AIR])
    temperature, humidity, pressure = resample(medians, np.arange(SLOTS_PER_DAY + 1)).T
    pressure = np.append(prediction.readings(AIR_PRESSURE)[-1 - TENDENCY : -1], pressure)
    tendency = pressure[TENDENCY + ahead] - pressure[ahead]
    temperature, humidity = temperature[ahead], humidity[ahead]
    day = sun_height(prediction.issued + ahead, site) > 0
    return _named(temperature, humidity, tendency, day=day)


def nights(slot: int, site: Site) -> list[list[int]]:
    """Return each sunset's and sunrise's slot, from a day before a slot to a day after it."""
    slots = np.arange(slot - SLOTS_PER_DAY, slot + SLOTS_PER_DAY + 1)
    changes = np.flatnonzero(np.diff(sun_height(slots[:-1], site) < 0, prepend=0, append=0))
    return slots[changes].reshape(-1, 2).tolist()


def daytime_condition(humidity: float) -> str:
    """Name the sky of a day of which only the lowest humidity is expected, or nothing (NaN)."""
    unknown = np.array([np.nan])
    return _named(unknown, np.array([humidity]), unknown, day=np.array([True]))[0]


def _named(temperature: Floats, humidity: Floats, tendency: Floats, *, day: Flags) -> list[str]:
    # Clear nights are humid too, so humidity says less after dark.
    gloom = filled(humidity - np.where(day, 60, 78)) / 15 - filled(tendency)
    wet = (humidity >= 90) & (tendency <= -1)
    return np.select(
        [wet & (temperature < 1), wet, humidity >= 99, gloom > 1, gloom >= -0.3, day],
        ["snowy", "rainy", "fog", "cloudy", "partlycloudy", "sunny"],
        "clear-night",
    ).tolist()
