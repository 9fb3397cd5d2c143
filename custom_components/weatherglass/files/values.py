"""Read cells of measurements."""

from collections.abc import Sequence
import math
import re

import numpy as np

from ..engine.series.kinds import HVAC_ACTION, PRESSURE, Series
from ..engine.series.slots import Flags, Floats
from .file_units import UNITS, FileUnit, unit_key, units_of
from .vocabulary import ACTIONS
from .words import plain

_NOTHING = {"nan", "inf", "infinity", "n/a", "na", "null", "none", ""}
_GAPS = _NOTHING | {"unavailable", "unknown"}
_DASHES = "#+-.\N{EN DASH}\N{EM DASH}"
_SPREADSHEET_ERROR = re.compile(r"#[^\s,;]{2,12}[!?]|#N/?[AVBD]|#{3,}|Err:\d{3}")
_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(\D*)")
_GROUPED = re.compile(r"\d{1,3}([.,'’])\d{3}(?!\1)[.,]\d+\D*")  # noqa: RUF001
_PERHAPS_GROUPED = re.compile(r"\d{1,3}\.\d{3}")
_LONGEST_NUMBER = 50
_MOST_REMEMBERED = 10_000


class NotANumberError(ValueError):
    """A cell is no reading."""

    def __init__(self, cell: str) -> None:
        """Keep the cell."""
        super().__init__(cell)
        self.cell = cell


def is_error(cell: str) -> bool:
    """Tell what a spreadsheet shows for a formula that failed, such as `#DIV/0!`."""
    return bool(_SPREADSHEET_ERROR.fullmatch(cell))


def is_blank(cell: str) -> bool:
    """Tell what fills the column of a sensor that is not there."""
    return cell.lower().lstrip(_DASHES) in _NOTHING or is_error(cell)


def unit_of(cell: str) -> FileUnit | None:
    """Return the unit of a cell such as `68 °F`."""
    number = _number(cell)
    return UNITS.get(unit_key(number[2])) if number else None


class Values:
    """The values of one column, in the engine's unit."""

    def __init__(self, series: Series, unit: FileUnit) -> None:
        """Start with no cell seen."""
        self.series, self.unit = series, unit
        self.errors = 0
        """How many cells were a spreadsheet's errors."""
        self._known: dict[str, float] = {}

    def read(self, cells: Sequence[str]) -> tuple[Flags, Floats]:
        """Return which cells hold a report, and each value or NaN. Raise `NotANumberError`."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        distinct, errors = set(cells), set()
        for cell in distinct.difference(self._known):
            try:
                self._known[cell] = self._value(cell)
            except ValueError:
                errors.add(cell)
        if wrong := {cell for cell in errors if not is_error(cell)}:
            raise NotANumberError(next(cell for cell in cells if cell in wrong))
        if errors:
            self.errors += sum(cell in errors for cell in cells)
            return self.read(["" if cell in errors else cell for cell in cells])
        reported = (
            np.fromiter(map(bool, cells), bool) if "" in distinct else np.ones(len(cells), bool)
        )
        return reported, np.fromiter(map(self._known.__getitem__, cells), float, len(cells))

    def _value(self, cell: str) -> float:
        kind = self.series.kind
        if kind is HVAC_ACTION:
            return _action(cell)
        if not (number := _number(cell)):
            text = cell.lower()
            is_gap = text.lstrip(_DASHES) in _GAPS or (text == "off" and kind.is_setting)
            if is_gap and len(cell) <= _LONGEST_NUMBER:
                return math.nan
            raise ValueError(cell)
        if number[2] and units_of(kind).get(unit_key(number[2])) != self.unit:
            raise ValueError(cell)
        value = (float(number[1]) - self.unit.zero) * self.unit.in_engine_units
        # Just one reading of "1,013" is a possible pressure. Other kinds are taken as written.
        if kind is PRESSURE and _PERHAPS_GROUPED.fullmatch(number[1]):
            return 1000 * value if kind.lowest <= 1000 * value <= kind.highest else value
        return value


def _action(cell: str) -> float:
    """Read a word or a number. Anything else is a gap: a side column must not spoil a file."""
    number = _number(cell)
    if number and not number[2] and abs(value := float(number[1])) <= 1:
        return value
    return ACTIONS.get(cell.lower(), math.nan)


def _number(cell: str) -> re.Match[str] | None:
    """Split a cell into a number with a decimal point, and what follows it."""
    if len(cell) > _LONGEST_NUMBER:
        return None
    text = "".join(plain(cell).lower().replace("\N{MINUS SIGN}", "-").split())
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    return _NUMBER.fullmatch(text.replace(",", "."))
