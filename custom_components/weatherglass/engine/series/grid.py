"""Turn reports into screened readings on the five-minute grid."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..state import Stateful
from .doubt import Doubt
from .quantities import DAY, Channel, Flags, Floats, Ints, Site
from .rows import Origin, Rows, Table
from .screening import Screen

MEMORY = 31 * DAY


@dataclass(frozen=True)
class Window:
    """Readings by (channel, slot) up to the slot `last`, with NaN in the gaps."""

    last: int
    values: Floats
    averaged: Flags
    """Where the value is an hourly mean and not a reading."""

    def index(self, slots: Ints) -> Ints:
        """Return the columns that hold these slots."""
        return slots - self.last + self.values.shape[1] - 1


class Grid(Stateful):
    """The last month of readings."""

    STATE = ("last", "screens", "values", "averaged")

    def __init__(self, site: Site) -> None:
        """Start empty."""
        self.last = 0
        self.screens = tuple(Screen(channel) for channel in Channel)
        self.values = np.full((len(Channel), MEMORY), np.nan, np.float32)
        self.averaged = np.zeros((len(Channel), MEMORY), bool)
        self._siblings = [
            [c for group in site.shared_devices if channel in group for c in group if c != channel]
            for channel in Channel
        ]

    @property
    def window(self) -> Window:
        """Return the readings kept."""
        return Window(self.last, self.values, self.averaged)

    @property
    def held(self) -> set[Channel]:
        """Return the channels that have a value now."""
        return {channel for channel in Channel if np.isfinite(self.values[channel, -1])}

    @property
    def doubts(self) -> Mapping[Channel, Doubt]:
        """Return why each channel that is sending, and is not believed, is withheld."""
        return {channel: doubt for channel in Channel if (doubt := self.screens[channel].doubt)}

    def skip_silence(self, rows: Rows, until: int, lead_in: int) -> bool:
        """If no reading is remembered, jump to `lead_in` slots before the next row or `until`."""
        if until - self.last <= lead_in:
            return False
        coming = rows.between(self.last, until)
        resume = (coming.span[0] if coming else until) - lead_in - 1
        if resume <= self.last or np.isfinite(self.values[: Channel.HEATING_SETPOINT]).any():
            return False
        self.last = resume
        return True

    def advance(self, reports: Table, until: int) -> Window:
        """Take the reports of the slots up to `until`; return those slots and the month before."""
        values = np.empty((len(Channel), MEMORY + until - self.last), np.float32)
        averaged = np.empty(values.shape, bool)
        values[:, :MEMORY], values[:, MEMORY:] = self.values, np.nan
        averaged[:, :MEMORY], averaged[:, MEMORY:] = self.averaged, False
        zero, written = self.last + 1 - MEMORY, [self.last + 1] * len(Channel)

        def hold(channel: int, before: int) -> None:
            """Write what is believed, from where the channel stands to just before a slot."""
            screen = self.screens[channel]
            start, end = written[channel], min(before, screen.expires + 1)
            if start < end:
                values[channel, start - zero : end - zero] = screen.value
                if screen.averaged:
                    averaged[channel, start - zero : end - zero] = True
            written[channel] = before

        for slot, channel, origin, value in reports.tolist():
            is_mean = origin == Origin.STATISTIC
            hold(channel, slot)
            if self.screens[channel].report(slot, value, averaged=is_mean) and not is_mean:
                for sibling in self._siblings[channel]:
                    hold(sibling, slot)
                    self.screens[sibling].sign_of_life(slot)
        for channel in range(len(Channel)):
            hold(channel, until + 1)
        self.last, self.values, self.averaged = until, values[:, -MEMORY:], averaged[:, -MEMORY:]
        return Window(until, values, averaged)


def screened(rows: Rows, site: Site) -> Window:
    """Return a whole record's readings, after a month of gap. There must be a report."""
    first, last = Rows(rows.reports).span
    grid = Grid(site)
    grid.last = first - 1
    return grid.advance(rows.reports, last)
