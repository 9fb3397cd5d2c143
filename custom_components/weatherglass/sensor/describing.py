"""The fields that the descriptions of a quantity's sensors share."""

from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.components.sensor.const import DEVICE_CLASS_UNITS
from homeassistant.const import UnitOfEnergy, UnitOfPower

from ..engine import Quantity
from ..present.quantities import Quantities

_RENAMED = {
    "pressure": SensorDeviceClass.ATMOSPHERIC_PRESSURE,
    "dew_point": SensorDeviceClass.TEMPERATURE,
    "water_temperature": SensorDeviceClass.TEMPERATURE,
}
"""Any other quantity of air, or kind, has the name of its device class, if there is one."""
_PRECISION = {"%": 0, "kPa": 2, "W": 0, "kW": 2, "ppm": 0, "ppb": 0, "lx": 0, "W/m²": 0}


def measuring(quantity: Quantity, quantities: Quantities) -> dict[str, Any]:
    """Return the fields of a sensor whose state is a quantity."""
    unit = quantities.native_unit(quantity)
    is_any_number = quantity.sensor and quantity.sensor.kind.unit is None
    return {
        "quantity": quantity,
        "unit": unit,
        "device_class": _device_class(quantity, unit.symbol),
        "native_unit_of_measurement": unit.symbol or None,
        "suggested_display_precision": 2 if is_any_number else _PRECISION.get(unit.symbol, 1),
    }


def named(
    quantity: Quantity, quantities: Quantities, role: str, ending: str = "", **placeholders: str
) -> dict[str, Any]:
    """Return the fields that name a sensor. An added sensor's forecasts carry its own name.

    `ending` is that of its entity ID, where that is not its role.
    """
    if name := quantities.name(quantity):
        placeholders["name"] = name
    return {
        "translation_key": f"{'added' if name else quantity.key}_{role}",
        "translation_placeholders": placeholders,
        "object_id": f"{name or quantity.key} {ending or role}",
    }


def _device_class(quantity: Quantity, symbol: str) -> SensorDeviceClass | None:
    if quantity.is_amount:
        return SensorDeviceClass.POWER if symbol in UnitOfPower else None
    if quantity.is_total and symbol in UnitOfEnergy:
        return SensorDeviceClass.ENERGY
    name = quantity.sensor.kind.name if quantity.sensor else quantity.key
    if name == SensorDeviceClass.BATTERY:  # A forecast must not set off warnings of a low battery.
        return None
    device_class = _RENAMED.get(name) or (
        SensorDeviceClass(name) if name in SensorDeviceClass else None
    )
    return device_class if device_class and symbol in DEVICE_CLASS_UNITS[device_class] else None
