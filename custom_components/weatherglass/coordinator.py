"""Step a place every five minutes, whether or not any entity listens."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
import math
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Event, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator
from homeassistant.util import dt as dt_util

from .const import CONF_PLACEMENT, CONF_THERMOSTAT, CONF_WEATHER, DOMAIN, LOGGER
from .engine.air.derived import MOISTURE
from .engine.place import Extras, Place
from .engine.series.quantities import HOUR, SLOT_SECONDS, slot_of
from .engine.series.rows import Origin, Rows
from .engine.snapshot import Snapshot
from .ingest.health import SourceHealth
from .ingest.inbox import Inbox, Sighting, rows_of
from .ingest.provider_feed import Issue, ProviderFeed
from .ingest.sources import ROLES, Source, sources_of
from .runtime.keeper import Keeper
from .runtime.settings import watch_subentries
from .runtime.storage import RECORD

type WeatherglassConfigEntry = ConfigEntry[WeatherglassCoordinator]

_EARLIEST = slot_of(datetime(2026, 1, 1, tzinfo=UTC).timestamp())
"""A clock that shows an earlier time has not been set yet."""
_SETTLE_SECONDS = 1
_PATIENCE_SECONDS = 5


class WeatherglassCoordinator(DataUpdateCoordinator[Snapshot]):
    """Feeds a place its sources, and hands its snapshots to the entities."""

    config_entry: WeatherglassConfigEntry

    def __init__(self, hass: HomeAssistant, entry: WeatherglassConfigEntry, place: Place) -> None:
        """Take a place that has not been loaded."""
        super().__init__(hass, LOGGER, config_entry=entry, name=f"{DOMAIN} {entry.title}")
        self.settings = place.settings
        self.keeper = Keeper(hass, entry, place)
        self.provider = ProviderFeed(hass, entry, entry.data.get(CONF_WEATHER))
        self.sources = sources_of(entry.data)
        self.data = Snapshot.blank(_slot_now(), self.settings.targets)
        self._walls = {
            sub.subentry_id: wall
            for sub in watch_subentries(entry)
            for wall in sources_of(sub.data)
        }
        self._inbox = Inbox(hass, self._async_on_report)
        self._health = SourceHealth(hass, entry, [*self.sources, *self._walls.values()])
        self._last: int | None = None
        """The slot of the last step, or None when the place has to catch up first."""
        self._previewed: set[Source] = set()
        self._cancel_timer: CALLBACK_TYPE | None = None

    async def async_start(self) -> None:
        """Listen to the sources, and take the first step unless it needs a long catch-up."""
        entry = self.config_entry
        self._inbox.async_listen(entry, self.sources)
        self.provider.async_start()
        entry.async_on_unload(self.hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_stop))
        await asyncio.wait([self._async_tick()], timeout=_PATIENCE_SECONDS)

    async def async_stop(self, _: Event | None = None) -> None:
        """Stop stepping, and save."""
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None
            await self.keeper.async_save()

    async def async_edit_history[T](self, edit: Callable[[Place], T]) -> T:
        """Change the past, and return once a rebuilt model has taken over."""
        result = await self.keeper.async_run(edit)
        await self.keeper.async_save(RECORD)
        stale = self.data.stale
        await asyncio.wait([self.keeper.async_rebuild(self.async_refresh)])
        # The edit may have taken away a source's last report, which still holds.
        for source in self.sources:
            lost = source.channels[0] in self.data.stale and source.channels[0] not in stale
            if lost or source.role == CONF_THERMOSTAT:
                self._recall(source, fresh=True)
        await self.async_refresh()
        return result

    @callback
    def _async_tick(self, _: datetime | None = None) -> asyncio.Task[None]:
        self._async_arm(SLOT_SECONDS - dt_util.utcnow().timestamp() % SLOT_SECONDS)
        return self.config_entry.async_create_background_task(
            self.hass, self.async_step(), self.name
        )

    @callback
    def _async_arm(self, seconds: float) -> None:
        # A delay, unlike a point in time, survives a clock that is set back.
        if self._cancel_timer:
            self._cancel_timer()
        job: HassJob[[datetime], Any] = HassJob(self._async_tick, cancel_on_shutdown=True)
        self._cancel_timer = async_call_later(self.hass, seconds + 0.1, job)

    @callback
    def _async_on_report(self, source: Source) -> None:
        """Do not make a stale target wait for the next step when its sensor comes back."""
        waiting = source.channels[0] in self.data.stale and source not in self._previewed
        if waiting and self._cancel_timer and not math.isnan(self._read(source)):
            self._previewed.add(source)
            self._async_arm(_SETTLE_SECONDS)

    async def async_step(self) -> None:
        """Step the place, update its entities, and save what is due."""
        alarms = self.data.alarms
        await self.async_refresh()
        if self._last is not None:
            await self.keeper.async_save_when_due(self._last)
        # After a power cut, an alarm that had not been saved would be raised and announced again.
        if self.data.alarms - alarms:
            await self.keeper.async_save(RECORD)

    @override
    async def _async_update_data(self) -> Snapshot:
        slot, last = _slot_now(), self._last
        if last is None or not 0 <= slot - last <= HOUR:
            self._last = None
            if not await self._async_resume(slot):
                self._inbox.take(slot)
                self.provider.take(slot)
                return Snapshot.blank(slot, self.settings.targets)
        if slot != last:
            self._previewed.clear()
        self._last = slot
        ended = partial(self._rows, self._inbox.take(slot), self.provider.take(slot))
        extras = Extras(
            now=dt_util.utcnow(),
            open_slot=partial(self._rows, self._inbox.peek(), self.provider.peek()),
            # At the first step no entity listens yet.
            derived=MOISTURE.keys() & (MOISTURE if last is None else set(self.async_contexts())),
            walls={key: self._read(wall) for key, wall in self._walls.items()},
        )
        snapshot = await self.keeper.async_run(lambda place: place.step(ended(), slot, extras))
        self._health.async_check(snapshot)
        return snapshot

    async def _async_resume(self, slot: int) -> bool:
        """Bring the place up to `slot` after a start or a jump of the clock, if it is set."""
        if slot < _EARLIEST or not await self.keeper.async_run(lambda place: place.rewind(slot)):
            return False
        named = dict(self.config_entry.data)
        del named[CONF_PLACEMENT]
        before = await self.keeper.async_run(lambda place: place.adopt(named))
        if CONF_WEATHER in before and CONF_WEATHER not in named:
            self.provider.withdraw()
        for source in self.sources:
            self._recall(source, fresh=before.get(source.role) != source.entity_id)
        live = partial(self._rows, self._inbox.take(slot), [])
        await self.keeper.async_catch_up(self.sources, live, slot)
        held = await self.keeper.async_run(lambda place: place.model.forecaster.grid.held)
        for unlinked in (Source(role, "") for role in ROLES if role not in named):
            if held.intersection(unlinked.channels):
                self._inbox.add(unlinked, dt_util.utcnow().timestamp(), None)
        self.config_entry.async_create_background_task(
            self.hass, self._async_learn(slot), self.name
        )
        return True

    async def _async_learn(self, slot: int) -> None:
        await self.keeper.async_backfill(self.sources, slot)
        self.keeper.async_rebuild(self.async_refresh)

    def _recall(self, source: Source, *, fresh: bool) -> None:
        """Take a source's present state as a report.

        Unless it is `fresh` it keeps its own time, so that no reload revives a silent sensor.
        """
        state, at = self.hass.states.get(source.entity_id), dt_util.utcnow().timestamp()
        if state and not fresh and source.role != CONF_THERMOSTAT:
            at = state.last_reported_timestamp
        self._inbox.recall(source, at, state)

    def _rows(self, sightings: list[Sighting], issues: list[Issue]) -> Rows:
        latest = {slot_of(issued): forecast.rows(issued) for issued, forecast in issues}
        return Rows.join([rows_of(self.hass, sightings, Origin.LIVE), *latest.values()])

    def _read(self, source: Source) -> float:
        state = self.hass.states.get(source.entity_id)
        return source.read(self.hass, state.state, state.attributes)[0] if state else math.nan


def _slot_now() -> int:
    """Return the last slot that has ended."""
    return int(dt_util.utcnow().timestamp() // SLOT_SECONDS)
