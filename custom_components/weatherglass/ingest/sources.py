"""Read a place's source entities: states in any unit to reports in the engine's."""

from collections.abc import Mapping
from dataclasses import dataclass
import math
from typing import Any

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import (
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PRESSURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WALL_TEMPERATURE,
)
from ..engine import AIR_AND_INPUTS, SETPOINTS, Quantity, Series
from ..present.units import Unit
from . import climate
from .numbers import number

MEASURES = {
    CONF_TEMPERATURE: Quantity.TEMPERATURE,
    CONF_HUMIDITY: Quantity.HUMIDITY,
    CONF_PRESSURE: Quantity.PRESSURE,
    CONF_OUTDOOR_TEMPERATURE: Quantity.TEMPERATURE,
    CONF_THERMOSTAT: Quantity.TEMPERATURE,
    CONF_WALL_TEMPERATURE: Quantity.TEMPERATURE,
}
ROLES = [role for role in MEASURES if role != CONF_WALL_TEMPERATURE]
"""The roles that feed a place's history; a wall belongs to a watch."""


@dataclass(frozen=True)
class Source:
    """An entity, in the role that its config key names."""

    role: str
    entity_id: str

    @property
    def series(self) -> tuple[Series, ...]:
        """Return the series that it feeds."""
        if self.role == CONF_THERMOSTAT:
            return SETPOINTS
        return tuple(series for series in AIR_AND_INPUTS if series.key == self.role)

    @property
    def is_climate(self) -> bool:
        """Tell whether its values are attributes and not its state."""
        return split_entity_id(self.entity_id)[0] == Platform.CLIMATE

    def unit(self, hass: HomeAssistant, attributes: Mapping[str, Any]) -> Unit | None:
        """Return the unit of a state with these attributes, or None if it is no use."""
        if self.is_climate:
            return climate.unit_of(hass, self.entity_id, attributes)
        return Unit.of(MEASURES[self.role], attributes.get(ATTR_UNIT_OF_MEASUREMENT))

    def read(self, hass: HomeAssistant, state: str, attributes: Mapping[str, Any]) -> list[float]:
        """Return a value for each series; NaN for a gap, or for a setpoint that is off."""
        if self.is_climate:
            return climate.setpoints(hass, self.entity_id, state, attributes)
        unit = self.unit(hass, attributes)
        value = unit.read(number(state)) if unit else math.nan
        return [value] * (len(SETPOINTS) if self.role == CONF_THERMOSTAT else 1)


def sources_of(data: Mapping[str, Any]) -> list[Source]:
    """Return the sources that an entry's or a subentry's data names."""
    return [Source(role, data[role]) for role in MEASURES if role in data]
