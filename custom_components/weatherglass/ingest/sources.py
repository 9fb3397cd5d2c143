"""Read a place's source entities: states in any unit to reports in the engine's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import repeat
import math
from typing import Any, Self

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, PERCENTAGE, Platform, UnitOfTemperature
from homeassistant.core import HomeAssistant, State, split_entity_id

from ..const import (
    AWAY,
    CONF_HUMIDITY,
    CONF_OUTDOOR_TEMPERATURE,
    CONF_PRESSURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WALL_TEMPERATURE,
)
from ..engine import AIR_AND_INPUTS, AIR_TEMPERATURE, SETPOINTS, THERMOSTAT, Kind, Series
from ..present.units import Unit
from . import climate
from .added import added_sensors
from .numbers import number

_BY_KEY = {series.key: series for series in AIR_AND_INPUTS}
_SERIES = {
    **{role: (_BY_KEY[role],) for role in (CONF_TEMPERATURE, CONF_HUMIDITY, CONF_PRESSURE)},
    CONF_OUTDOOR_TEMPERATURE: (_BY_KEY[CONF_OUTDOOR_TEMPERATURE],),
    CONF_THERMOSTAT: SETPOINTS,
    CONF_WALL_TEMPERATURE: (AIR_TEMPERATURE,),
}
FIELDS = tuple(_SERIES)
"""The fields of a place or a watch that name one source."""

APPLIANCES = (Platform.CLIMATE, Platform.WATER_HEATER, Platform.HUMIDIFIER)
"""Their state is a mode, and their readings are attributes."""
READINGS: Mapping[str | None, str] = {
    UnitOfTemperature.CELSIUS: "current_temperature",
    PERCENTAGE: "current_humidity",
}


@dataclass(frozen=True)
class Source:
    """An entity in a role, which is the field that names it or else the key of its series."""

    role: str
    entity_id: str
    series: tuple[Series, ...] = field(compare=False)
    kept_in: str | None = field(compare=False)
    """The unit of the series' history."""

    @classmethod
    def in_field(cls, role: str, entity_id: str) -> Self:
        """Return the source that one of `FIELDS` names."""
        says_what_it_does = (
            role == CONF_THERMOSTAT and entity_id.partition(".")[0] in climate.DOMAINS
        )
        series = THERMOSTAT if says_what_it_does else _SERIES[role]
        return cls(role, entity_id, series, series[0].kind.unit)

    @property
    def kind(self) -> Kind:
        """Return what it measures."""
        return self.series[0].kind

    @property
    def is_appliance(self) -> bool:
        """Tell whether its values are attributes and not its state."""
        return split_entity_id(self.entity_id)[0] in APPLIANCES

    def shown(self, state: str, attributes: Mapping[str, Any]) -> object:
        """Return the reading as the entity shows it."""
        return attributes.get(READINGS.get(self.kept_in, "")) if self.is_appliance else state

    def unit(self, hass: HomeAssistant, attributes: Mapping[str, Any]) -> Unit | None:
        """Return the unit of a state with these attributes, or None if it is no use."""
        if not self.is_appliance:
            return Unit.between(self.kept_in, attributes.get(ATTR_UNIT_OF_MEASUREMENT))
        if self.kept_in == UnitOfTemperature.CELSIUS:
            return climate.unit_of(hass, self.entity_id, attributes)
        return Unit.between(self.kept_in, PERCENTAGE)

    def read(self, hass: HomeAssistant, state: str, attributes: Mapping[str, Any]) -> list[float]:
        """Return a value for each series; NaN for a gap, or for a setpoint that is off."""
        if self.is_appliance and self.role == CONF_THERMOSTAT:
            setpoints = climate.setpoints(hass, self.entity_id, state, attributes)
            return [*setpoints, climate.action(state, attributes)]
        unit = self.unit(hass, attributes)
        value = unit.read(number(self.shown(state, attributes))) if unit else math.nan
        return [value] * len(self.series)

    def reports(self, hass: HomeAssistant, state: State | None) -> dict[Series, float]:
        """Return what a state says, by series. Its absence is a gap.

        A thermostat that is out of touch goes on heating, so its setpoints hold and are not off.
        """
        values = self.read(hass, state.state, state.attributes) if state else repeat(math.nan)
        reports = dict(zip(self.series, values, strict=False))
        if self.role == CONF_THERMOSTAT and (not state or state.state in AWAY):
            return {series: value for series, value in reports.items() if series not in SETPOINTS}
        return reports


def sources_of(data: Mapping[str, Any]) -> list[Source]:
    """Return the sources that an entry's or a subentry's data names."""
    return [
        *(Source.in_field(role, data[role]) for role in FIELDS if role in data),
        *(
            Source(sensor.series.key, str(sensor.entity_id), (sensor.series,), sensor.kept_in)
            for sensor in added_sensors(data)
        ),
    ]
