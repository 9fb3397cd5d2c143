"""Features of how each series has moved up to now, by (issue, series), free of its scale."""

import numpy as np

from ...gap_statistics import leading_means, mean
from ...series.kinds import TYPICAL_LAG_HOURS
from ...series.slots import SLOTS_PER_HOUR, Floats
from .analogues import DAYS, Kernel
from .blocks import Block, column, columns, joined, picked
from .moment import Moment
from .scale import ONE_HOUR, UNREST_HALF_LIVES

TRENDS = ("slots_ago.12", "hours_ago.6", "surprise.3", "mean_over_days.1")
"""The features of an outline that tell most about where a series is going."""

_DETAILED_HOURS = (4, 5, *range(7, 12), *range(13, 24), 25, 26, 27, 30, 33, 36, 40, 44)
_DETAILED_LAGS = (0.25, 3, 6, 24)
_HOURS_KNOWN = (4, 25, 73, 169, 673)


def outline(moment: Moment) -> Block:
    """Describe each series briefly, for itself and for the others. All zero with no reading."""
    past, scale = moment.past, moment.scale
    unit, hour = scale.unit, scale.by_lag[..., ONE_HOUR, None]
    spans = (1, 4, DAYS + 1)
    block = joined(
        past.now.shape,
        picked("slots_ago", past.recent / hour, (2, 4, 8, 12)),
        picked("hours_ago", past.hourly[..., :49] / unit, (2, 3, 6, 12, 24, 48)),
        surprises(moment, (1, 3, 6, 12)),
        picked("usual_start", moment.analogues.start / unit, (Kernel.DAYS, Kernel.MONTH)),
        columns("mean_over_days", spans, leading_means(mean(past.before(DAYS)), *spans) / unit),
        _pace(moment, 3 * SLOTS_PER_HOUR),
        _unrest(moment, 1),
        columns("size", ["log"], scale.size),
        column("present", np.ones_like(past.now)),
    ).squashed()
    block.values[np.isnan(past.now)] = 0
    return block


def detail(moment: Moment) -> Block:
    """Describe each series further, for its own forecast."""
    past, scale = moment.past, moment.scale
    unit, hour = scale.unit, scale.by_lag[..., ONE_HOUR, None]
    hourly = past.hourly[..., : _HOURS_KNOWN[-1]] / unit
    day, week = hourly[..., :25], hourly[..., :169]
    moves = np.abs(np.diff(past.recent))
    known = np.isfinite(hourly).astype(np.float32)
    return joined(
        past.now.shape,
        picked("slots_ago", past.recent / hour, (1, 3, 5, 6, 7, 10, 15, 18, 21, 24, 30)),
        picked("hours_ago", hourly, _DETAILED_HOURS),
        surprises(moment, (2, 4, 8, 10, 15, 18, 21, 23)),
        picked("start", moment.analogues.start / unit, list(Kernel)[Kernel.WEEKS :]),
        picked("mean_days_ago", mean(past.before(6)) / unit, range(1, 7)),
        column("lowest.day", np.fmin.reduce(day, -1)),
        column("lowest.week", np.fmin.reduce(week, -1)),
        column("highest.day", np.fmax.reduce(day, -1)),
        column("highest.week", np.fmax.reduce(week, -1)),
        columns("change_over_hours", TYPICAL_LAG_HOURS, np.log(scale.by_lag / unit)),
        *(_unrest(moment, hours) for hours in _DETAILED_LAGS),
        columns("step", ["in_hourly_changes"], scale.step / hour),
        _pace(moment, SLOTS_PER_HOUR),
        column("share_of_slots_moving", (moves > 0).mean(-1)),
        column("time_at_rest", np.logical_and.accumulate(moves == 0, -1).sum(-1) / 4),
        columns("share_known", _HOURS_KNOWN, 2 * leading_means(known, *_HOURS_KNOWN)),
    ).squashed()


def surprises(moment: Moment, hours: tuple[int, ...]) -> Block:
    """Return how far from the usual the change over each of these last hours was."""
    surprise = moment.analogues.surprise.take(np.subtract(hours, 1), -1)
    return columns("surprise", hours, surprise / moment.scale.unit)


def _pace(moment: Moment, slots: int) -> Block:
    """Return the mean move from slot to slot lately, against the usual change in an hour."""
    moves: Floats = np.abs(np.diff(moment.past.recent))
    hour = moment.scale.by_lag[..., ONE_HOUR, None]
    return columns("pace_over_slots", [slots], 4 * leading_means(moves, slots) / hour)


def _unrest(moment: Moment, lag_hours: float) -> Block:
    unrest = moment.scale.unrest[:, :, TYPICAL_LAG_HOURS.index(lag_hours)]
    return columns(f"unrest.{lag_hours}", UNREST_HALF_LIVES, unrest)
