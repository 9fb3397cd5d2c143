"""A place's sensors."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..coordinator import WeatherglassConfigEntry
from ..engine import CURVES
from ..entity import async_remove_others
from ..runtime.settings import quantities_of, watch_subentries
from .base import PlaceSensor, PlaceSensorDescription
from .forecast import forecast_sensors
from .outlook import outlook_sensors
from .status import StatusSensor, skill_sensor
from .watch import WATCH_SENSORS, WatchSensor

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    coordinator = entry.runtime_data
    descriptions: list[PlaceSensorDescription] = []
    for quantity in quantities_of(entry.data):
        if quantity in CURVES:
            descriptions += forecast_sensors(quantity, coordinator.settings.confidence)
        if (target := quantity.target) is not None:
            descriptions += [*outlook_sensors(quantity, target), skill_sensor(quantity, target)]
    sensors = [StatusSensor(coordinator), *(PlaceSensor(coordinator, d) for d in descriptions)]
    async_remove_others(coordinator, Platform.SENSOR, sensors)
    async_add_entities(sensors)
    for watch in watch_subentries(entry):
        async_add_entities(
            (WatchSensor(coordinator, description, watch) for description in WATCH_SENSORS),
            config_subentry_id=watch.subentry_id,
        )
