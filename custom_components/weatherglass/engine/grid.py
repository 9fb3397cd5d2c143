"""Turn reports into screened readings on the five-minute grid."""

from dataclasses import dataclass

import numpy as np

from .quantities import DAY, Channel, Flags, Floats, Ints, Site
from .rows import Origin, Table
from .screening import Screen
from .state import Stateful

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

    def advance(self, reports: Table, until: int) -> Window:
        """Take the reports of the slots up to `until`; return those slots and the month before."""
        slots = np.arange(self.last + 1, until + 1)
        values = np.empty((len(Channel), MEMORY + len(slots)), np.float32)
        averaged = np.empty(values.shape, bool)
        values[:, :MEMORY], averaged[:, :MEMORY] = self.values, self.averaged
        for channel, beliefs in enumerate(self._screen(reports)):
            since, value, expires, is_mean = np.array(beliefs).T
            latest = np.searchsorted(since, slots, "right") - 1
            held = slots <= expires[latest]
            values[channel, MEMORY:] = np.where(held, value[latest], np.nan)
            averaged[channel, MEMORY:] = held & (is_mean[latest] > 0)
        self.last, self.values, self.averaged = until, values[:, -MEMORY:], averaged[:, -MEMORY:]
        return Window(until, values, averaged)

    def _screen(self, reports: Table) -> list[list[tuple[int, float, int, bool]]]:
        """List, for each channel, what is believed from each report's slot on."""
        beliefs = [[(self.last, s.value, s.expires, s.averaged)] for s in self.screens]
        for slot, channel, origin, value in reports.tolist():
            averaged = origin == Origin.STATISTIC
            believed = self.screens[channel].report(slot, value, averaged=averaged)
            siblings = self._siblings[channel] if believed and not averaged else []
            for sibling in siblings:
                self.screens[sibling].sign_of_life(slot)
            for changed in (channel, *siblings):
                screen = self.screens[changed]
                beliefs[changed].append((slot, screen.value, screen.expires, screen.averaged))
        return beliefs
