"""What the forms fill in from what the home already knows."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.const import ATTR_DEVICE_CLASS, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from ..const import (
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PLACEMENT,
    CONF_PRESSURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WEATHER,
    DOMAIN,
    INDOOR,
    OUTDOOR,
)
from ..ingest.added import listed_in
from .placement import area_of, guess_placement
from .sensor_kinds import Measure
from .validation import source_errors, weather_error

_FIELDS = {
    "temperature": CONF_TEMPERATURE,
    "humidity": CONF_HUMIDITY,
    "atmospheric_pressure": CONF_PRESSURE,
}
"""By device class."""


@dataclass(frozen=True)
class AreaPlace:
    """The place that an area would get."""

    name: str
    data: dict[str, Any]


def places_of(hass: HomeAssistant) -> list[Mapping[str, Any]]:
    """Return the data of every place."""
    return [entry.data for entry in hass.config_entries.async_entries(DOMAIN, include_ignore=False)]


async def async_solar_sources(hass: HomeAssistant) -> list[str]:
    """Return the Energy dashboard's solar meters that no place forecasts yet."""
    if "energy" not in hass.config.components or not (data := (await async_get_manager(hass)).data):
        return []
    taken = {entity_id for place in places_of(hass) for entity_id in listed_in(place)}
    meters = [one["stat_energy_from"] for one in data["energy_sources"] if one["type"] == "solar"]
    # A source may also be a statistic with no entity, as from a utility's website.
    states = filter(None, map(hass.states.get, meters))
    return [s.entity_id for s in states if s.entity_id not in taken and Measure.of(s, solar=True)]


def links_for(
    hass: HomeAssistant, data: Mapping[str, Any], others: Iterable[Mapping[str, Any]]
) -> dict[str, Any]:
    """Return a new place's links: those of the other places, or else the only ones there are."""
    others = list(others)
    providers = [place[CONF_WEATHER] for place in others if CONF_WEATHER in place]
    usable = [
        entity_id
        for entity_id in hass.states.async_entity_ids(Platform.WEATHER)
        if not weather_error(hass, entity_id, indoor=False)
    ]
    candidates = {CONF_WEATHER: [one for one in usable if one in providers] or usable}
    if data[CONF_PLACEMENT] == INDOOR:
        outside = (place for place in others if place[CONF_PLACEMENT] == OUTDOOR)
        candidates[CONF_OUTDOOR_TEMPERATURE] = [
            place[CONF_TEMPERATURE] for place in outside if CONF_TEMPERATURE in place
        ]
        area = area_of(hass, data.get(CONF_TEMPERATURE, ""))
        candidates[CONF_THERMOSTAT] = [
            entity_id
            for entity_id in hass.states.async_entity_ids(Platform.CLIMATE)
            if area and area_of(hass, entity_id) == area
        ]
    links = {role: found[0] for role, found in candidates.items() if len(found) == 1}
    unfit = source_errors(hass, {**data, **links})
    return {role: entity_id for role, entity_id in links.items() if role not in unfit}


def areas_without_a_place(
    hass: HomeAssistant, places: Collection[Mapping[str, Any]]
) -> dict[str, AreaPlace]:
    """Return, by the area's ID, a place for each that has a thermometer and none of `places`."""
    has_a_place = [area_of(hass, place.get(CONF_TEMPERATURE, "")) for place in places]
    listed = {entity_id for place in places for entity_id in listed_in(place)}
    by_area = defaultdict(list)
    for state in hass.states.async_all((Platform.SENSOR, Platform.CLIMATE)):
        area = area_of(hass, state.entity_id)
        if area and area not in has_a_place and _is_of_the_room(hass, state, listed):
            by_area[area.id, area.name, area.temperature_entity_id].append(state)

    found = {}
    for (area_id, name, chosen), states in sorted(by_area.items(), key=lambda item: item[0][1]):
        states.sort(key=lambda s: (s.entity_id != chosen, s.domain != Platform.SENSOR, s.entity_id))
        if CONF_TEMPERATURE in (data := _sensors_among(hass, states)):
            found[area_id] = AreaPlace(
                name, data | {CONF_PLACEMENT: guess_placement(hass, name, data)}
            )
    everywhere = [*places, *(place.data for place in found.values())]
    return {
        area_id: AreaPlace(place.name, place.data | links_for(hass, place.data, everywhere))
        for area_id, place in found.items()
    }


def _is_of_the_room(hass: HomeAssistant, state: State, listed: Collection[str]) -> bool:
    """Leave out a plug's own temperature, which is a diagnostic, and what is hidden or taken."""
    entity = er.async_get(hass).async_get(state.entity_id)
    is_primary = entity and not entity.entity_category and not entity.hidden
    return bool(is_primary) and state.entity_id not in listed


def _sensors_among(hass: HomeAssistant, states: Iterable[State]) -> dict[str, Any]:
    """Take the first that fits each field."""
    data: dict[str, Any] = {}
    for state in states:
        device_class = state.attributes.get(ATTR_DEVICE_CLASS)
        role = (
            CONF_TEMPERATURE
            if state.domain == Platform.CLIMATE
            else _FIELDS.get(device_class or "")
        )
        if role and not source_errors(hass, {role: state.entity_id}):
            data.setdefault(role, state.entity_id)
    return data
