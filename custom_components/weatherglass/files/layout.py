"""Find the columns of readings that a file has.

A wide file has them side by side. A long one, such as Home Assistant's history download, has a
single column of values, and names an entity in each row; each entity counts as a column here.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from ..engine.series.air import ACTION
from . import thermostats, vocabulary
from .column_kinds import ROW_KIND, SETPOINT, Stated, label_key
from .headings import Heading
from .series_headings import series_headed
from .sheet import Key, Sheet
from .time_columns import find_time_columns
from .values import is_blank
from .words import words_of

MOST_SERIES = 5000
_IDENTIFIERS = {"id", "name", "address", "number", "of"}

type _Examples = dict[Key, dict[int, str]]
"""For each entity or device, the first reading at each position that has one."""


@dataclass(frozen=True)
class Column:
    """The cells at one position, in the rows that have one key."""

    label: str
    key: Key
    position: int
    heading: Heading
    example: str
    """Its first reading. It is empty if there is none, or if nothing would be read from it."""
    is_thermostat: bool = False


@dataclass(frozen=True)
class Layout:
    """Where a file keeps what."""

    times: Sequence[int]
    keys: Sequence[int]
    """The positions that say which entity or device a row is about."""
    row_kind: int | None
    is_long: bool
    columns: Sequence[Column]

    @classmethod
    def of(cls, sheet: Sheet, stated: Mapping[str, Stated]) -> Self:
        """Look through the file for as long as it takes to know its columns."""
        names = [label_key(label) for label in sheet.header.labels]
        times = find_time_columns(sheet, stated)
        row_kind = names.index(ROW_KIND) if ROW_KIND in names else None
        others = [p for p in range(len(names)) if p not in (*times, row_kind)]
        readings = {label for label, said in stated.items() if said.is_reading}
        free = [
            position
            for position in others
            if names[position] not in readings and not series_headed(sheet.header.texts[position])
        ]
        keys = _headed(sheet, free, vocabulary.DEVICE | vocabulary.QUANTITY)
        values = _headed(sheet, free, vocabulary.VALUE)
        measured = any(Heading.parse(sheet.header.texts[p]).kind for p in others)
        if keys and values and ("entity_id" in names or not measured):
            columns = _long_columns(sheet, times, keys, values[0])
            return cls(times, keys, row_kind, True, list(columns))
        keys = _devices(sheet, free)
        columns = _wide_columns(sheet, times, keys, others, readings)
        return cls(times, keys, row_kind, False, list(columns))


def _headed(sheet: Sheet, positions: Sequence[int], wanted: frozenset[str]) -> list[int]:
    """Return the positions whose heading has these words and no others."""
    words = {position: set(words_of(sheet.header.labels[position])) for position in positions}
    return [p for p in positions if words[p] & wanted and words[p] <= wanted | _IDENTIFIERS]


def _devices(sheet: Sheet, positions: Sequence[int]) -> list[int]:
    """Return the columns that name a device. One that is headed `Sensor` may hold its readings."""
    first_row = sheet.sample.cells[0]
    return [
        position
        for position in _headed(sheet, positions, vocabulary.DEVICE)
        if _IDENTIFIERS.intersection(words_of(sheet.header.labels[position]))
        or not any(mark in first_row[position] for mark in ".,")
        or any(map(str.isalpha, first_row[position]))
    ]


def _wide_columns(
    sheet: Sheet,
    times: Sequence[int],
    keys: Sequence[int],
    positions: Sequence[int],
    readings: Collection[str],
) -> Iterator[Column]:
    labels = sheet.header.labels
    headings = {p: Heading.parse(sheet.header.texts[p]) for p in positions if p not in keys}
    wanted = [
        position
        for position, heading in headings.items()
        if heading.kind or any(label.endswith(label_key(labels[position])) for label in readings)
    ]
    examples = _find_examples(sheet, times, keys, wanted, len(headings))
    varying = _varying(examples)
    for key, found in examples.items():
        for position, heading in headings.items():
            label = " ".join([*(key[index] for index in varying), labels[position]]).strip()
            yield Column(label, key, position, heading, found.get(position, ""))
    yield from (Column(labels[position], (), position, Heading(), "") for position in keys)


def _long_columns(
    sheet: Sheet, times: Sequence[int], keys: Sequence[int], value: int
) -> Iterator[Column]:
    labels = sheet.header.labels
    attributes = [
        labels.index(name) for name in (*thermostats.MEASURED, ACTION.key) if name in labels
    ]
    examples = _find_examples(sheet, times, keys, [value, *attributes], 1)
    names = [labels[position] for position in keys]
    entity = names.index("entity_id") if "entity_id" in names else None
    shown = sorted({entity or 0, *_varying(examples)})
    for key, found in examples.items():
        label = " ".join(filter(None, (key[index] for index in shown)))
        domain = "" if entity is None else key[entity].lower().rpartition(".")[0]
        if domain == "climate":
            yield from _thermostat_columns(labels, label, key, value, found)
            continue
        heading = Heading.parse(" ".join(key)) if domain in ("sensor", "") else Heading()
        yield Column(label, key, value, replace(heading, named=True), found.get(value, ""))


def _thermostat_columns(
    labels: Sequence[str], entity: str, key: Key, state: int, found: Mapping[int, str]
) -> Iterator[Column]:
    has_targets = any(name in labels for name in thermostats.AIMS)
    example = found.get(state, "") if has_targets else ""
    yield Column(entity, key, state, Heading(SETPOINT), example, is_thermostat=True)
    if ACTION.key in labels and (position := labels.index(ACTION.key)) in found:
        heading = Heading.parse(ACTION.key)
        yield Column(f"{entity} {ACTION.key}", key, position, heading, found[position])
    for name, series in thermostats.MEASURED.items():
        if name in labels and (position := labels.index(name)) in found:
            # A sensor of its own is the better witness, if the file has one.
            heading = Heading(series.key, named=True, remoteness=1)
            yield Column(f"{entity} {name}", key, position, heading, found[position])


def _find_examples(
    sheet: Sheet, times: Sequence[int], keys: Sequence[int], wanted: Sequence[int], per_key: int
) -> _Examples:
    examples: _Examples = {} if keys else {(): {}}
    for block in chain([sheet.sample], sheet.blocks()):
        for key, rows in block.grouped(keys).items():
            # A row of totals is not a device, and does not fill an empty column.
            timed = (row for row in rows.cells if not times or _has_digit(row[times[0]]))
            if key not in examples and not next(timed, None):
                continue
            found = examples.setdefault(key, {})
            for position in set(wanted).difference(found):
                filled = (cell for cell in rows.column(position) if cell and not is_blank(cell))
                if example := next(filled, None):
                    found[position] = example
        if len(examples) * per_key > MOST_SERIES:
            raise sheet.error(f"it holds more than {MOST_SERIES:,} series; export fewer")
        if not keys and len(examples[()]) == len(wanted):
            break
    return examples


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _varying(keys: Collection[Key]) -> list[int]:
    """Return the parts of the keys that tell them apart."""
    return [index for index, cells in enumerate(zip(*keys, strict=True)) if len(set(cells)) > 1]
