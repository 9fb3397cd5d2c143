"""A place's sensors."""

from collections.abc import Iterator

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..coordinator import WeatherglassConfigEntry
from ..entity import async_remove_others
from ..present.quantities import Quantities
from ..runtime.settings import is_for_the_unexpected, watch_subentries
from .base import PlaceSensor, PlaceSensorDescription
from .forecast import forecast_sensors
from .outlook import outlook_sensors
from .status import StatusSensor, skill_sensor
from .totals import total_sensors
from .watch import WATCH_SENSORS, WatchSensor

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: WeatherglassConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    coordinator = entry.runtime_data
    settings = coordinator.settings
    descriptions = describe_sensors(
        coordinator.quantities, settings.confidence, indoor=settings.site.indoor
    )
    sensors = [StatusSensor(coordinator), *(PlaceSensor(coordinator, d) for d in descriptions)]
    async_remove_others(coordinator, Platform.SENSOR, sensors)
    async_add_entities(sensors)
    for watch in watch_subentries(entry):
        if is_for_the_unexpected(watch.data):
            continue
        async_add_entities(
            (WatchSensor(coordinator, description, watch) for description in WATCH_SENSORS),
            config_subentry_id=watch.subentry_id,
        )


def describe_sensors(
    quantities: Quantities, confidence: float, *, indoor: bool
) -> Iterator[PlaceSensorDescription]:
    """Describe the sensors of each quantity that a place has."""
    for quantity in quantities.possible:
        if quantity.has_curve:
            yield from forecast_sensors(quantity, quantities, confidence)
        if quantity.is_total:
            yield from total_sensors(quantity, quantities, confidence)
        if quantity.target:
            yield from outlook_sensors(quantity.target, quantities, indoor=indoor)
            yield skill_sensor(quantity.target, quantities)
