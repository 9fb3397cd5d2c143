"""Forecasts as they were issued, kept until their outcomes are known."""

from collections.abc import Mapping

import numpy as np

from ..series.slots import Floats, Ints
from ..state import Stateful


class Ledger(Stateful):
    """Named columns for each series and head. Times count issues, such as hours or days.

    Each head has a ring of its own depth, so that a short horizon takes little room.
    """

    STATE = ("times", "entries")

    def __init__(
        self, series: int, depths: Ints, columns: Mapping[str, int | None], *, rough: bool = False
    ) -> None:
        """Keep each head's last `depths` times. A column has a width, or None for one number.

        A `rough` ledger takes half the room, and keeps three digits of numbers up to 65,000.
        """
        self._depths = depths
        self._starts = np.cumsum(depths) - depths
        self._columns: dict[str, int | slice] = {}
        used = 0
        for name, width in columns.items():
            self._columns[name] = used if width is None else slice(used, used + width)
            used += 1 if width is None else width
        self.times = np.zeros(depths.sum(), int)
        precision = np.float16 if rough else np.float32
        self.entries = np.full((series, depths.sum(), used), np.nan, precision)

    def write(self, times: Ints, **columns: Floats) -> None:
        """Keep every column, by (time, series, head, ...), for these rising times."""
        entries = np.empty((len(times), len(self.entries), len(self._depths), self._width))
        for name, column in self._columns.items():
            entries[..., column] = columns[name]
        for time, entry in zip(times, entries, strict=True):
            places = self._starts + time % self._depths
            self.times[places], self.entries[:, places] = time, entry

    def read(self, times: Ints) -> dict[str, Floats]:
        """Take times by (head, sample) to columns by (series, head, sample, ...).

        They are NaN for a time that was not written, or is no longer kept.
        """
        places = self._starts[:, None] + times % self._depths[:, None]
        entries = self.entries[:, places].astype(np.float64)
        entries[:, self.times[places] != times] = np.nan
        return {name: entries[..., column] for name, column in self._columns.items()}

    def shift(self, name: str, shifts: Floats) -> None:
        """Add an amount, by series, to all that is kept of a column."""
        for entries, shift in zip(self.entries, shifts, strict=True):
            entries[:, self._columns[name]] += shift

    @property
    def _width(self) -> int:
        return int(self.entries.shape[-1])
