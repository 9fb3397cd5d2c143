"""Find the header and the cells of a CSV file."""

from collections.abc import Collection, Iterator, Mapping, Sequence
import csv
from dataclasses import dataclass
import gzip
import io
from itertools import islice
from pathlib import Path
import zlib

from .errors import RecordError
from .headings import TIME_NAMES, Heading
from .units import UNITS, unit_key

SIZE_LIMIT = 50_000_000
"""The most bytes that a file may hold, after unpacking."""

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50


@dataclass(frozen=True)
class Column:
    """The cells below a heading, without surrounding spaces."""

    heading: Heading
    cells: Sequence[str]


@dataclass(frozen=True)
class Sheet:
    """A file's columns by name, and the row of the file that each cell is from."""

    path: Path
    header_row: int
    rows: Sequence[int]
    columns: Mapping[str, Column]

    def error(self, cause: str, index: int | None = None) -> RecordError:
        """Blame the cells at `index`, or else the header."""
        return RecordError(self.path, self.header_row if index is None else self.rows[index], cause)

    def take(self, indices: Sequence[int]) -> Sheet:
        """Return the sheet with only some of its rows."""
        columns = {
            name: Column(column.heading, [column.cells[index] for index in indices])
            for name, column in self.columns.items()
        }
        return Sheet(self.path, self.header_row, [self.rows[index] for index in indices], columns)


def read_sheet(path: Path, names: Collection[str], kinds: Mapping[str, str] | None = None) -> Sheet:
    """Read the time columns, and those with one of these names."""
    lines = io.StringIO(_read_text(path), newline="")
    kinds = kinds or {}
    header_row, delimiter, header = _find_header(path, lines, names, kinds)
    kept: dict[str, tuple[int, Heading, list[str]]] = {}
    for position, heading in enumerate(Heading.parse(kinds.get(h, h)) for h in header):
        if heading.name in kept:
            raise RecordError(path, header_row, f"two columns hold {heading.name}; rename one")
        if heading.name in names or heading.name in TIME_NAMES:
            kept[heading.name] = (position, heading, [])
    rows = []
    for row, cells in _body(path, lines, header_row, delimiter, header):
        rows.append(row)
        for position, _, column in kept.values():
            column.append(cells[position].strip())
    if not rows:
        raise RecordError(path, header_row, "there are no rows below the header")
    columns = {name: Column(heading, cells) for name, (_, heading, cells) in kept.items()}
    return _with_units_row(Sheet(path, header_row, rows, columns))


def read_header(path: Path, names: Collection[str]) -> list[str]:
    """Return the headings as they are written."""
    return _find_header(path, io.StringIO(_read_text(path), newline=""), names, {})[2]


def _with_units_row(sheet: Sheet) -> Sheet:
    """Move a first row of units, as data loggers write it, into the headings."""
    units = {name: column.cells[0].strip("()[]") for name, column in sheet.columns.items()}
    written = [unit for name, unit in units.items() if unit and name not in TIME_NAMES]
    if not (sheet.rows[1:] and written and all(unit_key(unit) in UNITS for unit in written)):
        return sheet
    columns = {
        name: Column(Heading(name, units[name] or column.heading.unit), column.cells[1:])
        for name, column in sheet.columns.items()
    }
    return Sheet(sheet.path, sheet.rows[0], sheet.rows[1:], columns)


def _read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise RecordError(path, None, "there is no such file")
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
    except (EOFError, OSError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise RecordError(path, None, f"it cannot be read: {cause}") from error
    if len(content) > SIZE_LIMIT:
        raise RecordError(path, None, f"it holds more than {SIZE_LIMIT // 10**6} MB; split it")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        row = content.count(b"\n", 0, error.start) + 1
        raise RecordError(path, row, "this is not UTF-8 text; save it as CSV UTF-8") from error


def _find_header(
    path: Path, lines: Iterator[str], names: Collection[str], kinds: Mapping[str, str]
) -> tuple[int, str, list[str]]:
    for row, line in enumerate(islice(lines, _TITLE_ROWS), 1):
        for delimiter in _DELIMITERS:
            start = line[: csv.field_size_limit()]
            header = next(csv.reader([start], delimiter=delimiter, skipinitialspace=True), [])
            found = {Heading.parse(kinds.get(cell, cell)).name for cell in header}
            if found.intersection(TIME_NAMES) and found.intersection(names):
                return row, delimiter, header
    raise RecordError(path, None, f"no header row has time and one of {', '.join(names)}")


def _body(
    path: Path, lines: Iterator[str], header_row: int, delimiter: str, header: list[str]
) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows that hold data, as wide as the header."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if not "".join(cells).strip() or cells == header or cells[0].startswith("#"):
                continue
            row = header_row + reader.line_num
            if len(cells) > len(header) and "".join(cells[len(header) :]).strip():
                cause = f"it has {len(cells)} cells, but the header has {len(header)}"
                raise RecordError(path, row, cause)
            yield row, cells + [""] * (len(header) - len(cells))
    except csv.Error as error:
        raise RecordError(path, header_row + reader.line_num, f"not CSV: {error}") from error
