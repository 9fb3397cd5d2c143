"""Read one cell that holds a date, a time of day, or both."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
import re
from typing import Literal

from .words import plain

type DateOrder = Literal["day_first", "month_first"]
type AnyOrder = DateOrder | Literal["year_first"]

_MONTH_NAMES = (
    "jan ene", "feb fev", "mar mrz maa mrt", "apr avr abr", "may mai mei", "jun juin",
    "jul juil", "aug aou ago", "sep", "oct okt", "nov", "dec dez dic",
)  # fmt: skip
_MONTHS = {start: month for month, names in enumerate(_MONTH_NAMES, 1) for start in names.split()}

_SPREADSHEET_DAY_ZERO = datetime.fromisoformat("1899-12-30")
_SERIAL = re.compile(r"(?:3[5-9]|[45]\d)\d{3}(?:[.,]\d+)?")
"""Days as spreadsheets count them, from 1995 to 2064."""
_DAY_FRACTION = re.compile(r"0(?:[.,]\d+)?")
_PACKED = re.compile(r"((?:19|20)\d{6})(\d{4}|\d{6})")
_EPOCH = re.compile(r"(\d{9,10})((?:\d{3}){0,3})(?:[.,](\d+))?")
"""Seconds since 1970, or their thousandths, millionths or billionths."""
_CLOCK = r"(\d\d?)[:.h](\d\d)(?:[:.](\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.? ?(?:m\.?)?|uhr|uur|h)?"
_OFFSET = r"\s*([a-z]{1,4})?\s*([+-]\d\d?(?::?\d\d)?)?"
_WRITTEN = re.compile(
    r"(?:[a-z]{2,10}\.?,? )??(\d{1,4}|[a-z]{3,10})(?:st|nd|rd|th)?[./ -]+(?:de )?"
    r"(\d\d?|[a-z]{3,10})(?:st|nd|rd|th)?[./, -]+(?:de )?(\d{4}|\d\d?)"
    rf"(?:[t_, -]+(?:(?:at|um|om|a) )?{_CLOCK})?{_OFFSET}"
)
_TIME_OF_DAY = re.compile(_CLOCK + _OFFSET)
_YEAR_LAST = re.compile(r"(?:[^\W\d]+\.?,? )?(\d\d?)[./-] ?(\d\d?)[./-] ?(?:\d\d){1,2}\b")


def read_moment(
    cell: str, date_order: Callable[[], AnyOrder], zones: Mapping[str, tzinfo]
) -> datetime:
    """Return the moment in a cell, or raise `ValueError`. It has a zone only if the cell has one.

    `date_order` is asked only about a date of three numbers that does not start with its year.
    `zones` are those that a cell may name, by their abbreviation in lower case.
    """
    if cell[:5].isdigit() and (moment := _from_number(cell)):
        return moment
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        if not (written := _WRITTEN.fullmatch(_lower(cell))):
            raise
    first, second, third, hour, minute, seconds, half, zone, offset = written.groups("")
    if half:
        hour = str(int(hour) % 12 + 12 * (half == "p"))
    date = _iso_date(first, second, third, _evident_order(first, second) or date_order())
    moment = datetime.fromisoformat(f"{date}T{hour:0>2}:{minute:0>2}:{seconds:0>2}")
    if offset:
        return moment.replace(tzinfo=fixed_zone(offset))
    if zone and zone not in zones:
        raise ValueError(cell)
    return moment.replace(tzinfo=zones[zone]) if zone else moment


def fixed_zone(offset: str) -> tzinfo:
    """Return the zone of `+2`, `-0500` or `+05:30`, or raise `ValueError`."""
    digits = offset[1:].replace(":", "")
    hours, minutes = (digits[:-2], digits[-2:]) if len(digits) > 2 else (digits, "0")
    ahead = timedelta(hours=int(hours), minutes=int(minutes))
    return timezone(-ahead if offset[0] == "-" else ahead)


def joined(date: str, time_of_day: str) -> str:
    """Return the cells of a column of dates and a column of times as one."""
    if _SERIAL.fullmatch(date):
        date = _from_serial(date).date().isoformat()
    if _DAY_FRACTION.fullmatch(time_of_day):
        time_of_day = _from_serial(time_of_day).time().isoformat()
    if ":" in date and (written := _WRITTEN.fullmatch(_lower(date))):
        date = written.string[: written.end(3)]
    return f"{date} {time_of_day}" if date and time_of_day else date + time_of_day


def has_date(cell: str) -> bool:
    """Tell whether a cell reads as a date, in one order or another."""
    if written := _WRITTEN.fullmatch(_lower(cell)):
        return all(part.isdigit() or _month(part) for part in written.group(1, 2))
    try:
        read_moment(cell, lambda: "day_first", {})
    except ValueError:
        return False
    return True


def has_time_of_day(cell: str) -> bool:
    """Tell whether a cell that has a date goes on to a time of day."""
    if written := _WRITTEN.fullmatch(_lower(cell)):
        return bool(written[4]) or "T" in cell
    return not (cell.isdigit() and len(cell) <= len("20240314"))


def is_time_of_day(cell: str) -> bool:
    """Tell whether a cell is a time of day with no date."""
    return bool(_TIME_OF_DAY.fullmatch(_lower(cell)) or _DAY_FRACTION.fullmatch(cell))


def order_shown_by(cell: str) -> DateOrder | None:
    """Return the order of a date that can be read in only one way."""
    if (date := _YEAR_LAST.match(cell)) and max(int(date[1]), int(date[2])) > len(_MONTH_NAMES):
        return "day_first" if int(date[1]) > len(_MONTH_NAMES) else "month_first"
    return None


def _lower(cell: str) -> str:
    return plain(cell).lower()


def _from_number(cell: str) -> datetime | None:
    if _SERIAL.fullmatch(cell):
        return _from_serial(cell)
    if packed := _PACKED.fullmatch(cell):
        return datetime.fromisoformat(f"{packed[1]}T{packed[2]}")
    if epoch := _EPOCH.fullmatch(cell):
        return datetime.fromtimestamp(float(f"{epoch[1]}.{epoch[2]}{epoch[3] or 0}"), UTC)
    return None


def _from_serial(cell: str) -> datetime:
    seconds = timedelta(days=float(cell.replace(",", "."))).total_seconds()
    return _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(seconds))


def _evident_order(first: str, second: str) -> AnyOrder | None:
    if first.isalpha():
        return "month_first"
    if len(first) == len("2024"):
        return "year_first"
    return "day_first" if second.isalpha() else None


@lru_cache(maxsize=64)
def _iso_date(first: str, second: str, third: str, order: AnyOrder) -> str:
    year, month, day = {
        "year_first": (first, second, third),
        "month_first": (third, first, second),
        "day_first": (third, second, first),
    }[order]
    if len(year) == 2:
        year = ("19" if year >= "70" else "20") + year
    return f"{year}-{_month(month) or month:0>2}-{day:0>2}"


def _month(name: str) -> int | None:
    return _MONTHS.get(name[:4]) or _MONTHS.get(name[:3])
