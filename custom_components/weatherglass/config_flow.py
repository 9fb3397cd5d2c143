"""Add and reconfigure a place."""

from collections.abc import Collection, Mapping
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    SOURCE_SYSTEM,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er

from .const import (
    CONF_PLACEMENT,
    CONF_SENSORS,
    CONF_SOLAR,
    CONF_TEMPERATURE,
    CONF_WEATHER,
    DOMAIN,
    INDOOR,
    MOST_SERIES,
    OUTDOOR,
    SUBENTRY_HISTORY,
    SUBENTRY_WATCH,
)
from .flows.added_series import UnfitSensorError, series_for
from .flows.history import HistoryFlow
from .flows.options import WeatherglassOptionsFlow
from .flows.place_forms import AIR_FIELDS, CONF_AREAS, links_form, sensors_form
from .flows.placement import guess_placement, is_greenhouse, is_water
from .flows.suggestions import (
    AreaPlace,
    areas_without_a_place,
    async_solar_sources,
    links_for,
    places_of,
)
from .flows.validation import source_errors, weather_error
from .flows.watch import WatchFlow, async_frost_watch
from .ingest.added import LISTS, listed_in
from .present.phrases import async_phrases
from .runtime.settings import targets_of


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
        solar = await async_solar_sources(self.hass)
        return await self._async_sensors("user", user_input, {CONF_SOLAR: solar} if solar else {})

    async def async_step_system(self, place: dict[str, Any]) -> ConfigFlowResult:
        """Add the place of an area that was ticked in another flow."""
        self._name, self._sensors = place[CONF_NAME], place["data"]
        return await self._async_finish(self._sensors)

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
            data = self._sensors | user_input
            ticked = data.pop(CONF_AREAS, ())
            errors = source_errors(self.hass, data)
            if CONF_WEATHER in data and (
                error := self._weather_error(data[CONF_WEATHER], indoor=indoor)
            ):
                errors[CONF_WEATHER] = error
            if not errors:
                await self._async_add_areas(ticked, data)
                return await self._async_finish(data)
        suggested = self._before or links_for(self.hass, self._sensors, places_of(self.hass))
        schema = self.add_suggested_values_to_schema(
            links_form(self.hass, self._sensors, self._areas(self._sensors)),
            suggested if user_input is None else user_input,
        )
        return self.async_show_form(
            step_id="links", data_schema=schema, errors=errors, last_step=True
        )

    @property
    def _before(self) -> Mapping[str, Any]:
        """Return the data of the place that is being changed, if one is."""
        return self._get_reconfigure_entry().data if self.source == SOURCE_RECONFIGURE else {}

    async def _async_sensors(
        self, step_id: str, user_input: dict[str, Any] | None, current: dict[str, Any]
    ) -> ConfigFlowResult:
        errors: dict[str, str] = {}
        placeholders: dict[str, str] = {}
        if user_input is not None:
            try:
                self._take_sensors(user_input)
            except UnfitSensorError as unfit:
                errors, placeholders = {unfit.field: unfit.reason}, {"entity_id": unfit.entity_id}
            else:
                errors, placeholders = self._sensor_errors()
            if not errors:
                return await self.async_step_links()
        schema = self.add_suggested_values_to_schema(sensors_form(self.hass), user_input or current)
        # On a phone, the field that is filled in is out of sight.
        is_suggested = CONF_SOLAR in current and not (user_input or self._before)
        phrases = await async_phrases(self.hass)
        placeholders["note"] = phrases["solar_suggested"] if is_suggested else ""
        return self.async_show_form(
            step_id=step_id,
            data_schema=schema,
            errors=errors,
            description_placeholders=placeholders,
            last_step=False,
        )

    def _take_sensors(self, user_input: Mapping[str, Any]) -> None:
        self._name = user_input[CONF_NAME].strip()
        data = {key: value for key, value in user_input.items() if value and key != CONF_NAME}
        if (
            not self._before
            and is_water(self._name)
            and data.keys() & AIR_FIELDS == {CONF_TEMPERATURE}
        ):
            data[CONF_SENSORS] = [data.pop(CONF_TEMPERATURE), *data.get(CONF_SENSORS, ())]
        data |= {name: list(dict.fromkeys(data[name])) for name in LISTS if name in data}
        if CONF_PLACEMENT not in data:
            guess = guess_placement(self.hass, self._name, data)
            data[CONF_PLACEMENT] = self._before.get(CONF_PLACEMENT, guess)
        self._sensors = data | series_for(self.hass, data, self._before, self._name)

    def _sensor_errors(self) -> tuple[dict[str, str], dict[str, str]]:
        """Return the errors by field, and the words that their texts need."""
        errors, count = source_errors(self.hass, self._sensors), len(targets_of(self._sensors))
        placeholders = {}
        if not self._name:
            errors[CONF_NAME] = "no_name"
        if not count:
            errors["base"] = "no_sensor"
        if count > MOST_SERIES:
            errors["base"] = "too_many"
            placeholders = {"count": str(count), "most": str(MOST_SERIES)}
        if taken := self._forecast_elsewhere():
            field, entity_id, place = taken
            errors[field] = "in_use"
            placeholders |= {"entity_id": entity_id, "place": place}
        return errors, placeholders

    async def _async_finish(self, data: dict[str, Any]) -> ConfigFlowResult:
        if self._forecast_elsewhere():  # Another form was finished first.
            return self.async_abort(reason="already_configured")
        if self.source == SOURCE_RECONFIGURE:
            entry = self._get_reconfigure_entry()
            return self.async_update_and_abort(entry, title=self._name, data=data)
        may_freeze = data[CONF_PLACEMENT] == OUTDOOR or is_greenhouse(self.hass, self._name, data)
        watches = (
            [await async_frost_watch(self.hass)] if may_freeze and CONF_TEMPERATURE in data else []
        )
        return self.async_create_entry(title=self._name, data=data, subentries=watches)

    def _areas(self, data: Mapping[str, Any]) -> dict[str, AreaPlace]:
        """Return the places that can be added along with a new one."""
        return (
            {} if self._before else areas_without_a_place(self.hass, [*places_of(self.hass), data])
        )

    async def _async_add_areas(self, ticked: Collection[str], data: Mapping[str, Any]) -> None:
        for area_id, place in self._areas(data).items():
            if area_id in ticked:
                await self.hass.config_entries.flow.async_init(
                    DOMAIN,
                    context={"source": SOURCE_SYSTEM},
                    data={CONF_NAME: place.name, "data": place.data},
                )

    def _forecast_elsewhere(self) -> tuple[str, str, str] | None:
        """Return a field, its entity and the other place that has it. A barometer may be shared."""
        ours = [(name, one) for name in LISTS for one in self._sensors.get(name, ())]
        if CONF_TEMPERATURE in self._sensors:
            ours.append((CONF_TEMPERATURE, self._sensors[CONF_TEMPERATURE]))
        for entry in self._async_current_entries(include_ignore=False):
            if entry.entry_id == self.context.get("entry_id"):
                continue
            for field, entity_id in ours:
                if entity_id in (entry.data.get(CONF_TEMPERATURE), *listed_in(entry.data)):
                    return field, entity_id, entry.title
        return None

    def _weather_error(self, entity_id: str, *, indoor: bool) -> str | None:
        known = er.async_get(self.hass).async_get(entity_id)
        own = (
            known
            and self.source == SOURCE_RECONFIGURE
            and known.config_entry_id == self._reconfigure_entry_id
        )
        return "own_forecast" if own else weather_error(self.hass, entity_id, indoor=indoor)
