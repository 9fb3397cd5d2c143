"""The sensors of the next 24 hours."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..engine import HORIZONS, SLOTS_PER_HOUR, Quantity, Snapshot
from ..present.units import Unit
from .base import PlaceSensorDescription, measuring


def forecast_sensors(quantity: Quantity, confidence: float) -> Iterator[PlaceSensorDescription]:
    """Describe a quantity's horizons, its curve and, for a target, its low and high."""
    describe = partial(
        PlaceSensorDescription,
        **measuring(quantity),
        available_fn=lambda snapshot: quantity in snapshot.forecasts,
        entity_registry_enabled_default=quantity.target is not None,
    )
    common = {"confidence": round(confidence * 100), "target": quantity.value}

    def ahead(minutes: int) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            point = snapshot.forecasts[quantity].horizons[minutes]
            times = {
                "issued_at": snapshot.issued_at.isoformat(),
                "valid_at": point.time.isoformat(),
            }
            return unit.show_bounds(point) | common | {"horizon_minutes": minutes} | times

        return describe(
            key=f"{quantity}_{minutes}min",
            translation_key=f"{quantity}_ahead",
            translation_placeholders={
                "time": f"{minutes // 60} h" if minutes >= 60 else f"{minutes} min"
            },
            period=1 if minutes <= 60 else SLOTS_PER_HOUR // 4,
            value_fn=lambda snapshot: snapshot.forecasts[quantity].horizons[minutes].value,
            attributes_fn=attributes,
        )

    def extreme(name: str) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            point = snapshot.forecasts[quantity].extremes[name]
            return unit.show_bounds(point) | common | {"at": point.time.isoformat()}

        return describe(
            key=f"{quantity}_{name}",
            translation_key=f"{quantity}_{name}",
            period=SLOTS_PER_HOUR // 2,
            value_fn=lambda snapshot: snapshot.forecasts[quantity].extremes[name].value,
            attributes_fn=attributes,
        )

    yield from map(ahead, HORIZONS)
    if quantity.target is not None:
        yield from map(extreme, ("low", "high"))
    yield describe(
        key=f"{quantity}_forecast",
        translation_key=f"{quantity}_forecast",
        period=SLOTS_PER_HOUR // 4,
        value_fn=lambda snapshot: snapshot.forecasts[quantity].now,
        attributes_fn=lambda snapshot, unit: (
            common | {"forecast": unit.show_points(snapshot.forecasts[quantity].hourly)}
        ),
    )
