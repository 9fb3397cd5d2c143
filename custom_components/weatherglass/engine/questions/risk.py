"""The probability that a quantity crosses a threshold, from whole possible futures."""

import math

import numpy as np

from ..air.derived import derive
from ..nowcast.copula import SCENARIOS
from ..prediction import Prediction
from ..series.air import AIR_TEMPERATURE
from ..series.kinds import Series
from ..series.slots import Floats, time_of
from .events import Event, Risk
from .total_risk import assess_total

__all__ = ["Event", "Risk", "assess"]


def assess(prediction: Prediction, event: Event, wall: float | None = None) -> Risk | None:
    """Return the risk, or None where a sensor that it needs has no reading."""
    if prediction.lacks(event.quantity.needs):
        return None
    if wall is not None and (math.isnan(wall) or prediction.lacks((AIR_TEMPERATURE,))):
        return None
    if event.quantity.is_total:
        return assess_total(prediction, event)

    def series(target: Series) -> Floats:
        ahead = prediction.paths(target, event.window)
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
