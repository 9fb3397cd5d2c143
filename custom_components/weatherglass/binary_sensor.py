"""A watch's alarm."""

from typing import Any, override

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import ALARM
from .coordinator import WeatherglassConfigEntry
from .engine import SurpriseResult, time_of
from .entity import WatchEntity
from .present.watches import show_event, show_surprise, show_tally, unit_of_watch
from .runtime.settings import is_for_the_unexpected, watch_subentries

PARALLEL_UPDATES = 0

_ALARM = BinarySensorEntityDescription(key=ALARM, name=None, translation_key=ALARM)
_UNEXPECTED = BinarySensorEntityDescription(key=ALARM, name=None, translation_key="unexpected")


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an alarm for each watch."""
    for watch in watch_subentries(entry):
        description = _UNEXPECTED if is_for_the_unexpected(watch.data) else _ALARM
        alarm = WatchAlarm(entry.runtime_data, description, watch)
        async_add_entities([alarm], config_subentry_id=watch.subentry_id)


class WatchAlarm(WatchEntity, BinarySensorEntity):
    """On while the event is likely enough, or while the reading is unexpected."""

    @property
    @override
    def is_on(self) -> bool | None:
        """Tell whether the alarm is raised."""
        return bool(self._result.raised) if self.available else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the question and the record. What changes at every step has its own sensors."""
        result, quantities, watch = self._result, self.coordinator.quantities, self._watch.data
        attributes = {
            **show_event(quantities, watch),
            "raised_at": time_of(result.raised).isoformat() if result.raised else None,
            "happening": self._risk.happening,
        }
        if isinstance(result, SurpriseResult):
            surprise = show_surprise(result.surprise, unit_of_watch(quantities, watch))
            return attributes | surprise | {"occasions": result.occasions}
        return attributes | show_tally(result.tally)
