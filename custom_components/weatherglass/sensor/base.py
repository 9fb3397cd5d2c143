"""A sensor that shows one part of the snapshot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription

from ..coordinator import WeatherglassCoordinator
from ..engine import Quantity, Snapshot
from ..entity import WeatherglassEntity
from ..present.units import NATIVE_UNITS, Unit

_DEVICE_CLASSES = {
    Quantity.TEMPERATURE: SensorDeviceClass.TEMPERATURE,
    Quantity.HUMIDITY: SensorDeviceClass.HUMIDITY,
    Quantity.PRESSURE: SensorDeviceClass.ATMOSPHERIC_PRESSURE,
    Quantity.DEW_POINT: SensorDeviceClass.TEMPERATURE,
    Quantity.ABSOLUTE_HUMIDITY: SensorDeviceClass.ABSOLUTE_HUMIDITY,
}
_PRECISION = {Quantity.HUMIDITY: 0, Quantity.VAPOUR_PRESSURE_DEFICIT: 2}


@dataclass(frozen=True, kw_only=True)
class PlaceSensorDescription(SensorEntityDescription):
    """Describes a sensor. While `available_fn` holds, the other functions may be called."""

    quantity: Quantity
    period: int
    """Slots between writes."""
    available_fn: Callable[[Snapshot], bool]
    value_fn: Callable[[Snapshot], float | None]
    attributes_fn: Callable[[Snapshot, Unit], Mapping[str, Any]]


def measuring(quantity: Quantity) -> dict[str, Any]:
    """Return the description fields of a sensor whose state is a quantity."""
    return {
        "quantity": quantity,
        "device_class": _DEVICE_CLASSES.get(quantity),
        "native_unit_of_measurement": NATIVE_UNITS[quantity],
        "suggested_display_precision": _PRECISION.get(quantity, 1),
    }


class PlaceSensor(WeatherglassEntity, SensorEntity):
    """Converts its attributes to the unit that it displays, which Home Assistant does not."""

    entity_description: PlaceSensorDescription
    _unrecorded_attributes = frozenset({"forecast", "scorecard", "issued_at", "valid_at"})

    def __init__(
        self, coordinator: WeatherglassCoordinator, description: PlaceSensorDescription
    ) -> None:
        """Listen for the description's quantity."""
        super().__init__(coordinator, description, description.quantity)
        self._period = description.period
        if description.device_class is SensorDeviceClass.TEMPERATURE_DELTA:
            # Unlike a temperature, it does not follow the unit system by itself.
            self._attr_suggested_unit_of_measurement = (
                coordinator.hass.config.units.temperature_unit
            )

    @property
    @override
    def available(self) -> bool:
        """Tell whether there is something current to show."""
        return super().available and self.entity_description.available_fn(self.coordinator.data)

    @property
    @override
    def native_value(self) -> float | None:
        """Return the value in the engine's unit."""
        value = self.entity_description.value_fn(self.coordinator.data) if self.available else None
        return None if value is None else round(value, 2) + 0.0

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any]:
        """Return the details."""
        quantity = self.entity_description.quantity
        shown = self.device_class and Unit.of(quantity, self.unit_of_measurement)
        unit = shown or Unit.at_home(self.hass, quantity)
        return self.entity_description.attributes_fn(self.coordinator.data, unit)
