"""Follow a source whose entity ID changes."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_entity_registry_updated_event

from ..const import CONF_WEATHER
from .sources import sources_of


@callback
def async_follow_renames(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Write a source's new entity ID into the entry, which then reloads."""

    def named_in(data: Mapping[str, Any]) -> list[str]:
        provider = [data[CONF_WEATHER]] if CONF_WEATHER in data else []
        return [*(source.entity_id for source in sources_of(data)), *provider]

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or not (old := event.data.get("old_entity_id")):
            return

        def renamed(data: Any) -> Any:
            if isinstance(data, Mapping):
                return {key: renamed(value) for key, value in data.items()}
            if isinstance(data, list):
                return [renamed(value) for value in data]
            return event.data["entity_id"] if data == old else data

        for subentry in list(entry.subentries.values()):
            hass.config_entries.async_update_subentry(entry, subentry, data=renamed(subentry.data))
        hass.config_entries.async_update_entry(entry, data=renamed(entry.data))

    parts = [entry.data, *(subentry.data for subentry in entry.subentries.values())]
    entity_ids = {entity_id for data in parts for entity_id in named_in(data)}
    entry.async_on_unload(async_track_entity_registry_updated_event(hass, entity_ids, on_update))
