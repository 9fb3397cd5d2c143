"""Write history as a record that `read_record` reads back whole."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
import gzip
import math
from pathlib import Path

from ..engine.series.quantities import SETPOINTS, Channel, time_of
from ..engine.series.rows import Rows
from .errors import RecordError
from .kinds import ROW_KIND, ROW_KINDS
from .units import engine_unit

_HEADINGS = ("time", *(f"{c.key} ({engine_unit(c).symbol})" for c in Channel), ROW_KIND)
_HEADER = ",".join(_HEADINGS) + "\n"


def record_text(months: Iterable[Rows]) -> Iterator[str]:
    """Yield an export's header, and then its text a month at a time."""
    yield _HEADER
    yield from map(_text, months)


def write_record(path: Path, months: Iterable[Rows]) -> int:
    """Write every report, gzipped if the name ends in `.gz`, and return how many there were.

    The file appears only once it is whole. Raise `RecordError` if it cannot be written.
    """
    partial = path.with_name(f".{path.name}.partial")
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    count = 0
    try:
        with opener(partial, "wt", encoding="utf-8", newline="") as file:
            file.write(_HEADER)
            for rows in months:
                file.write(_text(rows))
                count += len(rows.reports)
        partial.replace(path)
    except OSError as error:
        raise RecordError(path, None, f"it cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return count


def _text(rows: Rows) -> str:
    """Give a slot one line, and more where a channel reported again or the rows' kinds differ."""
    lines: dict[tuple[int, int, str], list[str]] = {}
    earlier = Counter[tuple[int, int]]()
    for slot, channel, origin, value in rows.reports.tolist():
        key = (slot, earlier[slot, channel], ROW_KINDS.get(origin, ""))
        earlier[slot, channel] += 1
        gap = "off" if channel in SETPOINTS else "unavailable"
        cells = lines.setdefault(key, [""] * len(Channel))
        cells[channel] = gap if math.isnan(value) else str(value)
    return "".join(
        f"{time_of(slot).isoformat()},{','.join(cells)},{kind}\n"
        for (slot, _, kind), cells in sorted(lines.items())
    )
