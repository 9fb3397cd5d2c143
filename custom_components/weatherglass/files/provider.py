"""Read a provider's forecasts as they were issued."""

from datetime import tzinfo
from pathlib import Path

import numpy as np

from ..engine.series.quantities import Channel
from ..engine.series.rows import PROVIDER_FIELDS, Rows
from .record import column_unit
from .sheet import read_sheet
from .times import read_times
from .values import read_values


def read_provider(path: Path, *, time_zone: tzinfo) -> Rows:
    """Return one issue for each `issued` time, or raise `RecordError`."""
    sheet = read_sheet(path, ("issued", *PROVIDER_FIELDS))
    if missing := [name for name in ("issued", "time", "temperature") if name not in sheet.columns]:
        raise sheet.error(f"a provider's file needs the column {missing[0]}")
    issued, times = (read_times(sheet, time_zone, name=name) for name in ("issued", "time"))
    values = np.full((len(times), len(PROVIDER_FIELDS)), np.nan)
    for field, name in enumerate(PROVIDER_FIELDS):
        if name in sheet.columns:
            # Cloud cover is a percentage, and so is read like humidity.
            channel = Channel.__members__.get(name.upper(), Channel.HUMIDITY)
            unit = column_unit(sheet, name, channel, {}, default_units=True)
            values[:, field] = read_values(sheet, name, channel, unit)[1]
    order = np.argsort(issued, kind="stable")
    issues = np.split(order, np.flatnonzero(np.diff(issued[order])) + 1)
    return Rows.join(Rows.of_issue(issued[rows[0]], times[rows], values[rows]) for rows in issues)
