"""When to set the thermostat to a temperature, to have it by a given time."""

from dataclasses import dataclass

import numpy as np

from ..air.conditions import SIGNS, STEP_SLOTS, as_numbers
from ..air.warm_ups import LONGEST, STEP_MINUTES, minutes_to, pushed, tolerance
from ..nowcast.thermostat import STEPS, Thermostat
from ..series.slots import SLOT_MINUTES, Floats
from ..series.window import Window

FARTHEST = STEPS * STEP_SLOTS
"""In slots ahead."""
_SEARCH_STEPS = 8
_HEATING, _COOLING = range(2)


@dataclass(frozen=True)
class StartTime:
    """An answer. If the temperature cannot be reached, the start is now."""

    reachable: bool
    start: int
    """A slot, from the present one to the one that was asked about."""
    minutes: int
    """From the start to the time that was asked about."""
    reachable_temperature: float
    """The one that was asked for, or else the nearest that can be had."""


def start_time(
    thermostat: Thermostat,
    window: Window,
    view: Floats,
    temperature: float,
    slot: int,
    confidence: float,
) -> StartTime | None:
    """Answer from a window's last slot; None without a reading, or until the room is known.

    Until the start, the thermostat is taken to turn down as its habits say and never up: those
    habits may be nothing but earlier answers to this question.
    """
    room, now = thermostat.room, window.last
    if not now <= slot <= now + FARTHEST:
        raise ValueError("the time must lie within the next 48 hours")
    outset = thermostat.outset(window, np.array([now]), view[None])
    if outset is None or not room.is_known:
        return None

    due = (slot - now) * SLOT_MINUTES
    starts = np.arange(-(-due // STEP_MINUTES) + 1)
    steps = starts[-1] + LONGEST
    conditions = room.conditions(window, np.array([now]), view[None], steps)
    expected = outset.habitual[np.minimum(np.arange(steps), STEPS - 1), 0]
    expected[0] = conditions.setpoints[-1, 0]
    waiting = SIGNS * np.minimum.accumulate(SIGNS * expected)
    modes = thermostat.modes(window)
    if not modes.all():
        mode = int(modes.argmax())
    elif (
        expected[0, _HEATING] == expected[0, _COOLING]
        and temperature > waiting[starts[-1], _HEATING]
    ):
        mode = _HEATING  # One number for both, which is to be raised.
    else:
        left_alone = room.paths(conditions, waiting[:, None])[starts[-1], 0]
        mode = _COOLING if temperature < left_alone else _HEATING
    sign, aim = SIGNS[mode], as_numbers(np.where(modes, temperature, np.nan))

    begun = np.arange(steps)[:, None, None] >= starts[:, None]
    setpoints = np.where(begun, pushed(room, aim, mode), waiting[:, None])
    paths = sign * room.paths(conditions, setpoints)
    since_start = paths[starts + np.arange(LONGEST + 1)[:, None], starts]
    candidates = np.arange(0, due + 1, SLOT_MINUTES)

    def latest_start(goal: float) -> int | None:
        """Return it in minutes from now."""
        modelled = np.minimum(minutes_to(goal - tolerance(room), since_start), 1e6)
        allowed = thermostat.warm_ups.allow(modelled, mode, confidence)
        in_time = candidates + np.interp(candidates, starts * STEP_MINUTES, allowed) <= due
        return int(candidates[in_time][-1]) if in_time.any() else None

    goal = sign * temperature
    if (wait := latest_start(goal)) is not None:
        return StartTime(True, now + wait // SLOT_MINUTES, due - wait, temperature)
    possible = min(paths[: starts[-1] + 1, 0].min(), goal)
    for _ in range(_SEARCH_STEPS):
        middle = (possible + goal) / 2
        possible, goal = (possible, middle) if latest_start(middle) is None else (middle, goal)
    return StartTime(False, now, due, float(sign * np.floor(10 * possible) / 10))
