"""Everything that a place has reported, by month: the user's data, from which models are built."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from .packing import pack, unpack
from .quantities import DAY, HOUR, SLOT_SECONDS, Channel, Ints
from .rows import DECIMALS, ISSUE, REPORT, Origin, Rows
from .screening import NEVER
from .state import DamagedError

FULL_DETAIL = 400 * DAY
_ISSUES_KEPT = 90 * DAY

type Packed = dict[str, Any]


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
            rows = _unpack_month(packed)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DamagedError(repr(error)) from error
        if rows and {_month_of(slot) for slot in rows.span} != {month}:
            raise DamagedError(f"rows outside {month}")
        self._months[month] = packed

    def append(self, rows: Rows) -> None:
        """Add live rows, cheaply: they are packed when next needed."""
        if rows:
            self._unpacked.append(rows)

    def merge(self, rows: Rows) -> None:
        """Add rows of any time. A channel's slot keeps its most trusted reports, the old on a tie."""
        self._pack_appended()
        for month in _months_in(rows):
            self._write(month, _merged(self._read(month), rows.between(*_bounds(month))))

    def refill(self, rows: Rows) -> None:
        """Merge rows from the recorder, except those of forgotten ranges."""
        for after, until in self.forgotten:
            rows = _without(rows, after, until)
        self.merge(rows)

    def forget(self, after: int, until: int) -> None:
        """Delete the rows with `after < slot <= until`, for good."""
        self._pack_appended()
        self.forgotten.append((after, until))
        for month in self._overlapping(after, until):
            self._write(month, _without(self._read(month), after, until))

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
        for month, packed in self._months.items():
            end = _bounds(month)[1]
            hourly = end < now - FULL_DETAIL
            if (hourly and not packed.get("hourly")) or (
                end < now - _ISSUES_KEPT and "issues" in packed
            ):
                self._write(month, Rows(self._read(month).reports).thinned(HOUR if hourly else 1))
                self._months[month]["hourly"] = hourly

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
        return [m for m in sorted(self._months) if _bounds(m)[1] > after and _bounds(m)[0] < until]

    def _read(self, month: str) -> Rows:
        return _unpack_month(self._months[month]) if month in self._months else Rows()

    def _write(self, month: str, rows: Rows) -> None:
        if (packed := _pack_month(rows)) != self._months.get(month):
            self._months[month] = packed
            self._changed.add(month)


def _month_of(slot: int) -> str:
    return str(np.datetime64(slot * SLOT_SECONDS, "s").astype("M8[M]"))


def _months_in(rows: Rows) -> list[str]:
    slots = np.concatenate([rows.reports["slot"], rows.issues["slot"]])
    return sorted({_month_of(day * DAY) for day in np.unique(slots // DAY).tolist()})


def _bounds(month: str) -> tuple[int, int]:
    """Return a month as (after, until]."""
    edges = (np.datetime64(month, "M") + np.arange(2)).astype("M8[s]").astype(int)
    after, until = (edges // SLOT_SECONDS - 1).tolist()
    return after, until


def _without(rows: Rows, after: int, until: int) -> Rows:
    return Rows.join([rows.between(-1, after), rows.between(until, NEVER)])


def _cells(rows: Rows) -> Ints:
    return rows.reports["slot"].astype(int) * len(Channel) + rows.reports["channel"]


def _merged(old: Rows, new: Rows) -> Rows:
    cells, cell = np.unique(np.concatenate([_cells(old), _cells(new)]), return_inverse=True)
    rank = np.concatenate([old.reports["origin"] * 2, new.reports["origin"] * 2 + 1])
    best = np.full(len(cells), 2 * len(Origin), rank.dtype)
    np.minimum.at(best, cell, rank)
    reports = np.concatenate([old.reports, new.reports])[rank == best[cell]]
    unseen = new.issues[~np.isin(new.issues["slot"], old.issues["slot"])]
    return Rows.join([Rows(reports, old.issues), Rows(issues=unseen)])


def _pack_month(rows: Rows) -> Packed:
    packed: Packed = {"reports": {}}
    for channel in Channel:
        if len(reports := rows.reports[rows.reports["channel"] == channel]):
            packed["reports"][channel.key] = {
                "slots": pack(reports["slot"]),
                "origins": pack(reports["origin"]),
                "values": pack(reports["value"], decimals=DECIMALS),
            }
    if len(rows.issues):
        packed["issues"] = {
            "slots": pack(rows.issues["slot"]),
            "values": pack(rows.issues["values"], decimals=DECIMALS),
        }
    return packed


def _unpack_month(packed: Packed) -> Rows:
    parts = []
    for key, columns in packed["reports"].items():
        reports = np.empty(len(slots := unpack(columns["slots"])), REPORT)
        reports["slot"], reports["channel"] = slots, Channel[key.upper()]
        reports["origin"] = unpack(columns["origins"])
        reports["value"] = unpack(columns["values"], decimals=DECIMALS)
        parts.append(Rows(reports))
    if columns := packed.get("issues"):
        issues = np.empty(len(slots := unpack(columns["slots"])), ISSUE)
        issues["slot"] = slots
        issues["values"] = unpack(columns["values"], decimals=DECIMALS).reshape(
            issues["values"].shape
        )
        parts.append(Rows(issues=issues))
    return Rows.join(parts)
