"""Add and edit a watch."""

import math
from typing import Any

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryData,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME, PERCENTAGE, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import TextSelector
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.typing import VolDictType

from ..const import (
    ABOVE,
    BELOW,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_PLACEMENT,
    CONF_PROBABILITY,
    CONF_QUANTITY,
    CONF_SENSITIVITY,
    CONF_THRESHOLD,
    CONF_WALL_TEMPERATURE,
    CONF_WINDOW,
    DOMAIN,
    EITHER,
    INDOOR,
    SUBENTRY_WATCH,
)
from ..engine import Quantity, Sensitivity
from ..present.phrases import async_labels
from ..present.quantities import Quantities
from ..present.units import Unit
from ..runtime.settings import is_for_the_unexpected
from ..schemas import choice, number_box, vol
from .pickers import field_picker
from .presets import THRESHOLD_PRESETS, starts_for
from .validation import source_errors

CONF_PRESET = "preset"

_DERIVED_THRESHOLDS = {
    Quantity.DEW_POINT: (-90, 100),
    Quantity.ABSOLUTE_HUMIDITY: (0, 600),
    Quantity.VAPOUR_PRESSURE_DEFICIT: (0, 100),
    Quantity.PRESSURE_CHANGE: (-30, 30),
}


async def async_frost_watch(hass: HomeAssistant) -> ConfigSubentryData:
    """Return the watch that an outdoor place starts with."""
    title = await _async_name(hass, "frost")
    return ConfigSubentryData(
        data=THRESHOLD_PRESETS["frost"], subentry_type=SUBENTRY_WATCH, title=title, unique_id=None
    )


class WatchFlow(ConfigSubentryFlow):
    """Asks what to watch, then for the details. Thresholds are kept in the engine's units."""

    _draft: dict[str, Any]

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Start from a preset, or from a bare quantity."""
        quantities = Quantities(self.hass, self._get_entry().data)
        starts = starts_for(quantities, indoor=self._get_entry().data[CONF_PLACEMENT] == INDOOR)
        labels = await async_labels(self.hass, quantities)
        if user_input is None:
            options = choice(CONF_PRESET, starts, labels)
            schema = vol.Schema({vol.Required(CONF_PRESET): options})
            return self.async_show_form(step_id="user", data_schema=schema, last_step=False)
        preset = user_input[CONF_PRESET]
        name = preset in labels and quantities.name(quantities.known[preset])
        self._draft = starts[preset] | {CONF_NAME: name or await _async_name(self.hass, preset)}
        return await self._async_step_for_draft()

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Edit a watch."""
        watch = self._get_reconfigure_subentry()
        self._draft = {CONF_NAME: watch.title, **watch.data}
        return await self._async_step_for_draft()

    async def async_step_details(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Set the threshold, the times and the probability."""
        quantities = Quantities(self.hass, self._get_entry().data)
        quantity = quantities.known[self._draft[CONF_QUANTITY]]
        unit, shown, errors = quantities.unit(quantity), dict(self._draft), {}
        if CONF_THRESHOLD in shown:
            shown[CONF_THRESHOLD] = unit.show(shown[CONF_THRESHOLD])
        if user_input is not None:
            data: dict[str, Any] = {CONF_DURATION: 0, **user_input, CONF_QUANTITY: quantity.key}
            # A threshold that was left alone must not drift by rounding.
            untouched = data[CONF_THRESHOLD] == shown.get(CONF_THRESHOLD)
            data[CONF_THRESHOLD] = (
                self._draft[CONF_THRESHOLD]
                if untouched
                else round(unit.read(data[CONF_THRESHOLD]), 4)
            )
            errors = source_errors(self.hass, data)
            if data[CONF_DURATION] > data[CONF_WINDOW]:
                errors[CONF_DURATION] = "longer_than_window"
            if not data[CONF_NAME].strip():
                errors[CONF_NAME] = "no_name"
            if not errors:
                return self._finish(data)
        schema = self.add_suggested_values_to_schema(
            _details(self.hass, quantity, unit), user_input or shown
        )
        return self.async_show_form(
            step_id="details", data_schema=schema, errors=errors, last_step=True
        )

    async def async_step_unexpected(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Set the sensor, the direction and the sensitivity of a watch for the unexpected."""
        errors = {}
        if user_input is not None:
            if user_input[CONF_NAME].strip():
                return self._finish(user_input)
            errors[CONF_NAME] = "no_name"
        quantities = Quantities(self.hass, self._get_entry().data)
        measured = [quantity.key for quantity in quantities.possible if quantity.target]
        labels = await async_labels(self.hass, quantities)
        fields = {
            vol.Required(CONF_NAME): TextSelector(),
            vol.Required(CONF_QUANTITY): choice(CONF_QUANTITY, measured, labels),
            vol.Required(CONF_DIRECTION): choice(CONF_DIRECTION, (ABOVE, BELOW, EITHER)),
            vol.Required(CONF_SENSITIVITY): choice(CONF_SENSITIVITY, list(Sensitivity)),
        }
        schema = self.add_suggested_values_to_schema(vol.Schema(fields), user_input or self._draft)
        return self.async_show_form(
            step_id="unexpected", data_schema=schema, errors=errors, last_step=True
        )

    async def _async_step_for_draft(self) -> SubentryFlowResult:
        if is_for_the_unexpected(self._draft):
            return await self.async_step_unexpected()
        return await self.async_step_details()

    def _finish(self, form: dict[str, Any]) -> SubentryFlowResult:
        data = dict(form)
        title = data.pop(CONF_NAME).strip()
        if self.source == SOURCE_RECONFIGURE:
            watch = self._get_reconfigure_subentry()
            return self.async_update_and_abort(self._get_entry(), watch, title=title, data=data)
        return self.async_create_entry(title=title, data=data)


def _details(hass: HomeAssistant, quantity: Quantity, unit: Unit) -> vol.Schema:
    lowest, highest = map(unit.show, _thresholds(quantity))
    fields: VolDictType = {
        vol.Required(CONF_NAME): TextSelector(),
        vol.Required(CONF_DIRECTION): choice(CONF_DIRECTION, (ABOVE, BELOW)),
        vol.Required(CONF_THRESHOLD): number_box(
            math.floor(lowest), math.ceil(highest), "any", unit.symbol
        ),
        vol.Required(CONF_WINDOW): number_box(0.25, 24, 0.25, UnitOfTime.HOURS),
    }
    if not quantity.is_total:
        fields[vol.Optional(CONF_DURATION, default=0)] = number_box(0, 24, 0.25, UnitOfTime.HOURS)
    fields[vol.Required(CONF_PROBABILITY)] = number_box(5, 95, 1, PERCENTAGE)
    if quantity == Quantity.HUMIDITY:
        fields[vol.Optional(CONF_WALL_TEMPERATURE)] = field_picker(hass, CONF_WALL_TEMPERATURE)
    return vol.Schema(fields)


def _thresholds(quantity: Quantity) -> tuple[float, float]:
    kind, hours = quantity.needs[0].kind, 24 if quantity.is_total else 1
    return _DERIVED_THRESHOLDS.get(quantity, (hours * kind.lowest, hours * kind.highest))


async def _async_name(hass: HomeAssistant, preset: str) -> str:
    names = await async_get_translations(hass, hass.config.language, "selector", [DOMAIN])
    return names[f"component.{DOMAIN}.selector.{CONF_PRESET}.options.{preset}"]
