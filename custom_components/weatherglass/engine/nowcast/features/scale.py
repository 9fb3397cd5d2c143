"""How much each series usually changes, so that one model serves a cellar and a desert."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...gap_statistics import filled, halving
from ...series.kinds import TEMPERATURE, TYPICAL_LAG_HOURS, Role, Series
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats
from ..heads import IS_SECOND_DAY, LEADS, LOW
from .companions import Companions
from .past import Past

ONE_HOUR, ONE_DAY = TYPICAL_LAG_HOURS.index(1), TYPICAL_LAG_HOURS.index(24)
"""Places on an axis of lags."""
UNREST_HALF_LIVES = (16, 2)

_HOURS = 14 * 24
_WEEK = 7 * 24
_KERNELS = np.stack([halving(_HOURS, hours) for hours in (120, *UNREST_HALF_LIVES)], -1)
_GUESS_HOURS = 2
"""A new series' guess counts for as much as this many hours of readings."""
_SHARE_OF_RANGE = 0.1
_OUTDOOR_DEW_POINT = (0.3, 0.6, 1.1, 1.6, 2.3, 3.3)


def _lags_to_heads() -> Floats:
    """Interpolate between lags. A lead on the second day gets that of 24 hours less."""
    hours = np.where(LEADS > SLOTS_PER_DAY, LEADS - SLOTS_PER_DAY, LEADS) / SLOTS_PER_HOUR
    lags = np.log(TYPICAL_LAG_HOURS)
    leads = np.array([np.interp(np.log(hours), lags, row) for row in np.eye(len(lags))])
    summaries = np.array([[0, 0, 0.3, 0.3, 0.2, 0.2]] * 3).T
    return np.hstack([leads[:, :LOW], summaries, leads[:, LOW:]]).astype(np.float32)


_TO_HEADS = _lags_to_heads()
_TO_UNIT = np.array([[0, 0, 0.25, 0.25, 0.25, 0.25]], np.float32).T


@dataclass(frozen=True)
class Scale:
    """Mean absolute changes by (issue, series, ...), always positive."""

    by_lag: Floats
    """Over `TYPICAL_LAG_HOURS`, in the last week or so."""
    unrest: Floats
    """By (lag, half-life): the log of the same in the last day and hours, over `by_lag`."""
    by_head: Floats
    unit: Floats
    """One figure for changes over hours, with a last axis of length 1."""
    size: Floats
    """The log of `unit` over what was guessed for it."""
    step: Floats
    """The sensor's resolution: its smallest change of the last week, or 0."""

    @classmethod
    def of(
        cls, past: Past, series: Sequence[Series], companions: Companions, *, indoor: bool
    ) -> Self:
        """Measure the past."""
        hourly = past.hourly
        lags = map(int, TYPICAL_LAG_HOURS[ONE_HOUR:])
        changes = [past.quarter_past[..., :_HOURS] - hourly[..., 1 : _HOURS + 1]]
        changes += [hourly[..., :_HOURS] - hourly[..., lag : _HOURS + lag] for lag in lags]
        sizes = np.abs(np.stack(changes, -2))
        totals, counts = filled(sizes) @ _KERNELS, np.isfinite(sizes).astype(np.float32) @ _KERNELS

        guess = _guess(past, series, companions, indoor=indoor)
        by_lag = (totals[..., 0] + _GUESS_HOURS * guess) / (counts[..., 0] + _GUESS_HOURS)
        lately = (totals[..., 1:] / by_lag[..., None] + 0.5) / (counts[..., 1:] + 0.5)
        unit = by_lag @ _TO_UNIT
        within_a_day = by_lag @ _TO_HEADS
        return cls(
            by_lag=by_lag,
            unrest=np.log(lately),
            by_head=np.hypot(within_a_day, IS_SECOND_DAY * by_lag[..., ONE_DAY, None]),
            unit=unit,
            size=np.log(unit / (guess @ _TO_UNIT)),
            step=_step(past, sizes, series),
        )


def _guess(past: Past, series: Sequence[Series], companions: Companions, *, indoor: bool) -> Floats:
    """Return the changes, by (issue, series, lag), that stand in for a new series' own.

    Air is much alike everywhere. A plug and a heat pump are not, so once any other series has
    moved, the range that it has covered is a better guide than its kind.
    """
    guess = np.empty((*past.now.shape, len(TYPICAL_LAG_HOURS)), np.float32)
    for row, one in enumerate(series):
        typical = one.kind.typical_change
        guess[:, row] = typical.indoor if indoor and one.role is Role.FORECAST else typical.outdoor
        if row not in (*companions.air, companions.outdoor_temperature):
            seen = np.concatenate([past.hourly[:, row], past.recent[:, row]], -1)
            covered = np.fmax.reduce(seen, -1) - np.fmin.reduce(seen, -1)
            guess[covered > 0, row] = _SHARE_OF_RANGE * covered[covered > 0, None]
    if companions.dew_point is not None:
        room = TEMPERATURE.typical_change.indoor
        guess[:, companions.dew_point] = room if indoor else _OUTDOOR_DEW_POINT
    return guess


def _step(past: Past, sizes: Floats, series: Sequence[Series]) -> Floats:
    finest = np.full((past.now.shape[1], 1), 10.0**-TEMPERATURE.decimals, np.float32)
    finest[: len(series), 0] = [10.0**-one.kind.decimals for one in series]
    moves = [sizes[..., 0, :_WEEK], sizes[..., ONE_HOUR, :_WEEK], np.abs(np.diff(past.recent))]
    week = np.concatenate(moves, -1)
    smallest = np.where(week > finest / 2, week, np.inf).min(-1, keepdims=True)
    return np.rint(np.where(np.isinf(smallest), 0, smallest) / finest) * finest
