"""A made-up freezer and a made-up room, with the untidiness of ordinary life."""

import numpy as np

from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE, HEATING_SETPOINT
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    is_weekend,
)
from devtools.simulation import SITE, Simulation

_DEFROST_SLOTS = 4
_VISITS_A_DAY = 4


def freezer(first: int, days: int, *, defrost_hours: float | None = None, seed: int = 0) -> Rows:
    """Simulate a compressor that cycles over 2 °C, short visits, and defrosts of 6 °C."""
    rng, slots = np.random.default_rng(seed), first + np.arange(days * SLOTS_PER_DAY)
    is_day = slots % SLOTS_PER_DAY >= 7 * SLOTS_PER_HOUR
    visits = is_day & (rng.random(len(slots)) < _VISITS_A_DAY / SLOTS_PER_DAY)
    gains = visits * rng.uniform(0.2, 1.2, len(slots)) + rng.normal(0, 0.03, len(slots))
    if defrost_hours:
        gains += 1.5 * (slots % round(defrost_hours * SLOTS_PER_HOUR) < _DEFROST_SLOTS)
    values, now, running = [], -19.0, False
    for gain in gains.tolist():
        running = now > (-20 if running else -18)
        now += gain + (0.12 * (-23 - now) if running else 0.25)
        values.append(round(now, 1))
    return Rows.of_reports(slots * SLOT_SECONDS, AIR_TEMPERATURE, values, Origin.LIVE)


def lived_in_room(first: int, days: int, *, airings_a_week: float = 0, seed: int = 0) -> Rows:
    """Simulate a radiator on a timer that starts later at weekends and is sometimes overridden."""
    rng, weather = np.random.default_rng(seed), Simulation.outdoor(SITE, first, days, seed=seed)
    local, count = SITE.local(weather.slots), len(weather.slots)
    hour = local % SLOTS_PER_DAY / SLOTS_PER_HOUR
    setpoints = np.where((hour >= np.where(is_weekend(local), 8, 6.25)) & (hour < 22), 21.0, 17.0)
    for start in rng.integers(count, size=days // 4):
        setpoints[start : start + 4 * SLOTS_PER_HOUR] = rng.choice([16, 19, 22.5])
    aired = np.zeros(count, bool)
    for start in rng.choice(np.flatnonzero(hour > 8), round(days * airings_a_week / 7)):
        aired[start : start + rng.integers(1, 4)] = True
    sun = (np.abs(hour - 13) < 3) * (1 - weather.air[:, 3] / 100)
    gains = 0.12 * sun + rng.normal(0, 0.02, count)

    outside = weather.readings[AIR_TEMPERATURE] - 4
    values, air, walls, radiator = np.empty(count), 19.0, 18.0, 0.0
    for at in range(count):
        radiator += 0.2 * (min(max(setpoints[at] + 0.3 - air, 0), 1) - radiator)
        loss = (0.003 + 0.015 * aired[at]) * (air - outside[at])
        air += 0.3 * radiator + gains[at] + 0.06 * (walls - air) - loss
        walls += 0.008 * (air - walls)
        values[at] = round(air, 1)
    times = weather.slots * SLOT_SECONDS
    return Rows.join(
        Rows.of_reports(times, series, readings, Origin.LIVE)
        for series, readings in ((AIR_TEMPERATURE, values), (HEATING_SETPOINT, setpoints))
    )
