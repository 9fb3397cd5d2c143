"""The sensors of the hours ahead."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..engine import HORIZONS, SLOTS_PER_HOUR, Quantity, Snapshot
from ..present.quantities import Quantities
from ..present.responses import show_curve
from ..present.units import Unit
from .base import PlaceSensorDescription
from .describing import measuring, named

_QUARTER = SLOTS_PER_HOUR // 4
_PERIODS = dict.fromkeys(HORIZONS, (SLOTS_PER_HOUR, _QUARTER)) | {
    15: (_QUARTER, 1),
    60: (2 * _QUARTER, 1),
}
"""By minutes ahead: the slots between writes while a forecast rests, and while it moves."""


def forecast_sensors(
    quantity: Quantity, quantities: Quantities, confidence: float
) -> Iterator[PlaceSensorDescription]:
    """Describe a quantity's horizons, its curve and, for a measured level, its low and high."""
    describe = partial(
        PlaceSensorDescription,
        **measuring(quantity, quantities),
        available_fn=lambda snapshot: quantity in snapshot.forecasts,
        entity_registry_enabled_default=quantity.target is not None,
    )
    is_level = quantity.target is not None and not quantity.is_amount
    is_air = is_level and not quantity.sensor
    common = {"confidence": round(confidence * 100), "target": quantity.key}

    def ahead(minutes: int) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            point = snapshot.forecasts[quantity].horizons[minutes]
            times = {
                "issued_at": snapshot.issued_at.isoformat(),
                "valid_at": point.time.isoformat(),
            }
            return unit.show_bounds(point) | common | {"horizon_minutes": minutes} | times

        time = f"{minutes // 60} h" if minutes >= 60 else f"{minutes} min"
        return describe(
            key=f"{quantity.key}_{minutes}min",
            **named(quantity, quantities, "ahead", f"in {time}", time=f"{minutes / 60:g} h"),
            entity_registry_enabled_default=is_air or (is_level and minutes == 60),
            period=_PERIODS[minutes][0],
            eager_period=max(_PERIODS[minutes][1], _QUARTER if quantity.sensor else 1),
            point_fn=lambda snapshot: snapshot.forecasts[quantity].horizons[minutes],
            value_fn=lambda snapshot: snapshot.forecasts[quantity].horizons[minutes].value,
            attributes_fn=attributes,
        )

    def extreme(name: str) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            point = snapshot.forecasts[quantity].extremes[name]
            return unit.show_bounds(point) | common | {"at": point.time.isoformat()}

        return describe(
            key=f"{quantity.key}_{name}",
            **named(quantity, quantities, name),
            period=SLOTS_PER_HOUR,
            eager_period=2 * _QUARTER,
            point_fn=lambda snapshot: snapshot.forecasts[quantity].extremes[name],
            value_fn=lambda snapshot: snapshot.forecasts[quantity].extremes[name].value,
            attributes_fn=attributes,
        )

    def curve(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
        points = show_curve(quantity, snapshot.forecasts[quantity].hourly, unit)
        # This is how HAEO is told that a value holds for the whole hour that ends at its time.
        timing = {"interpolation_mode": "next"} if quantity.is_amount else {}
        return common | timing | {"forecast": points}

    yield from map(ahead, HORIZONS)
    if is_level:
        yield from map(extreme, ("low", "high"))
    yield describe(
        key=f"{quantity.key}_forecast",
        **named(quantity, quantities, "forecast"),
        period=_QUARTER,
        value_fn=lambda snapshot: snapshot.forecasts[quantity].now,
        attributes_fn=curve,
    )
