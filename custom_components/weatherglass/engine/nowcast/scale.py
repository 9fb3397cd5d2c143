"""How much each series usually changes, so that one model serves a cellar and a desert."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gappy import filled, halving
from ..series.quantities import Floats
from .heads import LEADS
from .past import Past

_LAG_HOURS = (1, 3, 6, 12, 24)
_LAGS = np.array([0.25, *_LAG_HOURS])
_HOURS = 14 * 24
_KERNELS = np.stack([halving(_HOURS, half_life) for half_life in (120, 16, 2)], -1)
_GUESS_HOURS = 2

# Rough mean absolute changes by (series, lag), which stand in for a new place's own.
_PRESSURE = (0.15, 0.4, 1.0, 1.7, 2.8, 4.5)
_AIR = (0.3, 0.8, 2.0, 3.3, 4.5, 2.8)
_OUTDOOR = (_AIR, (1.5, 3.5, 8, 12, 16, 11), _PRESSURE, _AIR, (0.3, 0.6, 1.1, 1.6, 2.3, 3.3))
_ROOM = (0.1, 0.25, 0.5, 0.8, 1.0, 0.9)
_INDOOR = (_ROOM, (0.5, 1.0, 1.8, 2.5, 3.2, 3.5), _PRESSURE, _AIR, _ROOM)

_TO_LEADS = np.array([np.interp(np.log(LEADS / 12), np.log(_LAGS), row) for row in np.eye(6)])
_TO_EXTREMES = np.array([[0, 0, 0.3, 0.3, 0.2, 0.2]] * 2).T
_TO_UNIT = np.array([[0, 0, 0.25, 0.25, 0.25, 0.25]], np.float32).T
_TO_HEADS = np.hstack([_TO_LEADS, _TO_EXTREMES]).astype(np.float32)


@dataclass(frozen=True)
class Scale:
    """Mean absolute changes by (issue, series, ...), always positive."""

    by_lag: Floats
    """Over 15 minutes and 1, 3, 6, 12 and 24 hours, in the last week or so."""
    unrest: Floats
    """The log of the same in the last day and in the last hours, over `by_lag`: (lag, 2)."""
    by_head: Floats
    unit: Floats
    """One figure for changes over hours, with a last axis of length 1."""
    size: Floats
    """The log of `unit` over that of an ordinary place."""
    step: Floats
    """The smallest change of the last week, or 0: a rough measure of the sensor's resolution."""

    @classmethod
    def of(cls, past: Past, *, indoor: bool) -> Self:
        """Measure the past."""
        hourly = past.hourly
        changes = [past.quarter_past[..., :_HOURS] - hourly[..., 1 : _HOURS + 1]]
        changes += [hourly[..., :_HOURS] - hourly[..., lag : _HOURS + lag] for lag in _LAG_HOURS]
        sizes = np.abs(np.stack(changes, -2))
        totals, counts = filled(sizes) @ _KERNELS, np.isfinite(sizes).astype(np.float32) @ _KERNELS

        guess = np.array(_INDOOR if indoor else _OUTDOOR, np.float32)
        by_lag = (totals[..., 0] + _GUESS_HOURS * guess) / (counts[..., 0] + _GUESS_HOURS)
        lately = (totals[..., 1:] / by_lag[..., None] + 0.5) / (counts[..., 1:] + 0.5)
        unit = by_lag @ _TO_UNIT

        moves = [sizes[..., 0, :168], sizes[..., 1, :168], np.abs(np.diff(past.recent))]
        week = np.concatenate(moves, -1)
        smallest = np.where(week > 0.005, week, np.inf).min(-1, keepdims=True)
        return cls(
            by_lag=by_lag,
            unrest=np.log(lately),
            by_head=by_lag @ _TO_HEADS,
            unit=unit,
            size=np.log(unit / (guess @ _TO_UNIT)),
            step=np.where(np.isinf(smallest), 0, smallest).round(2),
        )
