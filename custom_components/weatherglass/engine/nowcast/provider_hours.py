"""A provider's values, lined up with a forecast's issue time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..air.physics import dew_point, sun_height
from ..gap_statistics import filled, halving, weighted_means
from ..series.kinds import Kind
from ..series.rows import PROVIDER_FIELDS, PROVIDER_HOURS
from ..series.slots import SLOTS_PER_HOUR, Floats, Ints, Site
from .timeline import PAST_HOURS

TIMELINE_HOURS = np.arange(-PAST_HOURS, PROVIDER_HOURS)
"""By place in a view of the timeline: the hours from the issue."""

_DAYS = PAST_HOURS // 24
_HOURS_AHEAD = np.arange(26)
_HOURS = TIMELINE_HOURS[: PAST_HOURS + len(_HOURS_AHEAD)]


@dataclass(frozen=True)
class ProviderHours:
    """Values at the issue's minute of each hour, by (issue, series, ...).

    The series are temperature, humidity and pressure, then sunshine, the dew point, and clear
    sky at night.
    """

    past: Floats
    """By hours ago, from 0."""
    ahead: Floats
    """By hours ahead, from 0 to 25."""

    @classmethod
    def of(cls, views: Floats, issued: Ints, site: Site) -> Self:
        """Read views of the timeline."""
        values = at_issue_minute(views, issued)[..., : len(_HOURS)]
        temperature, humidity, pressure, cloud = values.swapaxes(0, 1)
        sun, clear = sun_height(issued[:, None] + _HOURS * SLOTS_PER_HOUR, site), 1 - cloud / 100
        dew = dew_point(temperature.clip(-90, 90), humidity)
        series = [temperature, humidity, pressure, clear * sun.clip(0), dew, clear * (sun < 0)]
        values = np.stack(series, 1, dtype=np.float32)
        ahead = values[..., PAST_HOURS:].copy()
        # Many providers start at the next whole hour.
        ahead[..., 0] = np.where(np.isnan(ahead[..., 0]), ahead[..., 1], ahead[..., 0])
        return cls(values[..., PAST_HOURS::-1], ahead)


def at_issue_minute(views: Floats, issued: Ints) -> Floats:
    """Move views of the timeline, by (issue, field, hour), to the issue's minute of each hour."""
    share = (issued % SLOTS_PER_HOUR / SLOTS_PER_HOUR).astype(np.float32)[:, None, None]
    changes = np.diff(views, append=np.float32(np.nan))
    return np.where(share > 0, views + share * changes, views)


def rows_of(kinds: Sequence[Kind]) -> list[int]:
    """Return where the provider's own forecast of each of these kinds of air lies."""
    return [PROVIDER_FIELDS.index(kind.name) for kind in kinds]


def by_lead(hourly: Floats, later: int = 0) -> Floats:
    """Take values by hours ahead to values by lead, or to those an hour earlier or `later`."""
    quarter = 0.75 * hourly[..., :1] + 0.25 * hourly[..., 1:2]
    return np.concatenate([quarter, hourly[..., 1 + later : 25 + later]], -1)


def daily_cycle(past: Floats, half_life_days: float) -> tuple[Floats, Floats]:
    """Return the recent mean, and the usual departure from it by hours ahead."""
    recency = halving(PAST_HOURS + 1, half_life_days * 24)[None]
    level = weighted_means(recency, past[..., None])[..., 0]
    days = past[..., 1:].reshape(*past.shape[:2], _DAYS, 24)[..., ::-1]
    weights = halving(_DAYS, half_life_days)[None]
    # One more day's weight on "no departure" keeps a single day from setting the cycle.
    seen = weights @ np.isfinite(days).astype(np.float32) + 1
    cycle = (weights @ filled(days - level[..., None]) / seen)[..., 0, :]
    return level, cycle[..., _HOURS_AHEAD % 24]
