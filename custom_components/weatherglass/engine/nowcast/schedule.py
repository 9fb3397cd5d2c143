"""The setpoints that a thermostat is expected to follow, from its daily and weekly habits."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gappy import halving, weighted_quantiles
from ..series.grid import Window
from ..series.quantities import DAY, HOUR, Channel, Floats, Ints, Site
from .analogues import same_kind_of_day
from .heads import LEADS
from .past import DAYS

OFF = 200
"""Heating to -200 °C, or cooling to 200 °C, never runs."""
_EARLIER = np.array([0, 3, *range(HOUR, DAY, HOUR)])
_HABIT = halving(DAYS, 7) * np.where(np.arange(1, DAYS + 1) % 7, 1, 2.5)


@dataclass(frozen=True)
class Schedule:
    """Setpoints less the temperature now, by (issue, heating or cooling, ...)."""

    earlier: Floats
    """Now, 15 minutes ago, and 1 to 23 hours ago."""
    ahead: Floats
    """By lead."""
    usual: Floats
    """By lead: what earlier days had, whatever has been set today."""

    @classmethod
    def of(cls, window: Window, issued: Ints, site: Site) -> Self:
        """Expect the weighted median of what earlier days did from this local time on."""
        now = window.index(issued)
        temperature = window.values[Channel.TEMPERATURE]
        setpoints = window.values[Channel.HEATING_SETPOINT :]

        def at(columns: Ints) -> Floats:
            heating, cooling = setpoints.take(columns, 1)
            return np.stack([np.fmax(heating, -OFF), np.fmin(cooling, OFF)], 1)

        earlier = at(now[:, None] - _EARLIER)
        ahead = usual = earlier[..., :1].repeat(len(LEADS), -1)
        if np.isfinite(setpoints).any():
            days = issued[:, None] - DAY * np.arange(DAYS + 1)
            local = site.local(days.ravel()).reshape(days.shape)
            offsets = local - days
            starts = (window.index(days) + offsets[:, :1] - offsets)[:, 1:]
            then = at(starts[..., None] - _EARLIER)
            paths = at(np.minimum(starts[..., None] + LEADS, now[:, None, None]))
            habit = _HABIT * same_kind_of_day(local[:, 0]) * np.isfinite(temperature[starts])
            usual = _median(habit, paths, usual)
            # A setpoint changed by hand stays until the schedule's next change.
            switched = np.logical_or.accumulate(paths != then[..., :1], -1)
            alike = np.exp(-3 * (then != earlier[:, :, None]).mean((1, 3)))
            ahead = _median(habit * alike, np.where(switched, paths, ahead[:, :, None]), ahead)
        reading = temperature[now, None, None]
        return cls(earlier - reading, ahead - reading, usual - reading)


def _median(weights: Floats, paths: Floats, otherwise: Floats) -> Floats:
    median = weighted_quantiles(weights[:, None, None], paths.swapaxes(2, 3), (0.5,))[..., 0]
    return np.where(weights.sum(-1)[:, None, None] > 0, median, otherwise)
