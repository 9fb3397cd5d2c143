"""The time zones that files name."""

from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
import re
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from .dates import fixed_zone
from .words import words_of

_HOURS_AHEAD = {
    "z": 0, "utc": 0, "gmt": 0, "wet": 0, "west": 1, "bst": 1, "cet": 1, "cest": 2, "mez": 1,
    "mesz": 2, "eet": 2, "eest": 3, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7,
    "mdt": -6, "pst": -8, "pdt": -7, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
}  # fmt: skip
_OFFSET = re.compile(r"(?:utc|gmt|[(\[])\s*([+-])\s*(\d\d?(?::?\d\d)?)(?!\d)", re.IGNORECASE)
_REGION = re.compile(r"[A-Z][a-z]+(?:/[A-Z][\w-]+)+")
_WINTER_AND_SUMMER = ((2025, 1, 15), (2025, 7, 15))


def abbreviations(local: tzinfo) -> dict[str, tzinfo]:
    """Return zones by abbreviation. Of several meanings, as of CST, the local one wins."""
    zones: dict[str, tzinfo] = {
        name: timezone(timedelta(hours=hours)) for name, hours in _HOURS_AHEAD.items()
    }
    for day in _WINTER_AND_SUMMER:
        moment = datetime(*day, tzinfo=local)
        zones[moment.strftime("%Z").lower()] = fixed_zone(moment.strftime("%z"))
    return zones


def zone_in(heading: str, local: tzinfo) -> tzinfo | None:
    """Return the zone of `Time, GMT+02:00`, `DateUTC` or `timestamp (Europe/Paris)`."""
    with suppress(OSError, ValueError, ZoneInfoNotFoundError):
        if offset := _OFFSET.search(heading.replace("\N{MINUS SIGN}", "-")):
            return fixed_zone(offset[1] + offset[2])
        if region := _REGION.search(heading):
            return ZoneInfo(region[0])
    zones = abbreviations(local)
    named = {zones[word] for word in words_of(heading) if word.isalpha() and word in zones}
    # Two names, as in "CET/CEST", mean a clock that changes with the seasons.
    return named.pop() if len(named) == 1 else None
