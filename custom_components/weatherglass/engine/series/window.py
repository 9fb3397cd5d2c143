"""A stretch of the grid."""

from dataclasses import dataclass

import numpy as np

from .judge import Step
from .kinds import Kind, Role, Series, first_of
from .slots import Flags, Floats, Ints


@dataclass(frozen=True)
class Swap:
    """The slot from which a row of a window reads at a new level."""

    slot: int
    row: int
    step: Step


@dataclass(frozen=True)
class Window:
    """Values by (series, slot) up to the slot `last`, with NaN in the gaps.

    A level's value is its reading, a rate's its mean over the hour that ends with the slot, and a
    meter's the amount in that hour.
    """

    series: tuple[Series, ...]
    last: int
    values: Floats
    averaged: Flags
    """Where a level's value is an hourly mean and not a reading."""
    level_from: Ints
    """By series: earlier values have been moved to the present level, so they are no truths."""
    swaps: tuple[Swap, ...] = ()
    """The changes of level that the values still contain."""

    @classmethod
    def of(cls, series: tuple[Series, ...], last: int, values: Floats) -> Window:
        """Take plain readings, of sensors that were never changed."""
        return cls(series, last, values, np.zeros(values.shape, bool), np.zeros(len(series), int))

    def row(self, key: str) -> int | None:
        """Return the row of the series with this key, if there is one."""
        return next((row for row, one in enumerate(self.series) if one.key == key), None)

    def first_of(self, kind: Kind, role: Role = Role.FORECAST) -> int | None:
        """Return the row of the first series of this kind and role, if there is one."""
        return first_of(self.series, kind, role)

    def values_in(self, row: int | None) -> Floats:
        """Return a row's values by slot. A series that the place lacks is one long gap."""
        if row is None:
            return np.full(self.values.shape[1], np.nan, self.values.dtype)
        return np.asarray(self.values[row])

    def values_of(self, series: Series) -> Floats:
        """Return a series' values by slot, or one long gap."""
        return self.values_in(self.row(series.key))

    def only(self, rows: list[int]) -> Window:
        """Return some of the series, of a window that has no swaps left in it."""
        series = tuple(self.series[row] for row in rows)
        parts = self.values[rows], self.averaged[rows], self.level_from[rows]
        return Window(series, self.last, *parts)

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
            kind = self.series[swap.row].kind
            earlier = values[swap.row, : end - 1 - (slot - swap.slot)]
            moved = (earlier + swap.step.size).round(kind.decimals).clip(kind.lowest, kind.highest)
            earlier[:] = moved if swap.step.exact else np.nan
            level_from[swap.row] = swap.slot
        return Window(self.series, slot, values, self.averaged[:, :end], level_from)
