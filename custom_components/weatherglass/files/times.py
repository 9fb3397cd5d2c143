"""Read a file's times, a block of rows at a time."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
import math
import re

import numpy as np

from ..engine.series.slots import Floats
from .dates import (
    AnyOrder,
    DateOrder,
    has_date,
    has_time_of_day,
    joined,
    order_shown_by,
    read_moment,
)
from .errors import RecordError, quoted
from .sheet import Block, Key, Sheet
from .zones import abbreviations, zone_in

_EARLIEST, _LATEST = (datetime(year, 1, 2, tzinfo=UTC).timestamp() for year in (1970, 2200))
_UTC_1970 = datetime(1970, 1, 1, tzinfo=UTC)
_LOCAL_1970 = _UTC_1970.replace(tzinfo=None)
_DAY = 86400
_SECONDS = re.compile(r"[0-9]{9,10}")
_ISO_YEAR = re.compile(r"[0-9]{4}-")
_ORDERS: dict[AnyOrder, re.Pattern[str]] = {
    "year_first": re.compile(r"(?:yy|aa|jj)[./_-]mm?[./_-](?:d|t|jj\b)"),
    "day_first": re.compile(r"(?<![a-z])(?:dd?|tt|jj)[./_-]mm?(?![a-z])"),
    "month_first": re.compile(r"(?<![a-z])mm?[./_-](?:dd?|tt|jj)(?![a-z])"),
}


class _AmbiguousDateError(Exception):
    """Nothing says whether the day or the month comes first."""


class _RepeatedHour:
    """Tells apart the two passes of the hour that repeats in autumn, by the order of the rows."""

    def __init__(self) -> None:
        self._direction = 0
        self._previous: float | None = None
        self._turned = False

    def place(self, first_pass: Floats, second_pass: Floats) -> Floats:
        """Take both readings of each of the next rows' times, and return the right one."""
        self._direction = self._direction or int(np.sign(first_pass[-1] - first_pass[0]))
        direction = self._direction or 1
        times = first_pass.copy()
        repeats = second_pass > first_pass
        for index in np.flatnonzero(repeats).tolist():
            previous = first_pass[index - 1] if index else self._previous
            within = previous is not None and (not index or repeats[index - 1])
            turns = within and direction * (first_pass[index] - previous) <= 0
            self._turned = within and (self._turned or turns)
            if self._turned == (direction > 0):
                times[index] = second_pass[index]
        self._previous = first_pass[-1] if repeats[-1] else None
        return times


class Times:
    """The times of one file. One with no offset is in its heading's zone, or else `time_zone`."""

    def __init__(
        self,
        sheet: Sheet,
        positions: Sequence[int],
        time_zone: tzinfo,
        date_order: DateOrder | None = None,
    ) -> None:
        """Take the position of the time, or those of the date and the time of day."""
        heading = " ".join(sheet.header.texts[position] for position in positions)
        in_heading = (order for order, form in _ORDERS.items() if form.search(heading.lower()))
        self._sheet, self._positions = sheet, positions
        self._zone = zone_in(heading, time_zone) or time_zone
        self._zones = abbreviations(time_zone)
        self._order: AnyOrder | None = date_order or next(in_heading, None)
        self._repeated_hours = defaultdict[Key, _RepeatedHour](_RepeatedHour)

    def read(self, block: Block, key: Key = ()) -> Floats:
        """Return seconds since 1970, or NaN where a row has no time.

        The blocks of one `key` must come in the file's order.
        """
        cells = self._cells(block)
        if all(map(_SECONDS.fullmatch, cells)):
            times = np.array(cells, float)
        else:
            times = self._placed(self._moments(block, cells), self._repeated_hours[key])
        if len(outside := np.flatnonzero((times < _EARLIEST) | (times > _LATEST))):
            raise self.error(block, outside[0], "is not within 1970 to 2200")
        return times

    def check_time_of_day(self) -> None:
        """Refuse a file of several rows that has dates alone."""
        sample = self._sheet.sample
        dates = {index: cell for index, cell in enumerate(self._cells(sample)) if has_date(cell)}
        if len(dates) > 1 and not any(map(has_time_of_day, dates.values())):
            raise self.error(sample, min(dates), "has no time of day")

    def error(self, block: Block, index: int, cause: str = "is not a date and time") -> RecordError:
        """Blame the time of one row."""
        (cell,) = self._cells(block.take([index]))
        return self._sheet.error(f"{quoted(cell)} {cause}", block.rows[index])

    def _cells(self, block: Block) -> list[str]:
        columns = [block.column(position) for position in self._positions]
        return columns[0] if len(columns) == 1 else list(map(joined, *columns, strict=True))

    def _moments(self, block: Block, cells: Sequence[str]) -> list[datetime | None]:
        # Most files are in ISO 8601 throughout, which is read far faster in one go.
        if _ISO_YEAR.match(cells[0]):
            with suppress(ValueError):
                return list(map(datetime.fromisoformat, cells))
        moments: list[datetime | None] = []
        for cell in cells:
            try:
                moments.append(read_moment(cell, self._date_order, self._zones))
            except ValueError:
                moments.append(None)
            except _AmbiguousDateError:
                cause = "is ambiguous: the day or the month may come first; state the date order"
                raise self.error(block, len(moments), cause) from None
        return moments

    def _date_order(self) -> AnyOrder:
        """Unless it is known, take the order from the first date that shows it."""
        if not self._order:
            cells = (cell for block in self._sheet.blocks() for cell in self._cells(block))
            self._order = next(filter(None, map(order_shown_by, cells)), None)
        if not self._order:
            raise _AmbiguousDateError
        return self._order

    def _placed(self, moments: Sequence[datetime | None], repeated_hour: _RepeatedHour) -> Floats:
        times = np.array(
            [
                (moment - (_UTC_1970 if moment.tzinfo else _LOCAL_1970)).total_seconds()
                if moment
                else math.nan
                for moment in moments
            ]
        )
        if local := [index for index, moment in enumerate(moments) if moment and not moment.tzinfo]:
            times[local] = repeated_hour.place(*_both_passes(times[local], self._zone))
        return times


def _both_passes(clock: Floats, zone: tzinfo) -> tuple[Floats, Floats]:
    """Turn seconds on the local clock into UTC. The two differ only while that clock changes."""

    def offset(seconds: float, fold: int) -> float:
        moment = _LOCAL_1970 + timedelta(seconds=min(max(seconds, 0), _LATEST))
        return (zone.utcoffset(moment.replace(fold=fold)) or timedelta()).total_seconds()

    # Asking the zone is slow, so it is asked about single times only on the days of a change.
    days, day_of = np.unique(clock // _DAY * _DAY, return_inverse=True)
    at_start = np.array([offset(day, 0) for day in days.tolist()])[day_of]
    at_end = np.array([offset(day + _DAY - 1, 1) for day in days.tolist()])[day_of]
    first, second = clock - at_start, clock - at_end
    for index in np.flatnonzero(at_start != at_end).tolist():
        first[index], second[index] = (clock[index] - offset(clock[index], f) for f in (0, 1))
    return first, second
