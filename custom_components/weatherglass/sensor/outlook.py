"""The sensors of the days ahead."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass

from ..engine import SLOTS_PER_HOUR, Quantity, Series, Snapshot, TargetOutlook
from ..present.quantities import Quantities
from ..present.responses import show_basis, show_day
from ..present.units import Unit
from .base import PlaceSensorDescription
from .describing import measuring, named

_DAYS = (1, 3, 7, 30, 90, 180)


def outlook_sensors(
    target: Series, quantities: Quantities, *, indoor: bool
) -> Iterator[PlaceSensorDescription]:
    """Describe a target's daily means or totals and, for air, its departure from normal."""
    quantity = Quantity.total_of(target) if target.kind.adds_up else Quantity.of(target)
    is_weather = not (indoor or quantity.sensor)

    def outlook(snapshot: Snapshot) -> TargetOutlook:
        assert snapshot.outlook is not None
        return snapshot.outlook.targets[target]

    describe = partial(
        PlaceSensorDescription,
        **measuring(quantity, quantities),
        available_fn=lambda snapshot: bool(snapshot.outlook and target in snapshot.outlook.targets),
    )

    def day(horizon: int) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            details = show_day(outlook(snapshot).days[horizon - 1], unit)
            del details["value"]
            return details | {"basis": outlook(snapshot).basis.value}

        return describe(
            key=f"{target.key}_day_{horizon}",
            **named(quantity, quantities, "day", f"on day {horizon}", day=str(horizon)),
            entity_registry_enabled_default=horizon <= 7 and is_weather,
            # Today's low and high follow the readings.
            period=SLOTS_PER_HOUR if horizon == 1 else 4 * SLOTS_PER_HOUR,
            value_fn=lambda snapshot: outlook(snapshot).days[horizon - 1].value,
            attributes_fn=attributes,
        )

    yield from map(day, _DAYS)
    if quantity.sensor:
        return
    yield describe(
        key=f"{target.key}_departure",
        **named(quantity, quantities, "departure", "departure from normal"),
        entity_registry_enabled_default=is_weather,
        device_class={
            Quantity.TEMPERATURE: SensorDeviceClass.TEMPERATURE_DELTA,
            Quantity.PRESSURE: SensorDeviceClass.ATMOSPHERIC_PRESSURE,
        }.get(quantity),
        period=2 * SLOTS_PER_HOUR,
        value_fn=lambda snapshot: outlook(snapshot).departure,
        attributes_fn=lambda snapshot, _: show_basis(outlook(snapshot)),
    )
