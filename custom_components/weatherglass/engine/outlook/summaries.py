"""Summarise each local day as it ends."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ..intake import Intake, Stretch
from ..series.air import AIR
from ..series.rows import Rows
from ..series.slots import SLOTS_PER_DAY, Floats, Site
from ..series.window import Window
from ..state import Stateful
from .air_rows import AIR_KINDS
from .days import Field, day_of, first_slot, summarise

_LEAD_IN = 365 * SLOTS_PER_DAY
"""Empty days further than this from the next report leave no trace in the model."""


@dataclass(frozen=True)
class Day:
    """A local day that has ended."""

    number: int
    summary: Floats
    """By (target, field); NaN for a target with too few readings."""
    shifts: Floats = field(default_factory=lambda: np.zeros(len(AIR_KINDS)))
    """By target: the level of a sensor that took over on this day, less the level before."""

    @property
    def means(self) -> Floats:
        """Return each target's mean."""
        return self.summary[:, Field.MEAN]


class DaySummariser(Stateful):
    """Follows the local calendar, from the day of the first report on."""

    STATE = ("today", "midnight", "shifts")

    def __init__(self, site: Site) -> None:
        """Start before the first day."""
        self._time_zone = site.time_zone
        self.today = 0
        self.midnight = 0
        """The slot at which today ends, or 0 before the first report."""
        self.shifts = np.zeros(len(AIR_KINDS))
        """By target: today's changes of level so far."""

    def take(self, stretch: Stretch) -> Iterator[tuple[int, Day]]:
        """Yield each day that has ended by the end of a stretch, after the slot that ends it."""
        if not self.midnight:
            if not len(reports := stretch.rows.reports):
                return
            self._open(day_of(int(reports["slot"][0]), self._time_zone))
        # Years of silence, such as after a logger's rows from 1970, are skipped.
        if self.midnight < stretch.first - _LEAD_IN:
            self._open(day_of(stretch.first - _LEAD_IN, self._time_zone))
        while self.midnight < stretch.first:
            yield self._close(np.full((len(AIR_KINDS), len(Field)), np.nan))
        for swap in stretch.swaps:
            is_of_target = [swap.row == stretch.window.first_of(kind) for kind in AIR_KINDS]
            self.shifts[is_of_target] += swap.step.size
        while self.midnight <= stretch.window.last:
            window = stretch.window.as_known_at(self.midnight)
            yield self._close(summarise(window, first_slot(self.today, self._time_zone)))

    def _close(self, summary: Floats) -> tuple[int, Day]:
        ended = self.midnight, Day(self.today, summary, self.shifts)
        self.shifts = np.zeros(len(AIR_KINDS))
        self._open(self.today + 1)
        return ended

    def _open(self, day: int) -> None:
        self.today, self.midnight = day, first_slot(day + 1, self._time_zone)


def last_24_hours(window: Window) -> Floats:
    """Return each target's mean over the last 24 hours, or NaN."""
    return summarise(window, window.last - SLOTS_PER_DAY)[:, Field.MEAN]


def summarised_days(rows: Rows, site: Site, until: int) -> list[Day]:
    """Screen rows from an empty state, and return the days that have ended by the slot `until`."""
    summariser, stretches = DaySummariser(site), Intake(site, AIR).advance(rows, until)
    return [day for stretch in stretches for _, day in summariser.take(stretch)]
