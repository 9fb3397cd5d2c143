"""How long a setpoint that breaks a thermostat's habits will last."""

from dataclasses import dataclass

import numpy as np

from ..air.conditions import SIGNS, STEP_SLOTS, STEPS_PER_HOUR, as_numbers
from ..series.air import ACTION, SETPOINTS
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints, Site, is_weekend
from ..series.window import Window
from .features.schedule import OFF

FOR_GOOD = 10**6
"""In steps."""

_ALIKE = 1.25
"""Setpoints that differ by no more are the same."""
_AWAY = 2.5
"""A setpoint that saves so much more than the usual one is meant for an empty home."""
_MEMORY = 56 * SLOTS_PER_DAY
_OVERDUE = 2 * SLOTS_PER_HOUR
"""A change that is later than this has been skipped."""
_NEW_HABIT = 14 * SLOTS_PER_DAY
"""After so long, the blends and the outlook have learned it."""
_FIRST_HABITS = 3 * SLOTS_PER_DAY
"""Until then, only off is a break."""
_HABIT_DAYS, _MOST_DAYS, _SELDOM = 14, 0.75, 0.03
_LIKELY, _POSSIBLE = 0.75, 0.2
_BY_HAND = STEPS_PER_HOUR * np.array([2, 8, 24])
"""When somebody might change it back, if the schedule has not."""
_SCENARIOS = 16


@dataclass(frozen=True)
class Hold:
    """The steps after which the habits may take over again."""

    ends: Ints
    """Equally likely, and rising."""
    is_clear: bool
    """Whether it is surely no mere change by hand, which the blends know how to forecast."""

    @property
    def likeliest(self) -> int:
        """Return the median."""
        return int(self.ends[len(self.ends) // 2])

    def chance(self, slots: int) -> float:
        """Return the chance that it still holds so many slots ahead. Even holidays end."""
        return float((self.ends * STEP_SLOTS > slots).mean() * 0.5 ** (slots / _NEW_HABIT))


@dataclass(frozen=True)
class HeldCourse:
    """What a room does for as long as its setpoint holds, by slot from now."""

    series: Series
    hold: Hold
    temperatures: Floats
    deviations: Floats


def hold_at(slot: int, window: Window, site: Site, next_change: int) -> Hold | None:
    """Judge the setpoint at a slot; None unless it breaks the habits.

    `next_change` is the step at which the schedule would end a change by hand.
    """
    now = int(window.index(np.array(slot)))
    past = slice(max(now - _MEMORY, 0), now + 1)
    setpoints = as_numbers(np.stack([window.values_of(series)[past] for series in SETPOINTS], -1))
    changes = np.flatnonzero(np.diff(setpoints, axis=0).any(1)) + 1
    if not len(changes) or (age := len(setpoints) - changes[-1]) > _NEW_HABIT:
        return None
    # Until its first setpoint, the thermostat may not have been linked.
    linked = (np.abs(setpoints) < OFF).any(1).argmax()
    if linked >= changes[-1]:
        return None
    for_good = _chance_for_good(setpoints[linked:], age, int(site.local(np.array([slot]))[0]))
    if not for_good or _is_out_of_touch(window.values_of(ACTION)[past], age):
        return None

    lengths, weights = _precedents(setpoints, changes)
    ends = np.append(
        -(-(lengths - age) // STEP_SLOTS), [*np.minimum(_BY_HAND, next_change), FOR_GOOD]
    )
    weights = np.append(
        weights, [*np.full(len(_BY_HAND), (1 - for_good) / len(_BY_HAND)), for_good]
    )
    order = ends.argsort(kind="stable")
    shares = weights[order].cumsum() / weights.sum()
    picked = np.searchsorted(shares, (np.arange(_SCENARIOS) + 0.5) / _SCENARIOS)
    return Hold(ends[order][picked], is_clear=for_good == _LIKELY)


def _chance_for_good(setpoints: Floats, age: int, local: int) -> float:
    """Return the chance that the last setpoint stays until further notice, going by no precedent.

    It is held against the same hours of the days before it was set. Zero means that it is no
    break: the blends cope with what is turned up or down a little, or a little early.
    """
    present, before = setpoints[-1], setpoints[:-age]
    span = np.arange(-min(age, SLOTS_PER_DAY), 0, STEP_SLOTS)
    days_ago = SLOTS_PER_DAY * (age // SLOTS_PER_DAY + np.arange(1, _HABIT_DAYS + 1))
    known = days_ago - span[0] <= len(setpoints)
    same_kind = known & (is_weekend(local - days_ago) == is_weekend(np.array(local)))
    days = setpoints[span - days_ago[same_kind if same_kind.sum() > 1 else known, None]]
    if len(before) < _FIRST_HABITS or not len(days):
        return _LIKELY if (np.abs(present) == OFF).all() else 0

    saves = _is_habit((SIGNS * present < SIGNS * days - _ALIKE).any(-1))
    is_new = _alike(before[-_HABIT_DAYS * SLOTS_PER_DAY :], present).mean() < _SELDOM
    if is_new and _is_habit((SIGNS * present < SIGNS * days - _AWAY).any(-1)).any():
        return _LIKELY  # Off, or holiday mode.
    switches = ~_alike(days[:, 1:], days[:, :-1]) & ~_alike(days[:, 1:], present)
    outlasted = _is_habit(switches[:, : -_OVERDUE // STEP_SLOTS].any(1))
    if outlasted and (is_new or saves.any()):
        return _LIKELY
    return _POSSIBLE if saves[-1] or saves.sum() * STEP_SLOTS > _OVERDUE else 0


def _is_habit(by_day: Flags | np.bool_) -> Flags:
    return np.asarray(by_day.mean(0) >= _MOST_DAYS)


def _precedents(setpoints: Floats, changes: Ints) -> tuple[Ints, Floats]:
    """Return how long the same setpoint has held when it got this old, and what each counts for.

    One that began at another time of day counts little, unless there are few.
    """
    starts, lengths = changes[:-1], np.diff(changes)
    same = _alike(setpoints[starts], setpoints[-1])
    apart = np.cos(2 * np.pi * (starts - changes[-1]) / SLOTS_PER_DAY)
    weights = np.maximum(np.exp(10 * (apart - 1)), min(2 / max(same.sum(), 1), 0.5))
    counted = same & (lengths >= len(setpoints) - changes[-1])
    return lengths[counted], weights[counted]


def _is_out_of_touch(actions: Floats, age: int) -> bool:
    """Tell a thermostat that is unavailable from one that is off, if it reports what it does."""
    return bool(np.isnan(actions[-1]) and np.isfinite(actions[-age - 1]))


def _alike(setpoints: Floats, others: Floats) -> Flags:
    return np.asarray((np.abs(setpoints - others) <= _ALIKE).all(-1))
