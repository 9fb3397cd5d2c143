"""A watch's alarm."""

from typing import Any, override

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import ALARM
from .coordinator import WeatherglassConfigEntry
from .engine import time_of
from .entity import WatchEntity
from .present.responses import show_event, show_tally
from .runtime.settings import watch_subentries

PARALLEL_UPDATES = 0

_ALARM = BinarySensorEntityDescription(key=ALARM, name=None, translation_key=ALARM)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an alarm for each watch."""
    for watch in watch_subentries(entry):
        alarm = WatchAlarm(entry.runtime_data, _ALARM, watch)
        async_add_entities([alarm], config_subentry_id=watch.subentry_id)


class WatchAlarm(WatchEntity, BinarySensorEntity):
    """On while the event is likely enough."""

    @property
    @override
    def is_on(self) -> bool | None:
        """Tell whether the alarm is raised."""
        return bool(self._result.raised) if self.available else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the question and the record. What changes at every step has its own sensors."""
        raised = self._result.raised
        return {
            **show_event(self.coordinator.quantities, self._watch.data),
            "raised_at": time_of(raised).isoformat() if raised else None,
            "happening": self._risk.happening,
            **show_tally(self._result.tally),
        }
