"""What followed this time of day on earlier days, weighted in several ways."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from ..gappy import filled, halving, mean, weighted_means, weighted_quantiles
from ..series.quantities import DAY, Floats, Ints, is_weekend
from .heads import with_extremes
from .past import DAYS, OWN, Past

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
    ALIKE_IN_ALL = 8


_BY_AGE = np.stack(
    [
        _AGO == 1,
        _AGO == 2,
        halving(DAYS, 2),
        halving(DAYS, 6),
        halving(DAYS, 30),
        (_AGO % 7 == 0) * halving(DAYS, 20),
    ]
)


@dataclass(frozen=True)
class Analogues:
    """Arrays by (issue, series, ...), in the series' units, relative to the reading now."""

    change: Floats
    """The mean change that followed, by (kernel, head)."""
    start: Floats
    """The mean reading at this time of day, by kernel."""
    approach: Floats
    """The usual reading 1 to 24 hours earlier, less the reading at this time of day."""
    quantiles: Floats
    """For targets: the 10, 25, 50, 75 and 90 % changes on alike days, by (head, level)."""
    median_level: Floats
    """For targets: the median reading at the valid time in the last week or so, by head."""
    reversion: Floats
    """For targets: by head, the change that a line through earlier days gives for today's level."""
    scatter: Floats
    """For targets: the mean distance of the changes from the usual one, by (recency, head)."""

    @classmethod
    def of(cls, past: Past, unit: Floats, local: Ints) -> Self:
        """Compare each issue, at the local slots `local`, with the four weeks before."""
        starts, levels = past.starts, with_extremes(past.after)
        changes = levels - starts[..., 1:, None]
        shapes = past.before - starts[..., None]

        weights = np.empty((*past.now.shape, len(Kernel), DAYS), np.float32)
        weights[:, :, : len(_BY_AGE)] = _BY_AGE
        weights[:, :, Kernel.SAME_KIND_OF_DAY] = (same_kind_of_day(local) * halving(DAYS, 10))[
            :, None
        ]
        distance = _distances(shapes, starts[..., 1:], unit)
        weights[:, :, Kernel.ALIKE] = _closeness(distance)
        weights[:, :, Kernel.ALIKE_IN_ALL] = _closeness(mean(distance.swapaxes(1, 2)))[:, None]

        change = weighted_means(weights, changes)
        weeks = weights[:, :, Kernel.WEEKS, None]
        alike = np.sqrt(weights[OWN][:, :, Kernel.ALIKE] * weights[OWN][:, :, Kernel.ALIKE_IN_ALL])
        misses = np.abs(changes[OWN] - change[OWN][:, :, Kernel.WEEKS, None])
        start = weighted_means(weights, starts[..., 1:, None])[..., 0]
        return cls(
            change=change,
            start=start,
            approach=weighted_means(weeks, shapes[:, :, 1:])[:, :, 0],
            quantiles=weighted_quantiles(
                alike[:, :, None], changes[OWN].swapaxes(2, 3), (0.1, 0.25, 0.5, 0.75, 0.9)
            ),
            median_level=weighted_quantiles(weeks[OWN], levels[OWN].swapaxes(2, 3), (0.5,))[..., 0],
            reversion=_reversion(
                starts[OWN][..., 1:], start[OWN][..., Kernel.MONTH, None], changes[OWN], unit[OWN]
            ),
            scatter=weighted_means(weights[OWN][:, :, [Kernel.DAYS, Kernel.MONTH]], misses),
        )


def same_kind_of_day(local: Ints) -> Floats:
    """Weight earlier days, by (issue, days ago), for having had the weekend at the same hours."""
    weekend = is_weekend(
        local[:, None, None] - DAY * np.arange(DAYS + 1)[:, None] + np.array([0, DAY // 2])
    )
    return 0.15 ** (weekend[:, 1:] != weekend[:, :1]).sum(-1)


def _reversion(starts: Floats, usual: Floats, changes: Floats, unit: Floats) -> Floats:
    weights = _BY_AGE[Kernel.MONTH, None].astype(np.float32)
    departures = (starts - usual)[..., None]
    covariance = weighted_means(weights, departures * changes)[:, :, 0]
    variance = weighted_means(weights, departures**2)[:, :, 0]
    return -usual * covariance / (variance + 0.1 * unit**2)


def _distances(shapes: Floats, starts: Floats, unit: Floats) -> Floats:
    apart = np.abs(shapes[:, :, 1:] - shapes[:, :, :1]).swapaxes(2, 3)
    distance = (weighted_means(_LAST_HOURS_MATTER, apart)[:, :, 0] + 0.25 * np.abs(starts)) / unit
    return distance / (mean(distance)[..., None] + 1e-3)


def _closeness(distance: Floats) -> Floats:
    return filled(np.exp(-3 * np.minimum(distance, 3))) * halving(DAYS, 20)
