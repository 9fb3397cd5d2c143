"""The setpoints that a thermostat is expected to follow, from its daily and weekly habits."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...gap_statistics import Ranked, halving
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site
from ...series.window import Window
from ..heads import LEADS
from .analogues import DAYS, same_kind_of_day

OFF = 200
"""Heating to -200 °C, or cooling to 200 °C, never runs."""
MODES = ("heating", "cooling")
EARLIER = np.array([0, SLOTS_PER_HOUR // 4, *range(SLOTS_PER_HOUR, SLOTS_PER_DAY, SLOTS_PER_HOUR)])
"""In slots ago."""
_HABIT = halving(DAYS, 7) * np.where(np.arange(1, DAYS + 1) % 7, 1, 2.5)


@dataclass(frozen=True)
class Schedule:
    """Setpoints less the temperature now, by (issue, mode, ...)."""

    earlier: Floats
    """At each of `EARLIER`."""
    ahead: Floats
    """By lead."""
    usual: Floats
    """By lead: what earlier days had, whatever has been set today."""

    @classmethod
    def of(
        cls,
        window: Window,
        room: int | None,
        setpoints: Floats,
        issued: Ints,
        site: Site,
        *,
        leads: Ints = LEADS,
    ) -> Self:
        """Expect the weighted median of what earlier days did from this local time on.

        `room` is the row of the temperature. `setpoints` are by (mode, the window's slot), and
        NaN when off. `leads` are slots ahead.
        """
        now = window.index(issued)
        if room is None or np.isnan(setpoints).all():
            off = np.tile(np.array([[-OFF], [OFF]], np.float32), (len(issued), 1, 1))
            ahead = off.repeat(len(leads), -1)
            return cls(off.repeat(len(EARLIER), -1), ahead, ahead)

        def at(columns: Ints) -> Floats:
            heating, cooling = setpoints.take(columns, 1)
            return np.stack([np.fmax(heating, -OFF), np.fmin(cooling, OFF)], 1)

        days = issued[:, None] - SLOTS_PER_DAY * np.arange(DAYS + 1)
        local = site.local(days.ravel()).reshape(days.shape)
        clock_changes = (local - days)[:, :1] - (local - days)
        starts = (window.index(days) + clock_changes)[:, 1:]
        followed = starts[..., None] + leads
        # Yesterday's second day is still to come, so its first stands in for it.
        followed[:, 0, leads > SLOTS_PER_DAY] -= SLOTS_PER_DAY
        paths = at(np.minimum(followed, now[:, None, None]))

        earlier, then = at(now[:, None] - EARLIER), at(starts[..., None] - EARLIER)
        unchanged = earlier[..., :1].repeat(len(leads), -1)
        temperature = window.values[room]
        habit = _HABIT * same_kind_of_day(local[:, 0]) * np.isfinite(temperature[starts])
        usual = _median(habit, paths, unchanged)
        # A setpoint changed by hand stays until the schedule's next change.
        switched = np.logical_or.accumulate(paths != then[..., :1], -1)
        alike = np.exp(-3 * (then != earlier[:, :, None]).mean((1, 3)))
        ahead = _median(habit * alike, np.where(switched, paths, unchanged[:, :, None]), unchanged)
        reading = temperature[now, None, None]
        return cls(earlier - reading, ahead - reading, usual - reading)


def _median(weights: Floats, paths: Floats, otherwise: Floats) -> Floats:
    median = Ranked(paths.swapaxes(2, 3)).quantiles(weights[:, None, None], (0.5,))[..., 0]
    return np.where(weights.sum(-1)[:, None, None] > 0, median, otherwise)
