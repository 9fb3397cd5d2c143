"""How far a place's mean temperature moves from one day to the next."""

import math

from ..state import Stateful

_PRIOR_DAYS = 5
_LARGEST = 10
"""In multiples of the estimate: a sensor that is carried elsewhere is not weather."""


class Restlessness(Stateful):
    """A running mean, which weeks are enough to settle."""

    STATE = ("day", "temperature", "count", "share")

    def __init__(self, share: float) -> None:
        """Start from a guess."""
        self.day = 0
        self.temperature = 0.0
        self.count = 0
        self.share = float(share)
        """Of the movement that is usual elsewhere in the same season."""

    def learn(self, day: int, temperature: float, usual: float) -> None:
        """Take a day's mean, or NaN, and the movement that is usual elsewhere on that day."""
        if math.isnan(temperature):
            return
        if day == self.day + 1:
            moved = min(abs(temperature - self.temperature) / usual, _LARGEST * max(self.share, 1))
            self.count += 1
            self.share += (moved - self.share) / (self.count + _PRIOR_DAYS)
        self.day, self.temperature = day, temperature
