"""Import a file by upload, or download an export, from a place's own menu."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
import shutil
from tempfile import mkdtemp
from typing import Any, override

from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigEntryState,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_TIME_ZONE
from homeassistant.core import HomeAssistant, callback
from homeassistant.data_entry_flow import section
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.selector import (
    FileSelector,
    FileSelectorConfig,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)

from ..files import KINDS, Record, unit_symbols
from ..ingest.added import added_sensors
from ..present.download import async_download_link
from ..runtime import file_import
from ..runtime.file_import import CONF_COLUMNS, CONF_DATE_ORDER
from ..schemas import choice, vol

_FILE, _DETAILS, _IGNORE = "file", "details", "ignore"
_UPLOAD = vol.Schema(
    {vol.Required(_FILE): FileSelector(FileSelectorConfig(accept=".csv,.gz,.txt,.tsv"))}
)
_UNITS = {
    "temperature_unit": ["°C", "°F", "K"],
    "pressure_unit": ["hPa", "kPa", "Pa", "inHg", "mmHg", "psi"],
}
_DETAILS_SCHEMA = vol.Schema(
    {
        **{
            vol.Optional(key): SelectSelector(SelectSelectorConfig(options=units))
            for key, units in _UNITS.items()
        },
        vol.Optional(CONF_DATE_ORDER): choice(CONF_DATE_ORDER, ("day_first", "month_first")),
        vol.Optional(CONF_TIME_ZONE): TextSelector(),
    }
)


class HistoryFlow(ConfigSubentryFlow):
    """It adds no subentry. Being that kind of flow is what puts it in the place's menu."""

    _path: Path | None = None
    _guesses: Mapping[str, str | None]
    _record: Record

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Choose the direction."""
        if self._get_entry().state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        return self.async_show_menu(step_id="user", menu_options=["upload", "download"])

    async def async_step_download(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Offer the link."""
        link = async_download_link(self.hass, self._get_entry())
        # The frontend takes a link without a target for one of its own pages.
        anchor = {"link_start": f'<a href="{link}" target="_blank">', "link_end": "</a>"}
        return self.async_abort(reason="download", description_placeholders=anchor)

    async def async_step_upload(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take a file, and find its columns."""
        if user_input is None:
            return self._show("upload", _UPLOAD)
        self.async_remove()
        self._path = await self.hass.async_add_executor_job(_keep, self.hass, user_input[_FILE])
        try:
            self._guesses = await file_import.async_list_columns(
                self.hass, self._get_entry(), self._path
            )
        except HomeAssistantError as error:
            return self._show("upload", _UPLOAD, error)
        return await self.async_step_columns()

    async def async_step_columns(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show what each column is taken for, and let the user correct it."""
        # A field's key is its label. The number keeps a heading from passing for another field.
        headings = {f"{n}. {heading}": heading for n, heading in enumerate(self._guesses, 1)}
        guessed = {field: self._guesses[heading] or _IGNORE for field, heading in headings.items()}
        problem = None
        if user_input is not None:
            assert self._path is not None
            columns = {
                heading: user_input[field]
                for field, heading in headings.items()
                if user_input[field] != guessed[field]
            }
            options = {CONF_COLUMNS: columns, **user_input.get(_DETAILS, {})}
            try:
                self._record = await file_import.async_read(
                    self.hass, self._get_entry(), self._path, options
                )
            except HomeAssistantError as error:
                problem = error
            else:
                return await self.async_step_confirm()
        own = _own_columns(self._get_entry())
        fields: dict[Any, Any] = {
            vol.Required(field, default=kind): choice("column", [*own, *KINDS], own)
            for field, kind in guessed.items()
        }
        fields[vol.Optional(_DETAILS)] = section(_DETAILS_SCHEMA, {"collapsed": problem is None})
        schema = self.add_suggested_values_to_schema(vol.Schema(fields), user_input)
        return self._show("columns", schema, problem)

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show what was read. Nothing changes until this is submitted."""
        problem = None
        if user_input is not None:
            try:
                async with file_import.async_steady_runner(self.hass, self._entry_id) as runner:
                    answer = await file_import.async_import(runner, self._record)
            except HomeAssistantError as error:
                problem = error
            else:
                left_out = (f"{reason}: {count}" for reason, count in answer["left_out"].items())
                outcome = {"added": str(answer["reports_added"]), "left_out": _as_text(left_out)}
                return self.async_abort(reason="imported", description_placeholders=outcome)
        read = file_import.describe(self._record)
        details = {
            "used": _as_text(f"{name} → {kind}" for name, kind in read["columns_used"].items()),
            "ignored": _as_text(read["columns_ignored"]),
            "count": str(read["reports_read"]),
            **{
                key: f"{datetime.fromisoformat(read[key]):%Y-%m-%d %H:%M}"
                for key in ("start", "end")
            },
        }
        return self._show("confirm", vol.Schema({}), problem, **details)

    @callback
    @override
    def async_remove(self) -> None:
        """Delete the uploaded file."""
        if self._path:
            self.hass.async_add_executor_job(shutil.rmtree, self._path.parent)
            self._path = None

    def _show(
        self, step_id: str, schema: vol.Schema, problem: Exception | None = None, **details: str
    ) -> SubentryFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=schema,
            errors={"base": "problem"} if problem else None,
            description_placeholders={"problem": str(problem or ""), **details},
            last_step=step_id == "confirm",
        )


def _own_columns(entry: ConfigEntry) -> dict[str, str]:
    """Label the choices for an added sensor's column: in its heading's unit, or in a named one."""
    labels = {}
    for sensor in added_sensors(entry.data):
        key, symbols = sensor.series.key, unit_symbols(sensor.series.kind)
        labels[key] = sensor.name
        if len(symbols) > 1:
            labels |= {f"{key} ({symbol})": f"{sensor.name} ({symbol})" for symbol in symbols}
    return labels


def _keep(hass: HomeAssistant, file_id: str) -> Path:
    """Move an upload to a folder of its own, since Home Assistant deletes it once it is opened."""
    with process_uploaded_file(hass, file_id) as upload:
        return Path(shutil.move(upload, mkdtemp()))


def _as_text(items: Iterable[str]) -> str:
    """List a file's own words so that Markdown shows them as they are."""
    quoted = ["`" + " ".join(item.replace("`", "'").split()) + "`" for item in items]
    return ", ".join(quoted) or "-"
