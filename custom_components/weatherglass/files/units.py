"""The units that files come in."""

from dataclasses import dataclass
import re
import unicodedata

from ..engine.series.quantities import Channel


@dataclass(frozen=True)
class Unit:
    """A value in this unit is `(value - zero) * size` in °C, % or hPa."""

    symbol: str
    measures: Channel
    size: float = 1
    zero: float = 0


_CELSIUS = Unit("°C", Channel.TEMPERATURE)
_FAHRENHEIT = Unit("°F", Channel.TEMPERATURE, 5 / 9, 32)
_PERCENT = Unit("%", Channel.HUMIDITY)
_HECTOPASCAL = Unit("hPa", Channel.PRESSURE)

UNITS = {
    **dict.fromkeys(("c", "celsius"), _CELSIUS),
    **dict.fromkeys(("f", "fahrenheit"), _FAHRENHEIT),
    **dict.fromkeys(("k", "kelvin"), Unit("K", Channel.TEMPERATURE, zero=273.15)),
    **dict.fromkeys(("%", "%rh", "rh%", "pct", "percent"), _PERCENT),
    **dict.fromkeys(("hpa", "hectopascal", "mbar", "millibar", "millibars", "mb"), _HECTOPASCAL),
    **dict.fromkeys(("kpa", "cbar"), Unit("kPa", Channel.PRESSURE, 10)),
    **dict.fromkeys(("pa", "pascal"), Unit("Pa", Channel.PRESSURE, 0.01)),
    "bar": Unit("bar", Channel.PRESSURE, 1000),
    **dict.fromkeys(("inhg", "in"), Unit("inHg", Channel.PRESSURE, 33.86389)),
    **dict.fromkeys(("mmhg", "torr"), Unit("mmHg", Channel.PRESSURE, 1.333224)),
    "atm": Unit("atm", Channel.PRESSURE, 1013.25),
    "psi": Unit("psi", Channel.PRESSURE, 68.94757),
}


def unit_key(text: str) -> str:
    """Reduce spellings such as `°F`, `deg F` and `℉` to a key of `UNITS`."""
    plain = unicodedata.normalize("NFKC", text.replace("º", "°")).lower()
    return re.sub(r"degrees?|deg|[°\s_]", "", plain)


def engine_unit(channel: Channel) -> Unit:
    """Return the unit in which the engine keeps a channel."""
    return {Channel.HUMIDITY: _PERCENT, Channel.PRESSURE: _HECTOPASCAL}.get(channel, _CELSIUS)


def unit_for(channel: Channel, text: str) -> Unit:
    """Return the unit that `text` names, or raise `ValueError` if the channel has no such unit."""
    measures = engine_unit(channel).measures
    if (unit := UNITS.get(unit_key(text))) and unit.measures == measures:
        return unit
    symbols = dict.fromkeys(unit.symbol for unit in UNITS.values() if unit.measures == measures)
    raise ValueError(f"{text!r} is no unit of {channel.key}; use {', '.join(symbols)}")
