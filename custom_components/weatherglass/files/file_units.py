"""The units that files come in."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
import re
import unicodedata

from ..engine.series.kinds import HUMIDITY, KINDS, PRESSURE, TEMPERATURE, Kind, Series


@dataclass(frozen=True)
class FileUnit:
    """A value in this unit is `(value - zero) * in_engine_units` to the engine."""

    symbol: str
    measures: Kind
    in_engine_units: float = 1
    zero: float = 0


_CELSIUS = FileUnit("°C", TEMPERATURE)
_FAHRENHEIT = FileUnit("°F", TEMPERATURE, 5 / 9, 32)
_PERCENT = FileUnit("%", HUMIDITY)
_HECTOPASCAL = FileUnit("hPa", PRESSURE)

UNITS = {
    **dict.fromkeys(("c", "celsius"), _CELSIUS),
    **dict.fromkeys(("f", "fahrenheit"), _FAHRENHEIT),
    **dict.fromkeys(("k", "kelvin"), FileUnit("K", TEMPERATURE, zero=273.15)),
    **dict.fromkeys(("%", "%rh", "rh%", "pct", "percent"), _PERCENT),
    **dict.fromkeys(("hpa", "hectopascal", "mbar", "millibar", "millibars", "mb"), _HECTOPASCAL),
    **dict.fromkeys(("kpa", "cbar"), FileUnit("kPa", PRESSURE, 10)),
    **dict.fromkeys(("pa", "pascal"), FileUnit("Pa", PRESSURE, 0.01)),
    "bar": FileUnit("bar", PRESSURE, 1000),
    **dict.fromkeys(("inhg", "in"), FileUnit("inHg", PRESSURE, 33.86389)),
    **dict.fromkeys(("mmhg", "torr"), FileUnit("mmHg", PRESSURE, 1.333224)),
    "atm": FileUnit("atm", PRESSURE, 1013.25),
    "psi": FileUnit("psi", PRESSURE, 68.94757),
}
"""The units of air, which are looked for in any heading."""
_OF_OTHER_KINDS = (
    FileUnit("Wh", KINDS["energy"], 0.001),
    FileUnit("MWh", KINDS["energy"], 1000),
    FileUnit("kW", KINDS["power"], 1000),
    FileUnit("ft³", KINDS["gas"], 0.028316847),
    FileUnit("CCF", KINDS["gas"], 2.8316847),
    FileUnit("m³", KINDS["water"], 1000),
    FileUnit("gal", KINDS["water"], 3.785411784),
    FileUnit("ft³", KINDS["water"], 28.316847),
    FileUnit("km/h", KINDS["wind_speed"], 1 / 3.6),
    FileUnit("mph", KINDS["wind_speed"], 0.44704),
    FileUnit("kn", KINDS["wind_speed"], 1852 / 3600),
)


def unit_key(text: str) -> str:
    """Reduce spellings such as `°F`, `deg F` and `℉` to a key of `UNITS`."""
    plain = unicodedata.normalize("NFKC", text.replace("º", "°")).lower()
    return re.sub(r"degrees?|deg|[°\s_]", "", plain)


@cache
def units_of(kind: Kind) -> Mapping[str, FileUnit]:
    """Return the units that a kind may come in, by `unit_key`."""
    known = [*UNITS.items(), *((unit_key(unit.symbol), unit) for unit in _OF_OTHER_KINDS)]
    units = {key: unit for key, unit in known if unit.measures.unit == kind.unit}
    own = kind.unit or ""
    return {unit_key(own): FileUnit(own, kind)} | units


def engine_unit(kind: Kind) -> FileUnit:
    """Return the unit in which the engine keeps a kind."""
    return units_of(kind)[unit_key(kind.unit or "")]


def unit_symbols(kind: Kind) -> list[str]:
    """List the units that a kind may come in."""
    return list(dict.fromkeys(unit.symbol or "none" for unit in units_of(kind).values()))


def unit_for(series: Series, text: str) -> FileUnit:
    """Return the unit that `text` names, or raise `ValueError` if the series has no such unit."""
    if unit := units_of(series.kind).get(unit_key(text)):
        return unit
    symbols = unit_symbols(series.kind)
    raise ValueError(f"{text!r} is no unit of {series.key}; use {', '.join(symbols)}")
