"""What a thermostat explains. Arrays are by (span, slot), and a sign of 1 looks up."""

import numpy as np

from ...gap_statistics import filled
from ...series.air import AIR_HUMIDITY, COOLING_SETPOINT, HEATING_SETPOINT
from ...series.kinds import Series
from ...series.slots import SLOTS_PER_HOUR, Flags, Floats, Ints
from .recent_past import Past

_OFF = {HEATING_SETPOINT: -99.0, COOLING_SETPOINT: 99.0}
"""A thermostat that is off asks for no more than one that is set to these."""
_SMALLEST_CHANGE = 0.2
_FULL_POWER = 2
"""The °C short of its setpoint from which a thermostat does all that it can."""
_OVERSHOOT = 2
_ON_ITS_WAY = 12 * SLOTS_PER_HOUR
_SLOW_SPAN = SLOTS_PER_HOUR // 2
_HABIT_TOLERANCE = SLOTS_PER_HOUR // 4
_DAYS_FOR_A_HABIT = 2


def setpoints(past: Past, which: Series, slots: Ints) -> Floats:
    """Return what the thermostat was set to."""
    values = past.readings_of(which, slots)
    return np.where(np.isnan(values), _OFF[which], values)


def _is_controlled(past: Past) -> bool:
    """Tell whether the series is a temperature that has a thermostat."""
    return past.is_heated and any(map(past.has, _OFF))


def demands(past: Past, origins: Ints, slots: Ints) -> list[Floats]:
    """Return how hard heating and cooling were called for over each span, in °C."""
    if not past.is_heated:
        return []
    start, moments = past.readings(origins), np.stack([origins, (origins + slots) // 2])
    heating, cooling = (filled(past.readings_of(which, moments) - start) for which in _OFF)
    return [heating.clip(0, _FULL_POWER).mean(0), cooling.clip(-_FULL_POWER, 0).mean(0)]


def owed(past: Past, expected: Floats, origins: Ints, slots: Ints, sign: int) -> Floats:
    """Expect a rise only as far as heating is called for, and a fall only as far as cooling is.

    Otherwise a habit that the thermostat skips, as on a holiday, would pass for a failure.
    """
    if not _is_controlled(past):
        return expected
    if sign < 0:
        aim = np.minimum(*(setpoints(past, HEATING_SETPOINT, at) for at in (origins, slots)))
        return np.minimum(expected, np.maximum(aim, past.readings(origins)))
    aim = np.maximum(*(setpoints(past, COOLING_SETPOINT, at) for at in (origins, slots)))
    return np.maximum(expected, np.minimum(aim, past.readings(origins)))


def explained(past: Past, origins: Ints, slots: Ints, sign: int) -> Flags:
    """Tell where the reading may be following a change of setpoint that is no habit.

    The forecast knows the habits. Any other change explains all for an hour, and after that a slow
    move toward the new setpoint.
    """
    result = np.zeros(origins.shape, bool)
    if not (past.is_heated or past.series == AIR_HUMIDITY):
        return result
    start = int(origins.min()) - _ON_ITS_WAY
    stretch, is_slow = np.arange(start, slots.max() + 1), slots - origins >= _SLOW_SPAN
    for which in filter(past.has, _OFF):
        for way in (sign,) if past.is_heated else (1, -1):
            changes = _unusual_changes(past, which, stretch, way)
            latest = np.maximum.accumulate(np.where(changes, stretch, 0))[slots - start]
            is_fresh, is_recent = latest > origins - SLOTS_PER_HOUR, latest > origins - _ON_ITS_WAY
            if past.is_heated:
                beyond = sign * (past.readings(slots) - setpoints(past, which, slots))
                result |= is_fresh & (beyond < _OVERSHOOT) | is_recent & is_slow & (beyond <= 0)
            else:
                result |= is_fresh
    return result


def moved(past: Past, since: int, sign: int) -> bool:
    """Tell whether a setpoint is now further this way than it was at a slot."""
    ends = np.array([since, past.now])
    return _is_controlled(past) and any(
        sign * np.diff(setpoints(past, which, ends))[0] > _SMALLEST_CHANGE for which in _OFF
    )


def _unusual_changes(past: Past, which: Series, slots: Ints, sign: int) -> Flags:
    def change(at: Ints, before: int, after: int) -> Floats:
        return sign * (setpoints(past, which, at + after) - setpoints(past, which, at - before))

    sizes = change(slots, 1, 0)
    changed = sizes > _SMALLEST_CHANGE
    if changed.any():
        earlier = change(past.on_earlier_days(slots[changed]), _HABIT_TOLERANCE, _HABIT_TOLERANCE)
        alike = earlier > sizes[changed, None] - _SMALLEST_CHANGE
        changed[changed] = alike.sum(-1) < _DAYS_FOR_A_HABIT
    return changed
