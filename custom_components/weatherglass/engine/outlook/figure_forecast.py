"""A forecast of series other than air, and how it meets the parts that it shares with air."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..series.slots import Floats, Ints
from .anomaly_forecast import AnomalyForecast
from .anomaly_members import DampedPersistence
from .verification import VERIFIED_CONFIDENCE, Verification

LEVELS = np.array([0.01, 0.05, 0.25, 0.75, 0.95, 0.99])
"""The probabilities at which bands are calibrated."""
GAUSSIAN = np.array([NormalDist().inv_cdf(level) for level in LEVELS])
_ROUNDING = 1e-4
"""In scales: a day that rests on the end of its range is inside a band that ends there."""

type Columns = dict[str, Floats]
"""A forecast by (series, head, ...). All but `normal` and `scale` are in scales from the normal."""


@dataclass(frozen=True, kw_only=True)
class Prospect:
    """The days at some horizons, by (series, day), in the unit of each series' figure."""

    horizons: Ints
    normal: Floats
    value: Floats
    scale: Floats
    exposure: Floats
    limits: Floats
    """The lowest figures that are possible, and the highest."""

    def figures(self, anomalies: Floats) -> Floats:
        """Return the possible figures that are nearest to anomalies (..., series, day)."""
        return (self.normal + anomalies * self.scale).clip(*self.limits)

    def possible(self, anomalies: Floats) -> Floats:
        """Bring anomalies (series, day, column) within the limits."""
        lowest, highest = ((self.limits - self.normal) / self.scale)[..., None]
        return anomalies.clip(lowest - _ROUNDING, highest + _ROUNDING)


def band_of(quantiles: Floats, value: Floats, confidence: float) -> Floats:
    """Return a band's ends by (end, series, head), from the quantiles at `LEVELS`."""
    reach = NormalDist().inv_cdf(0.5 + confidence / 2)
    knots = np.append(0, GAUSSIAN[len(LEVELS) // 2 :])
    weights = np.array([np.interp(reach, knots, knot) for knot in np.eye(len(knots))[1:]])
    weights *= max(reach / knots[-1], 1)
    below, above = np.split(quantiles - value[..., None], 2, -1)
    return value + np.array([below[..., ::-1] @ weights, above @ weights])


def as_anomaly_forecast(issued: Columns) -> AnomalyForecast:
    """Put a forecast into the form that air's parts read. There is no network here."""
    lower, upper = band_of(issued["quantiles"], issued["value"], VERIFIED_CONFIDENCE)
    shared = ("normal", "scale", "persistence", "value", "members")
    return AnomalyForecast(
        **{name: issued[name] for name in shared},
        lower=lower,
        upper=upper,
        ungated=np.zeros_like(lower),
        log_variance=np.zeros_like(lower),
        spread=np.ones_like(lower),
    )


def sized_for[Part: (Verification, DampedPersistence)](part: Part, series: int) -> Part:
    """Give a new part, whose arrays are by (..., kind of air, head), this many rows instead."""
    for name in part.STATE:
        setattr(part, name, getattr(part, name)[..., :1, :].repeat(series, -2))
    return part
