"""Write history as a record that `read_record` reads back whole."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
import csv
import gzip
import math
from pathlib import Path

from ..engine.series.quantities import SETPOINTS, Channel, time_of
from ..engine.series.rows import Origin, Rows
from .errors import RecordError
from .record import HOURLY_MEAN, KIND
from .units import engine_unit

_HEADER = ("time", *(f"{c.key} ({engine_unit(c).symbol})" for c in Channel), KIND)


def write_record(path: Path, months: Iterable[Rows]) -> int:
    """Write every report, gzipped if the name ends in `.gz`, and return how many there were.

    The file appears only once it is whole. Raise `RecordError` if it cannot be written.
    """
    partial = path.with_name(f".{path.name}.partial")
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    count = 0
    try:
        with opener(partial, "wt", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(_HEADER)
            for rows in months:
                writer.writerows(_lines(rows))
                count += len(rows.reports)
        partial.replace(path)
    except OSError as error:
        raise RecordError(path, None, f"it cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return count


def _lines(rows: Rows) -> Iterator[list[str]]:
    """Give a slot one line, and more where a channel reported again or holds an hourly mean."""
    lines: dict[tuple[int, int, bool], list[str]] = {}
    earlier = Counter[tuple[int, int]]()
    for slot, channel, origin, value in rows.reports.tolist():
        key = (slot, earlier[slot, channel], origin == Origin.STATISTIC)
        earlier[slot, channel] += 1
        gap = "off" if channel in SETPOINTS else "unavailable"
        lines.setdefault(key, [""] * len(Channel))[channel] = gap if math.isnan(value) else value
    for (slot, _, averaged), cells in sorted(lines.items()):
        yield [time_of(slot).isoformat(), *cells, HOURLY_MEAN if averaged else ""]
