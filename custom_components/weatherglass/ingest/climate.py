"""Read what a `climate` or a `water_heater` entity aims at, and what it is doing."""

from collections.abc import Mapping
import math
from typing import Any, NamedTuple

from homeassistant.const import ATTR_TEMPERATURE, STATE_OFF, Platform, UnitOfTemperature
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import AWAY
from ..engine import Quantity
from ..files.thermostats import AIMS, setpoints_of
from ..files.vocabulary import ACTIONS
from ..present.units import Unit
from .numbers import number

DOMAINS = (Platform.CLIMATE, Platform.WATER_HEATER)

_ENDS = ("min_temp", "max_temp")
_ROUNDING = 0.3
"""How far a temperature in °C moves when it is shown in whole °F."""
_SHUT = (4.5, 5.0)
_OPEN = (28.5, 30.5)
"""Radiator valves whose dial ends at one of these use that end for shut, or for fully open.

Some put fully open half a degree past the end.
"""


class Dial(NamedTuple):
    """The lowest and the highest that a thermostat can be set to, in °C."""

    lowest: float
    highest: float

    def holds(self, temperature: float) -> bool:
        """Tell whether it reaches a temperature, or the codes just past its ends."""
        return self.lowest - 1 <= temperature <= self.highest + 1

    def is_code(self, setpoint: float) -> bool:
        """Tell whether a heating setpoint stands for off or on, and is no temperature."""
        shut = self.lowest >= min(_SHUT) - _ROUNDING and setpoint <= max(_SHUT) + _ROUNDING
        ends_open = any(abs(self.highest - end) <= _ROUNDING for end in _OPEN)
        at_the_top = abs(setpoint - self.highest) <= _ROUNDING
        just_past = self.highest + _ROUNDING < setpoint <= max(_OPEN) + _ROUNDING
        return shut or (ends_open and at_the_top) or (self.highest > min(_OPEN) and just_past)


_ANY_ROOM = Dial(4, 37)
_ANY_TANK = Dial(20, 90)
_VALVE = Dial(4.5, 30.5)


def unit_of(hass: HomeAssistant, entity_id: str, attributes: Mapping[str, Any]) -> Unit:
    """Return the unit of a state, which is the home's at the time when it was written.

    Older releases of Home Assistant do not name it. It is then the home's present unit, unless
    only the other one puts the state's figures on the thermostat's dial.
    """
    if named := Unit.of(Quantity.TEMPERATURE, attributes.get("temperature_unit")):
        return named
    figures = [number(attributes.get(key)) for key in (*AIMS, *_ENDS)]
    dial = _present_dial(hass, entity_id) or (_ANY_TANK if _is_tank(entity_id) else _ANY_ROOM)
    at_home = Unit.at_home(hass, Quantity.TEMPERATURE)
    for symbol in (at_home.symbol, UnitOfTemperature.CELSIUS, UnitOfTemperature.FAHRENHEIT):
        unit = Unit.of(Quantity.TEMPERATURE, symbol)
        if unit and all(dial.holds(unit.read(f)) for f in figures if not math.isnan(f)):
            return unit
    return at_home


def setpoints(
    hass: HomeAssistant, entity_id: str, mode: str, attributes: Mapping[str, Any]
) -> list[float]:
    """Return what it heats to and what it cools to, in °C; NaN where it aims at nothing."""
    unit = unit_of(hass, entity_id, attributes)
    aims = {key: unit.read(number(attributes.get(key))) for key in AIMS}
    if _is_tank(entity_id):
        # Its modes, such as "eco" or "gas", all heat.
        mode = STATE_OFF if mode in (STATE_OFF, *AWAY) else "heat"
    dial = _dial_in(attributes, unit) or _present_dial(hass, entity_id) or _VALVE
    if mode != "cool" and not _is_tank(entity_id) and dial.is_code(aims[ATTR_TEMPERATURE]):
        del aims[ATTR_TEMPERATURE]
    given = {key: aim for key, aim in aims.items() if not math.isnan(aim)}
    return [math.nan if aim is None else aim for aim in setpoints_of(mode, given)]


def action(mode: str, attributes: Mapping[str, Any]) -> float:
    """Return 1 while it heats, -1 while it cools, 0 while it rests, and NaN if it does not say."""
    if mode in AWAY:
        return math.nan
    return 0.0 if mode == STATE_OFF else ACTIONS.get(str(attributes.get("hvac_action")), math.nan)


def _is_tank(entity_id: str) -> bool:
    return split_entity_id(entity_id)[0] == Platform.WATER_HEATER


def _present_dial(hass: HomeAssistant, entity_id: str) -> Dial | None:
    """Ask the entity: the recorder keeps no dial, and the state may predate a change of units."""
    component = hass.data.get(split_entity_id(entity_id)[0])
    if component is None or (entity := component.get_entity(entity_id)) is None:
        return None
    return _dial_in(entity.capability_attributes or {}, Unit.at_home(hass, Quantity.TEMPERATURE))


def _dial_in(attributes: Mapping[str, Any], unit: Unit) -> Dial | None:
    dial = Dial(*(unit.read(number(attributes.get(key))) for key in _ENDS))
    return dial if dial.lowest < dial.highest else None
