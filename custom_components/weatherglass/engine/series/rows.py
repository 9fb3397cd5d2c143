"""The engine's input: raw sensor reports and a provider's forecasts, stamped with slots."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .kinds import Kind, Series
from .slots import SLOT_SECONDS, SLOTS_PER_HOUR, Floats, Ints

PROVIDER_FIELDS = ("temperature", "humidity", "pressure", "cloud_coverage")
PROVIDER_HOURS = 49
PROVIDER_DAYS = 8
PROVIDER_DECIMALS = 2
DAY_DECIMALS = 1
_LARGEST_FORECAST = 1e6
_LARGEST_READING = 1e11
"""Beyond any meter's total, and still exact at a kind's decimals."""

REPORT = np.dtype([("slot", "i4"), ("series", "O"), ("origin", "u1"), ("value", "f8")])
"""One reading of the series with a key. A value of NaN starts a gap, or switches a setpoint off."""

ISSUE = np.dtype(
    [
        ("slot", "i4"),
        ("values", "f4", (len(PROVIDER_FIELDS), PROVIDER_HOURS)),
        ("days", "f4", (2, PROVIDER_DAYS)),
    ]
)
"""One provider forecast. All NaN withdraws it.

`values` go by whole UTC hours from the hour of issue. `days` are the lows and then the highs of
temperature, by local days from the one on which its slot ends.
"""

MARK = np.dtype([("slot", "i4"), ("series", "O"), ("mark", "u1")])
"""Something that the user decided about a series. It comes before the reports of its slot."""

type Table = NDArray[np.void]


class Origin(IntEnum):
    """Where a report came from, most trusted first. The numbers are stored."""

    LIVE = 0
    RECORDED = 1
    IMPORTED = 2
    STATISTIC = 3
    """The mean of the hour that ends at its slot."""
    REPLACED = 4
    """Of an earlier sensor, where the present one's own past is known. It is only kept."""


class Mark(IntEnum):
    """What the user decided."""

    NEW_SENSOR = 0
    """The reports from here on come from another sensor."""
    CONFIRMED = 1
    """The reading that is in doubt is right."""


@dataclass(frozen=True)
class Rows:
    """Reports, provider issues and the user's marks, each in order of time."""

    reports: Table = field(default_factory=lambda: np.empty(0, REPORT))
    issues: Table = field(default_factory=lambda: np.empty(0, ISSUE))
    marks: Table = field(default_factory=lambda: np.empty(0, MARK))

    @classmethod
    def of_reports(
        cls, times: ArrayLike, series: Series, values: ArrayLike, origin: Origin
    ) -> Self:
        """Take a series' reports in any order, timed in seconds since 1970."""
        times, values = np.asarray(times, float), np.asarray(values, float)
        reports = np.empty(len(times), REPORT)
        reports["slot"] = np.ceil(times / SLOT_SECONDS)
        reports["series"] = series.key
        reports["origin"] = origin
        reports["value"] = as_kept(values, series.kind)
        return cls(reports[np.argsort(times, kind="stable")]).thinned()

    @classmethod
    def of_issue(
        cls, issued: float, times: Floats, values: Floats, days: Floats | None = None
    ) -> Self:
        """Take a provider's forecast, with NaN where it is silent.

        `values` is (time, field), and `days` is laid out as in `ISSUE`.
        """
        issue = np.empty(1, ISSUE)
        issue["slot"] = slot = int(np.ceil(issued / SLOT_SECONDS))
        hours = (slot // SLOTS_PER_HOUR + np.arange(PROVIDER_HOURS)) * 3600
        issue["values"] = issue["days"] = np.nan
        if days is not None:
            issue["days"] = np.where(np.abs(days) < _LARGEST_FORECAST, days, np.nan).round(
                DAY_DECIMALS
            )
        order = np.argsort(times, kind="stable")
        for row, column in zip(issue["values"][0], values[order].T, strict=False):
            if (given := np.abs(column) < _LARGEST_FORECAST).any():
                resampled = np.interp(hours, times[order][given], column[given], np.nan, np.nan)
                row[:] = resampled.round(PROVIDER_DECIMALS)
        return cls(issues=issue)

    @classmethod
    def of_mark(cls, slot: int, key: str, mark: Mark) -> Self:
        """Take one decision about the series with a key."""
        return cls(marks=np.array([(slot, key, mark)], MARK))

    @classmethod
    def join(cls, parts: Iterable[Rows]) -> Self:
        """Interleave parts by slot; within a slot, earlier parts come first."""
        joined: list[Rows] = [Rows(), *parts]
        tables = map(np.concatenate, zip(*(part.tables for part in joined), strict=True))
        return cls(*(table[np.argsort(table["slot"], kind="stable")] for table in tables))

    @property
    def tables(self) -> tuple[Table, Table, Table]:
        """Return the reports, the issues and the marks."""
        return self.reports, self.issues, self.marks

    def __len__(self) -> int:
        """Count the rows of all kinds."""
        return sum(map(len, self.tables))

    @property
    def span(self) -> tuple[int, int]:
        """Return the first and the last slot. There must be a row."""
        ends = [int(t["slot"][i]) for t in self.tables if len(t) for i in (0, -1)]
        return min(ends), max(ends)

    def between(self, after: int, until: int) -> Self:
        """Return the rows with `after < slot <= until`."""
        return type(self)(*(_between(t, after, until) for t in self.tables))

    def thinned(self) -> Self:
        """Keep the last two reports of each series in every slot.

        The last is the reading, and the one before lets screening confirm a jump at once.
        """
        cells = cells_of(self.reports)
        order = np.argsort(cells, kind="stable")
        keep = np.ones(len(cells), bool)
        keep[order[:-2]] = cells[order[:-2]] != cells[order[2:]]
        return type(self)(self.reports[keep], self.issues, self.marks)


def as_kept(values: Floats, kind: Kind) -> Floats:
    """Round readings as they are stored. What is no number is a gap."""
    finite = np.where(np.isfinite(values), values, np.nan)
    return finite.clip(-_LARGEST_READING, _LARGEST_READING).round(kind.decimals)


def keys_in(table: Table) -> list[str]:
    """List the series that have a report or a mark, in order of their first."""
    return list(dict.fromkeys(table["series"].tolist()))


def of_series(table: Table, key: str) -> Table:
    """Return the reports or the marks of one series."""
    return np.asarray(table[table["series"] == key])


def cells_of(reports: Table, period: int = 1) -> Ints:
    """Return a number for each report's series and period. Periods end on multiples of it.

    The numbers mean nothing outside this table.
    """
    numbers = {key: number for number, key in enumerate(keys_in(reports))}
    series = np.fromiter(map(numbers.__getitem__, reports["series"].tolist()), int, len(reports))
    return -(-reports["slot"].astype(int) // period) * len(numbers) + series


def _between(table: Table, after: int, until: int) -> Table:
    # np.searchsorted would first copy the whole strided column.
    slots = table["slot"]
    if not len(table) or (after < slots[0] and slots[-1] <= until):
        return table
    return table[bisect_right(slots, after) : bisect_right(slots, until)]
