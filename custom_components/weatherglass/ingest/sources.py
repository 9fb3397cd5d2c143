"""Read a place's source entities: states in any unit to reports in the engine's."""

from collections.abc import Mapping
from dataclasses import dataclass
import math
from typing import Any

from homeassistant.const import ATTR_TEMPERATURE, ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import HomeAssistant, split_entity_id

from ..const import (
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PRESSURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WALL_TEMPERATURE,
)
from ..engine.air.derived import Quantity
from ..engine.series.quantities import SETPOINTS, Channel
from ..present.units import Unit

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
    def channels(self) -> tuple[Channel, ...]:
        """Return the channels that it feeds."""
        return SETPOINTS if self.role == CONF_THERMOSTAT else (Channel[self.role.upper()],)

    @property
    def is_climate(self) -> bool:
        """Tell whether its values are attributes and not its state."""
        return split_entity_id(self.entity_id)[0] == Platform.CLIMATE

    def unit(self, hass: HomeAssistant, attributes: Mapping[str, Any]) -> Unit | None:
        """Return the unit of a state with these attributes, or None if it is no use."""
        if self.is_climate:
            return Unit.at_home(hass, Quantity.TEMPERATURE)
        return Unit.of(MEASURES[self.role], attributes.get(ATTR_UNIT_OF_MEASUREMENT))

    def read(self, hass: HomeAssistant, state: str, attributes: Mapping[str, Any]) -> list[float]:
        """Return a value for each channel; NaN for a gap, or for a setpoint that is off."""
        raw: list[Any] = [state] * (2 if self.role == CONF_THERMOSTAT else 1)
        if self.is_climate:
            raw = _setpoints(state, attributes)
        unit = self.unit(hass, attributes)
        return [unit.read(number(value)) if unit else math.nan for value in raw]


def sources_of(data: Mapping[str, Any]) -> list[Source]:
    """Return the sources that an entry's or a subentry's data names."""
    return [Source(role, data[role]) for role in MEASURES if role in data]


def number(value: Any) -> float:
    """Return a finite number, or NaN."""
    try:
        result = float(value)
    except TypeError, ValueError:
        return math.nan
    return result if math.isfinite(result) else math.nan


def _setpoints(mode: str, attributes: Mapping[str, Any]) -> list[Any]:
    """Return what a climate entity heats to and what it cools to."""
    target = attributes.get(ATTR_TEMPERATURE)
    low, high = (
        target if (bound := attributes.get(key)) is None else bound
        for key in ("target_temp_low", "target_temp_high")
    )
    if mode == "heat":
        return [low if target is None else target, None]
    if mode == "cool":
        return [None, high if target is None else target]
    return [low, high] if mode in ("heat_cool", "auto") else [None, None]
