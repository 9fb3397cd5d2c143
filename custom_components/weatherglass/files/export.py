"""Write history as a record that `read_record` reads back whole."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
import gzip
import math
from pathlib import Path

from ..engine.series.air import AIR_AND_INPUTS, SETPOINTS
from ..engine.series.kinds import Series
from ..engine.series.rows import Rows
from ..engine.series.slots import time_of
from .column_kinds import ROW_KIND, ROW_KINDS
from .errors import RecordError
from .series_headings import heading_of


def record_text(series: Iterable[Series], months: Iterable[Rows]) -> Iterator[str]:
    """Yield an export's header, and then its text a month at a time."""
    columns = _columns(series)
    yield _header(columns)
    yield from (_text(columns, rows) for rows in months)


def write_record(path: Path, series: Iterable[Series], months: Iterable[Rows]) -> int:
    """Write every report, gzipped if the name ends in `.gz`, and return how many there were.

    The file appears only once it is whole. Raise `RecordError` if it cannot be written.
    """
    partial = path.with_name(f".{path.name}.partial")
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    columns, count = _columns(series), 0
    try:
        with opener(partial, "wt", encoding="utf-8", newline="") as file:
            file.write(_header(columns))
            for rows in months:
                file.write(_text(columns, rows))
                count += len(rows.reports)
        partial.replace(path)
    except OSError as error:
        raise RecordError(path, None, f"it cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return count


def _columns(series: Iterable[Series]) -> list[Series]:
    """Start with all of air's, used or not, by which the reader knows an export."""
    return list({one.key: one for one in (*AIR_AND_INPUTS, *series)}.values())


def _header(columns: Sequence[Series]) -> str:
    return ",".join(["time", *map(heading_of, columns), ROW_KIND]) + "\n"


def _text(columns: Sequence[Series], rows: Rows) -> str:
    """Give a slot one line, and more where a series reported again or the rows' kinds differ."""
    positions = {series.key: position for position, series in enumerate(columns)}
    gaps = ["off" if series in SETPOINTS else "unavailable" for series in columns]
    lines: dict[tuple[int, int, str], list[str]] = {}
    earlier = Counter[tuple[int, str]]()
    for slot, key, origin, value in rows.reports.tolist():
        line, position = (slot, earlier[slot, key], ROW_KINDS.get(origin, "")), positions[key]
        earlier[slot, key] += 1
        cells = lines.setdefault(line, [""] * len(columns))
        cells[position] = gaps[position] if math.isnan(value) else str(value)
    return "".join(
        f"{time_of(slot).isoformat()},{','.join(cells)},{kind}\n"
        for (slot, _, kind), cells in sorted(lines.items())
    )
