"""Tell a sensor's kind from its device class, its state class and its unit."""

from dataclasses import dataclass
import math
from typing import Self

from homeassistant.components.sensor import ATTR_STATE_CLASS, SensorDeviceClass, SensorStateClass
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import State

from ..const import AWAY
from ..engine import KINDS, Kind, Summary, cause_if_impossible
from ..ingest.numbers import number
from ..ingest.sources import READINGS
from ..present.units import Unit

_OF_APPLIANCE: dict[str, str] = {
    Platform.CLIMATE: "temperature",
    Platform.WATER_HEATER: "water_temperature",
    Platform.HUMIDIFIER: "humidity",
}
_RENAMED: dict[str | None, str] = {
    # Air has fields of its own. A tank, a pool or a freezer may move faster than air can.
    SensorDeviceClass.TEMPERATURE: "water_temperature",
    SensorDeviceClass.ATMOSPHERIC_PRESSURE: "pressure",
    # This one is as often a boiler's or a pump's.
    SensorDeviceClass.PRESSURE: "number",
}
"""Any other device class has the name of its kind, if there is one."""
_KNOWN_BY_UNIT = ("power", "energy", "water_temperature")
_SOLAR = {"power": "solar_power", "energy": "solar_energy"}


@dataclass(frozen=True)
class Measure:
    """What an entity measures, and its unit."""

    kind: Kind
    unit: str | None

    @classmethod
    def of(cls, state: State, *, solar: bool) -> Self | None:
        """Return None only for what cannot be solar. What fits no kind is a count or a number."""
        if state.domain in _OF_APPLIANCE:
            kind = KINDS[_OF_APPLIANCE[state.domain]]
            return None if solar else cls(kind, kind.unit)
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or None
        device_class = state.attributes.get(ATTR_DEVICE_CLASS)
        names = [_RENAMED.get(device_class, device_class)] if device_class else _KNOWN_BY_UNIT
        only_rises = state.attributes.get(ATTR_STATE_CLASS) == SensorStateClass.TOTAL_INCREASING
        fitting = (name for name in names if name in KINDS and _fits(KINDS[name], state))
        name = next(fitting, "count" if only_rises else "number")
        if solar:
            return cls(KINDS[_SOLAR[name]], unit) if name in _SOLAR else None
        return cls(KINDS[name], unit)


def is_there(state: State | None) -> bool:
    """Tell whether an entity exists and has a state."""
    return state is not None and state.state not in AWAY


def has_a_number(state: State) -> bool:
    """Tell whether an entity's reading is a number or, while it is away, can be expected to be."""
    if state.domain in _OF_APPLIANCE:
        reading = state.attributes.get(READINGS[KINDS[_OF_APPLIANCE[state.domain]].unit])
        return not is_there(state) or not math.isnan(number(reading))
    if not is_there(state):
        return not state.attributes.keys().isdisjoint((ATTR_UNIT_OF_MEASUREMENT, ATTR_STATE_CLASS))
    return not math.isnan(number(state.state))


def _fits(kind: Kind, state: State) -> bool:
    unit = Unit.between(kind.unit, state.attributes.get(ATTR_UNIT_OF_MEASUREMENT))
    if unit is None:
        return False
    if kind.summary is Summary.METER:
        # A measurement in kWh is a level, such as a battery's charge.
        return state.attributes.get(ATTR_STATE_CLASS) != SensorStateClass.MEASUREMENT
    value = unit.read(number(state.state))
    return math.isnan(value) or not cause_if_impossible(kind, value)
