"""Read a sensor record, in whatever shape its app saved it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from pathlib import Path
from types import MappingProxyType

import numpy as np

from ..engine.series.air import ACTION
from ..engine.series.kinds import Series, Summary
from ..engine.series.rows import Origin, of_series
from ..engine.series.slots import Floats, Ints
from . import vocabulary
from .choice import choose
from .column_kinds import DATE, ROW_KINDS, TIME, Others, Stated, label_key
from .column_readers import ColumnReader, readers_of
from .dates import DateOrder, has_date
from .errors import RecordError, quoted
from .layout import Layout
from .record import Collector, Record
from .sheet import Block, Sheet
from .times import Times
from .values import is_blank
from .words import words_of

_MOST_ROWS_WITHOUT_TIME = 10_000
_NO_OTHERS: Others = MappingProxyType({})
_MOST_FALLS = 0.25
"""Of a running total's changes. A meter that is reset daily and read hourly has far fewer."""
_FEWEST_CHANGES = 12


def read_record(
    path: Path,
    *,
    time_zone: tzinfo,
    origin: Origin,
    indoor: bool,
    units: Mapping[Series, str] | None = None,
    columns: Mapping[str, str] | None = None,
    entities: Mapping[str, Series] | None = None,
    date_order: DateOrder | None = None,
    default_units: bool,
    others: Others = _NO_OTHERS,
) -> Record:
    """Return all of a file's reports, or raise `RecordError`.

    `time_zone` is that of times with no offset. `units` are those that the user states; with
    `default_units`, a column that has none is in °C, % or hPa. `entities` are the place's own.
    `columns` gives a heading or an entity one of `KINDS`, and overrules all else. Air and
    thermostats are always read, and other series as `others` says.
    """
    stated = _stated(path, columns or {}, others)
    sheet = Sheet.open(path, stated)
    layout = Layout.of(sheet, stated)
    labels = [column.label for column in layout.columns]
    found = labels if layout.is_long else [*_time_kinds(sheet, layout), *labels]
    known = {label_key(label) for label in (*labels, *sheet.header.labels)}
    if unknown := [label for label in columns or () if label_key(label) not in known]:
        raise sheet.column_error(f"nothing is called {quoted(unknown[0])}", found)
    if not layout.times:
        raise sheet.column_error("no column holds the time; say which one does")
    choices = choose(layout, stated, entities or {}, indoor=indoor, others=others)
    readers = readers_of(
        sheet, layout, choices, units or {}, default_units=default_units, others=others
    )
    times = Times(sheet, layout.times, time_zone, date_order)
    times.check_time_of_day()

    collector, left_out = _collect(sheet, layout, times, readers, origin)
    if not collector.count:
        place = "an indoor" if indoor else "an outdoor"
        cause = f"it holds no readings that are known to be of {place} place; say which is what"
        raise sheet.column_error(cause, found)
    used = _time_kinds(sheet, layout) | {
        reader.column.label: reader.description for reader in readers
    }
    record = collector.record(used, [label for label in labels if label not in used], left_out)
    for reader in readers:
        if reader.values.series.kind.summary is Summary.METER and _keeps_falling(record, reader):
            cause = "falls as often as use does, so it is no meter's running total; add it up first"
            raise sheet.error(f"{quoted(reader.column.label)} {cause}")
    return record


def _keeps_falling(record: Record, reader: ColumnReader) -> bool:
    """Tell a column of each interval's use, as utilities send it, from a running total."""
    falls = rises = 0
    for rows in record.months():
        changes = np.diff(of_series(rows.reports, reader.values.series.key)["value"])
        falls, rises = falls + int((changes < 0).sum()), rises + int((changes > 0).sum())
    return falls + rises >= _FEWEST_CHANGES and falls > _MOST_FALLS * (falls + rises)


def list_columns(
    path: Path,
    *,
    indoor: bool,
    entities: Mapping[str, Series] | None = None,
    others: Others = _NO_OTHERS,
) -> Mapping[str, str | None]:
    """Return each heading or entity with the one of `KINDS` that it would be taken for, or None.

    Columns that are equally likely all have their kind. Raise `RecordError` if it is no table.
    """
    sheet = Sheet.open(path)
    layout = Layout.of(sheet, {})
    choices = choose(layout, {}, entities or {}, indoor=indoor, others=others)
    kinds = {choice.column.label: kind for kind, found in choices.items() for choice in found}
    # What a thermostat is doing has only one meaning, so there is nothing to ask about it.
    labels = [column.label for column in layout.columns if column.heading.series != ACTION]
    return {**_time_kinds(sheet, layout), **{label: kinds.get(label) for label in labels}}


def _stated(path: Path, columns: Mapping[str, str], others: Others) -> dict[str, Stated]:
    try:
        return {label_key(label): Stated.parse(kind, others) for label, kind in columns.items()}
    except ValueError as error:
        raise RecordError(path, None, str(error)) from error


def _time_kinds(sheet: Sheet, layout: Layout) -> dict[str, str]:
    """Name the columns of the time, unless the file is described by its entities."""
    labels = [] if layout.is_long else [sheet.header.labels[p] for p in layout.times]
    return dict(zip(labels, (DATE, TIME) if len(labels) > 1 else (TIME,), strict=False))


def _collect(
    sheet: Sheet, layout: Layout, times: Times, readers: Sequence[ColumnReader], origin: Origin
) -> tuple[Collector, Counter[str]]:
    collector, left_out = Collector([reader.values.series for reader in readers]), Counter[str]()
    for block in sheet.blocks(left_out) if readers else ():
        for key, rows in block.grouped(layout.keys).items():
            if not (of_key := [reader for reader in readers if reader.column.key == key]):
                continue
            timed, seconds = _timed_rows(rows, times.read(rows, key), times, of_key, left_out)
            origins = _origins(timed, layout.row_kind, origin)
            for reader in of_key:
                reported, values = reader.read(timed)
                series = reader.values.series
                collector.add(seconds[reported], series, values[reported], origins[reported])
    left_out["error_cell"] = sum(
        {reader.column: reader.values.errors for reader in readers}.values()
    )
    return collector, left_out


def _timed_rows(
    block: Block,
    seconds: Floats,
    times: Times,
    readers: Sequence[ColumnReader],
    left_out: Counter[str],
) -> tuple[Block, Floats]:
    """Leave out totals and notes. Any other row must have a time, or its readings would be lost."""
    untimed = np.isnan(seconds)
    if not untimed.any():
        return block, seconds
    for index in np.flatnonzero(untimed).tolist():
        cells = [cell.strip() for cell in block.cells[index]]
        is_summary = any(vocabulary.SUMMARY.intersection(words_of(cell)) for cell in cells)
        if is_summary and not any(":" in cell and has_date(cell) for cell in cells):
            left_out["summary_row"] += 1
        elif all(is_blank(cells[reader.column.position]) for reader in readers):
            left_out["text_row"] += 1
        else:
            raise times.error(block, index)
        if left_out["summary_row"] + left_out["text_row"] > _MOST_ROWS_WITHOUT_TIME:
            raise times.error(block, index)
    return block.take(np.flatnonzero(~untimed).tolist()), seconds[~untimed]


def _origins(block: Block, position: int | None, usual: Origin) -> Ints:
    if position is None:
        return np.full(len(block.rows), usual, int)
    by_kind = {kind: origin for origin, kind in ROW_KINDS.items()}
    return np.array([by_kind.get(cell.lower(), usual) for cell in block.column(position)], int)
