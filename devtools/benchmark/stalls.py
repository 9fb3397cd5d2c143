"""Thirty old places at once: their memory, and the event loop while they all relearn."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
import gc
from multiprocessing import get_context
from pathlib import Path
import shutil
from tempfile import TemporaryDirectory
import time

from .figures import Figure, process_memory
from .home import Home, open_home

_PLACES, _DAYS = 30, 400
_TICK_SECONDS = 0.005


def thirty_places() -> Iterator[Figure]:
    """Run each stage in a new process, so that memory which another has freed does not count."""
    with TemporaryDirectory() as folder:
        for stage in (_prepare, _measure):
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as child:
                yield from child.submit(stage, Path(folder)).result()


def _prepare(folder: Path) -> list[Figure]:
    """Leave the months of one place."""

    async def live() -> None:
        async with open_home(_DAYS) as home:
            entry = await home.add()
            await home.hass.config_entries.async_unload(entry.entry_id)
            for path in home.files(entry):
                if ".history." in path.name:
                    shutil.copy(path, folder / path.name.split(".", 2)[2])

    asyncio.run(live())
    return []


def _measure(folder: Path) -> list[Figure]:
    months = {path.name: path for path in folder.glob("history.*")}

    async def live() -> list[Figure]:
        async with open_home(_DAYS) as home:
            await _start_together(home, months, 1)
            one = process_memory("VmRSS")
            stall, collection = await _start_together(home, months, _PLACES - 1)
            each = (process_memory("VmRSS") - one) / (_PLACES - 1) / 1e6
            entries = home.hass.config_entries.async_loaded_entries("weatherglass")
            ready = sum(entry.runtime_data.data.status == "ready" for entry in entries)
        return [
            Figure(f"RSS of each further place, of {_PLACES} with {_DAYS} days", each, "MB", 10),
            Figure("longest event-loop stall while they relearn", 1000 * stall, "ms", 100),
            Figure("    apart from that, the longest garbage collection", 1000 * collection, "ms"),
            Figure("places that are not ready then", _PLACES - ready, "", 0),
        ]

    return asyncio.run(live())


async def _start_together(home: Home, months: dict[str, Path], count: int) -> tuple[float, float]:
    """Start places from copies of stored parts, and step them for two hours.

    Return the event loop's longest stall, and apart from it the longest garbage collection. That
    goes through all of Home Assistant's objects, whichever code happens to set it off.
    """
    entries = [await home.add_unloaded(months) for _ in range(count)]
    stalls, collections = [0.0], [0.0]

    def time_collection(phase: str, _: object) -> None:
        if phase == "start":
            collections.append(time.perf_counter())
        else:
            collections[-1] = time.perf_counter() - collections[-1]

    async def start() -> None:
        await asyncio.gather(*(home.hass.config_entries.async_setup(e.entry_id) for e in entries))
        await home.settle()
        for _ in range(24):
            await home.step()

    gc.callbacks.append(time_collection)
    starting = asyncio.create_task(start())
    while not starting.done():
        before, earlier = time.perf_counter(), len(collections)
        await asyncio.sleep(_TICK_SECONDS)
        stalls.append(time.perf_counter() - before - _TICK_SECONDS - sum(collections[earlier:]))
    gc.callbacks.remove(time_collection)
    await starting
    gc.collect()
    return max(stalls), max(collections)
