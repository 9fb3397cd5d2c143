"""The actions that change history, or move it to and from files."""

from pathlib import Path

from homeassistant.const import ATTR_CONFIG_ENTRY_ID, CONF_PATH, CONF_TIME_ZONE
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..engine import Place, slot_of, time_of
from ..files import RecordError, write_record
from ..runtime.action_errors import refusal
from ..runtime.file_import import (
    CONF_COLUMNS,
    CONF_DATE_ORDER,
    UNIT_FIELDS,
    async_import,
    async_read,
    async_steady_runner,
)
from ..schemas import vol
from .common import PLACE, Actions, coordinator_of


async def _async_forget(call: ServiceCall) -> ServiceResponse:
    now = dt_util.utcnow()
    if call.data["everything"] == ("start" in call.data or "end" in call.data):
        raise refusal("forget_what")
    start = dt_util.as_utc(call.data["start"]) if "start" in call.data else time_of(0)
    end = min(dt_util.as_utc(call.data.get("end", now)), now)
    if start >= end:
        raise refusal("forget_order")
    after = max(slot_of(start.timestamp()) - 1, -1)
    async with async_steady_runner(call.hass, call.data[ATTR_CONFIG_ENTRY_ID]) as runner:
        deleted = await runner.async_forget(after, slot_of(end.timestamp()))
    await runner.async_relearned()
    return {
        "start": dt_util.as_local(start).isoformat(),
        "end": dt_util.as_local(end).isoformat(),
        "readings_deleted": deleted,
    }


async def _async_import(call: ServiceCall) -> ServiceResponse:
    entry, path = coordinator_of(call).config_entry, await _async_allowed_path(call)
    record = await async_read(call.hass, entry, path, call.data)
    # The place may have been reloaded, or deleted, while the file was read.
    async with async_steady_runner(call.hass, entry.entry_id) as runner:
        answer = await async_import(runner, record)
    await runner.async_relearned()
    return answer


async def _async_export(call: ServiceCall) -> ServiceResponse:
    hass, runner = call.hass, coordinator_of(call).runner
    path = await _async_allowed_path(call)
    if not path.name.lower().endswith((".csv", ".csv.gz")):
        raise refusal("not_csv", path=path)
    if await hass.async_add_executor_job(_lies_in, path, Path(hass.config.path("www"))):
        raise refusal("public_folder", path=path)
    if not call.data["overwrite"] and await hass.async_add_executor_job(path.exists):
        raise refusal("file_exists", path=path)
    series, months = await runner.async_ask(Place.export)
    try:
        count = await hass.async_add_executor_job(write_record, path, series, months)
    except RecordError as error:
        raise refusal("bad_file", problem=error) from error
    return {"path": str(path), "reports": count}


async def _async_allowed_path(call: ServiceCall) -> Path:
    path = call.hass.config.path(call.data[CONF_PATH])
    if not await call.hass.async_add_executor_job(call.hass.config.is_allowed_path, path):
        raise refusal("path_not_allowed", path=path)
    return Path(path)


def _lies_in(path: Path, folder: Path) -> bool:
    return path.parent.resolve().is_relative_to(folder.resolve())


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
                vol.Optional(CONF_COLUMNS): {cv.string: cv.string},
                **{vol.Optional(key): cv.string for key in UNIT_FIELDS},
                vol.Optional(CONF_TIME_ZONE): cv.string,
                vol.Optional(CONF_DATE_ORDER): vol.In(("day_first", "month_first")),
            }
        ),
    ),
    "export_history": (
        _async_export,
        _FILE.extend({vol.Optional("overwrite", default=False): cv.boolean}),
    ),
}
