"""Offer the entities that fit a field, and none of Weatherglass's own."""

from collections.abc import Callable, Collection

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig

from ..const import CONF_HUMIDITY, CONF_TEMPERATURE, CONF_THERMOSTAT
from ..ingest.sources import APPLIANCES, Source
from ..present.units import Unit
from .sensor_kinds import Measure, has_a_number
from .validation import DEVICE_CLASSES, NUMBERS, is_ours

_APPLIANCES = {
    CONF_TEMPERATURE: [Platform.CLIMATE],
    CONF_HUMIDITY: [Platform.CLIMATE, Platform.HUMIDIFIER],
    CONF_THERMOSTAT: [Platform.CLIMATE, Platform.WATER_HEATER],
}


def field_picker(hass: HomeAssistant, role: str) -> EntitySelector:
    """Offer for a field of one source: by device class or, where there is none, by unit."""
    kept_in = Source.in_field(role, "").kept_in

    def fits(state: State) -> bool:
        if device_class := state.attributes.get(ATTR_DEVICE_CLASS):
            return device_class in DEVICE_CLASSES[kept_in]
        return Unit.between(kept_in, state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)) is not None

    return _picker(hass, _APPLIANCES.get(role, []), fits, multiple=False)


def sensors_picker(hass: HomeAssistant) -> EntitySelector:
    """Offer all that has a number."""
    return _picker(hass, APPLIANCES, has_a_number, multiple=True)


def solar_picker(hass: HomeAssistant) -> EntitySelector:
    """Offer power sensors and energy meters."""
    return _picker(hass, [], lambda state: bool(Measure.of(state, solar=True)), multiple=True)


def _picker(
    hass: HomeAssistant,
    appliances: Collection[str],
    fits: Callable[[State], bool],
    *,
    multiple: bool,
) -> EntitySelector:
    unfit = [
        state.entity_id
        for state in hass.states.async_all(NUMBERS)
        if is_ours(hass, state.entity_id) or not fits(state)
    ]
    config = EntitySelectorConfig(
        filter={"domain": [*NUMBERS, *appliances]}, exclude_entities=unfit, multiple=multiple
    )
    return _Picker(config)


class _Picker(EntitySelector):
    """It lets any entity through, since the form has a better message for one that is unfit."""

    def __call__(self, data: str | list[str]) -> str | list[str]:
        return EntitySelector(EntitySelectorConfig(multiple=self.config["multiple"]))(data)
