"""Tell a meter that has rested from one that had stalled, and now catches up."""

import math

from ..state import Stateful
from .slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

LONGEST_WAIT = SLOTS_PER_HOUR + SLOTS_PER_HOUR // 4
"""What was counted over a longer wait is of no one hour. An hourly meter may be a little late."""

_CATCHING_UP = 5
"""After a rest, so many times the fastest use so far is what a stalled meter has saved up."""
_SELDOM = 0.2
"""A meter that rests for less than this share of the time is taken to run always, like a house."""
_SAVED_UP = 0.5
"""Such a meter had stalled if it then counts this share of what it usually would have meanwhile."""


class Pace(Stateful):
    """How a meter usually counts. Times are in slots."""

    STATE = ("last_rise", "fastest", "smallest", "counted", "running", "resting")

    def __init__(self) -> None:
        """Start with nothing counted."""
        self.last_rise = 0
        self.fastest = 0.0
        """The most that was counted in a slot."""
        self.smallest = math.inf
        """The smallest rise, which is about the meter's resolution."""
        self.counted = 0.0
        self.running = 0
        self.resting = 0

    def is_use(self, slot: int, amount: float, wait: int) -> bool:
        """Take a rise that came `wait` slots after the last report, and tell if it is of those."""
        since, self.last_rise = slot - self.last_rise, slot
        rate, has_rested = amount / max(wait, 1), since - wait > LONGEST_WAIT
        if wait > LONGEST_WAIT:
            return False
        if has_rested and rate > _CATCHING_UP * self.fastest > 0:
            self.fastest *= 2  # In case it was real use, the same is believed after a few times.
            return False
        is_first = not self.counted
        was_stalled = has_rested and self._makes_up_for(amount, since)
        # A stall counts as a rest too, so that a meter which has taken to resting is believed.
        if has_rested and not is_first:
            self.resting += min(since, SLOTS_PER_DAY)
        if was_stalled:
            return False
        self.running += wait if has_rested else since
        self.counted += amount
        self.fastest, self.smallest = max(self.fastest, rate), min(self.smallest, amount)
        return True

    def _makes_up_for(self, amount: float, rest: int) -> bool:
        if self.running < SLOTS_PER_DAY or self.resting > _SELDOM * self.running:
            return False
        usual = self.counted / self.running * rest
        return amount > max(_SAVED_UP * usual, 2 * self.smallest)
