"""Tell the user, once, when a source fails and when it is back; and follow renamed ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
import math
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CoreState, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_entity_registry_updated_event

from ..const import CONF_THERMOSTAT, CONF_WEATHER, LOGGER
from ..engine.series.quantities import HOUR
from ..engine.snapshot import Snapshot
from ..runtime.repairs import Issues
from .sources import MEASURES, Source, number

_GRACE = {"source_unit": 0, "source_stale": 0, "source_missing": 2, "source_unavailable": HOUR}
"""By kind of fault: the slots that it may last before it is a repair."""
_LOG_LINES = {
    "source_unit": "has no usable unit",
    "source_stale": "has stopped or is stuck",
    "source_missing": "does not exist",
    "source_unavailable": "has no reading",
}


@dataclass
class _Fault:
    kind: str
    since: int


class SourceHealth:
    """Watches a place's sources at every step."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, sources: Iterable[Source]) -> None:
        """Start with no fault known."""
        self._hass = hass
        self._entry = entry
        self._sources = list(sources)
        self._issues = Issues(hass, entry)
        self._faults: dict[Source, _Fault] = {}
        entry.async_on_unload(partial(self._issues.clear_all, "source_"))

    @callback
    def async_check(self, snapshot: Snapshot) -> None:
        """Log changes, and raise or clear repairs."""
        if self._hass.state is not CoreState.running:
            return
        stale = {target.key for target in snapshot.stale}
        for source in self._sources:
            kind, known = (
                self._diagnose(source, stale=source.role in stale),
                self._faults.get(source),
            )
            if known and known.kind != kind:
                self._issues.clear(known.kind, source.entity_id)
            if kind is None:
                if self._faults.pop(source, None):
                    LOGGER.info("%s is back for %s", source.entity_id, self._entry.title)
                continue
            if known is None:
                LOGGER.info(
                    "%s %s, so %s goes without",
                    source.entity_id,
                    _LOG_LINES[kind],
                    self._entry.title,
                )
            fault = self._faults[source] = _Fault(kind, known.since if known else snapshot.slot)
            if snapshot.slot - fault.since >= _GRACE[kind]:
                state = self._hass.states.get(source.entity_id)
                unit = state and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
                self._issues.show(
                    kind, source.entity_id, entity_id=source.entity_id, unit=str(unit or "-")
                )

    def _diagnose(self, source: Source, *, stale: bool) -> str | None:
        if (state := self._hass.states.get(source.entity_id)) is None:
            return "source_missing"
        if source.role == CONF_THERMOSTAT and (source.is_climate or state.state == "off"):
            return (
                "source_unavailable" if state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) else None
            )
        if math.isnan(number(state.state)):
            return "source_unavailable"
        if source.unit(self._hass, state.attributes) is None:
            return "source_unit"
        return "source_stale" if stale else None


@callback
def async_follow_renames(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Write a source's new entity ID into the entry, which then reloads."""

    def named_in(data: Mapping[str, Any]) -> list[str]:
        return [data[role] for role in (*MEASURES, CONF_WEATHER) if role in data]

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or not (old := event.data.get("old_entity_id")):
            return

        def renamed(data: Mapping[str, Any]) -> dict[str, Any]:
            return {
                key: event.data["entity_id"] if value == old else value
                for key, value in data.items()
            }

        for subentry in list(entry.subentries.values()):
            hass.config_entries.async_update_subentry(entry, subentry, data=renamed(subentry.data))
        hass.config_entries.async_update_entry(entry, data=renamed(entry.data))

    parts = [entry.data, *(subentry.data for subentry in entry.subentries.values())]
    entity_ids = {entity_id for data in parts for entity_id in named_in(data)}
    entry.async_on_unload(async_track_entity_registry_updated_event(hass, entity_ids, on_update))
