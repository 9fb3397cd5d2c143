"""Read a column of times."""

from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo
import re
from typing import Literal

import numpy as np

from ..engine.series.quantities import Floats
from .errors import quoted
from .sheet import Sheet

type DateOrder = Literal["day_first", "month_first"]

_EARLIEST, _LATEST = (datetime(year, 1, 2, tzinfo=UTC).timestamp() for year in (1970, 2200))
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_EPOCH = re.compile(r"(\d{9,10}(?:\.\d+)?)|(\d{12,13})")
_YEAR_LAST = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?(?:\d\d){1,2}\b")
_WRITTEN = re.compile(
    r"(\d{1,4}|[a-z]{3,9})[./ -]+(\d\d?|[a-z]{3,9})[./, -]+(\d{1,4})"
    r"(?:[t, ]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\.?)?)?"
    r"\s*(z|utc|gmt)?([+-]\d\d(?::?\d\d)?)?"
)


def read_times(
    sheet: Sheet, time_zone: tzinfo, date_order: DateOrder | None = None, name: str | None = None
) -> Floats:
    """Return each row's time in seconds since 1970. A time with no offset is in `time_zone`."""
    names = [name] if name else _time_columns(sheet)
    columns = [sheet.columns[name] for name in names]
    cells = [" ".join(parts).strip() for parts in zip(*(c.cells for c in columns), strict=True)]
    if any((column.heading.unit or "").upper() in ("UTC", "GMT") for column in columns):
        time_zone = UTC
    moments = []
    for index, cell in enumerate(cells):
        try:
            if not date_order and _YEAR_LAST.match(cell):
                date_order = _date_order(sheet, cells, index)
            moments.append(_moment(cell, date_order))
        except ValueError as error:
            raise sheet.error(f"{quoted(cell)} is not a date and time", index) from error
    if len(cells) > 1 and not any(":" in c or "T" in c or _EPOCH.fullmatch(c) for c in cells):
        raise sheet.error(f"{quoted(cells[0])} has no time of day", 0)
    times = _timestamps(moments, time_zone)
    if len(outside := np.flatnonzero((times < _EARLIEST) | (times > _LATEST))):
        raise sheet.error(f"{quoted(cells[outside[0]])} is not within 1970 to 2200", outside[0])
    return times


def _time_columns(sheet: Sheet) -> list[str]:
    if "timestamp" in sheet.columns:
        return ["timestamp"]
    names = [name for name in ("date", "time") if name in sheet.columns]
    has_date = len(names) > 1 and re.match(r"\d+[/-]|\d+\.\d+\.", sheet.columns["time"].cells[0])
    return ["time"] if has_date else names


def _date_order(sheet: Sheet, cells: Sequence[str], index: int) -> DateOrder:
    """Take the order from the first date that can be read in only one way."""
    for match in filter(None, map(_YEAR_LAST.match, cells)):
        if max(int(match[1]), int(match[2])) > len(_MONTHS):
            return "day_first" if int(match[1]) > len(_MONTHS) else "month_first"
    cause = "is ambiguous: the day or the month may come first; state the date order"
    raise sheet.error(f"{quoted(cells[index])} {cause}", index)


def _moment(cell: str, date_order: DateOrder | None) -> datetime:
    if epoch := _EPOCH.fullmatch(cell):
        return datetime.fromtimestamp(float(epoch[1] or int(epoch[2]) / 1000), UTC)
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        if not (written := _WRITTEN.fullmatch(cell.lower())):
            raise
    first, second, third, hour, minute, seconds, half, utc, offset = written.groups("")
    if len(first) == 4 and first.isdigit():
        year, month, day = first, second, third
    elif first.isalpha() or (date_order == "month_first" and second.isdigit()):
        month, day, year = first, second, third
    else:
        day, month, year = first, second, third
    if len(year) == 2:
        year = ("19" if year >= "70" else "20") + year
    if month.isalpha():
        month = str(_MONTHS.index(month[:3]) + 1)
    if half:
        hour = str(int(hour) % 12 + 12 * (half == "p"))
    clock = f"{hour:0>2}:{minute:0>2}:{seconds:0>2}{offset or (utc and 'Z')}"
    return datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{clock}")


def _timestamps(moments: Sequence[datetime], time_zone: tzinfo) -> Floats:
    """Place local times. In the hour that repeats, the file's order tells the passes apart."""
    times = np.array(
        [(m if m.tzinfo else m.replace(tzinfo=time_zone)).timestamp() for m in moments]
    )
    latest, repeating = -np.inf, False
    for index in range(len(times))[:: 1 if times[0] <= times[-1] else -1]:
        if moments[index].tzinfo:
            continue
        second_pass = moments[index].replace(tzinfo=time_zone, fold=1).timestamp()
        repeating = second_pass > times[index] and (repeating or times[index] <= latest)
        latest = times[index]
        if repeating:
            times[index] = second_pass
    return times
