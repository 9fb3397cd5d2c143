"""Turn a running total into the amount that it counted in the hour up to each slot."""

from collections import defaultdict
import math

import numpy as np

from ..gap_statistics import mean
from ..state import Stateful
from .kinds import Kind
from .pace import LONGEST_WAIT, Pace
from .rows import Mark, Origin, Table
from .slots import SLOTS_PER_HOUR, Flags, Floats

_LONGEST_BRIDGE = SLOTS_PER_HOUR // 4
"""Across a fall of the total that takes no longer, use is taken to have gone on as before."""


class Meter(Stateful):
    """What a meter counts between two reports is shared evenly among the slots between them.

    An hour's amount is known once a report has closed it, and holds until the next report.
    """

    STATE = (
        *("total", "slot", "basis", "peak", "peak_slot", "pace"),
        *("asleep", "amounts", "hour", "last_known_hour"),
    )

    def __init__(self, kind: Kind) -> None:
        """Start with nothing counted."""
        self._kind = kind
        self.total = math.nan
        """The last report, at `slot`; NaN after a gap."""
        self.slot = 0
        self.basis = 0
        """The origin of that report, with the sensor's own as one."""
        self.peak = math.nan
        """The total that a dip or a gap would come back to. Otherwise it is the last report."""
        self.peak_slot = 0
        self.pace = Pace()
        self.asleep = False
        self.amounts = [math.nan] * SLOTS_PER_HOUR
        """What was counted in each of the last hour's slots, where that is known."""
        self.hour = math.nan
        self.last_known_hour = math.nan

    def estimate(self, slot: int) -> float:
        """Guess at the hour up to the last slot, if the meter is sending again after a gap."""
        if math.isnan(self.total) or slot - self.slot >= LONGEST_WAIT:
            return math.nan
        from_part = float(mean(np.array(self.amounts))) * SLOTS_PER_HOUR
        return self.last_known_hour if math.isnan(from_part) else from_part

    def advance(self, reports: Table, marks: Table, first: int, asleep: Flags) -> Floats:
        """Take the meter's rows from the slot `first` on, and return an amount for each slot.

        `asleep` tells, by slot, where the meter is known to count nothing.
        """
        by_slot = defaultdict(list)
        for slot, origin, total in reports[["slot", "origin", "value"]].tolist():
            by_slot[slot].append((total, origin if origin > Origin.RECORDED else 0))
        replaced = set(marks["slot"][marks["mark"] == Mark.NEW_SENSOR].tolist())

        hours = []
        for slot, is_asleep in enumerate(asleep.tolist(), first):
            self.amounts = [*self.amounts[1:], math.nan]
            if slot in replaced:
                self.total = self.peak = math.nan
            for total, basis in by_slot.get(slot, ()):
                self._report(slot, total, basis)
            if is_asleep or (self.asleep and slot in by_slot):
                self._rest()
            if is_asleep:
                self.total = math.nan
            self.asleep = is_asleep
            is_waiting = slot not in by_slot and 0 < slot - self.slot < LONGEST_WAIT
            if not is_waiting or math.isnan(self.total):
                self.hour = round(sum(self.amounts), self._kind.decimals)
            if not math.isnan(self.hour):
                self.last_known_hour = self.hour
            hours.append(self.hour)
        return np.array(hours)

    def _report(self, slot: int, total: float, basis: int) -> None:
        if math.isnan(total):
            self.total = total
            return
        if basis != self.basis:
            # Long-term statistics, and a file, count from another start than the sensor's state.
            self.total = self.peak = math.nan
        if total >= self.peak:
            self._count(slot, total - self.peak, slot - self.peak_slot)
        elif total >= self.total:
            self._count(slot, total - self.total, slot - self.slot)
        elif total < self.total and 0 < (wait := slot - self.slot) <= _LONGEST_BRIDGE:
            self.amounts[-wait:] = [self.amounts[-wait - 1]] * wait

        # A fall may be a reset or a dip. Only the total's next move tells which.
        is_down = total < self.peak and (self.peak_slot == self.slot or total == self.total)
        if not is_down:
            self.peak, self.peak_slot = total, slot
        self.total, self.slot, self.basis = total, slot, basis

    def _count(self, slot: int, amount: float, wait: int) -> None:
        """Share out an amount over the slots of a wait, or add it to this slot's."""
        if amount / max(wait, 1) * SLOTS_PER_HOUR > self._kind.highest:
            is_use = False
        else:
            is_use = self.pace.is_use(slot, amount, wait) if amount else wait <= LONGEST_WAIT
        amount = amount if is_use else math.nan
        if wait:
            self.amounts[-wait:] = [amount / wait] * min(wait, SLOTS_PER_HOUR)
        else:
            self.amounts[-1] += amount

    def _rest(self) -> None:
        """Count nothing for the slots since the last one that is known."""
        for place in reversed(range(SLOTS_PER_HOUR)):
            if not math.isnan(self.amounts[place]):
                break
            self.amounts[place] = 0
