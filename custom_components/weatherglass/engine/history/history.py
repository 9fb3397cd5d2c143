"""The months of one place."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..series.kinds import Series
from ..series.rows import Origin, Rows
from ..series.screening import NEVER
from ..series.slots import SLOTS_PER_DAY
from ..state import DamagedError
from .decisions import Decisions
from .merging import merged, without
from .months import Packed, bounds, month_of, months_in, pack_month, series_in, unpack_month
from .thinning import thinned_to_hours

FULL_DETAIL = 400 * SLOTS_PER_DAY
_ISSUES_KEPT = 90 * SLOTS_PER_DAY


class History:
    """Raw reports and provider issues. Months stay packed, so years cost little memory."""

    def __init__(self, series: Iterable[Series]) -> None:
        """Start empty, ready for the rows of these series."""
        self.series = {one.key: one for one in series}
        """By key. It gains the series of stored months, which the place may no longer have."""
        self.decisions = Decisions()
        self._months: dict[str, Packed] = {}
        self._unpacked: list[Rows] = []
        self._changed: set[str] = set()

    def copy(self) -> History:
        """Return a history that can change without this one. It is cheap, since months never do."""
        self._pack_appended()
        twin = History(self.series.values())
        twin.decisions, twin._months = self.decisions, dict(self._months)
        twin._changed = set(self._changed)
        return twin

    def admit(self, series: Iterable[Series]) -> None:
        """Get ready for the rows of more series."""
        for one in series:
            self.series.setdefault(one.key, one)

    def decide(self, **changes: Any) -> None:
        """Change some of the decisions."""
        self.decisions = replace(self.decisions, **changes)

    def restore_month(self, month: str, packed: Packed) -> None:
        """Take a stored month, or raise `DamagedError`."""
        try:
            rows, series, (after, until) = unpack_month(packed), series_in(packed), bounds(month)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error
        if len(rows.between(after, until)) < len(rows):
            raise DamagedError(f"rows outside {month}")
        self.admit(series)
        self._months[month] = packed

    def append(self, rows: Rows) -> None:
        """Add live rows, cheaply: they are packed when next needed."""
        if rows:
            self._unpacked.append(rows)

    def merge(self, rows: Rows) -> bool:
        """Add rows of any time, where none is more trusted, and tell whether that changed any."""
        changes = [
            self.write(month, merged(self.read(month), rows.between(*bounds(month))))
            for month in months_in(rows)
        ]
        return any(changes)

    def refill(self, rows: Rows) -> bool:
        """Merge rows from the recorder, except those of forgotten ranges."""
        return self.merge(self.unforgotten(rows))

    def unforgotten(self, rows: Rows) -> Rows:
        """Return the rows that lie outside the forgotten ranges."""
        for after, until in self.decisions.forgotten:
            rows = without(rows, after, until)
        return rows

    def between(self, after: int = 0, until: int = NEVER) -> Iterator[Rows]:
        """Yield the rows and marks to learn from with `after < slot <= until`, month by month."""
        marked = {month_of(slot) for slot, _, _ in self.decisions.marks if after < slot <= until}
        for month in sorted({*self.months(after, until), *marked}):
            rows = Rows.join([self._in_use(month), self.decisions.marks_between(*bounds(month))])
            if rows := rows.between(after, until):
                yield rows

    def months(self, after: int = 0, until: int = NEVER) -> list[str]:
        """List the months that reach into `after < slot <= until`, oldest first."""
        self._pack_appended()
        return [m for m in sorted(self._months) if bounds(m)[1] > after and bounds(m)[0] < until]

    def first_after(self, slot: int) -> int | None:
        """Return the first later slot that has a row in use."""
        later = (self._in_use(month).between(slot, NEVER) for month in self.months(after=slot))
        return next((rows.span[0] for rows in later if rows), None)

    def last_until(self, slot: int) -> int | None:
        """Return the last slot, up to this one, that has a row in use."""
        months = reversed(self.months(until=slot))
        earlier = (self._in_use(month).between(-1, slot) for month in months)
        return next((rows.span[1] for rows in earlier if rows), None)

    def read(self, month: str) -> Rows:
        """Return all of a month's rows, those set aside included."""
        self._pack_appended()
        return unpack_month(self._months[month]) if month in self._months else Rows()

    def write(self, month: str, rows: Rows) -> bool:
        """Store a month if its rows differ, and tell whether they do."""
        packed = pack_month(rows, self.series)
        before = self._months.get(month, {"reports": {}})
        if all(packed.get(part) == before.get(part) for part in ("reports", "issues")):
            return False
        self._months[month] = packed
        self._changed.add(month)
        return True

    def is_hourly(self, month: str) -> bool:
        """Tell whether a month has been thinned, and has not changed since."""
        return bool(self._months.get(month, {}).get("hourly"))

    def age_a_month(self, now: int) -> bool:
        """Thin a month past 400 days, or drop its issues past 90. Tell whether one was due."""
        for month in self.months(until=now - _ISSUES_KEPT):
            elapsed = now - bounds(month)[1]
            if elapsed > FULL_DETAIL and not self.is_hourly(month):
                thinned = pack_month(self._thinned(month), self.series)
                self._months[month] = thinned | {"hourly": True}
                self._changed.add(month)
                return True
            if elapsed > _ISSUES_KEPT and "issues" in self._months[month]:
                return self.write(month, Rows(self.read(month).reports))
        return False

    def take_changes(self) -> Mapping[str, Packed]:
        """Return the months that have changed since the last call, oldest first, for storage."""
        self._pack_appended()
        changed, self._changed = self._changed, set()
        return {month: self._months[month] for month in sorted(changed)}

    def _pack_appended(self) -> None:
        if self._unpacked:
            rows, self._unpacked = Rows.join(self._unpacked), []
            self.merge(rows)

    def _in_use(self, month: str) -> Rows:
        rows = self.read(month)
        return Rows(rows.reports[rows.reports["origin"] != Origin.REPLACED], rows.issues)

    def _thinned(self, month: str) -> Rows:
        """Thin the reports in use apart from those set aside, which are another sensor's."""
        reports = self.read(month).reports
        aside = reports["origin"] == Origin.REPLACED
        return Rows.join(thinned_to_hours(reports[part], self.series) for part in (~aside, aside))
