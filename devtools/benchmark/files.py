"""The memory and time that large files take, each in a process of its own."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
import gc
import gzip
from multiprocessing import get_context
from pathlib import Path
import signal
import tempfile
import time

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads
import numpy as np

from custom_components.weatherglass.engine import Origin, Place
from custom_components.weatherglass.files import SIZE_LIMIT, RecordError, read_record

from .figures import Figure, process_memory
from .places import NOW, Life, load_weights

_START = 1_000_000_000
_MB = 1e6
_TICK = 0.002


@dataclass(frozen=True)
class _Cost:
    megabytes: float
    seconds: float
    longest_call: float
    cpu_seconds: float
    refused: bool


def valid_files() -> Iterator[Figure]:
    """Import files of the largest size."""
    shapes = {"narrow": _narrow, "wide, shuffled": _wide, "a history download": _download}
    for name, lines in shapes.items():
        with tempfile.TemporaryDirectory() as folder:
            _fill(path := Path(folder, "record.csv"), lines())
            cost = _in_child(path)
        if cost.refused:
            raise RuntimeError(f"the valid file was refused: {name}")
        yield Figure(f"50 MB file, {name}: extra peak RSS", cost.megabytes, "MB", 100)
        yield Figure("    processor time", cost.cpu_seconds, "s")
        yield Figure("    longest call into C", 1000 * cost.longest_call, "ms", 100)


def hostile_files() -> Iterator[Figure]:
    """Read small archives that unpack to what would fill the memory."""
    bodies = {"16 million short rows": (b"1,\n", 16_000_000), "one 48 MB line": (b"1,", 24_000_000)}
    for name, (part, repeats) in bodies.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "record.csv.gz")
            path.write_bytes(gzip.compress(b"time,temperature\n" + part * repeats))
            cost = _in_child(path)
        if not cost.refused:
            raise RuntimeError(f"the file was not refused: {name}")
        yield Figure(f"gzip of {name}: extra peak RSS", cost.megabytes, "MB", 100)
        yield Figure("    time until it is refused", cost.seconds, "s", 2)


def _narrow() -> Iterator[str]:
    yield "time,temperature\n"
    for row, value in enumerate(np.random.default_rng(0).integers(0, 10, 4_000_000).tolist()):
        yield f"{_START + 150 * row},{value}\n"


def _wide() -> Iterator[str]:
    yield "time,temperature,humidity,pressure,outdoor_temperature,setpoint\n"
    random = np.random.default_rng(0)
    for rows in np.array_split(random.permutation(1_500_000), 100):
        values = random.normal((20, 50, 1000, 10, 20), 5, (len(rows), 5)).round(1)
        for row, cells in zip(rows.tolist(), values.tolist(), strict=True):
            yield f"{_START + 300 * row},{','.join(map(str, cells))}\n"


def _download() -> Iterator[str]:
    yield "entity_id,state,last_changed\n"
    random = np.random.default_rng(0)
    for name, usual in (("temperature", 20), ("humidity", 50), ("pressure", 1000)):
        for row, value in enumerate(random.normal(usual, 5, 350_000).round(2).tolist()):
            moment = datetime.fromtimestamp(_START + 200.123 * row, UTC)
            written = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
            yield f"sensor.{name},{value},{written}\n"


def _fill(path: Path, lines: Iterable[str]) -> None:
    """Write as many of the lines as the size limit allows."""
    size = 0
    with path.open("w", encoding="utf-8") as file:
        for line in lines:
            if (size := size + len(line)) > SIZE_LIMIT:
                return
            file.write(line)
    raise RuntimeError(f"the lines fill only {size:,} bytes")


def _in_child(path: Path) -> _Cost:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as child:
        return child.submit(_measure, path).result()


def _measure(path: Path) -> _Cost:
    place = Place(Life.of(1, linked=True).settings, load_weights(), {})
    place.catch_up(NOW)
    # Importing Home Assistant leaves a full collection due, which is not the reader's doing.
    gc.collect()
    # Python handles a signal only between calls into C, which is also when the event loop can
    # take the GIL from an executor thread. Processor time leaves out the machine's other work.
    ticks = [time.thread_time()]
    signal.signal(signal.SIGVTALRM, lambda *_: ticks.append(time.thread_time()))
    signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    before, start = process_memory("VmRSS"), time.perf_counter()
    refused = False
    try:
        record = read_record(
            path, time_zone=UTC, origin=Origin.IMPORTED, indoor=True, default_units=True
        )
    except RecordError:
        refused = True
    else:
        # Storing the edit makes one text of all that it changes, and reads that back.
        edit = place.plan_import(record.series, record.months())
        json_loads(json_bytes(edit.parts))
        place.apply(edit)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    ticks.append(time.thread_time())
    return _Cost(
        megabytes=(process_memory("VmHWM") - before) / _MB,
        seconds=time.perf_counter() - start,
        cpu_seconds=ticks[-1] - ticks[0],
        longest_call=float(np.diff(ticks).max()),
        refused=refused,
    )
