"""Decide, report by report, what a sensor is believed to say, and for how long."""

import math

from ..state import Stateful
from .doubt import Cause, Doubt
from .judge import Judge, Step
from .kinds import Kind
from .plausibility import cause_if_impossible
from .slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

NEVER = 2**31 - 1
_GAPS_KEPT = 300
_GAPS_FOR_A_HABIT = 6
_CHANGES_FOR_A_HABIT = 20
_STILLNESS_HALF_LIFE = 30 * SLOTS_PER_DAY
_LONGEST_STILL = 7 * SLOTS_PER_DAY
_DAILY = 20 * SLOTS_PER_HOUR


class Screen(Stateful):
    """One sensor's believed reading, which holds up to and including the slot `expires`."""

    STATE = (
        *("judge", "expires", "averaged", "gaps", "patience", "changed", "changes", "stillness"),
        *("cause", "refused", "first_refused", "last_refused", "former", "former_slot"),
    )

    def __init__(self, kind: Kind) -> None:
        """Start with no reading."""
        self._kind = kind
        self.step: Step | None = None
        """The change of level that came with the reading, if any."""
        self.former = math.nan
        """The last reading of the sensor before, until the new one has been believed."""
        self.former_slot = 0
        self._start_afresh()

    @property
    def value(self) -> float:
        """Return the last believed reading."""
        return self.judge.value

    @property
    def refusal(self) -> Doubt | None:
        """Return the objection to the last number that was reported, if there was one."""
        return Doubt(Cause(self.cause), self.refused, self.first_refused) if self.cause else None

    @property
    def doubt(self) -> Doubt | None:
        """Return why the sensor is withheld, if that is for what it sends."""
        return self.refusal if self.expires < self.last_refused else None

    def report(self, slot: int, value: float, *, averaged: bool) -> bool:
        """Take a report, and tell whether it was believed."""
        if math.isnan(value):
            self.expires, self.judge.unconfirmed = -1, math.nan
            return False
        # A source that is updated daily, and repeats itself meanwhile, moves a day's worth at once.
        rested = slot - self.changed if self.stillness >= _DAILY else 0
        cause = self.judge.objection(slot, value, rested)
        if not cause:
            self._believe(slot, value, self._step_from_former(slot, value), averaged=averaged)
        elif self.judge.has_settled(slot, value):
            self._believe(slot, value, self.judge.step_to(value), averaged=averaged)
        else:
            self._refuse(slot, value, cause)
        return not self.cause

    def confirm(self, slot: int) -> bool:
        """Believe the refused value from this slot on; tell whether there was a possible one."""
        refusal = self.refusal
        if not refusal or cause_if_impossible(self._kind, refusal.value):
            return False
        step = self._step_from_former(slot, refusal.value) or self.judge.step_to(refusal.value)
        self._believe(slot, refusal.value, step, averaged=False)
        self.judge.excuse(refusal.cause, slot)
        return True

    def change_sensor(self, slot: int) -> None:
        """Forget the sensor's reading, habits and doubt: later reports come from another one."""
        # Where any change is natural, two sensors' readings tell nothing of an offset.
        if math.isfinite(self._kind.jump) and not math.isnan(self.value):
            self.former = self.value
            self.former_slot = max(self.judge.slot, min(self.expires, slot))
        self._start_afresh()

    def sign_of_life(self, slot: int) -> None:
        """Hold the reading longer, since its device has reported something else."""
        if self.expires >= 0 and not self.cause and not self.averaged:
            self.expires = self._expiry(slot)

    def _start_afresh(self) -> None:
        self.judge = Judge(self._kind)
        self.expires = -1
        self.averaged = False
        self.gaps: list[int] = []
        self.patience = self._longest_silence()
        self.changed = 0
        self.changes = 0
        self.stillness = 0.0
        """The longest recent rest on one value, in slots."""
        self.cause = ""
        self.refused = math.nan
        self.first_refused = 0
        self.last_refused = 0

    def _step_from_former(self, slot: int, value: float) -> Step | None:
        if math.isnan(self.former):
            return None
        return Step.across(value - self.former, slot - self.former_slot, self._kind)

    def _refuse(self, slot: int, value: float, cause: Cause) -> None:
        if self.cause:
            self.expires = -1
        else:
            self.first_refused = slot
        self.cause, self.refused, self.last_refused = cause.value, value, slot

    def _believe(self, slot: int, value: float, step: Step | None, *, averaged: bool) -> None:
        judge, value = self.judge, min(max(value, self._kind.lowest), self._kind.highest)
        if slot > judge.slot and self.expires >= 0 and not (averaged or self.averaged):
            self.gaps.append(gap := slot - judge.slot)
            if len(self.gaps) <= _GAPS_KEPT or self.gaps.pop(0) != gap:
                self.patience = self._longest_silence()
        if value != judge.value:
            if slot <= self.expires + 1:
                fading = 0.5 ** ((slot - self.changed) / _STILLNESS_HALF_LIFE)
                self.stillness = max(self.stillness * fading, slot - self.changed)
                self.changes += 1
            self.changed = slot
        elif slot > judge.slot + SLOTS_PER_DAY or (self.cause and self.expires < 0):
            self.changed = slot
        judge.believe(slot, value)
        self.step, self.former, self.averaged, self.cause = step, math.nan, averaged, ""
        self.expires = self._expiry(slot)

    def _expiry(self, slot: int) -> int:
        if self._kind.is_setting:
            return NEVER
        if self.averaged:
            return slot + SLOTS_PER_HOUR - 1
        if self.value == 0 and self._kind.rests_from <= 0:
            # A light sensor that reports only changes has nothing to say all night.
            return slot + _LONGEST_STILL
        return min(slot + self.patience, self.changed + self._longest_rest())

    def _longest_silence(self) -> int:
        """Return three times the 99th-percentile gap between reports, within 1 to 24 hours."""
        if len(self.gaps) < _GAPS_FOR_A_HABIT:
            return SLOTS_PER_DAY
        return min(
            max(3 * sorted(self.gaps)[len(self.gaps) * 99 // 100], SLOTS_PER_HOUR), SLOTS_PER_DAY
        )

    def _longest_rest(self) -> int:
        """Return how long the value may stay the same before the sensor counts as frozen."""
        if self.changes < _CHANGES_FOR_A_HABIT or self.value >= self._kind.rests_from:
            return _LONGEST_STILL
        return min(max(round(4 * self.stillness), 12 * SLOTS_PER_HOUR), _LONGEST_STILL)
