"""Kill a place in the middle of its writes, again and again: `python -m devtools.kills [COUNT]`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
import multiprocessing
from multiprocessing.connection import Connection
from pathlib import Path
import random
import sys
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
import numpy as np

from custom_components.weatherglass.engine import Data, Inputs, Origin, Place
from custom_components.weatherglass.engine.history.months import bounds, months_in
from custom_components.weatherglass.engine.model import Settings
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.series.air import AIR, AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    time_of,
)
from custom_components.weatherglass.runtime.bundle import async_get_weights
from custom_components.weatherglass.runtime.storage import PlaceStore

from .simulation import SITE, Simulation

_FIRST = 20_845 * SLOTS_PER_DAY
"""Five days before a month ends."""
_WEATHER = Simulation.outdoor(SITE, _FIRST + 1, 365).rows()
_PAST = Simulation.outdoor(SITE, _FIRST - 100 * SLOTS_PER_DAY, 99).rows(
    every=SLOTS_PER_HOUR, origin=Origin.IMPORTED
)
"""Four months, which are imported and forgotten in turn."""
_SETTINGS = Settings(site=SITE, series=AIR_AND_INPUTS, confidence=0.9, tuning=Tuning())


async def _live(folder: Path, saved: int, tell: Callable[[int], None]) -> None:
    """Open the place, check it against the last finished save, then step, edit and save."""
    hass = HomeAssistant(str(folder))
    await ir.async_load(hass)
    entry: Any = SimpleNamespace(entry_id="place", title="Garden")
    place = Place(_SETTINGS, await async_get_weights(hass), {})
    store = PlaceStore(hass, entry)

    async def restore(part: str, data: Data) -> None:
        place.restore(part, data)

    await store.async_load(restore)
    history = Rows.join(place.export()[1])
    slot = history.span[1] if history else _FIRST
    assert not ir.async_get(hass).issues, "a file was damaged"
    assert slot >= saved, "saved history was lost"
    kept, reported = history.between(_FIRST, slot), _WEATHER.between(_FIRST, slot)
    assert np.allclose(np.sort(kept.reports["value"]), np.sort(reported.reports["value"]))
    imported = len(history) - len(kept)
    assert imported in (0, len(_PAST)), "an edit was stored in part"

    while not place.catch_up(slot):
        pass
    while True:
        slot += SLOTS_PER_HOUR
        place.step(slot, Inputs(now=time_of(slot), ended=lambda: _WEATHER))
        months = (_PAST.between(*bounds(month)) for month in months_in(_PAST))
        edit = place.plan_forgetting(0, _FIRST) if imported else place.plan_import(AIR, months)
        assert await store.async_commit(edit.parts)
        place.apply(edit)
        imported = not imported
        store.stage(place.take_unsaved(record=True, model=True))
        await store.async_flush()
        tell(slot)


def _run(folder: Path, saved: int, pipe: Connection) -> None:
    asyncio.run(_live(folder, saved, pipe.send))


def _kill_once(folder: Path, saved: int) -> tuple[int, bool]:
    """Return the last slot that was saved whole, and whether the kill left a half-made file."""
    drafts = partial((folder / ".storage").glob, "tmp*")
    reader, writer = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=_run, args=(folder, saved, writer))
    child.start()
    writer.close()
    try:
        saved = reader.recv()
        # A save writes several files. Let some pass, so that the kill may fall on any of them.
        seen, wanted = set[Path](), random.randint(1, 12)
        while len(seen) < wanted and child.is_alive():
            seen.update(drafts())
    except EOFError:
        sys.exit("The place did not open.")
    finally:
        child.kill()
        child.join()
    with suppress(EOFError):
        while True:
            saved = reader.recv()
    left = list(drafts())
    for draft in left:
        draft.unlink()
    return saved, bool(left)


def main(count: int = 100) -> None:
    """Go on until so many kills have fallen inside a write, and open the place once more."""
    kills = torn = 0
    saved = _FIRST
    with TemporaryDirectory() as folder:
        while torn < count:
            saved, inside = _kill_once(Path(folder), saved)
            kills, torn = kills + 1, torn + inside
        _kill_once(Path(folder), saved)
    print(f"{kills} kills, {torn} inside a write: each opened with all saves and only whole edits.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
