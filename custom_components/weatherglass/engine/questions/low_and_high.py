"""The lowest and the highest value of the hours ahead, from the futures that watches count."""

import numpy as np

from ..air.derived import Quantity
from ..curves import Point
from ..nowcast.heads import HIGH, LOW
from ..prediction import KNOTS, Prediction, resample
from ..series.slots import SLOTS_PER_DAY, time_of

_NEIGHBOURS = np.minimum(np.arange(LOW)[:, None] + np.arange(3), LOW)
"""By lead: its knot, and the knots on either side."""


def extremes_within(
    prediction: Prediction, quantity: Quantity, confidence: float, window: int
) -> dict[str, Point]:
    """Return the `low` and the `high` from now to `window` slots ahead, of a measured level."""
    if quantity.target is None or quantity.is_amount:
        return {}
    curve = prediction.curve(quantity, confidence, window)
    if window == SLOTS_PER_DAY:
        bands = prediction.bands(quantity.target, confidence)[[LOW, HIGH]]
        # Smoothing finds the middle of a flat bottom, where a coarse sensor ties for hours.
        smooth = curve[_NEIGHBOURS, 0] @ (0.2, 0.6, 0.2)
        aheads = KNOTS[1:][[smooth.argmin(), smooth.argmax()]]
    else:
        paths = prediction.paths(quantity.target, window)
        levels = [0.5, (1 - confidence) / 2, (1 + confidence) / 2]
        bands = np.quantile([paths.min(1), paths.max(1)], levels, 1, method="nearest").T
        bands = bands.astype(float).round(quantity.target.kind.decimals)
        medians = resample(curve, np.arange(window + 1))[:, 0]
        aheads = np.array([medians.argmin(), medians.argmax()])
    return {
        name: Point(time_of(prediction.issued + ahead), *band)
        for name, ahead, band in zip(("low", "high"), aheads.tolist(), bands.tolist(), strict=True)
    }
