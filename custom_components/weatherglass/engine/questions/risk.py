"""The probability that a quantity crosses a threshold, from whole possible futures."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from ..air.derived import TENDENCY, Quantity, derive
from ..nowcast.copula import SCENARIOS
from ..prediction import Prediction
from ..series.quantities import Channel, Flags, Floats, time_of

_ROUNDING = 0.002
_WALL_FROM_AIR = 40
"""A wall further from the air than this, in °C, is a fault code."""


@dataclass(frozen=True, kw_only=True)
class Event:
    """A quantity being past a threshold at some moment from now to `window` slots ahead."""

    quantity: Quantity
    above: bool
    threshold: float
    window: int
    duration: int = 0
    """The slots for which it must have been past by then, counting those already gone."""

    @property
    def lookback(self) -> int:
        """Return how many slots before now bear on it."""
        return self.duration + TENDENCY * (self.quantity is Quantity.PRESSURE_CHANGE)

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


@dataclass(frozen=True)
class Risk:
    """An event's outlook."""

    probability: float
    expected_at: datetime | None
    """The median start among the futures in which it happens."""
    happening: bool


def assess(prediction: Prediction, event: Event, wall: float | None = None) -> Risk | None:
    """Return the risk, or None where a sensor that it needs has no reading."""
    if prediction.lacks(event.quantity.needs):
        return None
    # NaN on either side fails this test too.
    air = prediction.forecasts.now[0, Channel.TEMPERATURE]
    if wall is not None and not abs(wall - air) < _WALL_FROM_AIR:
        return None

    def series(target: Channel) -> Floats:
        ahead = prediction.paths(target)[:, : event.window + 1]
        if not event.lookback:
            return ahead
        before = prediction.readings[target, -1 - event.lookback : -1]
        return np.hstack([np.broadcast_to(before, (SCENARIOS, event.lookback)), ahead])

    holds = event.holds(derive(event.quantity, series, wall))
    starts = np.sort(holds.argmax(1)[holds.any(1)])
    expected_at = (
        time_of(prediction.issued + int(starts[len(starts) // 2])) if len(starts) else None
    )
    return Risk(len(starts) / SCENARIOS, expected_at, bool(holds[0, 0]))
