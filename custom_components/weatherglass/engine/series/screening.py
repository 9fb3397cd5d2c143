"""Decide, report by report, what a sensor is believed to say, and for how long."""

from dataclasses import dataclass
import math

from ..state import Stateful
from .doubt import Cause, Doubt
from .quantities import DAY, HOUR, SETPOINTS, Channel

NEVER = 2**31 - 1
_GAPS_KEPT = 300
_GAPS_FOR_A_HABIT = 6
_JUMP_GROWTH = 0.3
_CHANGES_FOR_A_HABIT = 20
_STILLNESS_HALF_LIFE = 30 * DAY
_LONGEST_STILL = 7 * DAY


@dataclass(frozen=True)
class Limits:
    """What a sensor can really report."""

    lowest: float
    highest: float
    jump: float = math.inf
    """The largest change that is believed at once; it grows with the wait for the report."""
    fault_code: float = math.nan
    """A possible value that failing sensors send, often repeatedly."""
    ceiling: float = math.inf
    saturated: float = math.inf
    """From here up a sensor may rest for days without being frozen."""


_TEMPERATURE = Limits(-90, 130, jump=4.5, fault_code=85)
LIMITS = {
    Channel.TEMPERATURE: _TEMPERATURE,
    Channel.HUMIDITY: Limits(0, 110, jump=16, fault_code=0, ceiling=100, saturated=85),
    Channel.PRESSURE: Limits(300, 1100, jump=2.5),
    Channel.OUTDOOR_TEMPERATURE: _TEMPERATURE,
    Channel.HEATING_SETPOINT: Limits(-90, 130),
    Channel.COOLING_SETPOINT: Limits(-90, 130),
}


def cause_if_impossible(channel: Channel, value: float) -> Cause | None:
    """Say what a value looks like if the quantity can never have it."""
    limits = LIMITS[channel]
    if limits.lowest <= value <= limits.highest:
        return None
    if channel == Channel.PRESSURE:
        for factor in (0.01, 10, 1000, 33.8639):
            if limits.lowest * 2 <= value * factor <= limits.highest:
                return Cause.WRONG_UNIT
    return Cause.IMPOSSIBLE


class Screen(Stateful):
    """One channel's believed reading, which holds up to and including the slot `expires`."""

    STATE = (
        "value",
        "slot",
        "expires",
        "averaged",
        "suspect",
        "refused",
        "since",
        "gaps",
        "patience",
        "changed",
        "changes",
        "stillness",
    )

    def __init__(self, channel: Channel) -> None:
        """Start with no reading."""
        self._channel = channel
        self._limits = LIMITS[channel]
        self._permanent = channel in SETPOINTS
        self.value = math.nan
        self.slot = 0
        self.expires = -1
        self.averaged = False
        self.suspect = math.nan
        self.refused = 0
        self.since = 0
        self.gaps: list[int] = []
        self.patience = self._longest_silence()
        self.changed = 0
        self.changes = 0
        self.stillness = 0.0
        """The longest recent rest on one value, in slots."""

    @property
    def doubt(self) -> Doubt | None:
        """Return why the channel is withheld, if two reports running have been refused."""
        if self.refused <= 1:
            return None
        cause = cause_if_impossible(self._channel, self.suspect) or Cause.FAULT_CODE
        return Doubt(cause, self.suspect, self.since)

    def confirm(self, slot: int) -> None:
        """Believe the value that is in doubt from this slot on, if it is possible."""
        if self.doubt and not cause_if_impossible(self._channel, self.suspect):
            self.value = self.suspect
            self.report(slot, self.suspect, averaged=False)

    def report(self, slot: int, value: float, *, averaged: bool) -> bool:
        """Take a report, and tell whether it was believed."""
        if math.isnan(value):
            self.expires, self.suspect, self.refused = -1, math.nan, 0
            return False
        if not self._is_credible(slot, value):
            self.suspect, self.refused = value, self.refused + 1
            if self.refused == 1:
                self.since = slot
            else:
                self.expires = -1
            return False
        self.refused = 0
        value = min(value, self._limits.ceiling)
        if slot > self.slot and self.expires >= 0 and not (averaged or self.averaged):
            self.gaps.append(gap := slot - self.slot)
            if len(self.gaps) <= _GAPS_KEPT or self.gaps.pop(0) != gap:
                self.patience = self._longest_silence()
        if value != self.value:
            if slot <= self.expires + 1:
                fading = 0.5 ** ((slot - self.changed) / _STILLNESS_HALF_LIFE)
                self.stillness = max(self.stillness * fading, slot - self.changed)
                self.changes += 1
            self.changed = slot
        elif slot > self.slot + DAY:
            self.changed = slot
        self.value, self.slot, self.averaged, self.suspect = value, slot, averaged, math.nan
        self.expires = self._expiry(slot)
        return True

    def sign_of_life(self, slot: int) -> None:
        """Hold the reading longer, since its device has reported something else."""
        if self.expires >= 0 and math.isnan(self.suspect) and not self.averaged:
            self.expires = self._expiry(slot)

    def _is_credible(self, slot: int, value: float) -> bool:
        limits = self._limits
        if not limits.lowest <= value <= limits.highest:
            return False
        change = value - self.value
        if value == limits.fault_code:
            return abs(change) <= limits.jump
        if (
            math.isnan(change)
            or abs(change) <= limits.jump * (1 + slot - self.slot) ** _JUMP_GROWTH
        ):
            return True
        # A second report on the same side confirms a jump, if the first could have been real.
        could_be_real = limits.lowest <= self.suspect <= limits.highest
        return could_be_real and change * (self.suspect - self.value) > 0

    def _expiry(self, slot: int) -> int:
        if self._permanent:
            return NEVER
        if self.averaged:
            return slot + HOUR - 1
        return min(slot + self.patience, self.changed + self._longest_rest())

    def _longest_silence(self) -> int:
        """Return three times the 99th-percentile gap between reports, within 1 to 24 hours."""
        if len(self.gaps) < _GAPS_FOR_A_HABIT:
            return DAY
        return min(max(3 * sorted(self.gaps)[len(self.gaps) * 99 // 100], HOUR), DAY)

    def _longest_rest(self) -> int:
        """Return how long the value may stay the same before the sensor counts as frozen."""
        if self.changes < _CHANGES_FOR_A_HABIT or self.value >= self._limits.saturated:
            return _LONGEST_STILL
        return min(max(round(4 * self.stillness), 12 * HOUR), _LONGEST_STILL)
