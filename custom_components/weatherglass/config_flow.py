"""Add, reconfigure and tune a place."""

from dataclasses import asdict
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_NAME, PERCENTAGE, Platform, UnitOfTime
from homeassistant.core import callback
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig, TextSelector

from .const import (
    CONF_CONFIDENCE,
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PLACEMENT,
    CONF_PRESSURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_TUNING,
    CONF_WEATHER,
    DEFAULT_CONFIDENCE,
    DOMAIN,
    INDOOR,
    OUTDOOR,
    SUBENTRY_HISTORY,
    SUBENTRY_WATCH,
)
from .engine import Tuning
from .flows.history import HistoryFlow
from .flows.validation import source_errors, source_selector, weather_error
from .flows.watch import WatchFlow, async_frost_watch
from .schemas import choice, number_box, vol

_SENSORS = vol.Schema(
    {
        vol.Required(CONF_NAME): TextSelector(),
        vol.Required(CONF_TEMPERATURE): source_selector(CONF_TEMPERATURE),
        vol.Optional(CONF_HUMIDITY): source_selector(CONF_HUMIDITY),
        vol.Optional(CONF_PRESSURE): source_selector(CONF_PRESSURE),
        vol.Required(CONF_PLACEMENT, default=OUTDOOR): choice(CONF_PLACEMENT, (OUTDOOR, INDOOR)),
    }
)
_OUTDOOR_LINKS = vol.Schema(
    {vol.Optional(CONF_WEATHER): EntitySelector(EntitySelectorConfig(domain=Platform.WEATHER))}
)
_INDOOR_LINKS = _OUTDOOR_LINKS.extend(
    {
        vol.Optional(role): source_selector(role)
        for role in (CONF_THERMOSTAT, CONF_OUTDOOR_TEMPERATURE)
    }
)
_TUNING = {
    "memory_days": number_box(14, 365, 1, UnitOfTime.DAYS),
    "blend_rate": number_box(0.1, 5, 0.1),
    "band_rate": number_box(0.1, 5, 0.1),
}
_OPTIONS = vol.Schema(
    {
        vol.Required(CONF_CONFIDENCE, default=DEFAULT_CONFIDENCE): number_box(
            50, 99, 1, PERCENTAGE
        ),
        vol.Optional(CONF_TUNING): section(
            vol.Schema(
                {
                    vol.Required(key, default=value): _TUNING[key]
                    for key, value in asdict(Tuning()).items()
                }
            ),
            {"collapsed": True},
        ),
    }
)


class WeatherglassConfigFlow(ConfigFlow, domain=DOMAIN):
    """Asks for the sensors, then for what else the home knows."""

    _name: str
    _sensors: dict[str, Any]

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the options flow."""
        return WeatherglassOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return the flows in a place's menu."""
        return {SUBENTRY_WATCH: WatchFlow, SUBENTRY_HISTORY: HistoryFlow}

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose a new place's sensors."""
        return await self._async_sensors("user", user_input, {})

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change a place's sensors. Its history stays."""
        entry = self._get_reconfigure_entry()
        return await self._async_sensors(
            "reconfigure", user_input, {CONF_NAME: entry.title, **entry.data}
        )

    async def async_step_links(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Link a provider and, indoors, a thermostat and the temperature outside."""
        indoor, errors = self._sensors[CONF_PLACEMENT] == INDOOR, {}
        if user_input is not None:
            errors = source_errors(self.hass, data := self._sensors | user_input)
            if CONF_WEATHER in data and (
                error := self._weather_error(data[CONF_WEATHER], indoor=indoor)
            ):
                errors[CONF_WEATHER] = error
            if not errors:
                return await self._async_finish(data)
        schema = self.add_suggested_values_to_schema(
            _INDOOR_LINKS if indoor else _OUTDOOR_LINKS,
            self._suggested_links() if user_input is None else user_input,
        )
        return self.async_show_form(
            step_id="links", data_schema=schema, errors=errors, last_step=True
        )

    async def _async_sensors(
        self, step_id: str, user_input: dict[str, Any] | None, current: dict[str, Any]
    ) -> ConfigFlowResult:
        errors, placeholders = {}, {}
        if user_input is not None:
            self._sensors = dict(user_input)
            self._name = self._sensors.pop(CONF_NAME).strip()
            errors = source_errors(self.hass, self._sensors)
            if not self._name:
                errors[CONF_NAME] = "no_name"
            if other := self._place_with_this_thermometer():
                errors[CONF_TEMPERATURE] = "in_use"
                placeholders["place"] = other.title
            if not errors:
                return await self.async_step_links()
        schema = self.add_suggested_values_to_schema(_SENSORS, user_input or current)
        return self.async_show_form(
            step_id=step_id,
            data_schema=schema,
            errors=errors,
            description_placeholders=placeholders,
            last_step=False,
        )

    async def _async_finish(self, data: dict[str, Any]) -> ConfigFlowResult:
        if self._place_with_this_thermometer():  # Another form was finished first.
            return self.async_abort(reason="already_configured")
        if self.source == SOURCE_RECONFIGURE:
            entry = self._get_reconfigure_entry()
            return self.async_update_and_abort(entry, title=self._name, data=data)
        watches = [await async_frost_watch(self.hass)] if data[CONF_PLACEMENT] == OUTDOOR else []
        return self.async_create_entry(title=self._name, data=data, subentries=watches)

    def _place_with_this_thermometer(self) -> ConfigEntry | None:
        for entry in self._async_current_entries(include_ignore=False):
            is_other = entry.entry_id != self.context.get("entry_id")
            if is_other and entry.data[CONF_TEMPERATURE] == self._sensors[CONF_TEMPERATURE]:
                return entry
        return None

    def _weather_error(self, entity_id: str, *, indoor: bool) -> str | None:
        known = er.async_get(self.hass).async_get(entity_id)
        own = (
            known
            and self.source == SOURCE_RECONFIGURE
            and known.config_entry_id == self._reconfigure_entry_id
        )
        return "own_forecast" if own else weather_error(self.hass, entity_id, indoor=indoor)

    def _suggested_links(self) -> dict[str, Any]:
        if self.source == SOURCE_RECONFIGURE:
            return dict(self._get_reconfigure_entry().data)
        providers = [
            entity_id
            for entity_id in self.hass.states.async_entity_ids(Platform.WEATHER)
            if not weather_error(self.hass, entity_id, indoor=False)
        ]
        return {CONF_WEATHER: providers[0]} if len(providers) == 1 else {}


class WeatherglassOptionsFlow(OptionsFlow):
    """Sets the confidence level and the tuning."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or take the options."""
        options = self.config_entry.options
        if user_input is not None:
            return self.async_create_entry(data={**options, **user_input})
        schema = self.add_suggested_values_to_schema(_OPTIONS, options)
        return self.async_show_form(step_id="init", data_schema=schema)
