"""How large a departure must be to be rare in this place."""

import math
from typing import Self

import numpy as np

from ...gap_statistics import filled, mean
from ...series.kinds import TYPICAL_LAG_HOURS, Kind
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints
from .deviations import AmountChecks, Check, Departures, LevelChecks, weeks
from .recent_past import DAYS, Past

_FEWEST_DAYS = 2
_QUARTER = SLOTS_PER_HOUR // 4
_QUARTERS = SLOTS_PER_DAY // _QUARTER
_NEARBY = range(-2, 3)
"""A habit may come this many quarters of an hour early or late."""
_HABIT = 0.9
"""The quantile over days: what happens on more than one day in ten is a habit."""
_ANY_TIME = {False: 0.5, True: 0.2}
"""The share of a typical day's largest departure that any time is allowed, by `Kind.adds_up`."""
_UNREST = 0.2
"""The share of a scale that grows and shrinks with how much the reading has been moving."""
_BALANCE = 0.8
"""The quantile of the days' peaks at which all checks are made equal."""
_LEAST_BALANCE = 0.3
_LEAST_LIMIT = 8
"""In least scales, for a level: 0.4 °C of air. Less is not worth telling, however rare."""
_MARGIN = 2.0
"""Homes have heavier tails than an exponential, so limits aim at this many times the interval."""
_USUAL_SLOPE = 0.18
_CAUTION_DAYS = 2.0
"""Limits are raised by this over the days that they rest on: doubled with two days."""


class Limits:
    """Scores departures, so that 1 is passed about once in a given number of days."""

    def __init__(
        self, past: Past, checks: LevelChecks | AmountChecks, slots: Ints, interval: int
    ) -> None:
        """Calibrate on these slots, which are whole days."""
        self._checks = checks
        by_week = [checks.measure(past, week) for week in weeks(slots)]
        departures = Departures._make(map(np.hstack, zip(*by_week, strict=True)))
        sizes, kind = filled(departures.sizes).clip(0), past.series.kind
        days = _days_seen(past, slots)

        def peaks(values: Floats) -> Floats:
            return values.reshape(*values.shape[:-1], -1, SLOTS_PER_DAY).max(-1)[..., days]

        typical = np.median(peaks(sizes), -1, keepdims=True).clip(_least_scale(kind))
        shifts = past.local(slots[::SLOTS_PER_DAY]) - slots[::SLOTS_PER_DAY]
        self._scales = _habits(sizes, shifts, days) + _ANY_TIME[kind.adds_up] * typical
        self._least = 0.0
        self._unrest = mean(departures.unrest)[:, None].clip(10.0**-kind.decimals / 10)
        unbalanced = peaks(filled(self._scores(past, slots, departures)))
        balance = _lower_quantile(unbalanced, _BALANCE, -1)[:, None].clip(_LEAST_BALANCE)
        self._scales *= balance * _limit((unbalanced / balance).max(0), interval)
        self._least = 0 if kind.adds_up else _LEAST_LIMIT * _least_scale(kind)

    @classmethod
    def of(cls, past: Past, signs: tuple[int, ...], interval: int) -> Self | None:
        """Calibrate on the days before today, or return None if they are too few."""
        slots = past.first + np.arange(DAYS * SLOTS_PER_DAY)
        seen = _days_seen(past, slots)
        if seen.sum() < _FEWEST_DAYS:
            return None
        slots = slots[seen.argmax() * SLOTS_PER_DAY :]
        adds_up = past.series.kind.adds_up
        checks = AmountChecks(signs) if adds_up else LevelChecks(past, signs, slots)
        return cls(past, checks, slots, interval)

    def strongest(self, past: Past) -> tuple[float, Check, float]:
        """Return the present slot's highest score, its check, and the reading that it expected."""
        slots = np.array([past.now])
        departures = self._checks.measure(past, slots)
        scores = filled(self._scores(past, slots, departures))[:, 0]
        best = int(scores.argmax())
        return float(scores[best]), self._checks.checks[best], float(departures.expected[best, 0])

    def _scores(self, past: Past, slots: Ints, departures: Departures) -> Floats:
        """Return the departures at these slots as multiples of their limits."""
        scales = self._scales[:, past.local(slots) // _QUARTER % _QUARTERS]
        unrest = filled(departures.unrest / self._unrest - 1)
        return departures.sizes / np.maximum(scales * (1 + _UNREST * unrest), self._least)


def _days_seen(past: Past, slots: Ints) -> Flags:
    """Tell which days have readings for at least half of their slots."""
    return np.isfinite(past.readings(slots)).reshape(-1, SLOTS_PER_DAY).mean(1) >= 0.5


def _habits(sizes: Floats, shifts: Ints, days: Flags) -> Floats:
    """Return, by (check, local quarter of an hour), the departure that many days have then."""
    quarters = sizes.reshape(len(sizes), -1, _QUARTER).max(-1)
    nearby = np.max([np.roll(quarters, shift, -1) for shift in _NEARBY], 0)
    by_day = nearby.reshape(len(sizes), -1, _QUARTERS)
    in_utc = (np.arange(_QUARTERS) - shifts[:, None] // _QUARTER) % _QUARTERS
    return _lower_quantile(np.take_along_axis(by_day, in_utc[None], -1)[:, days], _HABIT, 1)


def _limit(peaks: Floats, interval: int) -> float:
    """Return the peak that one day in `interval` passes, by an exponential tail.

    The tail is fitted below the largest peaks, so yesterday's fault does not hide today's.
    """
    rare = min(max(3.5 / len(peaks), 1 / 7), 1 / 2)
    common = min(3.5 * rare, 0.9)
    high, low = np.quantile(peaks, [1 - rare, 1 - common]).tolist()
    # Two quantiles of a few days are noisy, so the slope is half the fit's and half the usual.
    slope = ((high - low) / math.log(common / rare) + _USUAL_SLOPE * high) / 2
    limit = high + slope * math.log(rare * interval * _MARGIN)
    return max(limit, 1) * (1 + _CAUTION_DAYS / len(peaks))


def _least_scale(kind: Kind) -> float:
    """Return what stands for a day's largest departure in a series that hardly moves."""
    if kind.unit is None:
        return 10.0**-kind.decimals
    return kind.typical_change.indoor[TYPICAL_LAG_HOURS.index(1)] / 5


def _lower_quantile(values: Floats, level: float, axis: int) -> Floats:
    """Return a quantile that the largest value has no part in, however few there are."""
    return np.quantile(values, level, axis, method="lower")
