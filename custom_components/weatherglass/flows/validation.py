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
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig

from ..const import CONF_THERMOSTAT, DOMAIN
from ..engine import Cause, Quantity, cause_if_impossible
from ..ingest.numbers import number
from ..ingest.provider_feed import FORECAST_TYPES
from ..ingest.sources import MEASURES, Source, sources_of

_DEVICE_CLASSES: Mapping[Quantity, list[str]] = {
    Quantity.TEMPERATURE: [SensorDeviceClass.TEMPERATURE],
    Quantity.HUMIDITY: [SensorDeviceClass.HUMIDITY],
    Quantity.PRESSURE: [SensorDeviceClass.ATMOSPHERIC_PRESSURE, SensorDeviceClass.PRESSURE],
}
_NUMBERS = ["input_number", "number"]


def source_selector(role: str) -> EntitySelector:
    """Offer the entities that fit a role."""
    others = [*_NUMBERS, "climate"] if role == CONF_THERMOSTAT else ["input_number"]
    sensors = {"domain": "sensor", "device_class": _DEVICE_CLASSES[MEASURES[role]]}
    filters: Any = [sensors, {"domain": others}]
    return EntitySelector(EntitySelectorConfig(filter=filters))


def source_errors(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    """Return, by role, why a source cannot be used."""
    errors, seen = {}, set()
    for source in sources_of(data):
        if error := "same_entity" if source.entity_id in seen else _source_error(hass, source):
            errors[source.role] = error
        seen.add(source.entity_id)
    return errors


def weather_error(hass: HomeAssistant, entity_id: str, *, indoor: bool) -> str | None:
    """Return why a weather entity cannot be the provider. A room may use an outdoor place."""
    if _is_ours(hass, entity_id) and not indoor:
        return "own_forecast"
    if (state := hass.states.get(entity_id)) is None:
        return "not_found"
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    silent = not any(features & feature for feature in FORECAST_TYPES.values())
    return "no_forecast" if silent and state.state != STATE_UNAVAILABLE else None


def _is_ours(hass: HomeAssistant, entity_id: str) -> bool:
    known = er.async_get(hass).async_get(entity_id)
    return known is not None and known.platform == DOMAIN


def _source_error(hass: HomeAssistant, source: Source) -> str | None:
    if _is_ours(hass, source.entity_id):
        return "own_forecast"
    if (state := hass.states.get(source.entity_id)) is None:
        return "not_found"
    if source.is_climate and source.role == CONF_THERMOSTAT:
        return None
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    fitting = [None, *_DEVICE_CLASSES[MEASURES[source.role]]]
    if state.domain not in ("sensor", *_NUMBERS) or device_class not in fitting:
        return "wrong_kind"
    unit_unknown = (
        state.state == STATE_UNAVAILABLE and ATTR_UNIT_OF_MEASUREMENT not in state.attributes
    )
    if unit_unknown:
        return None
    if (unit := source.unit(hass, state.attributes)) is None:
        return "wrong_unit"
    return _reading_error(MEASURES[source.role], unit.read(number(state.state)))


def _reading_error(quantity: Quantity, value: float) -> str | None:
    """Refuse what reads as nothing of its kind can, such as a boiler's gauge for a barometer."""
    if math.isnan(value) or not (cause := cause_if_impossible(quantity.needs[0].kind, value)):
        return None
    return "mislabelled" if cause in (Cause.WRONG_SCALE, Cause.WRONG_UNIT) else "impossible"
