"""What a heading, or an entity's name, says about the readings below it."""

from dataclasses import dataclass
import re
from typing import Self

from ..engine.series.air import COOLING_SETPOINT, HEATING_SETPOINT
from ..engine.series.kinds import HUMIDITY, PRESSURE, TEMPERATURE, Kind, Series
from . import vocabulary
from .file_units import UNITS, FileUnit
from .series_headings import series_headed
from .words import plain, words_of

_QUANTITIES = {
    **dict.fromkeys(vocabulary.TEMPERATURE | vocabulary.SETPOINT, TEMPERATURE),
    **dict.fromkeys(vocabulary.HUMIDITY, HUMIDITY),
    **dict.fromkeys(vocabulary.PRESSURE, PRESSURE),
}
_NO_NAMES = frozenset(UNITS).union(
    _QUANTITIES,
    vocabulary.INITIALS,
    vocabulary.QUALIFIERS,
    vocabulary.FILLERS,
)
_SHORT_UNITS = {"c", "f", "k", "pa", "mb", "in", "bar", "atm"}
"""These are other words too, so they are units only after the name of their quantity."""
_DEGREES = {"c": " celsius ", "f": " fahrenheit ", "k": " kelvin "}
_DEGREE_SIGN = re.compile(
    r"(?:°|(?<![a-z])deg(?:rees?)?)[ _]?([cfk])(?![a-z])|[(\[]([cf])[)\]]", re.IGNORECASE
)
_MERCURY = re.compile(r"(in|mm)(?:ches|ch)?[ _.]?(?:of )?(?:hg|mercury)", re.IGNORECASE)
_PREFIXED = re.compile(r"(?<![a-z])([hk](?=[ _-]pa\b)|m(?=[ _-]bar\b))[ _-]", re.IGNORECASE)
_SET_POINT = re.compile(r"set[ _-]?point", re.IGNORECASE)
_PREPOSITION = re.compile(r"(?<=\w)[ _]in[ _](?!temp|hum)(?=[\w°%])", re.IGNORECASE)


@dataclass(frozen=True)
class Heading:
    """The meaning of a heading. Without a `kind`, it is of something that no place keeps."""

    kind: str | None = None
    """`temperature`, `humidity`, `pressure`, a kind of setpoint, or the key of `series`."""
    unit: FileUnit | None = None
    indoor: bool | None = None
    named: bool = False
    """Whether it has words of its own, such as the name of a room."""
    vague: bool = False
    """Whether it is only such a name and a unit."""
    remoteness: int = 0
    """How far it is from the plain reading: a mean, or a pressure reduced to sea level."""
    series: Series | None = None
    """What it names outright, if that is not of air."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read forms such as `TemperatureF`, `Rel. humidity`, `outTemp` and `Innen (°C)`."""
        if headed := series_headed(text):
            series, its_unit = headed
            return cls(series.key, its_unit, series=series)
        words = words_of(_spelled_out(text))
        quantity, unit = _quantity_and_unit(words)
        said = set(words)
        if quantity is None or not (kind := _kind(quantity, said)):
            return cls(unit=unit)
        if quantity == PRESSURE:
            said.discard("in")
        inside, outside = bool(said & vocabulary.INDOOR), bool(said & vocabulary.OUTDOOR)
        named = bool(said - _NO_NAMES)
        return cls(
            kind=kind,
            unit=unit,
            indoor=None if inside == outside else inside,
            named=named,
            vague=named and said.isdisjoint(_QUANTITIES),
            remoteness=_remoteness(quantity, said),
        )


def _spelled_out(text: str) -> str:
    """Make one plain word of what is written in several ways."""
    text = _MERCURY.sub(lambda match: f" {match[1].lower()}hg ", plain(text))
    text = _PREFIXED.sub(r"\1", text)
    text = _SET_POINT.sub(" setpoint ", _PREPOSITION.sub(" ", text))
    return _DEGREE_SIGN.sub(lambda match: _DEGREES[(match[1] or match[2]).lower()], text)


def _quantity_and_unit(words: list[str]) -> tuple[Kind | None, FileUnit | None]:
    named = {_QUANTITIES[word]: index for index, word in enumerate(words) if word in _QUANTITIES}
    unit = next((UNITS[w] for w in reversed(words) if w in UNITS and w not in _SHORT_UNITS), None)
    if not named:
        if unit and (unit.measures != HUMIDITY or vocabulary.INITIALS & set(words)):
            return unit.measures, unit
        return (PRESSURE if words == ["bar"] else None), unit
    if unit and unit.measures in named:
        return unit.measures, unit
    # A device's name comes first, and may itself say "temperature and humidity".
    quantity = max(named, key=named.__getitem__)
    after = (UNITS[word] for word in reversed(words[named[quantity] :]) if word in _SHORT_UNITS)
    return quantity, unit or next((short for short in after if short.measures == quantity), None)


def _kind(quantity: Kind, said: set[str]) -> str | None:
    heating = said & (vocabulary.HEATING | vocabulary.LOW)
    cooling = said & (vocabulary.COOLING | vocabulary.HIGH)
    if said & vocabulary.OTHER_THINGS:
        return None
    if said & vocabulary.WANTED:
        if quantity != TEMPERATURE:
            return None
        if heating or cooling:
            return (HEATING_SETPOINT if heating else COOLING_SETPOINT).key
        return "setpoint"
    only_of_pressure = said & (vocabulary.ABSOLUTE | vocabulary.SEA)
    if heating or cooling or (only_of_pressure and quantity != PRESSURE):
        return None
    return quantity.name


def _remoteness(quantity: Kind, said: set[str]) -> int:
    steps = int(bool(said & vocabulary.MEAN))
    if quantity == PRESSURE and not said & vocabulary.AT_THE_STATION:
        steps += 4 if said & vocabulary.AT_SEA_LEVEL else 2
    if "altimeter" in said:
        steps += 2
    return steps
