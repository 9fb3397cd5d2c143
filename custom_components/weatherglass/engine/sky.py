"""A rough guess at the sky from a barometer, a hygrometer and the sun."""

import numpy as np

from .derived import TENDENCY, Quantity, derive
from .physics import sun_height
from .prediction import Prediction, resample
from .quantities import DAY, Channel, Floats, Ints, Site


def conditions(prediction: Prediction, ahead: Ints, site: Site) -> list[str]:
    """Name the sky at these slots ahead, in Home Assistant's words."""

    def expected(target: Channel) -> Floats:
        curve = resample(prediction.curve(Quantity(target.key), 0.5), np.arange(DAY + 1.0))
        return np.append(prediction.readings[target, -1 - TENDENCY : -1], curve[:, 0])

    temperature, humidity, tendency = (
        derive(quantity, expected, None)[TENDENCY + ahead]
        for quantity in (Quantity.TEMPERATURE, Quantity.HUMIDITY, Quantity.PRESSURE_CHANGE)
    )
    day = sun_height(prediction.issued + ahead, site) > 0
    # Clear nights are humid too, so humidity says less after dark.
    gloom = np.nan_to_num(humidity - np.where(day, 60, 78)) / 15 - np.nan_to_num(tendency)
    wet = (humidity >= 90) & (tendency <= -1)
    return np.select(
        [wet & (temperature < 1), wet, humidity >= 99, gloom > 1, gloom >= -0.3, day],
        ["snowy", "rainy", "fog", "cloudy", "partlycloudy", "sunny"],
        "clear-night",
    ).tolist()
