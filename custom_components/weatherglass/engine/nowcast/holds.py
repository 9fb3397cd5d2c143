"""How long a setpoint that breaks a thermostat's habits will last."""

from dataclasses import dataclass

import numpy as np

from ..air.conditions import SIGNS, STEP_SLOTS, as_numbers
from ..series.air import ACTION, SETPOINTS
from ..series.quantities import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints
from ..series.window import Window

FOR_GOOD = 10**6
"""In steps."""

_ALIKE = 0.75
"""Setpoints that differ by no more are the same."""
_MEMORY = 56 * SLOTS_PER_DAY
_OVERDUE = 2 * SLOTS_PER_HOUR
"""A change that is later than this has been skipped."""
_SKIPPED, _AWAY, _BY_HAND = 0.9, 0.8, 0.03
"""The chance that it holds for good, where the place has no precedent.

It has outlasted a change of the schedule; it saves more than the schedule ever does, as off and
holiday mode do; or it is any other.
"""
_SCENARIOS = 16


@dataclass(frozen=True)
class Hold:
    """The steps after which the habits may take over again."""

    ends: Ints
    """Equally likely, and rising."""

    @property
    def likeliest(self) -> int:
        """Return the median."""
        return int(self.ends[len(self.ends) // 2])


def hold_at(slot: int, window: Window, usual: Floats) -> Hold | None:
    """Judge the setpoint at a slot, given the usual ones by (step of the next day or two, mode).

    Return None if it keeps to the habits, or will most surely give way to the next of them.
    """
    now = int(window.index(np.array(slot)))
    past = slice(max(now - _MEMORY, 0), now + 1)
    setpoints = as_numbers(np.stack([window.values_of(series)[past] for series in SETPOINTS], -1))
    changes = np.flatnonzero((setpoints[1:] != setpoints[:-1]).any(1)) + 1
    if not len(changes):
        return None
    present, age = setpoints[-1], len(setpoints) - changes[-1]
    day = usual[: SLOTS_PER_DAY // STEP_SLOTS]
    unusual = ~_alike(day, present)
    # Tomorrow's habits stand for those of the hours just gone.
    overdue = unusual[::-1][: age // STEP_SLOTS].sum() * STEP_SLOTS > _OVERDUE
    if not (unusual[0] or overdue) or _is_out_of_touch(window.values_of(ACTION)[past], age):
        return None

    switches = np.flatnonzero(~_alike(day, np.roll(day, 1, 0)))
    since_switches = (len(day) - switches) * STEP_SLOTS
    skipped = (
        unusual[switches] & (since_switches > _OVERDUE) & (since_switches < age - _OVERDUE / 4)
    )
    saves = (SIGNS * present < (SIGNS * day).min(0) - _ALIKE).any()
    for_good = _SKIPPED if skipped.any() or age > SLOTS_PER_DAY else _AWAY if saves else _BY_HAND
    next_switch = switches[switches > 0].min(initial=len(day))

    lengths, weights = _precedents(setpoints, changes)
    ends = np.append(-(-(lengths - age) // STEP_SLOTS), [next_switch, FOR_GOOD])
    weights = np.append(weights, [1 - for_good, for_good])
    order = ends.argsort(kind="stable")
    shares = weights[order].cumsum() / weights.sum()
    return Hold(ends[order][np.searchsorted(shares, (np.arange(_SCENARIOS) + 0.5) / _SCENARIOS)])


def _precedents(setpoints: Floats, changes: Ints) -> tuple[Ints, Floats]:
    """Return how long the same setpoint has held when it got this old, and what each counts for.

    One that began at another time of day counts little, unless there are few.
    """
    starts, lengths = changes[:-1], np.diff(changes)
    same = _alike(setpoints[starts], setpoints[-1])
    apart = np.cos(2 * np.pi * (starts - changes[-1]) / SLOTS_PER_DAY)
    weights = np.maximum(np.exp(10 * (apart - 1)), min(2 / max(same.sum(), 1), 0.7))
    counted = same & (lengths >= len(setpoints) - changes[-1])
    return lengths[counted], weights[counted]


def _is_out_of_touch(actions: Floats, age: int) -> bool:
    """Tell a thermostat that is unavailable from one that is off, if it reports what it does."""
    return bool(np.isnan(actions[-1]) and np.isfinite(actions[-age - 1]))


def _alike(setpoints: Floats, others: Floats) -> Flags:
    return np.asarray((np.abs(setpoints - others) <= _ALIKE).all(-1))
