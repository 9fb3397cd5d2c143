"""Turn reports into screened readings on the five-minute grid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter

import numpy as np

from ..state import Stateful
from .doubt import Doubt
from .judge import Step
from .quantities import DAY, Channel, Flags, Floats, Ints, Site
from .rows import DECIMALS, MARK, Mark, Origin, Rows, Table
from .screening import LIMITS, Screen

MEMORY = 31 * DAY
_NO_MARKS = np.empty(0, MARK)


@dataclass(frozen=True)
class Swap:
    """The slot from which a channel reads at a new level."""

    slot: int
    channel: int
    step: Step


@dataclass(frozen=True)
class Window:
    """Readings by (channel, slot) up to the slot `last`, with NaN in the gaps."""

    last: int
    values: Floats
    averaged: Flags
    """Where the value is an hourly mean and not a reading."""
    level_from: Ints = field(default_factory=lambda: np.zeros(len(Channel), int))
    """By channel: earlier values have been moved to the present level, so they are no truths."""
    swaps: tuple[Swap, ...] = ()
    """The changes of level that the values still contain."""

    def index(self, slots: Ints) -> Ints:
        """Return the columns that hold these slots."""
        return slots - self.last + self.values.shape[1] - 1

    def as_known_at(self, slot: int) -> Window:
        """Return the readings up to a slot, all at the level of the sensors of that time."""
        if not self.swaps and slot == self.last:
            return self
        end = self.values.shape[1] - (self.last - slot)
        values, level_from = self.values[:, :end].copy(), self.level_from.copy()
        for swap in (swap for swap in self.swaps if swap.slot <= slot):
            limits = LIMITS[Channel(swap.channel)]
            earlier = values[swap.channel, : end - 1 - (slot - swap.slot)]
            moved = (earlier + swap.step.size).round(DECIMALS).clip(limits.lowest, limits.ceiling)
            earlier[:] = moved if swap.step.exact else np.nan
            level_from[swap.channel] = swap.slot
        return Window(slot, values, self.averaged[:, :end], level_from)


class Grid(Stateful):
    """The last month of readings."""

    STATE = ("last", "screens", "values", "averaged", "level_from")

    def __init__(self, site: Site) -> None:
        """Start empty."""
        self.last = 0
        self.screens = tuple(Screen(channel) for channel in Channel)
        self.values = np.full((len(Channel), MEMORY), np.nan, np.float32)
        self.averaged = np.zeros((len(Channel), MEMORY), bool)
        self.level_from: Ints = np.zeros(len(Channel), int)
        self._siblings = [
            [c for group in site.shared_devices if channel in group for c in group if c != channel]
            for channel in Channel
        ]

    @property
    def window(self) -> Window:
        """Return the readings kept."""
        return Window(self.last, self.values, self.averaged, self.level_from)

    @property
    def held(self) -> set[Channel]:
        """Return the channels that have a value now."""
        return {channel for channel in Channel if np.isfinite(self.values[channel, -1])}

    @property
    def doubts(self) -> Mapping[Channel, Doubt]:
        """Return why each channel that is sending, and is not believed, is withheld."""
        return {
            channel: refusal
            for channel, screen in zip(Channel, self.screens, strict=True)
            if (refusal := screen.refusal)
            and screen.expires < self.last <= screen.last_refused + DAY
        }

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

    def advance(self, reports: Table, until: int, marks: Table = _NO_MARKS) -> Window:
        """Take the rows of the slots up to `until`; return those slots and the month before."""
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

        swaps: list[Swap] = []
        for slot, channel, kind, value in _in_order(marks, reports):
            screen = self.screens[channel]
            hold(channel, slot)
            if value is None and kind == Mark.NEW_SENSOR:
                screen.change_sensor(slot)
                continue
            if value is None:
                believed = screen.confirm(slot)
            else:
                is_mean = kind == Origin.STATISTIC
                believed = screen.report(slot, value, averaged=is_mean)
                for sibling in self._siblings[channel] if believed and not is_mean else ():
                    hold(sibling, slot)
                    self.screens[sibling].sign_of_life(slot)
            if believed and screen.step:
                swaps.append(Swap(slot, channel, screen.step))
        for channel in range(len(Channel)):
            hold(channel, until + 1)

        window = Window(until, values, averaged, self.level_from, tuple(swaps))
        kept = window.as_known_at(until)
        self.last, self.level_from = until, kept.level_from
        self.values, self.averaged = kept.values[:, -MEMORY:], averaged[:, -MEMORY:]
        return window


def _in_order(marks: Table, reports: Table) -> list[tuple[int, int, int, float | None]]:
    """List (slot, channel, mark or origin, value). A mark has no value, and opens its slot."""
    rows = [(*mark, None) for mark in marks.tolist()] + reports.tolist()
    return sorted(rows, key=itemgetter(0)) if len(marks) else rows


def screened(rows: Rows, site: Site) -> Window:
    """Return a whole record's readings, after a month of gap. There must be a report."""
    first, last = Rows(rows.reports).span
    grid = Grid(site)
    grid.last = first - 1
    return grid.advance(rows.reports, last, rows.between(grid.last, last).marks)
