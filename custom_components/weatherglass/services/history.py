"""The actions that change history, or move it to and from files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from homeassistant.const import CONF_PATH, CONF_TIME_ZONE
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..engine.series.quantities import Channel, slot_of, time_of
from ..engine.series.rows import Origin
from ..files import RecordError, read_record, write_record
from ..schemas import vol
from .common import PLACE, Actions, coordinator_of, refusal

_UNIT_FIELDS = {"temperature_unit": Channel.TEMPERATURE, "pressure_unit": Channel.PRESSURE}


async def _async_forget(call: ServiceCall) -> ServiceResponse:
    coordinator, now = coordinator_of(call), dt_util.utcnow()
    if call.data["everything"] == ("start" in call.data or "end" in call.data):
        raise refusal("forget_what")
    start = dt_util.as_utc(call.data["start"]) if "start" in call.data else time_of(0)
    end = min(dt_util.as_utc(call.data.get("end", now)), now)
    if start >= end:
        raise refusal("forget_order")
    after = max(slot_of(start.timestamp()) - 1, -1)
    await coordinator.async_edit_history(
        lambda place: place.forget(after, slot_of(end.timestamp()))
    )
    return {"start": start.isoformat(), "end": end.isoformat()}


async def _async_import(call: ServiceCall) -> ServiceResponse:
    coordinator, path = coordinator_of(call), await _async_allowed_path(call)
    zone_name = call.data.get(CONF_TIME_ZONE, call.hass.config.time_zone)
    try:
        zone = await call.hass.async_add_executor_job(ZoneInfo, zone_name)
    except (KeyError, OSError, ValueError) as error:
        raise refusal("unknown_time_zone", time_zone=zone_name) from error
    read = partial(
        read_record,
        path,
        time_zone=zone,
        origin=Origin.IMPORTED,
        indoor=coordinator.config_entry.data["placement"] == "indoor",
        units={
            channel: call.data[key] for key, channel in _UNIT_FIELDS.items() if key in call.data
        },
        entities={s.entity_id: s.channels[0] for s in coordinator.sources if len(s.channels) == 1},
        date_order=call.data.get("date_order"),
        default_units=False,
    )
    rows = await _async_file_job(call, lambda: read().rows())
    added = await coordinator.async_edit_history(lambda place: place.add_import(rows))
    return {"reports_read": len(rows.reports), "reports_added": added}


async def _async_export(call: ServiceCall) -> ServiceResponse:
    coordinator, path = coordinator_of(call), await _async_allowed_path(call)
    if not path.name.lower().endswith((".csv", ".csv.gz")):
        raise refusal("not_csv", path=path)
    if not call.data["overwrite"] and await call.hass.async_add_executor_job(path.exists):
        raise refusal("file_exists", path=path)
    months = await coordinator.keeper.async_run(lambda place: list(place.history.between()))
    return {
        "path": str(path),
        "reports": await _async_file_job(call, partial(write_record, path, months)),
    }


async def _async_allowed_path(call: ServiceCall) -> Path:
    path = call.hass.config.path(call.data[CONF_PATH])
    if not await call.hass.async_add_executor_job(call.hass.config.is_allowed_path, path):
        raise refusal("path_not_allowed", path=path)
    return Path(path)


async def _async_file_job[T](call: ServiceCall, job: Callable[[], T]) -> T:
    try:
        return await call.hass.async_add_executor_job(job)
    except RecordError as error:
        raise refusal("bad_file", problem=error) from error


_FILE = PLACE.extend({vol.Required(CONF_PATH): cv.string})
ACTIONS: Actions = {
    "forget": (
        _async_forget,
        PLACE.extend(
            {
                vol.Optional("start"): cv.datetime,
                vol.Optional("end"): cv.datetime,
                vol.Optional("everything", default=False): cv.boolean,
            }
        ),
    ),
    "import_history": (
        _async_import,
        _FILE.extend(
            {
                **{vol.Optional(key): cv.string for key in _UNIT_FIELDS},
                vol.Optional(CONF_TIME_ZONE): cv.string,
                vol.Optional("date_order"): vol.In(("day_first", "month_first")),
            }
        ),
    ),
    "export_history": (
        _async_export,
        _FILE.extend({vol.Optional("overwrite", default=False): cv.boolean}),
    ),
}
