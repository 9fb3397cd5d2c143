"""Between the engine's units and the user's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
import math
from typing import Any, Self

from homeassistant.const import PERCENTAGE, UnitOfPressure, UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.util.unit_conversion import (
    BaseUnitConverter,
    MassVolumeConcentrationConverter,
    PressureConverter,
    TemperatureConverter,
)
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..engine import DayOutlook, Point, Quantity

NATIVE_UNITS: Mapping[Quantity, str] = {
    Quantity.TEMPERATURE: UnitOfTemperature.CELSIUS,
    Quantity.HUMIDITY: PERCENTAGE,
    Quantity.PRESSURE: UnitOfPressure.HPA,
    Quantity.DEW_POINT: UnitOfTemperature.CELSIUS,
    Quantity.ABSOLUTE_HUMIDITY: "g/m³",
    Quantity.VAPOUR_PRESSURE_DEFICIT: UnitOfPressure.KPA,
    Quantity.PRESSURE_CHANGE: UnitOfPressure.HPA,
}
_CONVERTERS: Mapping[str | None, type[BaseUnitConverter]] = {
    unit: converter
    for converter in (TemperatureConverter, PressureConverter, MassVolumeConcentrationConverter)
    for unit in converter.VALID_UNITS
}
_SPELLINGS: Mapping[str, str] = {
    **{unit.lower(): unit for unit in (*UnitOfTemperature, *UnitOfPressure)},
    **dict.fromkeys(("c", "ºc", "℃", "degc"), UnitOfTemperature.CELSIUS),
    **dict.fromkeys(("f", "ºf", "℉", "degf"), UnitOfTemperature.FAHRENHEIT),
    **dict.fromkeys(("%", "%rh", "rh%"), PERCENTAGE),
    "mb": UnitOfPressure.MBAR,
}


@dataclass(frozen=True)
class Unit:
    """A unit in which a value is `zero + per_engine_unit * the engine's value`."""

    symbol: str
    zero: float = 0
    per_engine_unit: float = 1

    @classmethod
    def of(cls, quantity: Quantity, symbol: object) -> Self | None:
        """Look a unit up, however it is spelled; None if it does not measure the quantity."""
        native = NATIVE_UNITS[quantity]
        symbol = _SPELLINGS.get(str(symbol).replace(" ", "").lower(), str(symbol))
        if symbol == native:
            return cls(str(native))
        converter = _CONVERTERS.get(native)
        if converter is None or symbol not in converter.VALID_UNITS:
            return None
        zero = converter.convert(0, native, symbol)
        return cls(str(symbol), zero, converter.convert(1, native, symbol) - zero)

    @classmethod
    def at_home(cls, hass: HomeAssistant, quantity: Quantity) -> Self:
        """Return the unit of the home's unit system."""
        native = NATIVE_UNITS[quantity]
        symbol = native
        if native == UnitOfTemperature.CELSIUS:
            symbol = hass.config.units.temperature_unit
        elif native == UnitOfPressure.HPA and hass.config.units is US_CUSTOMARY_SYSTEM:
            symbol = UnitOfPressure.INHG
        return cls.of(quantity, symbol) or cls(native)

    def read(self, value: float) -> float:
        """Convert a value in this unit to the engine's."""
        return (value - self.zero) / self.per_engine_unit

    def show(self, value: float) -> float:
        """Convert one of the engine's values to this unit."""
        return round(self.zero + self.per_engine_unit * value, self._decimals) + 0.0

    def show_difference(self, value: float) -> float:
        """Convert an error, a width or an anomaly, which takes no offset."""
        return round(self.per_engine_unit * value, self._decimals + 1)

    def show_bounds(self, band: Point | DayOutlook) -> dict[str, Any]:
        """Convert a band, rounding outward so that it still holds its value."""
        lower, upper = (
            (self.zero + self.per_engine_unit * end) * 10**self._decimals
            for end in (band.lower, band.upper)
        )
        return {
            "lower": math.floor(lower + 1e-6) / 10**self._decimals,
            "upper": math.ceil(upper - 1e-6) / 10**self._decimals,
        }

    def show_points(self, points: Iterable[Point]) -> list[dict[str, Any]]:
        """Convert a curve."""
        return [
            {"time": point.time.isoformat(), "value": self.show(point.value)}
            | self.show_bounds(point)
            for point in points
        ]

    @cached_property
    def _decimals(self) -> int:
        """Return enough decimals for a hundredth of the engine's unit."""
        return 2 - math.floor(math.log10(self.per_engine_unit) + 1e-9)
