"""Add up hours of a forecast, with the spread of their sum."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from ..nowcast.forecasts import Forecasts
from ..nowcast.heads import CURVE, DAY_MEAN, FIRST_DAY_HOURS, SIDES
from ..nowcast.heads import expectation as mean_of
from ..prediction import KNOTS
from ..series.slots import SLOTS_PER_HOUR, Floats

_HOURS = 24
_NO_SPREAD = 1e-9


@dataclass(frozen=True)
class Coming:
    """The part of each total that lies ahead, by (issue, series, day)."""

    mean: Floats
    median: Floats
    spread: Floats
    """By level: the distance from the median."""
    least: Floats

    @classmethod
    def of(cls, forecasts: Forecasts, rows: list[int], weights: Floats) -> Self:
        """Add up the curve under weights by (issue, day, knot).

        The nowcast's own total of 24 hours tells how far the hours' errors go together, and the
        shape of a total's distribution.
        """
        quantiles, now = forecasts.quantiles[:, rows], forecasts.now[:, rows, None]
        deviations = np.sqrt(mean_of((quantiles - mean_of(quantiles)[..., None]) ** 2))
        first_day, of_day = deviations[..., FIRST_DAY_HOURS], deviations[..., DAY_MEAN]
        apart, together = (first_day**2).sum(-1), first_day.sum(-1) ** 2
        correlation = ((_HOURS * of_day) ** 2 - apart) / (together - apart + _NO_SPREAD)
        correlation = correlation.clip(0, 1)[..., None]

        on_curve, ahead = deviations[..., CURVE], weights[..., 1:].swapaxes(1, 2)
        variance = correlation * (on_curve @ ahead) ** 2 + (1 - correlation) * (on_curve**2 @ ahead)
        means = np.concatenate([now, forecasts.means[:, rows][..., CURVE]], -1)
        total = means @ weights.swapaxes(1, 2)

        day = quantiles[:, :, DAY_MEAN]
        shape = (day - mean_of(day)[..., None]) / (of_day[..., None] + _NO_SPREAD)
        around_mean = np.sqrt(variance)[..., None] * shape[:, :, None]
        middle = around_mean[..., SIDES == 0]
        can_be_negative = (quantiles[..., 0] < 0).any(-1, keepdims=True)
        least = np.broadcast_to(np.where(can_be_negative, -np.inf, 0), total.shape)
        return cls(total, total + middle[..., 0], around_mean - middle, least)


@lru_cache(maxsize=2048)
def knot_weights(first: int, count: int) -> Floats:
    """Weigh the knots for a sum of hours, of which the first ends `first` slots ahead."""
    ends = first + SLOTS_PER_HOUR * np.arange(count)
    return np.array([np.interp(ends[ends > 0], KNOTS, one).sum() for one in np.eye(len(KNOTS))])
