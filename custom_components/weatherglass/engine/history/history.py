"""The months of one place."""

from collections.abc import Iterator, Mapping

from ..series.quantities import DAY, HOUR
from ..series.rows import Rows
from ..series.screening import NEVER
from ..state import DamagedError
from .merging import in_new_periods, merged, unmeasured, without
from .months import Packed, bounds, months_in, pack_month, unpack_month
from .thinning import thinned_to_hours

FULL_DETAIL = 400 * DAY
_ISSUES_KEPT = 90 * DAY


class History:
    """Raw reports and provider issues. Months stay packed, so years cost little memory."""

    def __init__(self) -> None:
        """Start empty."""
        self.forgotten: list[tuple[int, int]] = []
        """Ranges (after, until] that the recorder must not fill again."""
        self._months: dict[str, Packed] = {}
        self._unpacked: list[Rows] = []
        self._changed: set[str] = set()

    def restore_month(self, month: str, packed: Packed) -> None:
        """Take a stored month, or raise `DamagedError`."""
        try:
            rows, (after, until) = unpack_month(packed), bounds(month)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error
        if len(rows.between(after, until)) < len(rows):
            raise DamagedError(f"rows outside {month}")
        self._months[month] = packed

    def append(self, rows: Rows) -> None:
        """Add live rows, cheaply: they are packed when next needed."""
        if rows:
            self._unpacked.append(rows)

    def merge(self, rows: Rows) -> None:
        """Add rows of any time. A channel's slot keeps its most trusted reports, or the old."""
        self._pack_appended()
        for month in months_in(rows):
            self._write(month, merged(self._read(month), rows.between(*bounds(month))))

    def refill(self, rows: Rows) -> None:
        """Merge rows from the recorder, except those of forgotten ranges."""
        for after, until in self.forgotten:
            rows = without(rows, after, until)
        self.merge(rows)

    def add_import(self, rows: Rows) -> int:
        """Add reports from a file, and return how many were new.

        They never go over or in between the place's own, nor over those of an earlier import.
        """
        held = Rows.join(self.between()).reports
        outside = Rows(unmeasured(rows.reports, held, self.forgotten))
        added = 0
        for month in months_in(outside):
            # What a thinned month has lost must not count as new.
            period = HOUR if self._months.get(month, {}).get("hourly") else 1
            earlier, new = self._read(month), outside.between(*bounds(month)).reports
            new = in_new_periods(new, earlier.reports, period)
            self._write(month, Rows.join([earlier, Rows(new)]))
            added += len(new)
        return added

    def forget(self, after: int, until: int) -> None:
        """Delete the rows with `after < slot <= until`, for good."""
        self._pack_appended()
        self.forgotten.append((after, until))
        for month in self._overlapping(after, until):
            self._write(month, without(self._read(month), after, until))

    def between(self, after: int = 0, until: int = NEVER) -> Iterator[Rows]:
        """Yield the rows with `after < slot <= until`, a month at a time, oldest first."""
        self._pack_appended()
        for month in self._overlapping(after, until):
            if rows := self._read(month).between(after, until):
                yield rows

    @property
    def span(self) -> tuple[int, int] | None:
        """Return the first and the last slot that have a row."""
        if (first := next(self.between(), None)) is None:
            return None
        latest = next(rows for month in sorted(self._months)[::-1] if (rows := self._read(month)))
        return first.span[0], latest.span[1]

    def age(self, now: int) -> None:
        """Thin whole months past 400 days to hourly reports, and drop issues past 90 days."""
        self._pack_appended()
        for month, packed in self._months.items():
            elapsed = now - bounds(month)[1]
            if elapsed > FULL_DETAIL and not packed.get("hourly"):
                thinned = thinned_to_hours(self._read(month).reports)
                self._months[month] = pack_month(thinned) | {"hourly": True}
                self._changed.add(month)
            elif elapsed > _ISSUES_KEPT and "issues" in packed:
                self._write(month, Rows(self._read(month).reports))

    def take_changes(self) -> Mapping[str, Packed]:
        """Return the months that have changed since the last call, for storage."""
        self._pack_appended()
        changed, self._changed = self._changed, set()
        return {month: self._months[month] for month in changed}

    def _pack_appended(self) -> None:
        if self._unpacked:
            rows, self._unpacked = Rows.join(self._unpacked), []
            self.merge(rows)

    def _overlapping(self, after: int, until: int) -> list[str]:
        return [m for m in sorted(self._months) if bounds(m)[1] > after and bounds(m)[0] < until]

    def _read(self, month: str) -> Rows:
        return unpack_month(self._months[month]) if month in self._months else Rows()

    def _write(self, month: str, rows: Rows) -> None:
        """Store a month if its rows differ. It is then no longer known to be hourly."""
        packed, before = pack_month(rows), self._months.get(month, {})
        if any(packed.get(part) != before.get(part) for part in ("reports", "issues")):
            self._months[month] = packed
            self._changed.add(month)
