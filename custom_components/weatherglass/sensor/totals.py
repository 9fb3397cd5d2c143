"""The sensors of what a rate or a meter adds up to today and tomorrow."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ..engine import DAYS, SLOTS_PER_HOUR, Quantity, Snapshot
from ..present.quantities import Quantities
from ..present.units import Unit
from .base import PlaceSensorDescription
from .describing import measuring, named


def total_sensors(
    quantity: Quantity, quantities: Quantities, confidence: float
) -> Iterator[PlaceSensorDescription]:
    """Describe the days of a quantity that is a total."""
    (series,) = quantity.needs

    def total(days_ahead: int, day: str) -> PlaceSensorDescription:
        def attributes(snapshot: Snapshot, unit: Unit) -> dict[str, Any]:
            totals = snapshot.totals[series]
            date = dt_util.as_local(snapshot.issued_at).date() + timedelta(days_ahead)
            return {
                **unit.show_bounds(totals.days[day]),
                "confidence": round(confidence * 100),
                "target": series.key,
                "date": date.isoformat(),
                **({} if days_ahead else {"so_far": unit.show(totals.so_far)}),
            }

        return PlaceSensorDescription(
            key=f"{series.key}_{day}",
            **named(quantity, quantities, day, f"expected {day}"),
            **measuring(quantity, quantities),
            # Every time zone's midnight falls on a quarter of an hour.
            period=SLOTS_PER_HOUR // 4,
            available_fn=lambda snapshot: series in snapshot.totals,
            value_fn=lambda snapshot: snapshot.totals[series].days[day].value,
            attributes_fn=attributes,
        )

    return (total(days_ahead, day) for days_ahead, day in enumerate(DAYS))
