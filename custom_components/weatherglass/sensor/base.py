"""A sensor that shows one part of the snapshot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
import math
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.core import callback

from ..coordinator import WeatherglassCoordinator
from ..engine import Point, Quantity, Snapshot
from ..entity import WeatherglassEntity
from ..present.units import Unit

_WORTH_A_WRITE = 0.1
"""The share of its band's width by which a forecast must move."""


@dataclass(frozen=True, kw_only=True)
class PlaceSensorDescription(SensorEntityDescription):
    """Describes a sensor. While `available_fn` holds, the other functions may be called."""

    quantity: Quantity
    unit: Unit
    """The native one."""
    object_id: str
    """What follows the place's name in a new entity ID. It stays as it is when names change."""
    period: int
    """Slots between writes."""
    eager_period: int | None = None
    """The same while `point_fn` is on the move."""
    point_fn: Callable[[Snapshot], Point] | None = None
    available_fn: Callable[[Snapshot], bool]
    value_fn: Callable[[Snapshot], float | None]
    attributes_fn: Callable[[Snapshot, Unit], Mapping[str, Any]]


class PlaceSensor(WeatherglassEntity, SensorEntity):
    """Converts its attributes to the unit that it displays, which Home Assistant does not."""

    entity_description: PlaceSensorDescription
    _unrecorded_attributes = frozenset({"forecast", "scorecard", "issued_at", "valid_at"})
    _written_value = math.nan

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
    def suggested_object_id(self) -> str:
        """Return the same in every language and release, so that examples fit every home."""
        return self.entity_description.object_id

    @override
    def _has_moved(self) -> bool:
        period, point = self.entity_description.eager_period, self._point
        if not (period and point) or self.coordinator.data.slot % period:
            return False
        kind = self.entity_description.quantity.needs[0].kind
        tolerance = min(_WORTH_A_WRITE * (point.upper - point.lower), kind.small_change)
        return not abs(point.value - self._written_value) <= tolerance

    @callback
    @override
    def _async_write(self) -> None:
        self._written_value = point.value if (point := self._point) else math.nan
        super()._async_write()

    @property
    def _point(self) -> Point | None:
        point_fn = self.entity_description.point_fn
        return point_fn(self.coordinator.data) if point_fn and self.available else None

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
