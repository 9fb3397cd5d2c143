"""What all of a place's entities share."""

from collections.abc import Iterable
from typing import override

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN
from .coordinator import WeatherglassCoordinator
from .engine import Risk, WatchResult


class WeatherglassEntity(CoordinatorEntity[WeatherglassCoordinator]):
    """Writes its state once in `_period` slots, since every write is a row in the recorder."""

    _attr_has_entity_name = True
    _period = 1
    _written: object = None

    def __init__(
        self,
        coordinator: WeatherglassCoordinator,
        description: EntityDescription,
        context: object = None,
    ) -> None:
        """Put the entity on the place's device."""
        super().__init__(coordinator, context)
        entry = coordinator.config_entry
        self.entity_description = description
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = _device(entry.entry_id, entry.title)

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        snapshot = self.coordinator.data
        day = snapshot.outlook and snapshot.outlook.issued
        occasion = (
            snapshot.slot // self._period,
            day,
            snapshot.edition,
            snapshot.stale,
            self.available,
        )
        if self._period == 1 or occasion != self._written or self._has_moved():
            self._written = occasion
            self._async_write()

    def _has_moved(self) -> bool:
        """Tell whether there is news that should not wait for the period to end."""
        return False

    @callback
    def _async_write(self) -> None:
        self.async_write_ha_state()


class WatchEntity(WeatherglassEntity):
    """One of a watch's entities. Without its readings it is unavailable, never safe."""

    def __init__(
        self,
        coordinator: WeatherglassCoordinator,
        description: EntityDescription,
        watch: ConfigSubentry,
    ) -> None:
        """Put the entity on the watch's device."""
        super().__init__(coordinator, description)
        self._watch = watch
        self._attr_unique_id = f"{watch.subentry_id}_{description.key}"
        self._attr_device_info = watch_device(coordinator.config_entry, watch)

    @property
    @override
    def available(self) -> bool:
        """Tell whether the watch can see."""
        result = self.coordinator.data.watches.get(self._watch.subentry_id)
        return super().available and result is not None and result.risk is not None

    @property
    def _result(self) -> WatchResult:
        return self.coordinator.data.watches[self._watch.subentry_id]

    @property
    def _risk(self) -> Risk:
        """Return the risk of a watch that is available."""
        assert self._result.risk is not None
        return self._result.risk


@callback
def async_remove_others(
    coordinator: WeatherglassCoordinator, platform: Platform, entities: Iterable[Entity]
) -> None:
    """Remove the place's registered entities that a reconfiguration has left without a use."""
    registry, wanted = er.async_get(coordinator.hass), {entity.unique_id for entity in entities}
    for known in er.async_entries_for_config_entry(registry, coordinator.config_entry.entry_id):
        if (
            known.domain == platform
            and not known.config_subentry_id
            and known.unique_id not in wanted
        ):
            registry.async_remove(known.entity_id)


def watch_device(entry: ConfigEntry, watch: ConfigSubentry) -> DeviceInfo:
    """Return the device of a watch's entities."""
    return _device(watch.subentry_id, f"{entry.title} {watch.title}")


def _device(identifier: str, name: str) -> DeviceInfo:
    return DeviceInfo(
        entry_type=DeviceEntryType.SERVICE,
        identifiers={(DOMAIN, identifier)},
        manufacturer="Weatherglass",
        name=name,
    )
