"""Settle which column feeds each series, and in which unit."""

from collections.abc import Mapping
from dataclasses import dataclass
import re

from ..engine.series.air import AIR_AND_INPUTS, AIR_HUMIDITY, AIR_TEMPERATURE, SETPOINTS
from ..engine.series.kinds import Series
from ..engine.series.slots import Flags, Floats
from .choice import Choice, Choices
from .column_kinds import SETPOINT, Others
from .errors import listed, quoted
from .file_units import FileUnit, engine_unit, unit_for, unit_key, units_of
from .layout import Column, Layout
from .sheet import Block, Sheet
from .thermostats import setpoint_cells
from .values import NotANumberError, Values, unit_of

_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]]$")


@dataclass(frozen=True)
class ColumnReader:
    """A column that feeds a series."""

    sheet: Sheet
    column: Column
    kind: str
    values: Values

    @property
    def description(self) -> str:
        """Say what the column is read as, such as `temperature (°F)`."""
        symbol = self.values.unit.symbol
        return f"{self.kind} ({symbol})" if symbol else self.kind

    def read(self, block: Block) -> tuple[Flags, Floats]:
        """Return which rows hold a report, and each row's value in the engine's unit, or NaN."""
        column, series = self.column, self.values.series
        if column.is_thermostat and series in SETPOINTS:
            cells = setpoint_cells(block, self.sheet.header.labels, column.position, series)
        else:
            cells = block.column(column.position)
        try:
            return self.values.read(cells)
        except NotANumberError as error:
            cause = f"{quoted(error.cell)} is not a number in {self.values.unit.symbol}"
            row = block.rows[cells.index(error.cell)]
            raise self.sheet.error(f"in {quoted(column.label)}, {cause}", row) from error


def readers_of(
    sheet: Sheet,
    layout: Layout,
    choices: Choices,
    units: Mapping[Series, str],
    *,
    default_units: bool,
    others: Others,
) -> list[ColumnReader]:
    """Return a reader for each series that has a column, or raise `RecordError`."""
    for kind, found in choices.items():
        if len(found) > 1:
            labels = listed([choice.column.label for choice in found])
            raise sheet.error(f"several columns may be the {kind}: {labels}; say which one it is")
    filled = {kind: found[0] for kind, found in choices.items() if found[0].column.example}
    readers = []
    for series in (
        *AIR_AND_INPUTS,
        *(choice.series for choice in filled.values() if choice.series),
    ):
        kind = SETPOINT if series in SETPOINTS and series.key not in filled else series.key
        if choice := filled.get(kind):
            try:
                if choice.series and not (choice.unit and series.kind.unit):
                    unit = _bracketed_unit(choice.column, series, (others or {}).get(series))
                else:
                    unit = _own_unit(choice, series, units)
                unit = unit or _shared_unit(series, layout, choices, units)
            except ValueError as error:
                raise sheet.error(f"in {quoted(choice.column.label)}, {error}") from error
            if not (unit or default_units or series == AIR_HUMIDITY):
                cause = f"the file gives no unit for {kind} in {quoted(choice.column.label)}"
                raise sheet.error(f"{cause}; state the unit")
            values = Values(series, unit or engine_unit(series.kind))
            readers.append(ColumnReader(sheet, choice.column, kind, values))
    return readers


def _bracketed_unit(column: Column, series: Series, own: str | None) -> FileUnit | None:
    """Return the unit in a heading such as `Meter [Wh]`, or else the only one that there is."""
    written, possible = _BRACKETED.search(column.label), set(units_of(series.kind).values())
    if series.kind.unit is None:
        if written and unit_key(written[1]) != unit_key(own or written[1]):
            raise ValueError(f"{series.key} is kept in {own}, not in {written[1]}")
    elif written:
        return unit_for(series, written[1])
    if column.heading.unit in possible:
        return column.heading.unit
    return possible.pop() if len(possible) == 1 else None


def _own_unit(choice: Choice, series: Series, units: Mapping[Series, str]) -> FileUnit | None:
    """Return the unit that the user or the file gives, or raise `ValueError` if they disagree."""
    if choice.unit:
        return choice.unit
    written = choice.column.heading.unit or unit_of(choice.column.example)
    written = written and unit_for(series, written.symbol)
    stated = unit_for(series, units[series]) if series in units else None
    if written and stated and written != stated:
        raise ValueError(f"{series.key} is in {written.symbol}, not {stated.symbol} as stated")
    return written or stated


def _shared_unit(
    series: Series, layout: Layout, choices: Choices, units: Mapping[Series, str]
) -> FileUnit | None:
    """Give other temperatures the unit of the main one, even if its column is empty."""
    main = AIR_TEMPERATURE
    if series == main or series.kind.unit != main.kind.unit:
        return None
    if main.key in choices:
        return _own_unit(choices[main.key][0], main, units)
    if main in units:
        return unit_for(main, units[main])
    return next((c.heading.unit for c in layout.columns if c.heading.kind == main.key), None)
