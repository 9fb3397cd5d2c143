import asyncio
from datetime import timedelta

from homeassistant.core import SupportsResponse
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.weatherglass.engine import Place
from tests.integration.home import GARDEN, START

ROOM = "climate.room"
DUE = START.replace(second=0) + timedelta(minutes=40)


class Heating:
    """A place with a thermostat, which notes how many minutes before `DUE` it is set."""

    def __init__(self, home, automation):
        self.home, self.hass, self.automation = home, home.hass, automation
        self.settings, self.questions = [], []
        for domain in ("climate", "water_heater"):
            self.hass.services.async_register(domain, "set_temperature", self._set)

    async def _set(self, call):
        (entity_id,) = call.data["entity_id"]
        assert entity_id.startswith(call.domain)
        aims = {key: value for key, value in call.data.items() if key != "entity_id"}
        self.settings.append((round((DUE - dt_util.utcnow()).total_seconds() / 60), aims))
        self.hass.states.async_set(entity_id, self.hass.states.get(entity_id).state, aims)

    def needs(self, minutes):
        async def answer(call):
            self.questions.append(dict(call.data))
            start = dt_util.parse_datetime(call.data["time"]) - timedelta(minutes=minutes)
            return {"reachable": True, "start": start.isoformat()}

        self.hass.services.async_register(
            "weatherglass", "get_start_time", answer, supports_response=SupportsResponse.ONLY
        )

    async def create(self, **inputs):
        usual = {"thermostat": ROOM, "temperature": 21, "at": f"{dt_util.as_local(DUE):%H:%M:%S}"}
        await self.automation.create("warm_by", place=self.home.entry.entry_id, **usual | inputs)

    async def run(self, steps):
        """Let the clock strike every five minutes, without waiting for a run that lasts."""
        for _ in range(steps):
            self.home.freezer.tick(timedelta(seconds=301 - dt_util.utcnow().timestamp() % 300))
            async_fire_time_changed(self.hass)
            await self.home.entry.runtime_data.runner.async_ask(Place.span)
            for _ in range(100):
                await asyncio.sleep(0)


@pytest.fixture
async def heating(hass, home, automation):
    hass.states.async_set(ROOM, "heat", {"temperature": 17})
    home.report()
    await home.add(GARDEN | {"placement": "indoor", "thermostat": ROOM})
    return Heating(home, automation)


async def test_starts_when_it_is_told_to_and_yields_to_a_change_by_hand(hass, heating):
    heating.needs(25)
    await heating.create(confidence=90)
    await heating.run(4)
    assert heating.settings == [(25, {"temperature": 21})]
    assert dt_util.parse_datetime(heating.questions[0]["time"]) == DUE
    assert heating.questions[0]["confidence"] == 90

    hass.states.async_set(ROOM, "heat", {"temperature": 18})
    await heating.run(6)
    assert len(heating.settings) == 1


async def test_a_place_that_has_no_answer_yet_gets_the_fixed_head_start(heating):
    await heating.create(fixed_minutes=15)
    await heating.run(9)
    assert heating.settings == [(15, {"temperature": 21})]


@pytest.mark.parametrize(
    ("entity_id", "mode", "aims", "expected"),
    [
        (ROOM, "off", {"temperature": 17}, None),
        (ROOM, "unavailable", {}, None),
        (ROOM, "heat", {"temperature": 23}, None),
        (ROOM, "cool", {"temperature": 19}, None),
        (ROOM, "cool", {"temperature": 26}, {"temperature": 21}),
        (
            ROOM,
            "heat_cool",
            {"target_temp_low": 17, "target_temp_high": 25},
            {"target_temp_low": 21, "target_temp_high": 25},
        ),
        ("water_heater.tank", "eco", {"temperature": 10}, {"temperature": 21}),
    ],
)
async def test_only_a_thermostat_that_is_on_and_short_of_it_is_set(
    hass, heating, entity_id, mode, aims, expected
):
    hass.states.async_set(entity_id, mode, aims)
    heating.needs(300)
    await heating.create(thermostat=entity_id, longest_hours=0.5)
    await heating.run(9)
    assert heating.settings == ([(30, expected)] if expected else [])


@pytest.mark.parametrize(("state", "starts"), [("off", [5]), ("on", [])])
async def test_follows_a_schedule_and_sets_a_room_that_is_warm_anyway(hass, heating, state, starts):
    hass.states.async_set("schedule.comfort", state, {"next_event": DUE})
    heating.needs(0)
    await heating.create(schedule="schedule.comfort", at="03:00:00")
    await heating.run(9)
    assert [minutes for minutes, _ in heating.settings] == starts
