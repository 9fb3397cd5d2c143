"""What gives a provider's issue away by itself, whatever was said before."""

from dataclasses import dataclass

import numpy as np

from .doubt import Cause
from .kinds import HUMIDITY, PRESSURE, TEMPERATURE, Kind
from .plausibility import cause_if_impossible
from .slots import Floats

_AIR = (-90, 58)
"""In °C: the world's records."""
_HOTTEST_DAY = 48
_LARGEST_HOURLY_CHANGE = 22
_LARGEST_DROP_TO_A_CODE = 10
_HOURS_OF_A_CODE = 12
_ROUNDING = 0.005
_LARGEST_DAILY_MISS = 12
"""In °C: from all the hours of the same issue, of today's or tomorrow's middle."""
_LARGEST_UNAIDED_MISS = 16
"""The same from the last day's readings, where there are no hours."""
_SEA_LEVEL = (870, 1090)
_SAME_HEIGHT = 40
"""In hPa: how far a provider that gives the pressure on the ground may be from the barometer."""


@dataclass(frozen=True)
class Finding:
    """A reason to doubt an issue."""

    cause: Cause
    field: Kind
    value: float


def check_fault_codes(hourly: Floats) -> Finding | None:
    """Look for temperatures that are one fault code throughout, or drop to one for hours."""
    given = hourly[np.isfinite(hourly)]
    for code in TEMPERATURE.fault_codes:
        if (coded := np.abs(given - code) < _ROUNDING).sum() <= 1:
            continue
        edges = np.abs(np.diff(given))[np.diff(coded)]
        constant = coded.all() and len(given) >= _HOURS_OF_A_CODE
        if constant or (edges > _LARGEST_DROP_TO_A_CODE).any():
            return Finding(Cause.FAULT_CODE, TEMPERATURE, code)
    return None


def check_temperature(hourly: Floats) -> Finding | None:
    """Look for values that no air has, and for breaks between two hours."""
    given = hourly[np.isfinite(hourly)]
    if not len(given):
        return None
    if finding := _beyond_records(given):
        return finding
    if given.mean() > _HOTTEST_DAY:
        return Finding(Cause.WRONG_UNIT, TEMPERATURE, float(given[0]))
    changes = np.abs(np.diff(given, prepend=given[0]))
    if changes.max() > _LARGEST_HOURLY_CHANGE:
        return Finding(Cause.JUMP, TEMPERATURE, float(given[changes.argmax()]))
    return None


def check_humidity(hourly: Floats) -> Finding | None:
    """Look for impossible values, for zeros, and for fractions in place of percentages."""
    given = hourly[np.isfinite(hourly)]
    if not len(given):
        return None
    for value in (float(given.min()), float(given.max())):
        if cause := cause_if_impossible(HUMIDITY, value):
            return Finding(cause, HUMIDITY, value)
    if (highest := float(given.max())) <= 1:
        cause = Cause.WRONG_SCALE if highest else Cause.FAULT_CODE
        return Finding(cause, HUMIDITY, highest)
    return None


def check_pressure(hourly: Floats, reading: float) -> Finding | None:
    """Look for values that suit neither sea level nor the place's barometer."""
    given = hourly[np.isfinite(hourly)]
    for value in (float(given.min()), float(given.max())) if len(given) else ():
        cause = cause_if_impossible(PRESSURE, value)
        at_sea_level = _SEA_LEVEL[0] <= value <= _SEA_LEVEL[1]
        if not (cause or at_sea_level) and abs(value - reading) > _SAME_HEIGHT:
            cause = Cause.WRONG_UNIT
        if cause:
            return Finding(cause if value else Cause.FAULT_CODE, PRESSURE, value)
    return None


def check_days(days: Floats, hourly: Floats, readings: Floats) -> Finding | None:
    """Hold daily lows and highs against the issue's hours, or else the last day's readings."""
    given = days[np.isfinite(days)]
    if not len(given):
        return None
    if finding := _beyond_records(given):
        return finding
    if len(given) > len(days) and not given.any():
        return Finding(Cause.FAULT_CODE, TEMPERATURE, 0)
    known, margin = hourly, _LARGEST_DAILY_MISS
    if np.isnan(hourly).all():
        known, margin = readings, _LARGEST_UNAIDED_MISS
    lowest, highest = np.fmin.reduce(known) - margin, np.fmax.reduce(known) + margin
    # One of the two days may lie mostly beyond the hours, and behind a front.
    middles = days[:, :2].mean(0)
    middles = middles[np.isfinite(middles)]
    if len(middles) and ((middles < lowest) | (middles > highest)).all():
        return Finding(Cause.WRONG_UNIT, TEMPERATURE, float(middles[0]))
    return None


def _beyond_records(temperatures: Floats) -> Finding | None:
    for value in (float(temperatures.min()), float(temperatures.max())):
        if not _AIR[0] <= value <= _AIR[1]:
            return Finding(Cause.IMPOSSIBLE, TEMPERATURE, value)
    return None
