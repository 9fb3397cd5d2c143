"""What a column's heading says: a name, and perhaps a unit."""

from dataclasses import dataclass
import re
from typing import Self

from .units import UNITS, unit_key

TIME_NAMES = ("time", "date", "timestamp")

_LONGEST = 100
_BRACKETED = re.compile(r"(.*?)[(\[](.*)[)\]]")
_LAST_WORD = re.compile(r"(.*?)(?:[ _/,]+(?:in[ _])?|(?=[°%]))((?:deg[ _]?)?[^ _/,]+)")
_ALIASES = {
    "datetime": "timestamp",
    "date_time": "timestamp",
    "last_changed": "timestamp",
    "temp": "temperature",
    "air_temperature": "temperature",
    "rh": "humidity",
    "relative_humidity": "humidity",
    "air_pressure": "pressure",
    "barometric_pressure": "pressure",
    "outside_temperature": "outdoor_temperature",
}


@dataclass(frozen=True)
class Heading:
    """A name in lower case with underscores, and a unit as written."""

    name: str
    unit: str | None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read forms such as `Temperature (°F)`, `pressure [hPa]`, `temp_c` and `Time UTC`."""
        text, unit = text.strip(" \t\N{NO-BREAK SPACE}#")[:_LONGEST], None
        if (match := _BRACKETED.fullmatch(text)) or (
            (match := _LAST_WORD.fullmatch(text)) and unit_key(match[2]) in (*UNITS, "utc")
        ):
            text, unit = match[1], match[2].strip()
        name = re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text)).strip("_").lower()
        return cls(_ALIASES.get(name, name), unit or None)
