"""Weigh each report of one sensor against the last one that was believed."""

from dataclasses import dataclass
import math

from ..state import Stateful
from .doubt import Cause
from .kinds import Kind
from .mistakes import Mistake
from .plausibility import (
    can_move,
    cause_if_impossible,
    is_ordinary,
    is_possible,
    largest_drift,
    largest_jump,
)
from .slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

_NEW_LEVEL_AFTER = 6 * SLOTS_PER_HOUR
_MOVES_OF_A_LIVE_SENSOR = 2
_MOVES_FOR_A_PACE = 6
_PACE_MEMORY = 1000
_LEAPS_FOR_A_HABIT = 2
_HABIT_HALF_LIFE = 14 * SLOTS_PER_DAY
_EXCUSED_FOR = SLOTS_PER_DAY
_LONGEST_SEAM = 3 * SLOTS_PER_HOUR // 2
_LIKENESS = 0.2
"""How closely a value must fit a known mistake, as a share of what there is to explain."""
_LOOSE_LIKENESS = 0.35
"""The same for a change that is a jump anyway."""
_CLEAR_JUMP = 1.6
"""In the cold, a brisk morning can pass for tenfold or for °F, so those need a larger jump."""
_NO_MISTAKE = -1


@dataclass(frozen=True)
class Step:
    """A change of level that is no weather: the sensor was moved, or is another one."""

    size: float
    """The new level less the old; 0 if weather may explain all of it."""
    exact: bool
    """Whether the two levels were seen so close in time that their readings can be joined."""

    @classmethod
    def across(cls, size: float, wait: int, kind: Kind) -> Step:
        """Describe a difference between two readings that lie `wait` slots apart."""
        exact = wait <= _LONGEST_SEAM
        return cls(size if exact or abs(size) > largest_jump(kind, wait) else 0, exact)


class Judge(Stateful):
    """Finds objections to reports.

    Once it has seen a mistake, it follows the truth behind the false values. So they stay in
    doubt however long they move with the weather, and a good value is known at once.
    """

    STATE = (
        *("value", "slot", "pace", "changes", "leap", "leap_slot", "leaps", "code", "unconfirmed"),
        *("excused", "excused_until", "following", "offset", "offset_wait"),
        *("suspect", "suspect_slot", "suspect_pace", "moves", "ordinary_from"),
    )

    def __init__(self, kind: Kind) -> None:
        """Start with nothing believed."""
        self._kind = kind
        self.value = math.nan
        self.slot = 0
        self.pace = 0.0
        """The mean size of a change."""
        self.changes = 0
        self.leap = 0.0
        """The last large change that was believed."""
        self.leap_slot = 0
        self.leaps = 0.0
        """How many there had lately been by then."""
        self.code = math.nan
        """The fault code that has been refused since the last believed report."""
        self.unconfirmed = math.nan
        """A jump that waits for a second report."""
        self.excused = ""
        self.excused_until = 0
        self.following = _NO_MISTAKE
        """The place of a mistake in the kind's list; one past its end is a plain offset."""
        self.offset = 0.0
        self.offset_wait = 0
        self.suspect = math.nan
        """The latest value that showed the mistake."""
        self.suspect_slot = 0
        self.suspect_pace = 0.0
        self.moves = 0
        self.ordinary_from = 0

    def objection(self, slot: int, value: float, rested: int) -> Cause | None:
        """Return why a report is not believed, or None.

        `rested` is how long the sensor may have been repeating a stale value.
        """
        kind, wait = self._kind, slot - self.slot
        change, impossible = abs(value - self.value), cause_if_impossible(kind, value)
        if change <= kind.drift and not impossible and self.following == _NO_MISTAKE:
            return None
        if self._is_fault_code(slot, value):
            self.code, self.unconfirmed = value, math.nan
            return Cause.FAULT_CODE
        if self.following != _NO_MISTAKE:
            if not impossible and self._races_on(slot, value):
                return None
            if self._continues(slot, value):
                return self._follow(slot, value)
        if math.isnan(change):
            return impossible
        if not impossible and self._confirms(value, wait):
            return None
        return self._diagnose(slot, value, max(wait, rested), impossible)

    def has_settled(self, slot: int, value: float) -> bool:
        """Tell whether the values in doubt have lasted, alive and ordinary, as a new level."""
        if self.following == _NO_MISTAKE or (self.suspect_slot, self.suspect) != (slot, value):
            return False
        # Sun on a cold sensor can pass for tenfold, but does not move ten times as fast for long.
        if self._mistake.magnifies and self.moves >= _MOVES_FOR_A_PACE:
            return is_ordinary(self._kind, value) and self.suspect_pace < 2 * self.pace
        lasted = slot - self.ordinary_from
        return self.moves >= _MOVES_OF_A_LIVE_SENSOR and lasted >= self._mistake.settles

    def step_to(self, value: float) -> Step | None:
        """Return the change of level, if a refused value is to be believed after all."""
        if self.following == _NO_MISTAKE or value != self.suspect:
            return None
        if self._mistake.cause == Cause.WRONG_SCALE or not is_ordinary(self._kind, value):
            return None
        if self._mistake.cause == Cause.JUMP:
            return Step.across(self.offset, self.offset_wait, self._kind)
        return Step(value - self._mistake.undone(value), exact=False)

    def believe(self, slot: int, value: float) -> None:
        """Judge later reports against this one."""
        change = abs(value - self.value)
        if 0 < change <= self._kind.jump:
            self.changes = min(self.changes + 1, _PACE_MEMORY)
            self.pace += (change - self.pace) / self.changes
        elif change > largest_jump(self._kind, min(slot - self.slot, SLOTS_PER_HOUR)):
            self.leaps = self._recent_leaps(slot) + 1
            self.leap, self.leap_slot = value - self.value, slot
        self.value, self.slot, self.following = value, slot, _NO_MISTAKE
        self.code = self.unconfirmed = math.nan

    def excuse(self, cause: Cause, slot: int) -> None:
        """For a while, let a second report bear out what has this look."""
        self.excused, self.excused_until = cause.value, slot + _EXCUSED_FOR

    @property
    def _mistake(self) -> Mistake:
        if self.following < len(self._kind.mistakes):
            return self._kind.mistakes[self.following]
        return Mistake(Cause.JUMP, 1, self.offset, _NEW_LEVEL_AFTER)

    def _is_excused(self, cause: Cause, slot: int) -> bool:
        return cause == self.excused and slot <= self.excused_until

    def _is_fault_code(self, slot: int, value: float) -> bool:
        if value not in self._kind.fault_codes or self._is_excused(Cause.FAULT_CODE, slot):
            return False
        drifted_there = abs(value - self.value) <= largest_drift(self._kind, slot - self.slot)
        return value == self.code or not drifted_there

    def _confirms(self, value: float, wait: int) -> bool:
        same_side = (value - self.value) * (self.unconfirmed - self.value) > 0
        return same_side and can_move(self._kind, self.unconfirmed, value, wait)

    def _races_on(self, slot: int, value: float) -> bool:
        """Tell whether what looked like another unit was the start of a climb, as in a sauna."""
        kind, wait = self._kind, slot - self.suspect_slot
        if self.moves or self._mistake.cause != Cause.WRONG_UNIT or self.suspect < self.value:
            return False
        climb = self._mistake.undone(value) - self._mistake.undone(self.suspect)
        return climb > largest_jump(kind, wait) and can_move(kind, self.suspect, value, wait)

    def _diagnose(
        self, slot: int, value: float, longest_wait: int, impossible: Cause | None
    ) -> Cause | None:
        """Judge a value that does not go on from the last one in doubt."""
        kind, wait = self._kind, slot - self.slot
        self.unconfirmed = math.nan
        if alike := [
            mistake
            for mistake in kind.mistakes
            if self._looks_like(mistake, value, longest_wait)
            and not self._is_excused(mistake.cause, slot)
        ]:
            best = min(alike, key=lambda mistake: abs(mistake.undone(value) - self.value))
            return self._start_following(kind.mistakes.index(best), slot, value)
        if impossible or abs(value - self.value) <= largest_jump(kind, wait):
            return impossible
        plausible = can_move(kind, self.value, value, longest_wait)
        if plausible and self._is_expected_jump(slot, value):
            return None
        if plausible or slot <= self.excused_until:
            self.following, self.unconfirmed = _NO_MISTAKE, value
            return Cause.JUMP
        self.offset, self.offset_wait = value - self.value, wait
        return self._start_following(len(kind.mistakes), slot, value)

    def _is_expected_jump(self, slot: int, value: float) -> bool:
        """Tell whether a jump carries on the last report's, or the place often has them."""
        if self.leap_slot == self.slot and self.leap * (value - self.value) > 0:
            return True
        return self._kind.jumps_by_habit and self._recent_leaps(slot) > _LEAPS_FOR_A_HABIT

    def _recent_leaps(self, slot: int) -> float:
        return self.leaps * math.pow(0.5, (slot - self.leap_slot) / _HABIT_HALF_LIFE)

    def _looks_like(self, mistake: Mistake, value: float, wait: int) -> bool:
        kind, change = self._kind, abs(value - self.value)
        if mistake.flattens:
            far = largest_drift(kind, wait)
        elif wait < SLOTS_PER_DAY:
            far = _CLEAR_JUMP * largest_jump(kind, min(wait, SLOTS_PER_HOUR))
        else:
            far = largest_jump(kind, wait)
        to_explain = abs(self.value) if mistake.cause == Cause.WRONG_SCALE else change
        likeness = _LOOSE_LIKENESS if change > largest_jump(kind, wait) else _LIKENESS
        weather = max(1.5 * largest_drift(kind, wait), largest_jump(kind, wait) / 2)
        tolerance = min(likeness * to_explain, weather)
        if change <= far or abs(mistake.undone(value) - self.value) > tolerance:
            return False
        return not self._ends_a_mistake(mistake, value)

    def _ends_a_mistake(self, mistake: Mistake, value: float) -> bool:
        """Tell whether it is the believed value that was wrong, by a mistake that began unseen."""
        if not is_ordinary(self._kind, value):
            return False
        takes_back_a_leap = abs(self.leap + value - self.value) < 0.75 * abs(self.leap)
        return not is_ordinary(self._kind, self.value) or (
            takes_back_a_leap and mistake.cause == Cause.WRONG_UNIT
        )

    def _start_following(self, place: int, slot: int, value: float) -> Cause:
        self.following, self.suspect, self.moves, self.ordinary_from = place, value, 0, slot
        return self._follow(slot, value)

    def _follow(self, slot: int, value: float) -> Cause:
        if move := abs(value - self.suspect):
            self.moves += 1
            self.suspect_pace += (move - self.suspect_pace) / min(self.moves, _MOVES_FOR_A_PACE)
        self.suspect, self.suspect_slot = value, slot
        if not is_ordinary(self._kind, value):
            self.ordinary_from = slot
        return self._mistake.cause

    def _continues(self, slot: int, value: float) -> bool:
        """Tell whether a value shows the mistake that is being followed."""
        kind, mistake, wait = self._kind, self._mistake, slot - self.suspect_slot
        drift = largest_drift(kind, wait)
        if mistake.cause != Cause.WRONG_SCALE and abs(value - self.value) <= drift:
            return False
        truth, likely = mistake.undone(value), mistake.undone(self.suspect)
        move = abs(truth - likely)
        if not is_possible(kind, truth):
            return False
        if mistake.gain < 1 and is_ordinary(kind, value) and not is_ordinary(kind, truth):
            return False
        if max(move, abs(value - self.suspect)) <= drift:
            return True
        return move < abs(value - likely) and can_move(kind, likely, truth, wait)
