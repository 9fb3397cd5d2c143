"""Import a file into a place, for the action and for the form."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_TIME_ZONE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.util import dt as dt_util

from ..const import CONF_PLACEMENT, DOMAIN, INDOOR
from ..engine import AIR_PRESSURE, AIR_TEMPERATURE, Origin, slot_of, time_of
from ..files import Record, RecordError, list_columns, read_record
from ..ingest.added import added_sensors
from ..ingest.sources import sources_of
from .action_errors import refusal
from .runner import Runner

CONF_COLUMNS, CONF_DATE_ORDER = "columns", "date_order"
UNIT_FIELDS = {"temperature_unit": AIR_TEMPERATURE, "pressure_unit": AIR_PRESSURE}


async def async_list_columns(
    hass: HomeAssistant, entry: ConfigEntry, path: Path
) -> Mapping[str, str | None]:
    """Return a file's headings, and what each would be taken for."""
    try:
        return await hass.async_add_executor_job(partial(list_columns, path, **_about(entry)))
    except RecordError as error:
        raise refusal("bad_file", problem=error) from error


async def async_read(
    hass: HomeAssistant, entry: ConfigEntry, path: Path, options: Mapping[str, Any]
) -> Record:
    """Read a file that has something for this place, with the options of the action."""
    zone_name = options.get(CONF_TIME_ZONE, hass.config.time_zone)
    try:
        zone = await hass.async_add_executor_job(ZoneInfo, zone_name)
    except (KeyError, OSError, ValueError) as error:
        raise refusal("unknown_time_zone", time_zone=zone_name) from error
    read = partial(
        read_record,
        path,
        time_zone=zone,
        origin=Origin.IMPORTED,
        units={series: options[key] for key, series in UNIT_FIELDS.items() if key in options},
        columns=options.get(CONF_COLUMNS),
        date_order=options.get(CONF_DATE_ORDER),
        default_units=False,
        **_about(entry),
    )
    try:
        record = await hass.async_add_executor_job(read)
    except RecordError as error:
        raise refusal("bad_file", problem=error) from error

    own = {series for source in sources_of(entry.data) for series in source.series}
    if own.isdisjoint(record.series):
        headings = ", ".join([*record.used, *record.ignored])
        raise refusal("nothing_to_import", place=entry.title, headings=headings)
    if record.span[0] > slot_of(dt_util.utcnow().timestamp()):
        raise refusal("all_in_the_future", start=describe(record)["start"])
    return record


def describe(record: Record) -> dict[str, Any]:
    """Say what was read from a file."""
    start, end = (dt_util.as_local(time_of(slot)).isoformat() for slot in record.span)
    return {
        "columns_used": dict(record.used),
        "columns_ignored": list(record.ignored),
        "start": start,
        "end": end,
        "reports_read": len(record),
    }


async def async_import(runner: Runner, record: Record) -> dict[str, Any]:
    """Add what was read, and say what became of it."""
    outcome = await runner.async_import(record)
    left_out = {reason.value: count for reason, count in outcome.left_out.items()}
    return describe(record) | {
        "reports_added": outcome.added,
        "left_out": {**record.left_out, **left_out},
    }


@asynccontextmanager
async def async_steady_runner(hass: HomeAssistant, entry_id: str) -> AsyncIterator[Runner]:
    """Wait for a reload of the place to end, and keep the next one waiting meanwhile."""
    entry = hass.config_entries.async_get_entry(entry_id)
    async with (entry or async_get_config_entry(hass, DOMAIN, entry_id)).setup_lock:
        yield async_get_config_entry(hass, DOMAIN, entry_id).runtime_data.runner


def _about(entry: ConfigEntry) -> dict[str, Any]:
    """Return what the reader has to know of a place."""
    return {
        "indoor": entry.data[CONF_PLACEMENT] == INDOOR,
        "entities": {source.entity_id: source.series[0] for source in sources_of(entry.data)},
        "others": {sensor.series: sensor.unit for sensor in added_sensors(entry.data)},
    }
