"""Guess what sort of spot a place is, from its name, its area and its reading."""

from collections.abc import Mapping
import math
from typing import Any

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..const import CONF_SOLAR, CONF_TEMPERATURE, INDOOR, OUTDOOR
from ..engine import Quantity
from ..ingest.numbers import number
from ..ingest.sources import Source
from ..present.units import Unit

# In the languages that Weatherglass speaks, as `slugify` spells them.
_OUTSIDE = {
    *("garden", "outside", "outdoor", "outdoors", "yard", "backyard", "balcony", "terrace"),
    *("patio", "porch", "garten", "aussen", "draussen", "balkon", "terrasse", "jardin"),
    *("exterieur", "dehors", "balcon", "exterior", "terraza", "tuin", "buiten", "terras"),
}
_GREENHOUSE = {"greenhouse", "polytunnel", "gewachshaus", "serre", "invernadero", "kas"}
_WATER = {"pool", "pond", "aquarium", "teich", "piscine", "piscina", "zwembad", "vijver"}
_ROOM_TEMPERATURES = (15, 28)
_AS_OUTSIDE = 3
"""A reading within so many °C of a provider's may well be of the open air."""


def area_of(hass: HomeAssistant, entity_id: str) -> ar.AreaEntry | None:
    """Return an entity's own area, or else its device's."""
    if (entity := er.async_get(hass).async_get(entity_id)) is None:
        return None
    device = dr.async_get(hass).async_get(entity.device_id or "")
    return ar.async_get(hass).async_get_area(entity.area_id or (device and device.area_id) or "")


def guess_placement(hass: HomeAssistant, name: str, data: Mapping[str, Any]) -> str:
    """Return where a place most likely is. With no thermometer, it is the house or its roof."""
    if data.keys() == {CONF_SOLAR}:
        return OUTDOOR
    if (thermometer := data.get(CONF_TEMPERATURE)) is None or is_greenhouse(hass, name, data):
        return INDOOR
    if not _OUTSIDE.isdisjoint(_words(hass, name, thermometer)):
        return OUTDOOR
    is_room = area_of(hass, thermometer) or _reads_like_a_room(hass, thermometer)
    return INDOOR if is_room else OUTDOOR


def is_greenhouse(hass: HomeAssistant, name: str, data: Mapping[str, Any]) -> bool:
    """Tell a place that is under glass, and so indoors and still at risk of frost."""
    return not _GREENHOUSE.isdisjoint(_words(hass, name, data.get(CONF_TEMPERATURE, "")))


def is_water(name: str) -> bool:
    """Tell "Swimming pool", which is water, from "Pool house"."""
    return slugify(name).rpartition("_")[2] in _WATER


def _words(hass: HomeAssistant, name: str, entity_id: str) -> set[str]:
    area = area_of(hass, entity_id)
    return set(slugify(f"{name} {area.name if area else ''}").split("_"))


def _reads_like_a_room(hass: HomeAssistant, entity_id: str) -> bool:
    if (state := hass.states.get(entity_id)) is None:
        return False
    reading = Source.in_field(CONF_TEMPERATURE, entity_id).read(hass, state.state, state.attributes)
    for provider in hass.states.async_all(Platform.WEATHER):
        unit = Unit.of(Quantity.TEMPERATURE, provider.attributes.get("temperature_unit"))
        outside = unit.read(number(provider.attributes.get("temperature"))) if unit else math.nan
        if abs(reading[0] - outside) < _AS_OUTSIDE:
            return False
    return _ROOM_TEMPERATURES[0] <= reading[0] <= _ROOM_TEMPERATURES[1]
