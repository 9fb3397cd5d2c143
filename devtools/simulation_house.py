"""What the demo's home has besides air: a load, a roof, CO₂, and a provider that errs."""

import numpy as np

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.rows import PROVIDER_HOURS
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
)

from .simulation import SITE, Simulation, smooth_noise

_PROVIDER_ERRORS = (0.9, 5, 0.4, 15)
"""Standard deviations in °C, %, hPa and % of cloud."""


def house_power(garden: Simulation) -> Floats:
    """Return W: a base load, the family's habits, appliances, and heating below 14 °C."""
    hour, rng = _hour(garden.slots), np.random.default_rng(1)
    activity = 0.5 * _around(hour, 7.5, 1) + 0.25 * _around(hour, 13, 3) + _around(hour, 19, 2)
    habits = 650 * activity * np.exp(0.25 * smooth_noise(rng, len(hour), hours=4))
    switched_on = rng.random(len(hour)) < 0.03 * activity
    appliances = 1500 * np.convolve(switched_on, np.ones(5))[: len(hour)]
    heating = 25 * (14 - garden.readings[AIR_TEMPERATURE]).clip(0)
    fridge = 60 * (garden.slots % 9 < 4)
    return np.round(130 + fridge + habits + appliances + heating)


def roof_power(garden: Simulation) -> Floats:
    """Return the W of 4 kW of panels under the garden's clouds, and NaN while the sun is down."""
    sun, cloud = sun_height(garden.slots, SITE), garden.air[:, 3] / 100
    passing = 0.6 * cloud * (1 - cloud) * smooth_noise(np.random.default_rng(2), len(sun), hours=1)
    return np.where(sun > 0, 4000 * sun * (1 - 0.85 * cloud**1.5 + passing).clip(0.05, 1), np.nan)


def meter(watts: Floats) -> Floats:
    """Return the kWh that a meter shows for a power in each slot. It is away when the power is."""
    counted = 5000 + np.nancumsum(watts) / (1000 * SLOTS_PER_HOUR)
    return np.where(np.isnan(watts), np.nan, counted.round(3))


def carbon_dioxide(slots: Ints) -> Floats:
    """Return the ppm in a living room that fills up in the evening, more on some than on others."""
    hour, rng = _hour(slots), np.random.default_rng(3)
    company = np.exp(0.3 * smooth_noise(rng, len(slots), hours=5))
    people = company * (1.5 * _around(hour, 7.5, 0.7) + 3 * _around(hour, 20, 2))
    ppm, now = np.empty(len(slots)), 430.0
    for index, breath in enumerate(17 * people):
        now += breath - 0.045 * (now - 430)
        ppm[index] = now
    return np.round(ppm + rng.normal(0, 4, len(slots)))


def provider_issues(garden: Simulation) -> Floats:
    """Return a forecast for every hour, by (issue, hour ahead, field).

    Real providers are about as wrong for the next hour as for the next day, and mostly in ways
    that no place can learn. So each hour has an error of its own, which every issue repeats.
    """
    rng, count = np.random.default_rng(4), len(garden.slots)
    errors = np.column_stack(
        [size * smooth_noise(rng, count, hours=3) for size in _PROVIDER_ERRORS]
    )
    mistaken = Simulation(garden.slots, garden.readings, garden.air + errors)
    issued = garden.slots[: -PROVIDER_HOURS * SLOTS_PER_HOUR : SLOTS_PER_HOUR]
    return np.array([mistaken.provider_forecast(slot)[1] for slot in issued.tolist()])


def _hour(slots: Ints) -> Floats:
    return SITE.local(slots) % SLOTS_PER_DAY / SLOTS_PER_HOUR


def _around(hour: Floats, peak: float, width: float) -> Floats:
    """Return a bell of height 1 on the clock's face."""
    away = (hour - peak + 12) % 24 - 12
    return np.exp(-0.5 * (away / width) ** 2)
