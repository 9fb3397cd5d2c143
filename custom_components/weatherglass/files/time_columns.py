"""Choose the column, or the two columns, that say when a row was measured."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC
import re

from . import vocabulary
from .column_kinds import DATE, TIME, Stated, label_key
from .dates import has_date, has_time_of_day, is_time_of_day
from .sheet import Sheet
from .words import words_of
from .zones import zone_in

_ABSOLUTE = re.compile(r"\d{9,}(?:[.,]\d+)?|.*:\d\d(?:[.,]\d+)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)")
_FORMAT = re.compile(r"[dmyhstja]{1,4}|\d+|local|last|iso|am|pm")
_NO_NAMES = vocabulary.TIME | vocabulary.FILLERS


def find_time_columns(sheet: Sheet, stated: Mapping[str, Stated]) -> tuple[int, ...]:
    """Return the position of the time, those of the date and the time of day, or nothing."""
    header = sheet.header
    positions = range(len(header.labels))
    cells = [list(filter(None, sheet.sample.column(position))) for position in positions]
    said = [stated.get(label_key(label)) for label in header.labels]

    def holding(test: Callable[[str], bool], candidates: Sequence[int]) -> list[int]:
        return [position for position in candidates if any(map(test, cells[position]))]

    chosen = [p for p, what in enumerate(said) if what and what.kind in (DATE, TIME)]
    free = [p for p in positions if not said[p]]
    worded = [p for p in free if vocabulary.TIME.intersection(words_of(header.texts[p]))]
    worded.sort(key=lambda position: _rank(header.texts[position], cells[position]))
    unworded = holding(lambda cell: ":" in cell, free)
    dates = holding(has_date, chosen) or holding(has_date, worded) or holding(has_date, unworded)
    if not dates:
        # Reading these gives the message that names the cell.
        return tuple((chosen or worded)[:1])
    others = [position for position in chosen + worded if position not in dates]
    clocks = holding(is_time_of_day, others)
    whole = holding(_has_clock_time, dates)
    if clocks and (clocks[0] in chosen or not whole):
        return dates[0], clocks[0]
    return ((whole or dates)[0],)


def _rank(heading: str, cells: Sequence[str]) -> tuple[bool, bool]:
    """Put plain headings first, and among them times that need no time zone."""
    named = any(w not in _NO_NAMES and not _FORMAT.fullmatch(w) for w in words_of(heading))
    absolute = zone_in(heading, UTC) or any(map(_ABSOLUTE.fullmatch, cells))
    return named, not absolute


def _has_clock_time(cell: str) -> bool:
    """Tell a time of day from the midnight that a spreadsheet adds to a date."""
    midnight = re.search(r"[ T](?:0?0:00(?::00)?|12:00(?::00)? AM)$", cell)
    return has_date(cell) and has_time_of_day(cell) and not midnight
