"""A sensor that shows one part of the snapshot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription

from ..coordinator import WeatherglassCoordinator
from ..engine import Quantity, Snapshot
from ..entity import WeatherglassEntity
from ..present.units import Unit


@dataclass(frozen=True, kw_only=True)
class PlaceSensorDescription(SensorEntityDescription):
    """Describes a sensor. While `available_fn` holds, the other functions may be called."""

    quantity: Quantity
    unit: Unit
    """The native one."""
    period: int
    """Slots between writes."""
    available_fn: Callable[[Snapshot], bool]
    value_fn: Callable[[Snapshot], float | None]
    attributes_fn: Callable[[Snapshot, Unit], Mapping[str, Any]]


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
        """Return the value."""
        value = self.entity_description.value_fn(self.coordinator.data) if self.available else None
        return None if value is None else self.entity_description.unit.show(value)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any]:
        """Return the details."""
        description = self.entity_description
        shown = self.device_class and description.unit.to(self.unit_of_measurement)
        unit = shown or self.coordinator.quantities.unit(description.quantity)
        return description.attributes_fn(self.coordinator.data, unit)
