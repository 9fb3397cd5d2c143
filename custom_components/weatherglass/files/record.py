"""What was read from a file. A large file's reports are kept packed, at a few bytes each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

import numpy as np
from numpy.typing import ArrayLike

from ..engine.history.months import bounds, months_in
from ..engine.packing import pack, unpack
from ..engine.series.kinds import Series
from ..engine.series.rows import REPORT, Rows, Table, as_kept
from ..engine.series.slots import SLOT_SECONDS, Floats

_TIMED = np.dtype(
    [("slot", "i4"), ("series", "u2"), ("origin", "u1"), ("value", "f8"), ("early", "i4")]
)
"""A report of a numbered series, and how many milliseconds before the end of its slot it came."""
_BATCH = 100_000
_MOST_PIECES = 16
_MOST_UNPACKED = 600_000
"""Packing takes time, so it starts only when the reports fill 10 MB."""


@dataclass(frozen=True)
class _Piece:
    """Some of a month's reports, by origin, then series, then time."""

    count: int
    decimals: int
    content: Table | tuple[str, str]

    @classmethod
    def of(cls, reports: Table, decimals: int, *, packed: bool) -> _Piece:
        """Take reports, of which a series keeps the last two of each origin in a slot."""
        order = np.lexsort((-reports["early"], reports["slot"], reports["series"]))
        origins = reports["origin"][order]
        present = np.flatnonzero(np.bincount(origins))
        parts = (reports.take(order[origins == origin]) for origin in present)
        kept = np.concatenate([Rows(part).thinned().reports for part in parts])
        if not packed:
            return cls(len(kept), decimals, kept)
        whole = [kept[name] for name in ("slot", "series", "origin", "early")]
        return cls(len(kept), decimals, (pack(whole), pack(kept["value"], decimals=decimals)))

    def reports(self) -> Table:
        """Return them as a table."""
        if not isinstance(self.content, tuple):
            return self.content
        reports = np.empty(self.count, _TIMED)
        whole, values = self.content
        slots, numbers, origins, early = unpack(whole).reshape(-1, self.count)
        reports["slot"], reports["series"], reports["origin"] = slots, numbers, origins
        reports["early"], reports["value"] = early, unpack(values, decimals=self.decimals)
        return reports

    def rows(self, keys: Sequence[str]) -> Rows:
        """Return them as the engine takes them, given the key for each number."""
        timed = self.reports()
        ordered = timed.take(np.lexsort((timed["series"], timed["slot"])))
        reports = np.empty(self.count, REPORT)
        for name in ("slot", "origin", "value"):
            reports[name] = ordered[name]
        reports["series"] = np.array(keys, object)[ordered["series"]]
        return Rows(reports)


@dataclass(frozen=True, kw_only=True, eq=False)
class Record:
    """A file's reports, and an account of what was not taken. It has at least one report."""

    used: Mapping[str, str]
    """The kind of each heading or entity that was read, with its unit: `temperature (°F)`."""
    ignored: Sequence[str]
    left_out: Mapping[str, int]
    """How many rows or cells were skipped, by reason."""
    series: tuple[Series, ...]
    """Those that have a report."""
    _keys: Sequence[str] = field(repr=False)
    _months: Sequence[_Piece] = field(repr=False)

    @property
    def span(self) -> tuple[int, int]:
        """Return the first and the last slot."""
        return self._months[0].rows(self._keys).span[0], self._months[-1].rows(self._keys).span[1]

    def __len__(self) -> int:
        """Count the reports."""
        return sum(month.count for month in self._months)

    def months(self) -> Iterator[Rows]:
        """Yield the reports of each calendar month in UTC, oldest first."""
        return (month.rows(self._keys) for month in self._months)

    def rows(self) -> Rows:
        """Return all reports at once, which takes far more memory than `months`."""
        return Rows.join(self.months())


class Collector:
    """Gathers reports that come in any order."""

    def __init__(self, series: Sequence[Series]) -> None:
        """Start with no report of any of these series."""
        self._series = series
        self.count = 0
        self._reported: set[Series] = set()
        self._batch: list[Table] = []
        self._sorted_count = 0
        self._pieces = defaultdict[str, list[_Piece]](list)

    def add(self, times: Floats, series: Series, values: Floats, origins: ArrayLike) -> None:
        """Take reports that are timed in seconds since 1970."""
        if not len(times):
            return
        reports = np.empty(len(times), _TIMED)
        reports["slot"] = slots = np.ceil(times / SLOT_SECONDS)
        reports["early"] = 1000 * (slots * SLOT_SECONDS - times)
        reports["series"], reports["origin"] = self._series.index(series), origins
        reports["value"] = as_kept(values, series.kind)
        self._batch.append(reports)
        self._reported.add(series)
        self.count += len(reports)
        if self.count - self._sorted_count >= _BATCH:
            self._sort_batch()

    def record(
        self, used: Mapping[str, str], ignored: Sequence[str], left_out: Mapping[str, int]
    ) -> Record:
        """Finish. There must be a report."""
        self._sort_batch()
        months = tuple(self._merged(self._pieces.pop(month)) for month in sorted(self._pieces))
        counts = {**left_out, "too_frequent": self.count - sum(month.count for month in months)}
        return Record(
            used=MappingProxyType(dict(used)),
            ignored=tuple(ignored),
            left_out=MappingProxyType({reason: n for reason, n in counts.items() if n}),
            series=tuple(series for series in self._series if series in self._reported),
            _keys=[series.key for series in self._series],
            _months=months,
        )

    def _sort_batch(self) -> None:
        reports = np.concatenate([np.empty(0, _TIMED), *self._batch])
        self._batch, self._sorted_count = [], self.count
        rows = Rows(reports.take(np.argsort(reports["slot"], kind="stable")))
        for month in months_in(rows):
            pieces = self._pieces[month]
            pieces.append(self._piece(rows.between(*bounds(month)).reports))
            # Rows in no order leave many small pieces, or large ones that overlap.
            if len(pieces) > _MOST_PIECES or sum(piece.count for piece in pieces[1:]) > _BATCH:
                pieces[:] = [self._merged(pieces)]

    def _piece(self, reports: Table) -> _Piece:
        decimals = max(series.kind.decimals for series in self._series)
        return _Piece.of(reports, decimals, packed=self.count > _MOST_UNPACKED)

    def _merged(self, pieces: Sequence[_Piece]) -> _Piece:
        if len(pieces) == 1:
            return pieces[0]
        return self._piece(np.concatenate([piece.reports() for piece in pieces]))
