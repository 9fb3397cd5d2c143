"""Read a sensor record: a column for each channel, or Home Assistant's history download."""

from collections.abc import Iterator, Mapping
from datetime import tzinfo
from pathlib import Path

import numpy as np

from ..engine.series.quantities import SETPOINTS, Channel
from ..engine.series.rows import Origin, Rows
from .entities import split_by_entity
from .errors import RecordError
from .sheet import Sheet, read_sheet
from .times import DateOrder, read_times
from .units import Unit, engine_unit, unit_for
from .values import read_values

KIND, HOURLY_MEAN = "kind", "hourly_mean"
_CHANNELS = {channel.key: (channel,) for channel in Channel} | {"setpoint": SETPOINTS}


def read_record(
    path: Path,
    *,
    time_zone: tzinfo,
    origin: Origin,
    units: Mapping[Channel, str] | None = None,
    entities: Mapping[str, Channel] | None = None,
    date_order: DateOrder | None = None,
    default_units: bool,
) -> Rows:
    """Return all of a file's reports, or raise `RecordError`.

    `time_zone` is that of times with no offset. `units` are those that the user states; with
    `default_units`, a column that has none is in °C, % or hPa. `entities` says which channel
    each entity of a history download feeds.
    """
    sheet = read_sheet(path, (*_CHANNELS, "entity_id", "state", KIND))
    parts = []
    for part, columns in _parts(sheet, entities):
        times = read_times(part, time_zone, date_order)
        averaged = np.zeros(len(times), bool)
        if KIND in part.columns:
            averaged[:] = [cell.lower() == HOURLY_MEAN for cell in part.columns[KIND].cells]
        for channel, name in sorted(columns.items()):
            unit = column_unit(part, name, channel, units or {}, default_units=default_units)
            reported, values = read_values(part, name, channel, unit)
            for chosen, source in ((~averaged, origin), (averaged, Origin.STATISTIC)):
                taken = reported & chosen
                parts.append(Rows.of_reports(times[taken], channel, values[taken], source))
    if not (rows := Rows.join(parts)):
        raise RecordError(path, None, "it holds no readings")
    return rows


def column_unit(
    sheet: Sheet, name: str, channel: Channel, stated: Mapping[Channel, str], *, default_units: bool
) -> Unit:
    """Return a column's unit. Other temperatures that have none take that of `temperature`."""
    written = (sheet.columns[name].heading.unit, stated.get(channel))
    default = engine_unit(channel)
    if not any(written) and default.measures != channel:
        main = sheet.columns.get(Channel.TEMPERATURE.key)
        written = (main.heading.unit if main else None, stated.get(Channel.TEMPERATURE))
    try:
        found = [unit_for(channel, text) for text in written if text]
    except ValueError as error:
        raise sheet.error(str(error)) from error
    if len(set(found)) > 1:
        raise sheet.error(f"{channel.key} is in {found[0].symbol}, not {found[1].symbol} as stated")
    if not (found or default_units or channel == Channel.HUMIDITY):
        raise sheet.error(f"the header gives no unit for {channel.key}; state the unit")
    return found[0] if found else default


def _parts(
    sheet: Sheet, entities: Mapping[str, Channel] | None
) -> Iterator[tuple[Sheet, dict[Channel, str]]]:
    """Yield groups of rows, each with the column that feeds each channel."""
    if "entity_id" in sheet.columns and "state" in sheet.columns:
        for channel, part in split_by_entity(sheet, entities):
            yield part, {channel: "state"}
        return
    filled = [
        name for name in _CHANNELS if name in sheet.columns and any(sheet.columns[name].cells)
    ]
    # Reversed, so that `heating_setpoint` and `cooling_setpoint` overrule `setpoint`.
    yield sheet, {channel: name for name in reversed(filled) for channel in _CHANNELS[name]}
