"""What may happen, and how likely it is."""

from bisect import bisect_right
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from ..air.derived import TENDENCY, Quantity
from ..series.slots import Flags, Floats

_ROUNDING = 0.002


@dataclass(frozen=True, kw_only=True)
class Event:
    """A quantity being past a threshold at some moment from now to `window` slots ahead.

    A total is that of the whole window, and takes no duration.
    """

    quantity: Quantity
    above: bool
    threshold: float
    window: int
    duration: int = 0
    """The slots for which it must have been past by then, counting those already gone."""

    @property
    def lookback(self) -> int:
        """Return how many slots before now bear on it."""
        return self.duration + TENDENCY * (self.quantity == Quantity.PRESSURE_CHANGE)

    def dump(self) -> dict[str, Any]:
        """Return the stored form."""
        return asdict(self) | {"quantity": self.quantity.key}

    def holds(self, values: Floats) -> Flags:
        """Tell by slot, on the last axis, where it holds; the first `lookback` slots drop out."""
        margin = values - self.threshold
        past = margin > _ROUNDING if self.above else margin < -_ROUNDING
        # Doubling the span each time takes log(duration) passes.
        covered = 0
        while covered < self.duration:
            reach = min(covered + 1, self.duration - covered)
            past, covered = past[..., reach:] & past[..., :-reach], covered + reach
        return past[..., self.lookback - self.duration :]


@dataclass(frozen=True, kw_only=True)
class Risk:
    """An event's outlook."""

    probability: float
    happening: bool
    expected_at: datetime | None
    """When the threshold is passed: the median of the futures in which the event happens."""
    extreme: float
    """The median of the window's highest value or, for an event below a threshold, its lowest."""
    onsets: tuple[int, ...] = field(repr=False)
    """The slot from which the event holds, for each future in which it does, in order."""

    def until(self, slot: int) -> tuple[float, int | None]:
        """Return the probability that the event holds by a slot, and its median onset then."""
        if not (count := bisect_right(self.onsets, slot)):
            return 0, None
        return self.probability * count / len(self.onsets), self.onsets[count // 2]
