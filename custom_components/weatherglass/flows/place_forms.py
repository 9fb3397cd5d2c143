"""The two forms of a place."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import CONF_NAME, Platform, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
)
from homeassistant.helpers.typing import VolDictType

from ..const import (
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PLACEMENT,
    CONF_PRESSURE,
    CONF_SENSORS,
    CONF_SOLAR,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WEATHER,
    INDOOR,
    OUTDOOR,
)
from ..runtime.settings import targets_of
from ..schemas import choice, vol
from .pickers import field_picker, sensors_picker, solar_picker
from .suggestions import AreaPlace

CONF_AREAS = "areas"
AIR_FIELDS = (CONF_TEMPERATURE, CONF_HUMIDITY, CONF_PRESSURE)


def sensors_form(hass: HomeAssistant) -> vol.Schema:
    """Ask for the name and for what to forecast."""
    return vol.Schema(
        {
            vol.Required(CONF_NAME): TextSelector(),
            vol.Optional(CONF_PLACEMENT): choice(CONF_PLACEMENT, (OUTDOOR, INDOOR)),
            **{vol.Optional(role): field_picker(hass, role) for role in AIR_FIELDS},
            vol.Optional(CONF_SENSORS): sensors_picker(hass),
            vol.Optional(CONF_SOLAR): solar_picker(hass),
        }
    )


def links_form(
    hass: HomeAssistant, data: Mapping[str, Any], areas: Mapping[str, AreaPlace]
) -> vol.Schema:
    """Ask what else the home knows, and which areas should get a place too."""
    fields: VolDictType = {
        vol.Optional(CONF_WEATHER): EntitySelector(EntitySelectorConfig(domain=Platform.WEATHER))
    }
    if data[CONF_PLACEMENT] == INDOOR:
        if any(target.kind.unit == UnitOfTemperature.CELSIUS for target in targets_of(data)):
            fields[vol.Optional(CONF_THERMOSTAT)] = field_picker(hass, CONF_THERMOSTAT)
        fields[vol.Optional(CONF_OUTDOOR_TEMPERATURE)] = field_picker(
            hass, CONF_OUTDOOR_TEMPERATURE
        )
    if areas:
        options = [
            SelectOptionDict(value=key, label=_label(hass, one)) for key, one in areas.items()
        ]
        fields[vol.Optional(CONF_AREAS)] = SelectSelector(
            SelectSelectorConfig(options=options, multiple=True, mode=SelectSelectorMode.LIST)
        )
    return vol.Schema(fields)


def _label(hass: HomeAssistant, place: AreaPlace) -> str:
    """Name an area, and those of its entities that its place would have."""
    own = (role for role in (*AIR_FIELDS, CONF_THERMOSTAT) if role in place.data)
    states = (hass.states.get(place.data[role]) for role in own)
    return f"{place.name}: {', '.join(dict.fromkeys(state.name for state in states if state))}"
