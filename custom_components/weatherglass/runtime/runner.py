"""The one owner of a place, from load to unload."""

import asyncio
from collections.abc import Callable, Collection, Coroutine
from datetime import UTC, datetime
from functools import partial
from typing import Any, Protocol

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..const import DOMAIN, LOGGER
from ..engine import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Data,
    Edit,
    Imported,
    Place,
    Quantity,
    Rows,
    Settings,
    Snapshot,
    slot_of,
)
from ..files import Record
from ..ingest.feeds import Feeds
from ..ingest.recorder import RecorderError, async_recorded, has_recorder
from ..ingest.sources import Source
from .action_errors import failure
from .health import Health
from .storage import PlaceStore
from .ticker import Ticker, slot_now
from .worker import Worker

_EARLIEST = slot_of(datetime(2026, 1, 1, tzinfo=UTC).timestamp())
"""A clock that shows an earlier time has not been set yet."""
_SETTLE_SECONDS = 1
_PATIENCE_SECONDS = 5
_RECORDER_SECONDS = 30
_RECORD_EVERY = 6 * SLOTS_PER_HOUR
_RETRY_EVERY = SLOTS_PER_HOUR // 4


class Audience(Protocol):
    """Whoever shows a place's results."""

    def wanted(self) -> Collection[Quantity]:
        """Return the derived quantities that somebody is listening to."""

    def async_set_updated_data(self, data: Snapshot) -> None:
        """Show a step's results."""

    def async_announce(self, snapshot: Snapshot) -> bool:
        """Announce the watches' news if anybody can hear it yet, and tell whether they can."""


class Runner:
    """Steps, saves and edits a place. Each operation has the place to itself until it is done."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        settings: Settings,
        place: Place,
        audience: Audience,
    ) -> None:
        """Take a place that has not been loaded."""
        self._hass = hass
        self._entry = entry
        self._place = place
        self._audience = audience
        self.feeds = Feeds(hass, entry, self._async_on_reading)
        self.snapshot = Snapshot.blank(slot_now(), settings.targets, {})
        self._health = Health(hass, entry, self.feeds)
        self._store = PlaceStore.async_get(hass, entry)
        self._worker = Worker(hass)
        self._ticker = Ticker(hass, self.async_step_soon)
        self._turn = asyncio.Lock()
        self._stopped = False
        self._last: int | None = None
        """The slot of the last step, or None when the place has to catch up first."""
        self._previewed: set[Source] = set()
        self._upkeep: asyncio.Task[None] | None = None
        self._upkeep_due = True
        self._upkeep_every = SLOTS_PER_DAY

    # Load to unload

    async def async_start(self) -> None:
        """Load, listen, and take the first step unless it needs a long catch-up."""

        async def restore(part: str, data: Data) -> None:
            await self._run(self._place.restore, part, data)

        await self._store.async_load(restore)
        self.feeds.async_start()
        self._health.async_check_watches()
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_stop)
        )
        self._ticker.async_start()
        await asyncio.wait([self.async_step_soon()], timeout=_PATIENCE_SECONDS)

    async def async_stop(self, _: Event | None = None) -> None:
        """Let the operation that is under way finish, start no other, and save."""
        self._ticker.async_stop()
        was_stopped, self._stopped = self._stopped, True
        async with self._turn:
            if not was_stopped:
                await self._async_save(record=True, model=True)

    # Steps

    async def async_step(self) -> None:
        """Step the place, show and announce the results, and save what is due."""
        async with self._turn:
            if self._stopped:
                return
            before = self._last
            try:
                self.snapshot = await self._async_advance()
            except Exception:  # No old forecast may stay on show, and watches must say so.
                LOGGER.exception("%s could not take its step", self._entry.title)
                self._last = None
                self.snapshot = await self._run(self._place.step_blindly, slot_now())
            self._audience.async_set_updated_data(self.snapshot)
            self._health.async_check(self.snapshot)
            await self._async_announce()
            if self._last is not None:
                await self._async_save_when_due(before, self._last)
                self._async_keep_up()

    @callback
    def async_step_soon(self) -> asyncio.Task[None]:
        """Take a step in the background."""
        return self._async_spawn(self.async_step(), "step")

    @callback
    def _async_on_reading(self, source: Source) -> None:
        """Do not make a stale target wait for the next step when its sensor comes back."""
        if source.series[0] in self.snapshot.stale and source not in self._previewed:
            self._previewed.add(source)
            self._ticker.async_tick_in(_SETTLE_SECONDS)

    async def _async_advance(self) -> Snapshot:
        slot = slot_now()
        if self._last is None or not 0 <= slot - self._last <= SLOTS_PER_HOUR:
            self._last = None
            if not await self._async_resume(slot):
                self.feeds.take(slot)
                return await self._run(self._place.step_blindly, slot)
        if slot != self._last:
            self._previewed.clear()
        self._last = slot
        inputs = self.feeds.take(slot, self._audience.wanted())
        return await self._run(self._place.step, slot, inputs)

    async def _async_resume(self, slot: int) -> bool:
        """Bring the place up to `slot` after a start or a jump of the clock, if it is right."""
        place = self._place
        clock_is_right = slot >= _EARLIEST and await self._run(place.set_clock, slot)
        self._health.async_check_clock(slot, right=clock_is_right)
        if not clock_is_right:
            return False
        self.feeds.recall(fresh=await self._run(place.link, self.feeds.links, slot))
        recorded = await self._async_read_gap(slot)
        await self._run(place.fill_gap, recorded, self.feeds.take_reports(slot), slot)
        while not await self._run(place.catch_up, slot):
            if self._stopped:
                return False
        held, provider_speaks = await self._run(place.inputs_in_force)
        self.feeds.end_unlinked(held, provider_speaks=provider_speaks)
        self._upkeep_due = True
        return True

    async def _async_read_gap(self, slot: int) -> list[Rows] | None:
        """Return what the recorder has since the last stored row, or None if it cannot say now."""
        last, roles = await self._run(self._place.gap)
        if last is None:
            return []
        sources = [source for source in self.feeds.sources if source.role in roles]
        try:
            async with asyncio.timeout(_RECORDER_SECONDS):
                return await async_recorded(self._hass, sources, last - 1, slot)
        except RecorderError, TimeoutError:
            return None

    async def _async_announce(self) -> None:
        # News is stored as told only afterwards: a power cut may repeat it, but never lose it.
        if self.snapshot.has_news and self._audience.async_announce(self.snapshot):
            await self._run(self._place.mark_told)
            await self._async_save(record=True)

    async def _async_save_when_due(self, before: int | None, slot: int) -> None:
        def has_passed(period: int) -> bool:
            return before is not None and slot // period != before // period

        self._upkeep_due |= has_passed(self._upkeep_every)
        if before is None or has_passed(SLOTS_PER_HOUR):
            await self._async_save(
                record=has_passed(_RECORD_EVERY), model=has_passed(SLOTS_PER_DAY)
            )

    async def _async_save(self, *, record: bool = False, model: bool = False) -> None:
        # Staged within the job, since this task may be cancelled once the changes are taken.
        await self._run(
            lambda: self._store.stage(self._place.take_unsaved(record=record, model=model))
        )
        await self._store.async_flush()

    # Changing the past

    async def async_forget(self, after: int, until: int) -> int:
        """Delete the rows with `after < slot <= until`, and count the readings among them."""
        return await self._async_edit(partial(self._place.plan_forgetting, after, until))

    async def async_import(self, record: Record) -> Imported:
        """Add a file's reports."""
        return await self._async_edit(
            partial(self._place.plan_import, record.series, record.months())
        )

    async def async_relearned(self) -> None:
        """Wait until the forecasts rest on history as it is now, or the place is unloaded."""
        if self._upkeep:
            await asyncio.wait([self._upkeep])

    async def _async_edit[T](self, plan: Callable[[], Edit[T]]) -> T:
        """Change history on disk and in memory, or raise and change neither."""

        async def edit() -> T:
            async with self._turn:
                if self._stopped or self._last is None:
                    raise failure("not_running", place=self._entry.title)
                planned = await self._worker.async_run_long(plan)
                if not await self._store.async_commit(planned.parts):
                    raise failure("not_saved", place=self._entry.title)
                await self._run(self._place.apply, planned)
                await self._store.async_flush()
                self._upkeep_due = True
                self._async_keep_up()
                return planned.outcome

        # A caller that gives up must not leave the edit stored and not applied.
        return await asyncio.shield(self._hass.async_create_task(edit(), f"{DOMAIN} edit"))

    @callback
    def _async_keep_up(self) -> None:
        if self._upkeep_due and not self._stopped and (not self._upkeep or self._upkeep.done()):
            self._upkeep = self._async_spawn(self._async_upkeep(), "upkeep")

    async def _async_upkeep(self) -> None:
        """In the background: fetch what the recorder owes, thin old months, and relearn."""
        while self._upkeep_due and self._last is not None:
            self._upkeep_due = False
            complete = await self._async_backfill(self._last)
            self._upkeep_every = SLOTS_PER_DAY if complete else _RETRY_EVERY
            await self._async_repeat(self._place.age_some)
            if not await self._async_in_turn(self._place.is_up_to_date):
                await self._async_relearn()

    async def _async_backfill(self, until: int) -> bool:
        """Fetch the past of new sources and fill gaps; tell whether nothing is left to try."""
        if not has_recorder(self._hass):
            return True
        sources = {source.role: source for source in self.feeds.sources}
        missing = await self._async_in_turn(self._place.missing_past, sources.keys())
        try:
            recorded = {
                role: await async_recorded(self._hass, [sources[role]], after, until)
                for role, after in missing.items()
            }
        except RecorderError as error:
            self._health.async_check_recorder(error)
            return False
        self._health.async_check_recorder(None)
        try:
            if recorded:
                await self._async_edit(partial(self._place.plan_backfill, recorded))
        except HomeAssistantError:  # The store has raised its repair.
            return False
        return True

    async def _async_relearn(self) -> None:
        async with self._worker.rebuilding:
            await self._async_repeat(self._place.relearn_some)
        stale = self.snapshot.stale
        await self.async_step()
        # The edit may have taken away a source's last report, which still holds.
        self.feeds.recall(
            fresh={target.key for target in self.snapshot.stale if target not in stale}
        )
        await self.async_step()
        async with self._turn:
            if not self._stopped:
                await self._async_save(model=True)

    # What the user vouches for

    async def async_confirm(self, entity_id: str) -> None:
        """Believe the reading of a source that is in doubt."""
        for source in self.feeds.sources:
            if source.entity_id == entity_id and source.series[0] in self.snapshot.doubts:
                await self._async_in_turn(self._place.confirm, source.series[0])
        for key, wall in self.feeds.walls.items():
            if wall.entity_id == entity_id:
                await self._async_in_turn(self._place.confirm_wall, key)
        await self.async_step()

    async def async_confirm_clock(self) -> None:
        """Take the clock to be right, and history's later rows to be wrongly dated."""
        await self._async_in_turn(partial(self._place.set_clock, slot_now(), trusted=True))
        await self.async_step()

    # Questions that a snapshot does not answer

    async def async_ask[*Args, T](self, question: Callable[[Place, *Args], T], *args: *Args) -> T:
        """Put a question to the place between its steps, such as `Place.scorecard`."""
        return await self._async_in_turn(question, self._place, *args)

    # Running jobs

    async def _run[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        """Run a job of an operation that has the turn."""
        return await self._worker.async_run(lambda: job(*args))

    async def _async_in_turn[*Args, T](self, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn:
            return await self._run(job, *args)

    async def _async_repeat(self, job: Callable[[], bool]) -> None:
        """Run a job until it says that it is done, and let steps in between."""
        while not self._stopped and not await self._async_in_turn(job):
            pass

    @callback
    def _async_spawn(self, work: Coroutine[Any, Any, None], name: str) -> asyncio.Task[None]:
        # Not eagerly, so that the task is known before it asks whether one is running.
        return self._entry.async_create_background_task(
            self._hass, work, f"{DOMAIN} {name}", eager_start=False
        )
