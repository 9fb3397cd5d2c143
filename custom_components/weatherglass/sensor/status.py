"""The sensors that say how far a place can be relied on."""

from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory

from ..const import CONF_WEATHER
from ..coordinator import WeatherglassCoordinator
from ..engine import SLOTS_PER_HOUR, Quantity, Series, Snapshot, Status, TargetScores
from ..entity import WeatherglassEntity
from ..present.quantities import Quantities
from ..present.responses import percent, show_scores
from ..present.units import Unit
from .base import PlaceSensorDescription
from .describing import named

_STATUS = SensorEntityDescription(
    key="status",
    translation_key="status",
    device_class=SensorDeviceClass.ENUM,
    entity_category=EntityCategory.DIAGNOSTIC,
    options=[status.value for status in Status],
)
_REASONS = {Status.LEARNING: "few_outcomes", Status.READY: "verified", Status.STALE: "no_reading"}


class StatusSensor(WeatherglassEntity, SensorEntity):
    """Learning, ready or stale, and why."""

    def __init__(self, coordinator: WeatherglassCoordinator) -> None:
        """Describe the sensor."""
        super().__init__(coordinator, _STATUS)

    @property
    @override
    def native_value(self) -> str:
        """Return the status."""
        return self.coordinator.data.status.value

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the reason."""
        snapshot, data = self.coordinator.data, self.coordinator.config_entry.data
        doubted = {
            source.entity_id: doubt.cause.value
            for source in self.coordinator.runner.feeds.sources
            if (doubt := snapshot.doubts.get(source.series[0]))
        }
        if snapshot.provider_doubt and CONF_WEATHER in data:
            doubted[data[CONF_WEATHER]] = snapshot.provider_doubt.cause.value
        is_doubted = not snapshot.doubts.keys().isdisjoint(snapshot.stale)
        return {
            "reason": "doubted" if is_doubted else _REASONS[snapshot.status],
            "stale_sources": list(map(self.coordinator.quantities.source, snapshot.stale)),
            "doubted_sources": doubted,
            "progress": snapshot.progress,
        }


def skill_sensor(target: Series, quantities: Quantities) -> PlaceSensorDescription:
    """Describe the share of persistence's error that a target's forecasts avoid."""
    quantity = Quantity.of(target)

    def scores(snapshot: Snapshot) -> TargetScores:
        assert snapshot.scorecard is not None
        return snapshot.scorecard.targets[target]

    return PlaceSensorDescription(
        key=f"{target.key}_skill",
        **named(quantity, quantities, "skill"),
        entity_registry_enabled_default=not quantity.sensor,
        entity_category=EntityCategory.DIAGNOSTIC,
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        quantity=quantity,
        unit=Unit(PERCENTAGE),
        period=2 * SLOTS_PER_HOUR,
        available_fn=lambda snapshot: snapshot.scorecard is not None,
        value_fn=lambda snapshot: percent(scores(snapshot).skill),
        attributes_fn=lambda snapshot, unit: {
            "basis": scores(snapshot).basis,
            "error_unit": unit.symbol,
            "scorecard": show_scores(scores(snapshot).best, target, quantities),
        },
    )
