"""Read a sensor record: a column for each channel, or Home Assistant's history download."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path

import numpy as np

from ..engine.history.months import bounds, months_in
from ..engine.series.quantities import SETPOINTS, Channel
from ..engine.series.rows import Origin, Rows
from .entities import split_by_entity
from .errors import RecordError
from .headings import TIME_NAMES, Heading
from .sheet import Sheet, read_header, read_sheet
from .times import DateOrder, read_times
from .units import Unit, engine_unit, unit_for
from .values import read_values

KIND = "kind"
ROW_KINDS = {Origin.STATISTIC: "hourly_mean", Origin.REPLACED: "replaced"}
_CHANNELS = {channel.key: (channel,) for channel in Channel} | {"setpoint": SETPOINTS}
_NAMES = (*_CHANNELS, "entity_id", "state", KIND)
KINDS = (*_CHANNELS, "time", "date", "ignore")


@dataclass(frozen=True)
class Record:
    """What a file held."""

    used: Mapping[str, str]
    ignored: Sequence[str]
    left_out: Mapping[str, int]
    _rows: Rows

    @property
    def channels(self) -> tuple[Channel, ...]:
        """Return the channels that have a report."""
        return tuple(map(Channel, np.unique(self._rows.reports["channel"]).tolist()))

    @property
    def span(self) -> tuple[int, int]:
        """Return the first and the last slot."""
        return self._rows.span

    def __len__(self) -> int:
        """Count the reports."""
        return len(self._rows)

    def months(self) -> Iterator[Rows]:
        """Yield the reports of each calendar month in UTC, oldest first."""
        return (self._rows.between(*bounds(month)) for month in months_in(self._rows))

    def rows(self) -> Rows:
        """Return all reports at once."""
        return self._rows


def list_columns(
    path: Path, *, indoor: bool, entities: Mapping[str, Channel] | None = None
) -> Mapping[str, str | None]:
    """Return every heading with the kind that it would be taken for."""
    names = {text: Heading.parse(text).name for text in read_header(path, _NAMES)}
    kinds = dict.fromkeys(TIME_NAMES, "time") | {kind: kind for kind in KINDS}
    return {text: kinds.get(name) for text, name in names.items()}


def read_record(
    path: Path,
    *,
    time_zone: tzinfo,
    origin: Origin,
    indoor: bool,
    units: Mapping[Channel, str] | None = None,
    columns: Mapping[str, str] | None = None,
    entities: Mapping[str, Channel] | None = None,
    date_order: DateOrder | None = None,
    default_units: bool,
) -> Record:
    """Return all of a file's reports, or raise `RecordError`.

    `time_zone` is that of times with no offset. `units` are those that the user states; with
    `default_units`, a column that has none is in °C, % or hPa. `entities` says which channel
    each entity of a history download feeds.
    """
    sheet = read_sheet(path, _NAMES, columns)
    parts, used = [], {}
    for part, names in _parts(sheet, entities):
        times = read_times(part, time_zone, date_order)
        origins = np.full(len(times), origin)
        if KIND in part.columns:
            for source, kind in ROW_KINDS.items():
                origins[[cell.lower() == kind for cell in part.columns[KIND].cells]] = source
        for channel, name in sorted(names.items()):
            unit = column_unit(part, name, channel, units or {}, default_units=default_units)
            reported, values = read_values(part, name, channel, unit)
            used[name] = f"{channel.key} ({unit.symbol})"
            for source in Origin:
                taken = reported & (origins == source)
                parts.append(Rows.of_reports(times[taken], channel, values[taken], source))
    if not (rows := Rows.join(parts)):
        raise RecordError(path, None, "it holds no readings")
    return Record(used, (), {}, rows)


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
