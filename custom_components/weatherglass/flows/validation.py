"""Check the entities that a form names."""

from collections.abc import Mapping
import math
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_UNAVAILABLE,
    Platform,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from ..const import CONF_THERMOSTAT, DOMAIN
from ..engine import Cause, Kind, cause_if_impossible
from ..ingest.added import LISTS
from ..ingest.numbers import number
from ..ingest.provider_feed import FORECAST_TYPES
from ..ingest.sources import FIELDS, READINGS, Source, sources_of

DEVICE_CLASSES: Mapping[str | None, list[str]] = {
    "°C": [SensorDeviceClass.TEMPERATURE],
    "%": [SensorDeviceClass.HUMIDITY],
    "hPa": [SensorDeviceClass.ATMOSPHERIC_PRESSURE, SensorDeviceClass.PRESSURE],
}
"""By the unit of a field."""
NUMBERS = ("sensor", "input_number", "number")


def source_errors(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    """Return, by field, why a source cannot be used."""
    errors, seen = {}, set()
    for source in sources_of(data):
        # An appliance has a temperature, a humidity and setpoints, and can be the source of each.
        part = (source.kept_in, source.kind.is_setting) if source.is_appliance else None
        if (source.entity_id, part) in seen:
            errors[_field_of(source, data)] = "same_entity"
        elif source.role in FIELDS and (error := _source_error(hass, source)):
            errors[source.role] = error
        seen.add((source.entity_id, part))
    return errors


def weather_error(hass: HomeAssistant, entity_id: str, *, indoor: bool) -> str | None:
    """Return why a weather entity cannot be the provider. A room may use an outdoor place."""
    if is_ours(hass, entity_id) and not indoor:
        return "own_forecast"
    if (state := hass.states.get(entity_id)) is None:
        return "not_found"
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    silent = not any(features & feature for feature in FORECAST_TYPES.values())
    return "no_forecast" if silent and state.state != STATE_UNAVAILABLE else None


def is_ours(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell Weatherglass's own entities."""
    known = er.async_get(hass).async_get(entity_id)
    return known is not None and known.platform == DOMAIN


def _field_of(source: Source, data: Mapping[str, Any]) -> str:
    lists = (name for name in LISTS if source.entity_id in data.get(name, ()))
    return source.role if source.role in FIELDS else next(lists)


def _offers(source: Source, state: State) -> bool:
    """Tell whether an appliance has what a field asks for. A tank's reading is not of air."""
    if source.role == CONF_THERMOSTAT:
        return state.domain != Platform.HUMIDIFIER
    if state.domain == Platform.WATER_HEATER or source.kept_in not in READINGS:
        return False
    return state.state == STATE_UNAVAILABLE or READINGS[source.kept_in] in state.attributes


def _source_error(hass: HomeAssistant, source: Source) -> str | None:
    if is_ours(hass, source.entity_id):
        return "own_forecast"
    if (state := hass.states.get(source.entity_id)) is None:
        return "not_found"
    if source.is_appliance:
        return None if _offers(source, state) else "wrong_kind"
    fitting = [None, *DEVICE_CLASSES[source.kept_in]]
    if state.domain not in NUMBERS or state.attributes.get(ATTR_DEVICE_CLASS) not in fitting:
        return "wrong_kind"
    unit_unknown = (
        state.state == STATE_UNAVAILABLE and ATTR_UNIT_OF_MEASUREMENT not in state.attributes
    )
    if unit_unknown:
        return None
    if (unit := source.unit(hass, state.attributes)) is None:
        return "wrong_unit"
    return _reading_error(source.kind, unit.read(number(state.state)))


def _reading_error(kind: Kind, value: float) -> str | None:
    """Refuse what reads as nothing of its kind can, such as a boiler's gauge for a barometer."""
    if math.isnan(value) or not (cause := cause_if_impossible(kind, value)):
        return None
    return "mislabelled" if cause in (Cause.WRONG_SCALE, Cause.WRONG_UNIT) else "impossible"
