"""Whatever happens in whatever order: what an action reported is what is stored."""

import asyncio
from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
import numpy as np

from custom_components.weatherglass.engine import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Origin,
    Rows,
    time_of,
)
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.ingest.recorder import RecorderError
from tests.integration.home import ATTRIBUTES, START, WRITE

RUNNER = "custom_components.weatherglass.runtime.runner"
SENSORS = ("sensor.one", "sensor.other")
PLACE = {"temperature": SENSORS[0], "placement": "indoor"}
WRONG_CLOCKS_READING = 21.5
_files = count()


class World:
    """A place with a disk and a recorder that can fail, and the slots that it ought to hold."""

    def __init__(self, home, folder):
        self.home, self.hass, self.folder = home, home.hass, folder
        self.disk_is_full = self.recorder_fails = False
        self.writes_until_kill = self.files_at_kill = None
        self.recorded, self.imported, self.lived = set(), set(), set()

    def write(self, path, content, private=False, mode="w"):
        if "weatherglass." in path and self.writes_until_kill is not None:
            if self.writes_until_kill == 0:
                self.files_at_kill = self.files()
            self.writes_until_kill -= 1
        if "weatherglass." in path and self.disk_is_full:
            raise WriteError("full")
        write_utf8_file(path, content, private, mode)

    def files(self):
        return {path: path.read_bytes() for path in self.home.files()}

    async def read_recorder(self, hass, sources, after, until):
        if self.recorder_fails:
            raise RecorderError("locked")
        slots = np.array(sorted(slot for slot in self.recorded if (after or 0) < slot <= until))
        rows = Rows.of_reports(slots * 300, AIR_TEMPERATURE, 20 + 0 * slots, Origin.RECORDED)
        return [rows for source in sources if source.role == "temperature"]

    async def held(self):
        reports = (await self.home.history()).reports
        in_use = reports[reports["origin"] != Origin.REPLACED]
        assert WRONG_CLOCKS_READING not in in_use["value"]
        return set(reports["slot"][reports["value"] == 20].tolist())

    def report(self, value=20):
        for sensor in SENSORS:
            self.hass.states.async_set(sensor, str(value), ATTRIBUTES["temperature"])

    async def live(self, steps):
        for _ in range(steps):
            self.report()
            self.recorded.add(self.home.slot)
            self.lived.add(self.home.slot)
            await self.home.wait(minutes=5 if steps < 3 else 30)

    async def start(self):
        self.disk_is_full = False
        self.imported, self.lived, self.recorded = set(), set(), set()
        await self.home.add(PLACE)
        await self.live(1)

    async def delete(self):
        await self.hass.config_entries.async_remove(self.home.entry.entry_id)
        await self.home.settle()
        assert not self.home.files()

    def file_of(self, days_ago, days):
        first = int(START.timestamp()) // 300 - days_ago * SLOTS_PER_DAY
        slots = set(range(first, first + days * SLOTS_PER_DAY, 12 * SLOTS_PER_HOUR))
        path = self.folder / f"{next(_files)}.csv"
        path.write_text("time,temp_c\n" + "".join(f"{300 * slot},20\n" for slot in sorted(slots)))
        return str(path), slots

    async def import_file(self, days_ago, days, meanwhile):
        path, slots = self.file_of(days_ago, days)
        importing = asyncio.ensure_future(self.home.ask("import_history", path=path))
        await asyncio.sleep(0)
        if meanwhile == "reload":
            await self.hass.config_entries.async_reload(self.home.entry.entry_id)
        elif meanwhile == "delete":
            await self.hass.config_entries.async_remove(self.home.entry.entry_id)
        (answer,) = await asyncio.gather(importing, return_exceptions=True)
        await self.home.settle()
        if meanwhile == "delete":
            assert not self.home.files()
            await self.start()
        elif self.disk_is_full:
            assert answer.translation_key == "not_saved"
        else:
            assert answer["reports_added"] == len(slots - self.imported)
            self.imported |= slots

    async def forget(self, hours_ago, hours):
        end = self.home.slot - 1 - hours_ago * SLOTS_PER_HOUR
        span = set(range(end - hours * SLOTS_PER_HOUR, end + 1))
        try:
            answer = await self.home.ask("forget", start=time_of(min(span)), end=time_of(end))
        except HomeAssistantError:
            assert self.disk_is_full
        else:
            assert not self.disk_is_full
            assert answer["readings_deleted"] >= len(self.imported & span)
            self.imported, self.lived = self.imported - span, self.lived - span

    async def reconfigure(self, sensor):
        self.hass.config_entries.async_update_entry(
            self.home.entry, data=PLACE | {"temperature": sensor}
        )
        await self.home.settle()
        await self.live(1)

    async def power_cut(self, files=None):
        """Start again from these files, or from the present ones, with nothing in memory."""
        files = files or self.files()
        await self.home.unload()
        for path in self.home.files():
            path.unlink()
        for path, content in files.items():
            path.write_bytes(content)
        self.hass.data["weatherglass.stores"].clear()
        await self.home.load()

    async def kill_in_import(self, days_ago, days, writes):
        path, slots = self.file_of(days_ago, days)
        self.disk_is_full, self.writes_until_kill = False, writes
        await self.home.ask("import_history", path=path)
        files, self.files_at_kill, self.writes_until_kill = self.files_at_kill, None, None
        await self.power_cut(files)
        if files is None or (await self.held()) & (slots - self.imported):
            self.imported |= slots

    async def wrong_clock(self, days, restart):
        right = dt_util.utcnow()
        await self.set_clock(right + timedelta(days), restart)
        self.report(WRONG_CLOCKS_READING)
        await self.home.wait(minutes=5)
        self.report()
        await self.set_clock(right + timedelta(minutes=10), restart)
        await self.live(1)

    async def set_clock(self, moment, restart):
        await self.home.set_clock(moment)
        if restart:
            await self.home.reload()

    async def check(self, *, complete):
        """Live readings may be waiting for the recorder, but nothing else may be missing."""
        held = await self.held()
        before_the_place = {slot for slot in held if time_of(slot) < START}
        assert before_the_place == self.imported
        assert not held & (self.recorded - self.lived), "forgotten readings are back"
        assert not complete or self.lived <= held

    async def finish(self):
        self.disk_is_full = self.recorder_fails = False
        await self.live(3)
        await self.power_cut()
        await self.check(complete=True)
        assert not self.home.repairs
        await self.delete()


class Machine(RuleBasedStateMachine):
    def __init__(self, world, loop):
        super().__init__()
        self.world, self.loop = world, loop
        self.run(world.start())

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    @rule(steps=st.sampled_from([1, 3]))
    def live(self, steps):
        self.run(self.world.live(steps))

    @rule(
        days_ago=st.integers(70, 100),
        days=st.integers(1, 60),
        meanwhile=st.sampled_from(["nothing", "nothing", "reload", "delete"]),
    )
    def import_file(self, days_ago, days, meanwhile):
        self.run(self.world.import_file(days_ago, days, meanwhile))

    @rule(hours_ago=st.sampled_from([0, 1, 60 * 24]), hours=st.sampled_from([1, 20 * 24]))
    def forget(self, hours_ago, hours):
        self.run(self.world.forget(hours_ago, hours))

    @rule()
    def reload(self):
        self.run(self.world.home.reload())

    @rule(sensor=st.sampled_from(SENSORS))
    def reconfigure(self, sensor):
        self.run(self.world.reconfigure(sensor))

    @rule()
    def fill_or_free_the_disk(self):
        self.world.disk_is_full ^= True

    @rule()
    def break_or_mend_the_recorder(self):
        self.world.recorder_fails ^= True

    @rule(days=st.sampled_from([-3, 365]), restart=st.booleans())
    def wrong_clock(self, days, restart):
        self.run(self.world.wrong_clock(days, restart))

    @rule()
    def power_cut(self):
        self.run(self.world.power_cut())

    @rule(days_ago=st.integers(70, 100), writes=st.integers(0, 4))
    def kill_in_import(self, days_ago, writes):
        self.run(self.world.kill_in_import(days_ago, 60, writes))

    @invariant()
    def what_was_reported_is_stored(self):
        self.run(self.world.check(complete=False))

    def teardown(self):
        self.run(self.world.finish())


async def test_what_an_action_reported_is_what_is_stored(hass, home, tmp_path: Path):
    hass.config.allowlist_external_dirs = {str(tmp_path)}
    world, loop = World(home, tmp_path), asyncio.get_running_loop()
    options = settings(
        max_examples=8,
        stateful_step_count=15,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run = partial(run_state_machine_as_test, lambda: Machine(world, loop), settings=options)
    with (
        patch(WRITE, world.write),
        patch(f"{RUNNER}.async_recorded", world.read_recorder),
        patch(f"{RUNNER}.has_recorder", lambda _: True),
    ):
        await loop.run_in_executor(None, run)
