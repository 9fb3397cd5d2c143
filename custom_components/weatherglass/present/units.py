"""Between the engine's units and the user's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
import math
from typing import Any, Self

from homeassistant.const import (
    PERCENTAGE,
    UnitOfEnergy,
    UnitOfPower,
    UnitOfPressure,
    UnitOfSpeed,
    UnitOfTemperature,
)
from homeassistant.core import HomeAssistant
from homeassistant.util.unit_conversion import (
    DistanceConverter,
    EnergyConverter,
    MassConverter,
    MassVolumeConcentrationConverter,
    PowerConverter,
    PressureConverter,
    SpeedConverter,
    TemperatureConverter,
    VolumeConverter,
    VolumeFlowRateConverter,
)
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..engine import DayOutlook, Point, Quantity, Total

NATIVE_UNITS: Mapping[Quantity, str] = {
    Quantity.TEMPERATURE: UnitOfTemperature.CELSIUS,
    Quantity.HUMIDITY: PERCENTAGE,
    Quantity.PRESSURE: UnitOfPressure.HPA,
    Quantity.DEW_POINT: UnitOfTemperature.CELSIUS,
    Quantity.ABSOLUTE_HUMIDITY: "g/m³",
    Quantity.VAPOUR_PRESSURE_DEFICIT: UnitOfPressure.KPA,
    Quantity.PRESSURE_CHANGE: UnitOfPressure.HPA,
}
_CONVERTERS = (
    TemperatureConverter,
    PressureConverter,
    MassVolumeConcentrationConverter,
    EnergyConverter,
    PowerConverter,
    VolumeConverter,
    VolumeFlowRateConverter,
    SpeedConverter,
    DistanceConverter,
    MassConverter,
)
_SPELLINGS: Mapping[str, str] = {
    **{unit.lower(): unit for unit in (*UnitOfTemperature, *UnitOfPressure)},
    **dict.fromkeys(("c", "ºc", "℃", "degc"), UnitOfTemperature.CELSIUS),
    **dict.fromkeys(("f", "ºf", "℉", "degf"), UnitOfTemperature.FAHRENHEIT),
    **dict.fromkeys(("%", "%rh", "rh%"), PERCENTAGE),
    "mb": UnitOfPressure.MBAR,
    **{unit.lower(): unit for unit in (UnitOfEnergy.KILO_WATT_HOUR, UnitOfPower.KILO_WATT)},
    "dba": "dB",
}


@dataclass(frozen=True)
class Unit:
    """A unit in which a value is `zero + per_engine_unit * the engine's value`."""

    symbol: str
    zero: float = 0
    per_engine_unit: float = 1
    decimals: int = 2
    """How finely the engine's unit would be shown."""

    @staticmethod
    def of(quantity: Quantity, symbol: object) -> Unit | None:
        """Look a unit up, however it is spelled; None if it does not measure a quantity of air."""
        return Unit.between(NATIVE_UNITS[quantity], symbol)

    @staticmethod
    def between(engine_unit: str | None, symbol: object) -> Unit | None:
        """Do the same for any unit that the engine keeps, or for none at all."""
        return _between(engine_unit or "", str(symbol or ""))

    def to(self, symbol: object) -> Self | None:
        """Return another unit of the same quantity, or None if it is of another."""
        if (step := Unit.between(self.symbol, symbol)) is None:
            return None
        return replace(
            self,
            symbol=step.symbol,
            zero=step.zero + step.per_engine_unit * self.zero,
            per_engine_unit=step.per_engine_unit * self.per_engine_unit,
        )

    def per_hour(self) -> Self:
        """Return the unit of an hour's amount."""
        return replace(self, symbol=f"{self.symbol}/h")

    @staticmethod
    def at_home(hass: HomeAssistant, quantity: Quantity) -> Unit:
        """Return the unit of the home's unit system, for a quantity of air."""
        native = NATIVE_UNITS[quantity]
        symbol = native
        if native == UnitOfTemperature.CELSIUS:
            symbol = hass.config.units.temperature_unit
        elif native == UnitOfPressure.HPA and hass.config.units is US_CUSTOMARY_SYSTEM:
            symbol = UnitOfPressure.INHG
        return Unit.of(quantity, symbol) or Unit(native)

    def read(self, value: float) -> float:
        """Convert a value in this unit to the engine's."""
        return (value - self.zero) / self.per_engine_unit

    def show(self, value: float) -> float:
        """Convert one of the engine's values to this unit."""
        return round(self.zero + self.per_engine_unit * value, self._decimals) + 0.0

    def show_difference(self, value: float) -> float:
        """Convert an error, a width or an anomaly, which takes no offset."""
        return round(self.per_engine_unit * value, self._decimals + 1)

    def show_bounds(self, band: Point | DayOutlook | Total) -> dict[str, Any]:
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
        """Return as many decimals as show the same detail in this unit."""
        return self.decimals - math.floor(math.log10(self.per_engine_unit) + 1e-9)


@lru_cache(maxsize=256)
def _between(engine_unit: str, written: str) -> Unit | None:
    kept, symbol = map(_as_home_assistant_spells, (engine_unit, written))
    if symbol == kept:
        return Unit(symbol)
    # The Beaufort scale is not linear.
    for converter in _CONVERTERS if UnitOfSpeed.BEAUFORT not in (kept, symbol) else ():
        if {kept, symbol} <= converter.VALID_UNITS:
            zero = converter.convert(0, kept, symbol)
            return Unit(symbol, zero, converter.convert(1, kept, symbol) - zero)
    return None


def _as_home_assistant_spells(symbol: str) -> str:
    symbol = symbol.replace("\N{MICRO SIGN}", "\N{GREEK SMALL LETTER MU}")
    return str(_SPELLINGS.get(symbol.replace(" ", "").lower(), symbol))
