"""Moist air and the sun."""

import math

import numpy as np

from ..series.slots import SLOTS_PER_DAY, Flags, Floats, Ints, Site

# Magnus coefficients over water (Alduchov and Eskridge, 1996).
_MAGNUS_HPA, _MAGNUS_SLOPE, _MAGNUS_CELSIUS = 6.1094, 17.625, 243.04
YEAR_DAYS = 365.2425

DUSK = -0.1
"""As the sine of the sun's elevation. Above it, a roof may give a little."""


def saturation_pressure(temperature: Floats) -> Floats:
    """Return the pressure of saturated water vapour in hPa, from °C."""
    return _MAGNUS_HPA * np.exp(_MAGNUS_SLOPE * temperature / (_MAGNUS_CELSIUS + temperature))


def dew_point(temperature: Floats, humidity: Floats) -> Floats:
    """Return the dew point in °C, never above the temperature, from °C and %."""
    ratio = np.log(np.clip(humidity, 1, 100) / 100)
    ratio = ratio + _MAGNUS_SLOPE * temperature / (_MAGNUS_CELSIUS + temperature)
    return np.minimum(_MAGNUS_CELSIUS * ratio / (_MAGNUS_SLOPE - ratio), temperature)


def absolute_humidity(temperature: Floats, humidity: Floats) -> Floats:
    """Return the water in the air in g/m³, by the ideal gas law, from °C and %."""
    return 2.1668 * humidity * saturation_pressure(temperature) / (temperature + 273.15)


def vapour_pressure_deficit(temperature: Floats, humidity: Floats) -> Floats:
    """Return how far the air is from saturation in kPa, from °C and %."""
    return saturation_pressure(temperature) * (100 - humidity) / 1000


def humidity_after(temperature: Floats, humidity: Floats, warming: Floats) -> Floats:
    """Return the relative humidity after a change of temperature at constant vapour pressure."""
    warmed = np.maximum(temperature + warming, -100)
    return np.minimum(
        humidity * saturation_pressure(temperature) / saturation_pressure(warmed), 100
    )


def solar_angle(slots: Ints, site: Site) -> Floats:
    """Return mean solar time as an angle, 0 at midnight."""
    return 2 * np.pi * (slots % SLOTS_PER_DAY / SLOTS_PER_DAY + site.longitude / 360)


def sun_height(slots: Ints, site: Site) -> Floats:
    """Return the sine of the sun's elevation, good to about a degree."""
    # Single precision is ample, and its sines are several times faster.
    season = (2 * np.pi * ((slots / SLOTS_PER_DAY - 78.7) / YEAR_DAYS % 1)).astype(np.float32)
    ahead = 0.0334 * np.sin(season + 1.35)
    longitude = season + ahead - 0.0326
    tilt = 0.3977 * np.sin(longitude)
    angle = solar_angle(slots, site).astype(np.float32) + 0.0430 * np.sin(2 * longitude) - ahead
    latitude = math.radians(site.latitude)
    return math.sin(latitude) * tilt - math.cos(latitude) * np.sqrt(1 - tilt**2) * np.cos(angle)


def stays_dark(ends: Ints, period: int, site: Site) -> Flags:
    """Tell where the sun is well down all through the `period` slots that end then."""
    return np.maximum(sun_height(ends - period, site), sun_height(ends, site)) < DUSK
