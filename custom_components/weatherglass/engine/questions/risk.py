"""The probability that a quantity crosses a threshold, from whole possible futures."""

from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime
import math

import numpy as np

from ..air.derived import TENDENCY, Quantity, derive
from ..nowcast.copula import SCENARIOS
from ..prediction import Prediction
from ..series.air import AIR_TEMPERATURE
from ..series.kinds import Series
from ..series.quantities import Flags, Floats, time_of

_ROUNDING = 0.002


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


def assess(prediction: Prediction, event: Event, wall: float | None = None) -> Risk | None:
    """Return the risk, or None where a sensor that it needs has no reading."""
    if prediction.lacks(event.quantity.needs):
        return None
    if wall is not None and (math.isnan(wall) or prediction.lacks((AIR_TEMPERATURE,))):
        return None

    def series(target: Series) -> Floats:
        ahead = prediction.paths(target)[:, : event.window + 1]
        if not event.lookback:
            return ahead
        before = prediction.readings(target)[-1 - event.lookback : -1]
        return np.hstack([np.broadcast_to(before, (SCENARIOS, event.lookback)), ahead])

    values = derive(event.quantity, series, wall)
    holds = event.holds(values)
    onsets = np.sort(holds.argmax(1)[holds.any(1)])
    expected_at = None
    if len(onsets):
        # An event with a duration holds that long after the threshold was passed.
        passed = int(onsets[len(onsets) // 2]) - event.duration
        expected_at = time_of(prediction.issued + max(passed, 0))
    furthest = np.fmax if event.above else np.fmin
    extremes = np.sort(furthest.reduce(values[:, event.lookback :], 1))
    return Risk(
        probability=len(onsets) / SCENARIOS,
        happening=bool(holds[0, 0]),
        expected_at=expected_at,
        extreme=float(extremes[SCENARIOS // 2]),
        onsets=tuple((prediction.issued + onsets).tolist()),
    )
