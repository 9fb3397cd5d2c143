"""What can be asked of a place, and in which unit and under which name it is shown."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import UnitOfEnergy, UnitOfPower, UnitOfTemperature
from homeassistant.core import HomeAssistant

from ..engine import Quantity, Series, Summary, quantities_from
from ..ingest.added import AddedSensor, ever_added
from ..runtime.settings import known_quantities, targets_of
from .units import NATIVE_UNITS, Unit

_KILOWATT_HOURS = Unit(UnitOfEnergy.KILO_WATT_HOUR, decimals=3)
_KILOWATTS = Unit(UnitOfPower.KILO_WATT, decimals=3)


class Quantities:
    """Reads a config entry's data. It also knows the sensors that the place no longer has."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        """Take the data as it is now."""
        self._hass = hass
        self._data = data
        self._added = {sensor.series: sensor for sensor in ever_added(data)}
        self.known = known_quantities(data)
        """By key."""
        self.possible = quantities_from(targets_of(data))
        """Those that the place has the sensors for."""

    def find(self, name: str) -> Quantity | None:
        """Return the quantity that has this key, or else the one that this entity measures."""
        measured = (one for one in self.possible if one.target and self.source(one.target) == name)
        return self.known.get(name) or next(measured, None)

    def source(self, target: Series) -> str:
        """Return the entity that measures a target."""
        added = self._added.get(target)
        return str(added.entity_id if added else self._data[target.key])

    def name(self, quantity: Quantity) -> str | None:
        """Return the name of an added sensor. Those of air have translations."""
        return self._added[quantity.sensor].name if quantity.sensor else None

    def unit(self, quantity: Quantity) -> Unit:
        """Return the home's unit for air and for any temperature, and else the sensor's own."""
        if quantity.sensor is None:
            return Unit.at_home(self._hass, quantity)
        if quantity.sensor.kind.unit == UnitOfTemperature.CELSIUS:
            return Unit.at_home(self._hass, Quantity.TEMPERATURE)
        return _unit_of(self._added[quantity.sensor], is_total=quantity.is_total)

    def daily_unit(self, target: Series) -> Unit:
        """Return the unit of a day's figure, which is a total where hours add up."""
        return self.unit(Quantity.total_of(target) if target.kind.adds_up else Quantity.of(target))

    def native_unit(self, quantity: Quantity) -> Unit:
        """Return the unit for an entity. Home Assistant itself converts to the home's."""
        if quantity.sensor is None:
            return Unit(NATIVE_UNITS[quantity])
        if quantity.sensor.kind.unit == UnitOfTemperature.CELSIUS:
            return Unit(UnitOfTemperature.CELSIUS)
        return self.unit(quantity)


def _unit_of(sensor: AddedSensor, *, is_total: bool) -> Unit:
    kind = sensor.series.kind
    if kind.summary is Summary.RATE:
        watts = Unit(UnitOfPower.WATT, decimals=0)
        watt_hours = Unit(UnitOfEnergy.WATT_HOUR, decimals=0)
        return (
            watt_hours.to(_KILOWATT_HOURS.symbol) if is_total else watts.to(sensor.unit)
        ) or watts
    if kind.unit == _KILOWATT_HOURS.symbol:
        return _KILOWATT_HOURS if is_total else _KILOWATTS
    kept = Unit(sensor.kept_in or "", decimals=kind.decimals)
    own = kept.to(sensor.unit) or kept
    return own.per_hour() if kind.adds_up and not is_total else own
