"""How long the room takes to warm up or to cool down, and how such estimates have fared."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..gap_statistics import halving
from ..series.air import SETPOINTS
from ..series.slots import SLOT_MINUTES, SLOTS_PER_HOUR, Floats
from ..series.window import Window
from ..state import Stateful
from .conditions import SIGNS, STEP_SLOTS, STEPS_PER_HOUR, Conditions, as_numbers
from .room import Room

LONGEST = 12 * STEPS_PER_HOUR
"""In steps. A warm-up that takes longer is not timed."""
STEP_MINUTES = STEP_SLOTS * SLOT_MINUTES
USUAL_CONFIDENCE = 0.8

_KEPT = 60
_HALF_LIFE = 20
"""In warm-ups."""
_GRACE = 30
"""Errors are ratios of the minutes plus so many, or else the shortest warm-ups would rule them."""
_PRIOR_COUNT, _PRIOR_DEVIATION = 2, 0.25
_FIELDS = _START, _MODE, _GOAL, _RISE, _MODELLED, _EXPECTED, _ALLOWED, _BY_SLOPE, _TOOK, _CUT = (
    range(10)
)


@dataclass(frozen=True)
class WarmUpScore:
    """How the last warm-ups and cool-downs, up to 60, were foreseen as they began."""

    count: int
    minutes: float
    """How long they took on average."""
    error_minutes: float
    """The mean absolute error."""
    slope_error_minutes: float | None
    """That of one learned rate in °C an hour, which the first has to do without."""
    on_time: float
    """The share that took no longer than was allowed at 80 % confidence."""


def tolerance(room: Room) -> float:
    """Return how near to a temperature counts as there. A thermostat eases off before it."""
    return 2.0 if room.is_tank else 0.3


def minutes_to(goal: float, paths: Floats) -> Floats:
    """Return when rising paths by (step, case) first reach a goal; infinity if they never do."""
    reached, cases = paths >= goal, np.arange(paths.shape[1])
    step = reached.argmax(0)
    after, before = paths[step, cases], paths[np.maximum(step - 1, 0), cases]
    steps = np.maximum(step - (after - goal) / np.maximum(after - before, 1e-9), 0)
    return np.where(reached.any(0), steps * STEP_MINUTES, np.inf)


def pushed(room: Room, setpoints: Floats, mode: int) -> Floats:
    """Return setpoints a little farther on, under which the model's warm-ups are timed.

    The last tenths of a degree before a setpoint take any time at all, depending on traits that
    are hard to learn. What a real thermostat loses by easing off is learned from the clock.
    """
    return np.asarray(setpoints + tolerance(room) * SIGNS * (np.arange(2) == mode))


class WarmUps(Stateful):
    """Times each warm-up against what was expected at its start, and corrects later estimates."""

    STATE = ("entries",)

    def __init__(self) -> None:
        """Start with none seen."""
        self.entries = np.full((_KEPT, len(_FIELDS)), np.nan)
        """The newest first. One that is under way has taken NaN minutes."""

    @property
    def score(self) -> WarmUpScore | None:
        """Return the score, once a warm-up has ended."""
        ended = self.entries[np.isfinite(self.entries[:, _TOOK])]
        whole = ended[ended[:, _CUT] == 0]
        if not len(whole):
            return None
        took, by_slope = whole[:, _TOOK], whole[np.isfinite(whole[:, _BY_SLOPE])]
        slope_errors = np.abs(by_slope[:, _BY_SLOPE] - by_slope[:, _TOOK])
        return WarmUpScore(
            count=len(whole),
            minutes=float(took.mean()),
            error_minutes=float(np.abs(whole[:, _EXPECTED] - took).mean()),
            slope_error_minutes=float(slope_errors.mean()) if len(by_slope) else None,
            on_time=float((took <= whole[:, _ALLOWED]).sum() / len(ended)),
        )

    def allow(self, modelled: Floats, mode: int, confidence: float) -> Floats:
        """Return the minutes that suffice with this confidence, for those that the model gives."""
        ended = self._ended(mode)
        errors = np.log((ended[:, _TOOK] + _GRACE) / (ended[:, _MODELLED] + _GRACE))
        weights = halving(len(errors), _HALF_LIFE)
        count = weights.sum() + _PRIOR_COUNT
        bias = weights @ errors / count
        # By absolute errors, so that one open window does not set the margin for weeks.
        scatter = 1.25 * weights @ np.abs(errors - bias) + _PRIOR_COUNT * _PRIOR_DEVIATION
        # The bias is itself unsure, and the more so the fewer warm-ups it rests on.
        deviation = scatter / count * np.sqrt(1 + 1 / count)
        margin = bias + NormalDist().inv_cdf(confidence) * deviation
        return np.where(modelled > 0, (modelled + _GRACE) * np.exp(margin) - _GRACE, 0).clip(0)

    def learn(self, room: Room, window: Window, slots: range, view: Floats) -> None:
        """Take the slots since the last lesson, before the room has learned from them."""
        columns = window.index(np.arange(slots.start - 1, slots.stop))
        setpoints = as_numbers(np.stack([window.values_of(s)[columns] for s in SETPOINTS], -1))
        gaps = SIGNS * (setpoints[1:] - window.values[room.row, columns[:-1], None])
        least = 3 * tolerance(room)
        begun = (gaps >= least) & (SIGNS * np.diff(setpoints, axis=0) >= least)
        for at, mode in np.argwhere(begun & room.is_known).tolist():
            # A change shows when its slot ends, and was made when the slot began, or soon after.
            start = slots[at] - 1
            # The provider's timeline is left out: it may have changed since the start.
            blank = np.full_like(view, np.nan)[None]
            conditions = room.conditions(window, np.array([start]), blank, LONGEST)
            self._begin(room, conditions, start, mode, setpoints[at + 1])
        for entry in self.entries[np.isnan(self.entries[:, _TOOK])]:
            if np.isfinite(entry[_START]):
                self._follow(room, window, int(entry[_START]), slots[-1])

    def _begin(
        self, room: Room, conditions: Conditions, slot: int, mode: int, setpoints: Floats
    ) -> None:
        sign = SIGNS[mode]
        both = np.stack([setpoints, pushed(room, setpoints, mode)])
        paths = sign * room.paths(conditions, np.tile(both, (LONGEST, 1, 1)))
        goal = sign * setpoints[mode] - tolerance(room)
        if (settles_at := paths[:, 0].max()) < goal:
            goal = settles_at - tolerance(room)
        rise, modelled = goal - paths[0, 0], minutes_to(goal, paths[:, 1:])
        if rise < 2 * tolerance(room) or not np.isfinite(modelled[0]):
            return
        ended = self._ended(mode)
        ended = ended[ended[:, _CUT] == 0]
        weights = halving(len(ended), _HALF_LIFE)
        pace = weights @ ended[:, _TOOK] / (weights @ ended[:, _RISE]) if len(ended) else np.nan
        expected, allowed = (self.allow(modelled, mode, c)[0] for c in (0.5, USUAL_CONFIDENCE))
        entry = slot, mode, goal, rise, modelled[0], expected, allowed, rise * pace, np.nan, 0
        self.entries = np.vstack([entry, self.entries[:-1]])

    def _follow(self, room: Room, window: Window, start: int, now: int) -> None:
        """End the warm-up that began at a slot, if it has reached its goal or was called off."""
        at = int((self.entries[:, _START] == start).argmax())
        entry, mode = self.entries[at], int(self.entries[at, _MODE])
        last = min(now, start + 2 * LONGEST * STEP_SLOTS)
        columns = window.index(np.arange(max(start + 1, now - 48 * SLOTS_PER_HOUR), last + 1))
        readings = SIGNS[mode] * window.values[room.row, columns]
        setpoints = SIGNS[mode] * window.values_of(SETPOINTS[mode])[columns]
        reached = readings >= entry[_GOAL] - 1e-3
        over = reached | np.isnan(readings) | ~(setpoints >= entry[_GOAL])
        if not over.any() and last == now:
            return
        end = int(over.argmax()) if over.any() else len(over)
        entry[_TOOK], entry[_CUT] = (end + 1) * SLOT_MINUTES, not reached[end : end + 1].any()
        # One that was cut short tells something only if it was already late.
        if entry[_CUT] and entry[_TOOK] <= entry[_ALLOWED]:
            self.entries = np.vstack([np.delete(self.entries, at, 0), entry * np.nan])

    def _ended(self, mode: int) -> Floats:
        return self.entries[np.isfinite(self.entries[:, _TOOK]) & (self.entries[:, _MODE] == mode)]
