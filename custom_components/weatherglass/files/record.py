"""What was read from a file. A large file's reports are kept packed, at a few bytes each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

import numpy as np
from numpy.typing import ArrayLike

from ..engine.history.months import bounds, months_in
from ..engine.packing import pack, unpack
from ..engine.series.quantities import SLOT_SECONDS, Channel, Floats
from ..engine.series.rows import DECIMALS, REPORT, Rows, Table

_TIMED = np.dtype([*REPORT.descr, ("early", "i4")])
"""A report, and how many milliseconds before the end of its slot it came."""
_LARGEST = 1e6
_BATCH = 100_000
_MOST_PIECES = 16
_MOST_UNPACKED = 600_000
"""Packing takes time, so it starts only when the reports fill 10 MB."""


@dataclass(frozen=True)
class _Piece:
    """Some of a month's reports, by origin, then channel, then time."""

    count: int
    content: Table | str

    @classmethod
    def of(cls, reports: Table, *, packed: bool) -> _Piece:
        """Take reports, of which a channel keeps the last two of each origin in a slot."""
        order = np.lexsort((-reports["early"], reports["slot"], reports["channel"]))
        origins = reports["origin"][order]
        present = np.flatnonzero(np.bincount(origins))
        parts = (reports.take(order[origins == origin]) for origin in present)
        kept = np.concatenate([Rows(part).thinned().reports for part in parts])
        if not packed:
            return cls(len(kept), kept)
        whole = [kept[name] for name in ("slot", "channel", "origin", "early")]
        return cls(len(kept), pack([*whole, kept["value"] * 10**DECIMALS]))

    def reports(self) -> Table:
        """Return them as a table."""
        if not isinstance(self.content, str):
            return self.content
        reports = np.empty(self.count, _TIMED)
        slots, channels, origins, early, values = unpack(self.content).reshape(-1, self.count)
        reports["slot"], reports["channel"], reports["origin"] = slots, channels, origins
        reports["early"], reports["value"] = early, values / 10**DECIMALS
        return reports

    def rows(self) -> Rows:
        """Return them as the engine takes them."""
        timed = self.reports()
        ordered = timed.take(np.lexsort((timed["channel"], timed["slot"])))
        return Rows(ordered[list(REPORT.names or ())].astype(REPORT))


@dataclass(frozen=True, kw_only=True, eq=False)
class Record:
    """A file's reports, and an account of what was not taken. It has at least one report."""

    used: Mapping[str, str]
    """The kind of each heading or entity that was read, with its unit: `temperature (°F)`."""
    ignored: Sequence[str]
    left_out: Mapping[str, int]
    """How many rows or cells were skipped, by reason."""
    channels: tuple[Channel, ...]
    _months: Sequence[_Piece] = field(repr=False)

    @property
    def span(self) -> tuple[int, int]:
        """Return the first and the last slot."""
        return self._months[0].rows().span[0], self._months[-1].rows().span[1]

    def __len__(self) -> int:
        """Count the reports."""
        return sum(month.count for month in self._months)

    def months(self) -> Iterator[Rows]:
        """Yield the reports of each calendar month in UTC, oldest first."""
        return (month.rows() for month in self._months)

    def rows(self) -> Rows:
        """Return all reports at once, which takes far more memory than `months`."""
        return Rows.join(self.months())


class Collector:
    """Gathers reports that come in any order."""

    def __init__(self) -> None:
        """Start with none."""
        self.count = 0
        self._channels: set[Channel] = set()
        self._batch: list[Table] = []
        self._sorted_count = 0
        self._pieces = defaultdict[str, list[_Piece]](list)

    def add(self, times: Floats, channel: Channel, values: Floats, origins: ArrayLike) -> None:
        """Take reports that are timed in seconds since 1970."""
        if not len(times):
            return
        reports = np.empty(len(times), _TIMED)
        reports["slot"] = slots = np.ceil(times / SLOT_SECONDS)
        reports["early"] = 1000 * (slots * SLOT_SECONDS - times)
        reports["channel"], reports["origin"] = channel, origins
        finite = np.where(np.isfinite(values), values, np.nan)
        reports["value"] = finite.clip(-_LARGEST, _LARGEST).round(DECIMALS)
        self._batch.append(reports)
        self._channels.add(channel)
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
            channels=tuple(sorted(self._channels)),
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
        return _Piece.of(reports, packed=self.count > _MOST_UNPACKED)

    def _merged(self, pieces: Sequence[_Piece]) -> _Piece:
        if len(pieces) == 1:
            return pieces[0]
        return self._piece(np.concatenate([piece.reports() for piece in pieces]))
