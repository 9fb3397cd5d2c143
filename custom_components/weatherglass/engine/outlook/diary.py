"""Collect reports until a local day ends, then summarise it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ..series.grid import Grid
from ..series.quantities import DAY, TARGETS, Floats, Site
from ..series.rows import MARK, REPORT, Rows
from ..state import Stateful
from .days import Field, day_of, first_slot, summarise

_LEAD_IN = 365 * DAY
"""Empty days further than this from the next report leave no trace in the model."""


@dataclass(frozen=True)
class Day:
    """A local day that has ended."""

    number: int
    summary: Floats
    """By (target, field); NaN for a target with too few readings."""
    shifts: Floats = field(default_factory=lambda: np.zeros(len(TARGETS)))
    """By target: the level of a sensor that took over on this day, less the level before."""

    @property
    def means(self) -> Floats:
        """Return each target's mean."""
        return self.summary[:, Field.MEAN]


class Diary(Stateful):
    """The day in progress. It opens with the first report."""

    STATE = ("last", "today", "midnight", "waiting", "waiting_marks", "shifts", "grid")

    def __init__(self, site: Site) -> None:
        """Start empty."""
        self._time_zone = site.time_zone
        self.last = 0
        self.today = 0
        self.midnight = 0
        """The slot at which today ends, or 0 before the first report."""
        self.waiting: list[tuple[float, ...]] = []
        self.waiting_marks: list[tuple[int, ...]] = []
        self.shifts = np.zeros(len(TARGETS))
        self.grid = Grid(site)

    def advance(self, rows: Rows, until: int) -> Iterator[Day]:
        """Take the reports up to the slot `until`, and yield each day as it ends.

        Years of silence, such as after a logger's rows from 1970, are skipped.
        """
        if not self.midnight and len(reports := rows.between(self.last, until).reports):
            self._start_after(int(reports["slot"][0]) - 1)
        while self.last < until:
            stop = min(until, self.midnight or until)
            taken = rows.between(self.last, stop)
            self.waiting += taken.reports.tolist()
            self.waiting_marks += taken.marks.tolist()
            self.last = stop
            while self.last == self.midnight:
                summary = self._since(first_slot(self.today, self._time_zone))
                ended = Day(self.today, summary, self.shifts)
                self.shifts = np.zeros(len(TARGETS))
                self._open(self.today + 1)
                yield ended
                if self.grid.skip_silence(rows, until, _LEAD_IN):
                    self._start_after(self.grid.last)

    def last_24_hours(self) -> Floats:
        """Return each target's mean over the last 24 hours, or NaN. A day must be open."""
        return self._since(self.last - DAY)[:, Field.MEAN]

    def _start_after(self, slot: int) -> None:
        self.grid.last = self.last = slot
        self._open(day_of(slot + 1, self._time_zone))

    def _open(self, day: int) -> None:
        self.today, self.midnight = day, first_slot(day + 1, self._time_zone)

    def _since(self, start: int) -> Floats:
        if self.grid.last < self.last:
            reports = np.array(list(map(tuple, self.waiting)), REPORT)
            marks = np.array(list(map(tuple, self.waiting_marks)), MARK)
            self.waiting, self.waiting_marks = [], []
            for swap in self.grid.advance(reports, self.last, marks).swaps:
                if swap.channel in TARGETS:
                    self.shifts[swap.channel] += swap.step.size
        return summarise(self.grid.window, start)
