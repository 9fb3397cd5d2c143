"""Raise a watch's limits at once when ordinary life has become livelier.

Calibration takes about a week to notice, and would let several alarms a day through meanwhile.
"""

from collections.abc import Iterable, Sequence

from ...series.slots import SLOTS_PER_DAY

_CLOSE = 2
"""A surprise whose score never reached this many times the bar was a close call."""
_HEADROOM = 1.25


class CloseCalls:
    """The latest surprises that only just passed. A clear fault is not held against the next."""

    def __init__(self, interval: int, kept: Iterable[Sequence[float]] = ()) -> None:
        """Remember them for half of the days that should lie between two surprises."""
        self._memory = interval * SLOTS_PER_DAY // 2
        self.kept = [(int(slot), float(peak)) for slot, peak in kept]
        """When each ended, and its highest score."""

    def bar(self, slot: int) -> float:
        """Return the score that a surprise must pass. One close call alone leaves it at 1."""
        peaks = sorted(peak for _, peak in self._recent(slot))
        return _HEADROOM * peaks[-2] if len(peaks) > 1 else 1

    def add(self, slot: int, peak: float) -> None:
        """Take a surprise that has ended."""
        if peak < _CLOSE * self.bar(slot):
            self.kept = [*self._recent(slot), (slot, peak)]

    def _recent(self, slot: int) -> list[tuple[int, float]]:
        return [call for call in self.kept if abs(slot - call[0]) < self._memory]
