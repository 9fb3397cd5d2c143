"""Read a column of measurements."""

import math
import re

import numpy as np

from ..engine.series.quantities import SETPOINTS, Channel, Flags, Floats
from ..engine.series.screening import LIMITS
from .errors import quoted
from .sheet import Sheet
from .units import UNITS, Unit, unit_key

_GAP_WORDS = {"unavailable", "unknown", "nan", "inf", "infinity", "n/a", "na", "null", "none", ""}
_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(\D*)")
_GROUPED = re.compile(r"\d{1,3}([.,'])\d{3}(?!\1)[.,]\d+\D*")
_PERHAPS_GROUPED = re.compile(r"\d{1,3}\.\d{3}")


def read_values(sheet: Sheet, name: str, channel: Channel, unit: Unit) -> tuple[Flags, Floats]:
    """Return which rows hold a report, and each row's value in the engine's unit, or NaN."""
    cells = sheet.columns[name].cells
    values = dict.fromkeys(cells, math.nan)
    for cell in values:
        try:
            values[cell] = _value(cell, channel, unit)
        except ValueError as error:
            cause = f"{name} {quoted(cell)} is not a number in {unit.symbol}"
            raise sheet.error(cause, cells.index(cell)) from error
    reported = np.fromiter(map(bool, cells), bool, len(cells))
    return reported, np.fromiter(map(values.__getitem__, cells), float, len(cells))


def _value(cell: str, channel: Channel, unit: Unit) -> float:
    text = "".join(cell.lower().replace("\N{MINUS SIGN}", "-").split())
    if text.lstrip("#+-") in _GAP_WORDS or (text == "off" and channel in SETPOINTS):
        return math.nan
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    number = _NUMBER.fullmatch(text.replace(",", "."))
    if not number or (number[2] and UNITS.get(unit_key(number[2])) != unit):
        raise ValueError(cell)
    value = (float(number[1]) - unit.zero) * unit.size
    # Only pressure reaches the thousands, and just one reading of "1,013" is a possible one.
    if channel == Channel.PRESSURE and _PERHAPS_GROUPED.fullmatch(number[1]):
        limits = LIMITS[channel]
        return 1000 * value if limits.lowest <= 1000 * value <= limits.highest else value
    return value
