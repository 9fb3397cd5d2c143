"""What a new watch can start from. Thresholds are in the engine's units."""

from collections.abc import Mapping
from typing import Any

from ..const import (
    ABOVE,
    BELOW,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_PROBABILITY,
    CONF_QUANTITY,
    CONF_SENSITIVITY,
    CONF_THRESHOLD,
    CONF_WINDOW,
    EITHER,
)
from ..engine import Quantity, Sensitivity
from ..present.quantities import Quantities

_FIELDS = (
    CONF_QUANTITY,
    CONF_DIRECTION,
    CONF_THRESHOLD,
    CONF_WINDOW,
    CONF_DURATION,
    CONF_PROBABILITY,
)
THRESHOLD_PRESETS: Mapping[str, dict[str, Any]] = {
    name: dict(zip(_FIELDS, values, strict=True))
    for name, values in {
        "frost": (Quantity.TEMPERATURE.key, BELOW, 0, 18, 0, 30),
        "heat": (Quantity.TEMPERATURE.key, ABOVE, 27, 12, 0, 50),
        "damp": (Quantity.HUMIDITY.key, ABOVE, 70, 12, 6, 50),
        "dry_air": (Quantity.HUMIDITY.key, BELOW, 30, 12, 2, 50),
        "falling_pressure": (Quantity.PRESSURE_CHANGE.key, BELOW, -3, 12, 0, 50),
        "stale_air": ("carbon_dioxide", ABOVE, 1400, 3, 0, 50),
    }.items()
}
_UNEXPECTED_INDOORS = {
    "open_window": (("temperature",), BELOW, Sensitivity.WEEKLY),
    "heating_failed": (("temperature", "water_temperature"), BELOW, Sensitivity.WEEKLY),
    "freezer_door": (("water_temperature", "temperature"), ABOVE, Sensitivity.MONTHLY),
}
_UNEXPECTED = {
    "left_on": (("power", "energy", "water", "gas"), ABOVE, Sensitivity.MONTHLY),
    "unexpected": (None, EITHER, Sensitivity.MONTHLY),
}
"""The kinds that each suits, best first, or None for any; its direction; its sensitivity."""


def starts_for(quantities: Quantities, *, indoor: bool) -> dict[str, dict[str, Any]]:
    """Return the presets that suit a place, and then a bare watch for each of its quantities."""
    keys = [quantity.key for quantity in quantities.possible]
    starts = {name: data for name, data in THRESHOLD_PRESETS.items() if data[CONF_QUANTITY] in keys}

    targets = [quantity.target for quantity in quantities.possible if quantity.target]
    unexpected = {**(_UNEXPECTED_INDOORS if indoor else {}), **_UNEXPECTED}
    for name, (kinds, direction, sensitivity) in unexpected.items():
        suited = [t for kind in kinds for t in targets if t.kind.name == kind] if kinds else targets
        if suited:
            starts[name] = {
                CONF_QUANTITY: suited[0].key,
                CONF_DIRECTION: direction,
                CONF_SENSITIVITY: sensitivity.value,
            }

    for quantity in quantities.possible:
        starts[quantity.key] = {
            CONF_QUANTITY: quantity.key,
            CONF_DIRECTION: ABOVE,
            CONF_WINDOW: 24 if quantity.is_total else 12,
            CONF_DURATION: 0,
            CONF_PROBABILITY: 50,
        }
    return starts
