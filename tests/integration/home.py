"""A simulated home around a test's `hass`."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.weatherglass.engine import Place
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, slot_of
from devtools.simulation import SITE, Simulation, as_record

START = datetime(2027, 3, 1, 12, 0, 30, tzinfo=UTC)
WEATHER = Simulation.outdoor(SITE, slot_of(START.timestamp()) - 30 * SLOTS_PER_DAY, 40)

WRITE = "homeassistant.helpers.storage.write_utf8_file_atomic"
GARDEN = {
    "temperature": "sensor.thermometer",
    "humidity": "sensor.hygrometer",
    "pressure": "sensor.barometer",
    "placement": "outdoor",
}
ATTRIBUTES = {
    "temperature": {"device_class": "temperature", "unit_of_measurement": "°C"},
    "humidity": {"device_class": "humidity", "unit_of_measurement": "%"},
    "pressure": {"device_class": "atmospheric_pressure", "unit_of_measurement": "hPa"},
}
FROST = {
    "quantity": "temperature",
    "direction": "below",
    "threshold": 0,
    "window": 18,
    "duration": 0,
    "probability": 30,
}


def watch(title="Frost", **changes):
    return {"data": FROST | changes, "subentry_type": "watch", "title": title, "unique_id": None}


class Home:
    def __init__(self, hass, freezer):
        self.hass, self.freezer = hass, freezer
        self.entry = None

    @property
    def slot(self):
        return slot_of(dt_util.utcnow().timestamp())

    def weather(self, target):
        """Return the simulated reading now."""
        readings = WEATHER.readings[next(t for t in AIR if t.key == target)]
        return float(readings[(self.slot - WEATHER.slots[0]) % len(readings)])

    def set(self, target, value, **attributes):
        self.hass.states.async_set(GARDEN[target], str(value), ATTRIBUTES[target] | attributes)

    def report(self, **values):
        """Let every sensor report the simulated weather, or the given value; None is silence."""
        for target in ATTRIBUTES:
            if (value := values.get(target, self.weather(target))) is not None:
                self.set(target, value)

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def add(self, data=GARDEN, *, title="Garden", options=None, watches=(), **entry):
        self.entry = MockConfigEntry(
            domain="weatherglass",
            title=title,
            data=data,
            options=options,
            subentries_data=watches,
            **entry,
        )
        self.entry.add_to_hass(self.hass)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()
        return self.entry

    async def wait(self, **time):
        self.freezer.tick(timedelta(**time))
        async_fire_time_changed(self.hass)
        await self.settle()

    async def run(self, steps=1, *, minutes=5, **values):
        """Report, then let time pass, so many times."""
        for _ in range(steps):
            self.report(**values)
            await self.wait(minutes=minutes)

    async def set_clock(self, moment):
        """Set the wall clock, and let the timers that are waiting run out."""
        self.freezer.move_to(moment)
        self.report()
        async_fire_time_changed(self.hass, fire_all=True)
        await self.settle()

    async def unload(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.settle()

    async def load(self):
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def reload(self):
        await self.unload()
        await self.load()

    async def teach(self, days=10):
        """Give the place the simulated weather of the last days as its history."""
        rows = WEATHER.rows(origin=Origin.IMPORTED).between(
            self.slot - days * SLOTS_PER_DAY, self.slot
        )
        await self.entry.runtime_data.runner.async_import(as_record(rows))
        await self.settle()

    async def history(self):
        _, months = await self.entry.runtime_data.runner.async_ask(Place.export)
        return Rows.join(months)

    async def ask(self, action, **data):
        return await self.hass.services.async_call(
            "weatherglass",
            action,
            {"config_entry_id": self.entry.entry_id, **data},
            blocking=True,
            return_response=True,
        )

    def state(self, name, domain="sensor"):
        return self.hass.states.get(f"{domain}.garden_{name}")

    def value(self, name):
        return float(self.state(name).state)

    def files(self, pattern="*"):
        folder = Path(self.hass.config.path(".storage"))
        return sorted(folder.glob(f"weatherglass.{self.entry.entry_id}.{pattern}"))

    @property
    def repairs(self):
        issues = ir.async_get(self.hass).issues.values()
        return {i.translation_key: i.translation_placeholders for i in issues if i.active}
