"""A watch's probability and expected time."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import PERCENTAGE

from ..engine import Risk
from ..entity import WatchEntity


@dataclass(frozen=True, kw_only=True)
class WatchSensorDescription(SensorEntityDescription):
    """Describes one of a watch's sensors."""

    value_fn: Callable[[Risk], int | datetime | None]


WATCH_SENSORS = (
    WatchSensorDescription(
        key="probability",
        translation_key="probability",
        native_unit_of_measurement=PERCENTAGE,
        value_fn=lambda risk: round(100 * risk.probability),
    ),
    WatchSensorDescription(
        key="expected",
        translation_key="expected",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda risk: risk.expected_at,
    ),
)


class WatchSensor(WatchEntity, SensorEntity):
    """One figure of a watch's risk."""

    entity_description: WatchSensorDescription

    @property
    @override
    def native_value(self) -> int | datetime | None:
        """Return the figure."""
        return self.entity_description.value_fn(self._risk) if self.available else None
