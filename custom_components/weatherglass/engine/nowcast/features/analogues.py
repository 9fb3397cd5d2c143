"""How each series changed from this time of day on earlier days, weighted in several ways."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from ...gap_statistics import Ranked, filled, halving, mean, weighted_means
from ...series.slots import SLOTS_PER_DAY, Floats, Ints, is_weekend
from .past import Past

DAYS = 28
ALIKE_LEVELS = (0.1, 0.25, 0.5, 0.75, 0.9)

_AGO = np.arange(1, DAYS + 1)
_LAST_HOURS_MATTER = halving(24, 4)[None]


class Kernel(IntEnum):
    """A way to weight earlier days."""

    YESTERDAY = 0
    TWO_DAYS_AGO = 1
    DAYS = 2
    WEEKS = 3
    MONTH = 4
    SAME_WEEKDAY = 5
    SAME_KIND_OF_DAY = 6
    ALIKE = 7
    """By how closely the series' own preceding hours match."""
    ALIKE_IN_AIR = 8
    """By how closely those of all the place's air do."""


SCATTER_KERNELS = (Kernel.DAYS, Kernel.MONTH)
_BY_AGE = {
    Kernel.YESTERDAY: _AGO == 1,
    Kernel.TWO_DAYS_AGO: _AGO == 2,
    Kernel.DAYS: halving(DAYS, 2),
    Kernel.WEEKS: halving(DAYS, 6),
    Kernel.MONTH: halving(DAYS, 30),
    Kernel.SAME_WEEKDAY: (_AGO % 7 == 0) * halving(DAYS, 20),
}


@dataclass(frozen=True)
class Analogues:
    """Arrays by (issue, series, ...), in the series' units, relative to the reading now."""

    change: Floats
    """By (head, kernel): the mean change that followed."""
    start: Floats
    """By kernel: the mean reading at this time of day."""
    surprise: Floats
    """By hours ago, from 1 to 24: the reading then, less what the usual way here would give."""
    alike: Floats
    """By (head, level): quantiles of the change on alike days."""
    median_level: Floats
    """By head: the median reading at the valid time, in the last week or so."""
    reversion: Floats
    """By head: the change that a line through earlier days gives for today's level."""
    scatter: Floats
    """By (head, scatter kernel): the mean distance of the changes from the usual one."""

    @classmethod
    def of(cls, past: Past, unit: Floats, local: Ints, air: list[int]) -> Self:
        """Compare each issue, at the local slots `local`, with the four weeks before.

        `air` lists the rows that describe the place's air.
        """
        starts, levels = past.starts(DAYS), past.after(DAYS)
        approaches = past.before(DAYS) - starts[..., None]
        starts = starts[..., 1:]
        changes = levels - starts[..., None]

        weights = _weights(_distances(approaches, starts, unit), local, air)
        weeks = weights[:, :, Kernel.WEEKS, None]
        alike = np.sqrt(weights[:, :, Kernel.ALIKE] * weights[:, :, Kernel.ALIKE_IN_AIR])
        change = weighted_means(weights, changes)
        start = weighted_means(weights, starts[..., None])[..., 0]
        misses = np.abs(changes - change[:, :, Kernel.WEEKS, None])
        return cls(
            change=change.swapaxes(2, 3),
            start=start,
            surprise=past.hourly[..., 1:25] - weighted_means(weeks, approaches[:, :, 1:])[:, :, 0],
            alike=Ranked(changes.swapaxes(2, 3)).quantiles(alike[:, :, None], ALIKE_LEVELS),
            median_level=Ranked(levels.swapaxes(2, 3)).quantiles(weeks, (0.5,))[..., 0],
            reversion=_reversion(starts, start[..., Kernel.MONTH, None], changes, unit),
            scatter=weighted_means(weights[:, :, SCATTER_KERNELS], misses).swapaxes(2, 3),
        )


def same_kind_of_day(local: Ints) -> Floats:
    """Weight earlier days, by (issue, days ago), for having had the weekend at the same hours."""
    days = local[:, None] - SLOTS_PER_DAY * np.arange(DAYS + 1)
    weekend = is_weekend(np.stack([days, days + SLOTS_PER_DAY // 2], -1))
    return 0.15 ** (weekend[:, 1:] != weekend[:, :1]).sum(-1)


def _weights(distances: Floats, local: Ints, air: list[int]) -> Floats:
    """Return the weights of earlier days, by (issue, series, kernel, days ago)."""
    weights = np.empty((*distances.shape[:2], len(Kernel), DAYS), np.float32)
    for kernel, by_age in _BY_AGE.items():
        weights[:, :, kernel] = by_age
    weights[:, :, Kernel.SAME_KIND_OF_DAY] = same_kind_of_day(local)[:, None] * halving(DAYS, 10)
    weights[:, :, Kernel.ALIKE] = weights[:, :, Kernel.ALIKE_IN_AIR] = _closeness(distances)
    in_air = mean(distances[:, air].swapaxes(1, 2))
    weights[:, air, Kernel.ALIKE_IN_AIR] = _closeness(in_air)[:, None]
    return weights


def _distances(approaches: Floats, starts: Floats, unit: Floats) -> Floats:
    """Return how unlike today each earlier day was, as a multiple of the mean over days."""
    apart = np.abs(approaches[:, :, 1:] - approaches[:, :, :1]).swapaxes(2, 3)
    distance = (weighted_means(_LAST_HOURS_MATTER, apart)[:, :, 0] + 0.25 * np.abs(starts)) / unit
    return distance / (mean(distance)[..., None] + 1e-3)


def _closeness(distance: Floats) -> Floats:
    return filled(np.exp(-3 * np.minimum(distance, 3))) * halving(DAYS, 20)


def _reversion(starts: Floats, usual: Floats, changes: Floats, unit: Floats) -> Floats:
    """Regress each day's change on how far from `usual` it started; today starts at zero."""
    weights = _BY_AGE[Kernel.MONTH][None]
    departures = (starts - usual)[..., None]
    covariance = weighted_means(weights, departures * changes)[:, :, 0]
    variance = weighted_means(weights, departures**2)[:, :, 0]
    return -usual * covariance / (variance + 0.1 * unit**2)
