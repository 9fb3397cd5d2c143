"""The integration inside Home Assistant's core, on a clock that the benchmark moves."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
import gc
import math
from pathlib import Path
import shutil
import tempfile
import time
from typing import Any
from unittest.mock import AsyncMock, Mock, patch

from homeassistant import auth, bootstrap, config_entries, loader
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from custom_components.weatherglass.engine.place import Place
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.kinds import KINDS, Kind
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, time_of
from devtools.simulation import as_record

from .figures import Figure
from .places import NOW, Life

_ACTIONS: dict[str, dict[str, Any]] = {
    "get_forecast": {"step": 15, "hours": 48},
    "get_probability": {
        "quantity": "dew_point",
        "direction": "below",
        "threshold": 2,
        "duration": 2,
    },
    "get_outlook": {"confidence": 80},
    "get_scorecard": {},
}


@dataclass
class Home:
    """Home Assistant's core, and places whose sensors all report the same."""

    hass: HomeAssistant
    life: Life
    places: int = 0
    slot: int = NOW

    async def add(self) -> ConfigEntry:
        """Add a place, and give it the past weather as its history."""
        entry = await self._add_empty()
        await entry.runtime_data.runner.async_import(
            as_record(self.life.rows, self.life.settings.series)
        )
        await self.settle()
        return entry

    async def add_unloaded(self, parts: Mapping[str, Path]) -> ConfigEntry:
        """Add a place that is not loaded, with copies of these stored parts and no other model."""
        entry = await self._add_empty()
        await self.hass.config_entries.async_unload(entry.entry_id)

        def copy() -> None:
            stem = str(self.files(entry)[0].with_suffix(""))
            Path(f"{stem}.model").unlink()
            for part, path in parts.items():
                shutil.copy(path, f"{stem}.{part}")

        await self.hass.async_add_executor_job(copy)
        return entry

    def files(self, entry: ConfigEntry) -> list[Path]:
        """List a place's files."""
        return sorted(Path(self.hass.config.path(".storage")).glob(f"*.{entry.entry_id}.*"))

    async def _add_empty(self) -> ConfigEntry:
        sources: dict[str, Any] = {"sensors": [], "solar": []}
        for target in self.life.settings.targets:
            entity_id = f"sensor.{target.key}_{self.places}"
            if target in AIR:
                sources[target.key] = entity_id
            else:
                sources["solar" if target.kind.solar else "sensors"].append(entity_id)
        self.places += 1
        await self.step()
        flows, form = (
            self.hass.config_entries.flow,
            sources | {"name": f"Place {self.places}", "placement": "outdoor"},
        )
        flow = await flows.async_init("weatherglass", context={"source": "user"}, data=form)
        entry = (await flows.async_configure(flow["flow_id"], {}))["result"]
        self.hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
        await self.settle()
        return entry

    async def settle(self) -> None:
        """Wait until nothing is running."""
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def step(self) -> float:
        """Report, step every place, and return the event loop's processor time for the steps."""
        for _, key, _, value in self.life.rows.between(self.slot, self.slot + 1).reports.tolist():
            for place in range(self.places):
                entity_id = f"sensor.{key}_{place}"
                state = STATE_UNAVAILABLE if math.isnan(value) else value
                self.hass.states.async_set(entity_id, state, _attributes(KINDS[key]))
        self.slot += 1
        start = time.thread_time()
        entries = self.hass.config_entries.async_loaded_entries("weatherglass")
        await asyncio.gather(*(entry.runtime_data.runner.async_step() for entry in entries))
        return time.thread_time() - start

    async def live_a_day(self, entry: ConfigEntry) -> tuple[float, int]:
        """Return the event loop's time for a step, and the place's rows in the recorder."""
        ours = er.async_entries_for_config_entry(er.async_get(self.hass), entry.entry_id)
        rows = list[object]()
        await self.step()
        async_track_state_change_event(
            self.hass,
            [entity.entity_id for entity in ours],
            callback(lambda e: rows.append(e.time_fired)),
        )
        return sum([await self.step() for _ in range(SLOTS_PER_DAY)]) / SLOTS_PER_DAY, len(rows)


def _attributes(kind: Kind) -> dict[str, Any]:
    device_class = kind.name.removeprefix("solar_").removeprefix("water_")
    return {"unit_of_measurement": kind.unit, "device_class": device_class}


@asynccontextmanager
async def open_home(days: int = 30, *, crowded: bool = False) -> AsyncIterator[Home]:
    """Run the core in a new folder, with so many days of weather behind it."""
    with tempfile.TemporaryDirectory() as folder:
        hass = HomeAssistant(folder)
        hass.config.skip_pip, hass.config.latitude, hass.config.longitude = True, 52, 5
        loader.async_setup(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, {})
        await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        # Only the core runs: the web server is taken as loaded, and so opens no socket.
        hass.config.components.add("http")
        hass.http = AsyncMock(register_view=Mock())
        hass.set_state(CoreState.running)
        home = Home(hass, Life.of(days, linked=False, crowded=crowded))
        with patch.object(dt_util, "utcnow", lambda: time_of(home.slot) + timedelta(seconds=1)):
            yield home
            await hass.async_stop(force=True)


async def one_place() -> list[Figure]:
    """Measure the event loop, the recorder's rows and the actions."""
    async with open_home() as home:
        entry = await home.add()
        loop_time, rows = await home.live_a_day(entry)
        figures = [
            Figure("event loop for a step, with state writes and saves", 1000 * loop_time, "ms", 5),
            Figure("recorder rows a day", rows, "", 4000),
        ]
        for action, data in _ACTIONS.items():
            start, data = time.perf_counter(), data | {"config_entry_id": entry.entry_id}
            await home.hass.services.async_call(
                "weatherglass", action, data, True, return_response=True
            )
            figures.append(Figure(action, 1000 * (time.perf_counter() - start), "ms", 50))
        return figures


async def many_places() -> list[Figure]:
    """Run twenty places, then reload one a hundred times, every other time during a rebuild."""
    async with open_home() as home:
        hass, entries = home.hass, [await home.add() for _ in range(20)]
        loop_time = sum([await home.step() for _ in range(24)]) / 24

        def leftovers() -> tuple[int, int, int]:
            gc.collect()
            places = sum(type(thing) is Place for thing in gc.get_objects())
            listeners = hass.bus.async_listeners()
            listeners.pop("homeassistant_final_write", None)
            return sum(listeners.values()), len(asyncio.all_tasks()), places

        await home.settle()
        before = leftovers()
        for reload in range(100):
            if reload % 2:
                await entries[0].runtime_data.runner.async_forget(0, 1)
            await hass.config_entries.async_reload(entries[0].entry_id)
        await home.settle()
        grown = [now - then for now, then in zip(leftovers(), before, strict=True)]
        idle = sum(entry.runtime_data.data.status != "ready" for entry in entries)
        return [
            Figure("event loop for a step of twenty places", 1000 * loop_time, "ms", 100),
            Figure("places that are not ready", idle, "", 0),
            *(
                Figure(f"{kind} left by 100 reloads", count, "", 0)
                for kind, count in zip(
                    ("listeners", "tasks", "places in memory"), grown, strict=True
                )
            ),
        ]
