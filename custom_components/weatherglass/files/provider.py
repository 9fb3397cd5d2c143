"""Read a provider's forecasts as they were issued."""

from datetime import tzinfo
from pathlib import Path

import numpy as np

from ..engine.series.air import AIR_HUMIDITY, AIR_TEMPERATURE
from ..engine.series.rows import PROVIDER_FIELDS, Rows
from ..engine.series.slots import Floats
from .choice import choose
from .column_kinds import IGNORE, Stated, label_key
from .column_readers import ColumnReader, readers_of
from .file_units import engine_unit
from .layout import Layout
from .sheet import Block, Sheet
from .times import Times
from .values import Values
from .words import words_of

_ISSUED, _CLOUDS = "issued", "cloud_coverage"


def read_provider(path: Path, *, time_zone: tzinfo) -> Rows:
    """Return one issue for each `issued` time, or raise `RecordError`."""
    table = _read_table(Sheet.open(path), time_zone)
    issued, times, values = table[:, 0], table[:, 1], table[:, 2:]
    order = np.argsort(issued, kind="stable")
    issues = np.split(order, np.flatnonzero(np.diff(issued[order])) + 1)
    return Rows.join(Rows.of_issue(issued[rows[0]], times[rows], values[rows]) for rows in issues)


def _read_table(sheet: Sheet, time_zone: tzinfo) -> Floats:
    """Return a row for each of the file's: the issue, the time, and `PROVIDER_FIELDS`."""
    labels = sheet.header.labels
    issued = [position for position, label in enumerate(labels) if _ISSUED in words_of(label)]
    if not issued:
        raise sheet.column_error(f"a provider's file needs the column {_ISSUED}")
    layout = Layout.of(sheet, {label_key(labels[issued[0]]): Stated(IGNORE)})
    choices = choose(layout, {}, {}, indoor=False, others={})
    of_the_air = readers_of(sheet, layout, choices, {}, default_units=True, others={})
    readers = {reader.kind: reader for reader in of_the_air}
    for column in layout.columns:
        if {"cloud", "coverage"} <= set(words_of(column.label)):
            # Cloud cover is a percentage, and so is read like humidity.
            values = Values(AIR_HUMIDITY, engine_unit(AIR_HUMIDITY.kind))
            readers[_CLOUDS] = ColumnReader(sheet, column, _CLOUDS, values)
    if not layout.times or AIR_TEMPERATURE.key not in readers:
        raise sheet.column_error("a provider's file needs the columns time and temperature")

    clocks = [Times(sheet, positions, time_zone) for positions in (issued[:1], layout.times)]
    parts = []
    for block in sheet.blocks():
        silent = np.full(len(block.rows), np.nan)
        fields = [
            readers[name].read(block)[1] if name in readers else silent for name in PROVIDER_FIELDS
        ]
        parts.append(np.column_stack([*(_all_times(clock, block) for clock in clocks), *fields]))
    return np.concatenate(parts)


def _all_times(times: Times, block: Block) -> Floats:
    seconds = times.read(block)
    if len(missing := np.flatnonzero(np.isnan(seconds))):
        raise times.error(block, missing[0])
    return seconds
