"""A place with as many series as it can have, inside Home Assistant's core."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
import gc
from multiprocessing import get_context
from pathlib import Path
import time

from custom_components.weatherglass.engine import SLOTS_PER_DAY

from .figures import Figure, process_memory
from .home import Home, open_home

_DAYS, _PLACES = 470, 4
"""Old enough for a whole month to have been thinned."""
_FURTHER = 9
_MONTHS = 120
_MB = 1e6


def twelve_series() -> Iterator[Figure]:
    """Run in a new process, so that memory which was freed earlier does not count."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as child:
        yield from child.submit(_measure).result()


def _measure() -> list[Figure]:
    async def live() -> list[Figure]:
        async with open_home(_DAYS, crowded=True) as home:
            start = time.process_time()
            entry = await home.add()
            learning = time.process_time() - start
            loop_time, rows = await home.live_a_day(entry)
            await home.hass.config_entries.async_unload(entry.entry_id)
            parts = {path.name.split(".", 2)[2]: path for path in home.files(entry)}
            held, written = _storage(parts)
            each = await _memory_of_a_place(home, parts)
        return [
            Figure(f"twelve series: importing and learning {_DAYS} days", learning, "s"),
            Figure("twelve series: event loop for a step", 1000 * loop_time, "ms", 5),
            Figure("twelve series: recorder rows a day", rows, "", 4000 + 400 * _FURTHER),
            Figure("twelve series: held after ten years, projected", held, "MB", 20 + 5 * _FURTHER),
            Figure(
                "twelve series: written on a month's last day", written, "MB", 10 + 2 * _FURTHER
            ),
            Figure("twelve series: RSS of each further place", each, "MB", 10 + 3 * _FURTHER),
        ]

    return asyncio.run(live())


def _storage(parts: dict[str, Path]) -> tuple[float, float]:
    """Let the second month, which is whole and thinned, stand for all the months before it."""
    sizes = {part: path.stat().st_size / _MB for part, path in parts.items()}
    months = [size for part, size in sizes.items() if part.startswith("history")]
    held = sum(sizes.values()) + (_MONTHS - len(months)) * months[1]
    return held, 24 * max(months) + 4 * sizes["record"] + sizes["model"]


async def _memory_of_a_place(home: Home, parts: dict[str, Path]) -> float:
    sizes = []
    for _ in range(_PLACES):
        entry = await home.add_unloaded(parts)
        await home.hass.config_entries.async_setup(entry.entry_id)
        await home.settle()
        for _ in range(SLOTS_PER_DAY // 12):
            await home.step()
        gc.collect()
        sizes.append(process_memory("VmRSS"))
    return (sizes[-1] - sizes[0]) / (_PLACES - 1) / _MB
