"""What was read from a file. Its reports are kept packed, at a few bytes each."""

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


@dataclass(frozen=True)
class _Piece:
    """Some of a month's reports."""

    count: int
    packed: str

    @classmethod
    def of(cls, reports: Table) -> _Piece:
        """Pack reports, of which a channel keeps the last two of each origin in a slot."""
        ordered = reports[np.lexsort((-reports["early"], reports["slot"], reports["channel"]))]
        origins = (ordered[ordered["origin"] == origin] for origin in np.unique(ordered["origin"]))
        kept = np.concatenate([Rows(part).thinned().reports for part in origins])
        whole = [kept[name] for name in ("slot", "channel", "origin", "early")]
        return cls(len(kept), pack([*whole, kept["value"] * 10**DECIMALS]))

    def reports(self) -> Table:
        """Return them by origin, then channel, then time."""
        reports = np.empty(self.count, _TIMED)
        slots, channels, origins, early, values = unpack(self.packed).reshape(-1, self.count)
        reports["slot"], reports["channel"], reports["origin"] = slots, channels, origins
        reports["early"], reports["value"] = early, values / 10**DECIMALS
        return reports

    def rows(self) -> Rows:
        """Return them as the engine takes them."""
        timed = self.reports()
        ordered = timed[np.lexsort((timed["channel"], timed["slot"]))]
        return Rows(ordered[list(REPORT.names or ())].astype(REPORT))


@dataclass(frozen=True, kw_only=True)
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
        self._packed_count = 0
        self._pieces = defaultdict[str, list[_Piece]](list)

    def add(self, times: Floats, channel: Channel, values: Floats, origins: ArrayLike) -> None:
        """Take reports that are timed in seconds since 1970."""
        if not len(times):
            return
        reports = np.empty(len(times), _TIMED)
        reports["slot"] = slots = np.ceil(times / SLOT_SECONDS)
        reports["early"] = 1000 * (slots * SLOT_SECONDS - times)
        reports["channel"], reports["origin"] = channel, origins
        reports["value"] = np.where(np.isfinite(values), values.clip(-_LARGEST, _LARGEST), np.nan)
        self._batch.append(reports)
        self._channels.add(channel)
        self.count += len(reports)
        if self.count - self._packed_count >= _BATCH:
            self._pack_batch()

    def record(
        self, used: Mapping[str, str], ignored: Sequence[str], left_out: Mapping[str, int]
    ) -> Record:
        """Finish. There must be a report."""
        self._pack_batch()
        months = tuple(_merged(self._pieces.pop(month)) for month in sorted(self._pieces))
        counts = {**left_out, "too_frequent": self.count - sum(month.count for month in months)}
        return Record(
            used=MappingProxyType(dict(used)),
            ignored=tuple(ignored),
            left_out=MappingProxyType({reason: n for reason, n in counts.items() if n}),
            channels=tuple(sorted(self._channels)),
            _months=months,
        )

    def _pack_batch(self) -> None:
        reports = np.concatenate([np.empty(0, _TIMED), *self._batch])
        self._batch, self._packed_count = [], self.count
        rows = Rows(reports[np.argsort(reports["slot"], kind="stable")])
        for month in months_in(rows):
            pieces = self._pieces[month]
            pieces.append(_Piece.of(rows.between(*bounds(month)).reports))
            # Rows in no order leave many small pieces, or large ones that overlap.
            if len(pieces) > _MOST_PIECES or sum(piece.count for piece in pieces[1:]) > _BATCH:
                pieces[:] = [_merged(pieces)]


def _merged(pieces: Sequence[_Piece]) -> _Piece:
    if len(pieces) == 1:
        return pieces[0]
    return _Piece.of(np.concatenate([piece.reports() for piece in pieces]))
