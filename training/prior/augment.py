"""Records as other sensors in other spots would have reported them."""

from dataclasses import replace

import numpy as np

from custom_components.weatherglass.engine.air.physics import (
    humidity_after,
    solar_angle,
    sun_height,
)
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Flags,
    Floats,
)

from .draws import Draws, bridged, lagged
from .stations import Record, Row

_STEPS = (
    (0.01, 0.01, 0.1, 0.1, 0.1, 0.0625, 0.2, 0.5),
    (0.01, 0.1, 0.1, 1, 1),
    (0.01, 0.1, 0.1, 1),
)
_NOISE = (0.05, 0.3, 0.05)


def refined(draws: Draws, record: Record) -> Record:
    """Fill the time between slow reports with plausible readings; the reports stay as they are.

    The filling is only ever an input. It keeps the network from taking every fast sensor for one
    of the few fast stations on record.
    """
    values = record.values.copy()
    for series in values[: Row.OUTDOOR_TEMPERATURE]:
        reports = np.where(record.reported, series, np.nan)
        if np.isfinite(reports).sum() > 2:
            noise = draws.wander(record.length, draws.size(2, 20))
            noise -= bridged(noise + 0 * reports)
            typical = np.abs(np.diff(reports[np.isfinite(reports)])).mean()
            series += bridged(reports) + noise * typical * draws.size(0.15, 0.7) - series
    return replace(record, values=values)


def resited(draws: Draws, record: Record, *, held: bool) -> Record:
    """Move an outdoor sensor into shelter, or into the sun for part of the day."""
    values = record.values.copy()
    temperature = values[Row.TEMPERATURE]
    slots = record.first + np.arange(record.length)
    air = bridged(temperature)
    facing = np.cos(solar_angle(slots, record.site) - draws.normal(np.pi, 0.9)).clip(0)
    clear = (np.roll(air, -SLOTS_PER_HOUR) - lagged(air, 120)).clip(0)
    sunning = clear * facing ** draws.size(2, 20) * (sun_height(slots, record.site) > 0)
    warming = lagged(air + sunning * draws.size(0.05, 1), draws.size(1, 12)) - air
    warming += draws.size(0.01, 0.3) * (lagged(air, 150) - air)
    values[Row.HUMIDITY] = humidity_after(temperature, values[Row.HUMIDITY], warming)
    temperature += warming
    return replace(record, values=_held(values, record.reported) if held else values)


def degraded(draws: Draws, record: Record, *, exact: bool) -> Record:
    """Slow, round, blur and interrupt the sensors, and leave some out."""
    values, reported = record.values.copy(), record.reported
    values[Row.HUMIDITY] *= draws.uniform(0.88, 1) if draws.chance(0.4) else 1
    if exact or draws.chance(0.5):
        for series, steps, noise in zip(values, _STEPS, _NOISE, strict=False):
            if record.interval == 1:
                series += draws.normal(0, noise * draws.size(0.05, 1), record.length)
            step = draws.choice(steps)
            series[:] = (np.round(series / step) * step).round(2)
    values[Row.HUMIDITY] = values[Row.HUMIDITY].clip(0, 100)
    interval = draws.choice([1, 1, 1, 2, 2, 2, 3, 6, 12]) if record.interval == 1 else 1
    if interval > 1:
        if draws.chance(0.4):  # Loggers often give the mean of their interval.
            values[:3] = sum(np.roll(values[:3], lag, 1) for lag in range(interval)) / interval
            values[:3] = values[:3].round(2)
        drift = draws.choice([1, 1.013])
        reported = np.diff((np.arange(-1, record.length) + record.first) // (interval * drift)) > 0
        values[:4] = _held(values[:4], reported)
    for channels, share in (
        ([1], 0.08),
        ([2], 0.7 if record.site.indoor else 0.15),
        ([3], 0.4),
        ([4, 5], 0.3),
    ):
        if draws.chance(share):
            values[channels] = np.nan
    for _ in range(draws.poisson(draws.choice([0, 1, 6]))):
        start = draws.integers(record.length)
        lost = slice(0, 4) if draws.chance(0.7) else draws.integers(4)
        values[lost, start : start + int(draws.size(SLOTS_PER_HOUR, 8 * SLOTS_PER_DAY))] = np.nan
    site = replace(record.site, longitude=record.site.longitude + draws.normal(0, 4))
    return replace(record, site=site, values=values, reported=reported)


def _held(values: Floats, reported: Flags) -> Floats:
    return values[:, np.maximum.accumulate(np.arange(len(reported)) * reported)]
