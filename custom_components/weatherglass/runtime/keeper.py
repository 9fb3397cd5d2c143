"""Look after a place's engine: run its jobs in turn, load and save it, and rebuild its model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
import threading

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..engine.place import Place
from ..engine.series.quantities import DAY, HOUR
from ..engine.series.rows import Rows
from ..ingest.recorder import async_recorded, has_recorder
from ..ingest.sources import Source
from .storage import HISTORY, MODEL, RECORD, PlaceStore

_SAVE_EVERY = {HISTORY: HOUR, RECORD: 6 * HOUR, MODEL: DAY}


class Keeper:
    """The only way to a `Place`, whose methods must run off the event loop and one at a time."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, place: Place) -> None:
        """Take a place that has not been loaded."""
        self._hass = hass
        self._entry = entry
        self._place = place
        self._store = PlaceStore(hass, entry)
        self._turn = asyncio.Lock()
        # A cancelled caller gives up its turn while its job still runs, so the thread locks too.
        self._running = threading.Lock()
        self._saving = asyncio.Lock()
        self._saved_at: int | None = None
        self._rebuild: asyncio.Task[None] | None = None

    async def async_run[T](self, job: Callable[[Place], T]) -> T:
        """Run a job on the place."""

        def locked() -> T:
            with self._running:
                return job(self._place)

        async with self._turn:
            return await self._hass.async_add_executor_job(locked)

    async def async_load(self) -> None:
        """Read what is stored."""
        place = self._place
        await self._store.async_load(RECORD, place.restore)
        for month in await self._store.async_months():
            await self._store.async_load(
                HISTORY + month, partial(place.history.restore_month, month)
            )
        await self._store.async_load(MODEL, place.resume)

    async def async_save(self, *parts: str) -> None:
        """Write these parts, or all. History always goes first, so that no model is ahead of it."""

        def stage(place: Place) -> None:
            data = {
                HISTORY + month: packed for month, packed in place.history.take_changes().items()
            }
            if not parts or RECORD in parts:
                data[RECORD] = place.dump()
            if (not parts or MODEL in parts) and place.model.revision == place.revision:
                data[MODEL] = place.model.checkpoint()
            # Here and not in the caller, which may be cancelled once the changes have been taken.
            self._store.stage(data)

        async with self._saving:
            await self.async_run(stage)
            await self._store.async_write()

    async def async_save_when_due(self, slot: int) -> None:
        """Write each part once in its interval."""
        before, self._saved_at = self._saved_at or slot, slot
        if due := [part for part, every in _SAVE_EVERY.items() if slot // every != before // every]:
            if MODEL in due:
                await self.async_run(Place.age)
            await self.async_save(*due)

    async def async_catch_up(
        self, sources: Sequence[Source], live: Callable[[], Rows], until: int
    ) -> None:
        """Fill the gap since the last stored row from the recorder, and replay up to `until`."""
        span = await self.async_run(lambda place: place.history.span)
        recorded = await async_recorded(self._hass, sources, span[1] - 1, until) if span else []

        def merge(place: Place) -> None:
            place.history.refill(Rows.join(recorded))
            # An earlier report is in history already, or was stamped by a clock that was behind.
            place.history.refill(live().between(span[1] if span else until - DAY, until))

        await self.async_run(merge)
        while not await self.async_run(lambda place: place.catch_up(until)):
            pass

    async def async_backfill(self, sources: Sequence[Source], until: int) -> None:
        """Fetch all that the recorder has, once for each role."""
        known = await self.async_run(lambda place: set(place.backfilled))
        if not has_recorder(self._hass) or not (new := [s for s in sources if s.role not in known]):
            return
        recorded = await async_recorded(self._hass, new, None, until)

        def merge(place: Place) -> None:
            place.history.refill(Rows.join(recorded))
            place.backfilled |= {source.role for source in new}
            place.revision += any(recorded)

        await self.async_run(merge)
        await self.async_save(RECORD)

    @callback
    def async_rebuild(self, then: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Replay history into a second model in the background, if the first is out of date."""

        async def rebuild() -> None:
            while successor := await self.async_run(Place.successor):
                while not await self.async_run(partial(Place.train, successor=successor)):
                    pass
                await then()
                await self.async_save(MODEL)

        if self._rebuild is None or self._rebuild.done():
            self._rebuild = self._entry.async_create_background_task(
                self._hass, rebuild(), f"{DOMAIN} rebuild"
            )
        return self._rebuild
