"""Give a rate or a meter one figure for every slot, however often it reports.

Their states hold until they change. A plug at 0 W is silent for days, and a mains meter reports
every second, where one sample in five minutes would miss the kettle.
"""

import math

from ..engine import SLOT_SECONDS, Kind, Summary

type Figure = tuple[float, float]
"""A time in seconds since 1970, and a value."""


class SlotFigures:
    """A rate's figure is its mean over the slot, and a meter's its total when the slot ends."""

    def __init__(self, kind: Kind, *, longest_hold: float = math.inf) -> None:
        """Start with no value. None holds across a longer stride of the clock, in seconds."""
        self._is_rate = kind.summary is Summary.RATE
        self._longest_hold = longest_hold
        self._figures: list[Figure] = []
        self._time = -math.inf
        self._value = math.nan
        self._was_known = False
        self._area = self._seconds = 0.0

    def add(self, timestamp: float, value: float) -> None:
        """Take the value that holds from now on, or NaN."""
        if timestamp < self._time:  # The clock has been set back.
            self._figures, self._time = [], -math.inf
        self._run_until(timestamp)
        self._value = value

    def take(self, until: int) -> list[Figure]:
        """Hand over the figures of the slots up to this one. A gap is reported once, as NaN."""
        end = until * SLOT_SECONDS
        if end > self._time:
            self._run_until(end)
        taken = [figure for figure in self._figures if figure[0] <= end]
        self._figures = self._figures[len(taken) :]
        return taken

    def peek(self) -> list[Figure]:
        """Return what is waiting, and the present value for the slot that has not ended."""
        return [*self._figures, (self._slot_end, self._value)] if self._time > 0 else []

    @property
    def _slot_end(self) -> float:
        return (self._time // SLOT_SECONDS + 1) * SLOT_SECONDS

    def _run_until(self, timestamp: float) -> None:
        if math.isinf(self._time) or timestamp - self._time > self._longest_hold:
            self._time, self._area, self._seconds = timestamp, 0, 0
        while self._time < timestamp:
            end = self._slot_end
            reached = min(timestamp, end)
            if not math.isnan(self._value):
                self._area += self._value * (reached - self._time)
                self._seconds += reached - self._time
            self._time = reached
            if reached == end:
                self._close_slot()

    def _close_slot(self) -> None:
        is_known = not math.isnan(self._value)
        if is_known and self._is_rate:
            self._figures.append((self._time, self._area / self._seconds))
        elif is_known or self._was_known:
            self._figures.append((self._time, self._value))
        self._was_known, self._area, self._seconds = is_known, 0, 0
