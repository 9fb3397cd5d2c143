"""Find the header among the first lines of a CSV file."""

from collections.abc import Collection, Iterator, Sequence
import csv
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
import re

from . import vocabulary
from .column_kinds import label_key
from .dates import has_date
from .file_units import UNITS, unit_key
from .headings import Heading
from .lines import LONGEST_ROW
from .words import words_of

TITLE_ROWS = 50
MOST_COLUMNS = 1000
_DELIMITERS = ",;\t|"
_OPEN_QUOTE = re.compile(f'(?:^|[{_DELIMITERS}]) *"[^"]*$')


@dataclass(frozen=True)
class Header:
    """The rows that name the columns."""

    row: int
    last_row: int
    delimiter: str
    rows: Sequence[tuple[str, ...]]
    """Their cells as written, since some files repeat them further down."""
    labels: Sequence[str]
    """What each column is called in messages and options. No two are the same."""
    texts: Sequence[str]
    """All that the header says about each column, with its unit."""


@dataclass(frozen=True)
class _Line:
    """A line, split by one of the delimiters."""

    row: int
    last_row: int
    cells: list[str]

    @cached_property
    def is_data(self) -> bool:
        return any(has_date(cell.strip()) for cell in self.cells)

    @cached_property
    def words(self) -> set[str]:
        return {word for cell in self.cells for word in words_of(cell)}

    def names_readings(self, stated: Collection[str]) -> bool:
        return bool(self.words & vocabulary.VALUE) or any(
            label_key(cell) in stated or Heading.parse(cell).kind for cell in self.cells
        )


def find_header(lines: Sequence[str], stated: Collection[str]) -> Header | None:
    """Return the likeliest header. `stated` are the headings that the user has mentioned."""
    found = []
    for delimiter in _DELIMITERS:
        table = _split(lines, delimiter)
        for index, line in enumerate(table):
            if line.is_data:
                continue
            timed = bool(line.words & vocabulary.TIME)
            complete = timed and line.names_readings(stated)
            data_below = [below.is_data for below in table[index + 1 : index + 3]]
            directly = data_below[:1] == [True]
            likelihood = (complete, any(data_below), timed, directly, len(line.cells))
            found.append((likelihood, table, index, delimiter))
            if complete and data_below and not _is_title(line, table[index + 1]):
                break
    if not found:
        return None
    _, table, index, delimiter = max(found, key=lambda candidate: candidate[0])
    return _header(table, index, delimiter)


def _split(lines: Sequence[str], delimiter: str) -> list[_Line]:
    """Return the lines that have several cells, not all of them empty."""
    table = []
    for row, last_row, line in _whole_rows(lines):
        if 0 < line.count(delimiter) < MOST_COLUMNS:
            parts = line.splitlines(keepends=True) if last_row > row else [line]
            cells = next(csv.reader(parts, delimiter=delimiter, skipinitialspace=True))
            if len(cells) > 1 and "".join(cells).strip():
                table.append(_Line(row, last_row, cells))
    return table


def _whole_rows(lines: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Yield each row's first and last line, and its text. A quoted heading may span lines."""
    start = 0
    while start < len(lines):
        end = start
        if _OPEN_QUOTE.search(lines[start]) and lines[start].count('"') % 2:
            closing = (n for n in range(start + 1, len(lines)) if lines[n].count('"') % 2)
            end = next(closing, start)
        yield start + 1, end + 1, "".join(lines[start : end + 1])[:LONGEST_ROW]
        start = end + 1


def _is_title(line: _Line, below: _Line) -> bool:
    return not below.is_data and below.cells != line.cells and not _is_units(below)


def _is_units(line: _Line) -> bool:
    """Tell a row of units, as data loggers write it below the header."""
    units = (unit_key(cell.strip(" ()[]")) for cell in line.cells)
    return not line.is_data and any(unit in UNITS for unit in units)


def _header(table: Sequence[_Line], index: int, delimiter: str) -> Header:
    line = last = table[index]
    rows, texts = [line.cells], [" ".join(cell.split()) for cell in line.cells]
    if index and _is_upper_half(above := table[index - 1], texts):
        rows.append(above.cells)
        texts = _with_upper_half(above.cells, texts)
    labels = _unique(texts)
    if table[index + 1 :] and _is_units(table[index + 1]):
        last = table[index + 1]
        rows.append(last.cells)
        units = zip_longest(texts, last.cells[: len(texts)], fillvalue="")
        texts = [f"{text} ({unit.strip(' ()[]')})" for text, unit in units]
    return Header(line.row, last.last_row, delimiter, list(map(tuple, rows)), labels, texts)


def _is_upper_half(above: _Line, texts: Sequence[str]) -> bool:
    """Tell the first row of a header of two, without which the headings are not all different."""
    written = list(filter(None, texts))
    spans_columns = any(cell.strip() for cell in above.cells[1:])
    return len(set(written)) < len(written) and spans_columns and not above.is_data


def _with_upper_half(above: Sequence[str], texts: Sequence[str]) -> list[str]:
    whole, group = [], ""
    for upper, text in zip_longest(above[: len(texts)], texts, fillvalue=""):
        # A merged cell is saved only above the first of its columns.
        group = upper.strip() or group
        whole.append(f"{group if texts.count(text) > 1 else upper.strip()} {text}".strip())
    return whole


def _unique(texts: Sequence[str]) -> list[str]:
    keys = [label_key(text) for text in texts]
    return [
        text if text and keys.count(key) == 1 else f"{text} [column {number}]".strip()
        for number, (text, key) in enumerate(zip(texts, keys, strict=True), 1)
    ]
