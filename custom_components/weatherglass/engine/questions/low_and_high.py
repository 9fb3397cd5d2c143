"""The lowest and the highest value of the hours ahead, from the futures that watches count."""

import numpy as np

from ..air.derived import Quantity
from ..prediction import Prediction, resample
from ..series.quantities import SLOTS_PER_DAY, time_of
from ..snapshot import Point, QuantityForecast


def extremes_within(
    prediction: Prediction, quantity: Quantity, confidence: float, window: int
) -> dict[str, Point]:
    """Return a target's `low` and `high` from now to `window` slots ahead; none for the rest."""
    if quantity.target is None:
        return {}
    if window >= SLOTS_PER_DAY:
        start, no_hours = time_of(prediction.issued), np.empty(0, int)
        return dict(QuantityForecast.of(prediction, quantity, confidence, start, no_hours).extremes)
    paths = prediction.paths(quantity.target)[:, : window + 1]
    medians = resample(prediction.curve(quantity, confidence), np.arange(window + 1))[:, 0]
    levels = [0.5, (1 - confidence) / 2, (1 + confidence) / 2]
    return {
        name: Point(
            time_of(prediction.issued + int(ahead)),
            *np.quantile(extremes, levels, method="nearest").astype(float).round(2).tolist(),
        )
        for name, extremes, ahead in (
            ("low", paths.min(1), medians.argmin()),
            ("high", paths.max(1), medians.argmax()),
        )
    }
