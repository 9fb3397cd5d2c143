"""A heated room: what if, when to start, and the watch for the unexpected."""

from datetime import timedelta

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.weatherglass.engine import (
    AIR_HUMIDITY,
    AIR_TEMPERATURE,
    SETPOINTS,
    SLOTS_PER_DAY,
    Origin,
)
from devtools.simulation import SITE, as_record
from tests.integration.home import GARDEN, WEATHER
from tests.integration.house import show

ROOM = WEATHER.room(SITE)
DATA = {
    "temperature": GARDEN["temperature"],
    "humidity": GARDEN["humidity"],
    "placement": "indoor",
    "thermostat": "climate.room",
}


def report(home, *, colder=0):
    now = home.slot - ROOM.slots[0]
    home.set("temperature", round(ROOM.readings[AIR_TEMPERATURE][now] - colder, 1))
    home.set("humidity", ROOM.readings[AIR_HUMIDITY][now])
    show(home, "climate.room", "heat", temperature=float(ROOM.readings[SETPOINTS[0]][now]))


async def live(home, steps, **how):
    for _ in range(steps):
        report(home, **how)
        await home.wait(minutes=5)


@pytest.fixture
async def room(home):
    report(home)
    await home.add(DATA)
    rows = ROOM.rows(origin=Origin.IMPORTED).between(home.slot - 10 * SLOTS_PER_DAY, home.slot)
    await home.entry.runtime_data.runner.async_import(as_record(rows))
    await home.settle()
    await live(home, 1)
    return home


async def test_what_if_and_when_to_start(room):
    off = [{"time": "18:00", "temperature": False}]
    usual, cold = [
        (await room.ask("get_forecast", quantities="temperature", hours=48, **plan))["temperature"]
        for plan in ({}, {"setpoints": off})
    ]
    assert len(cold["forecast"]) == 48
    assert cold["forecast"][2]["value"] == pytest.approx(usual["forecast"][2]["value"], abs=0.5)
    assert cold["forecast"][-1]["value"] < usual["forecast"][-1]["value"] - 3
    question = {"quantity": "temperature", "direction": "below", "threshold": 15.5, "window": 48}
    chances = [await room.ask("get_probability", **question, **p) for p in ({}, {"setpoints": off})]
    assert chances[0]["probability"] < 10 < 50 < chances[1]["probability"]

    answer = await room.ask("get_start_time", temperature=20, time="06:00")
    due = dt_util.start_of_local_day() + timedelta(days=1, hours=6)
    assert answer["reachable"]
    assert dt_util.parse_datetime(answer["start"]) + timedelta(minutes=answer["minutes"]) == due
    assert 30 < answer["minutes"] < 300
    soon = dt_util.now() + timedelta(minutes=20)
    hopeless = await room.ask("get_start_time", temperature=30, time=soon)
    assert not hopeless["reachable"]
    assert 20 < hopeless["reachable_temperature"] < 27
    assert (await room.ask("get_scorecard"))["warm_ups"]["count"] > 3

    for mistake, message in (
        ({"time": dt_util.now() - timedelta(hours=1)}, "has passed"),
        ({"time": dt_util.now() + timedelta(days=3)}, "more than 48 hours"),
        ({"temperature": 210}, "between 0 and 90 °C"),
    ):
        with pytest.raises(ServiceValidationError, match=message):
            await room.ask("get_start_time", **{"temperature": 20, "time": "06:00", **mistake})


async def test_without_a_thermostat_or_a_past_there_is_no_answer(home):
    await home.add()
    with pytest.raises(ServiceValidationError, match="has no thermostat"):
        await home.ask("get_forecast", setpoints=[{"temperature": "off"}])
    show(home, "climate.room", "off")
    await home.add(DATA)
    with pytest.raises(HomeAssistantError, match="cannot answer yet"):
        await home.ask("get_start_time", temperature=20, time="06:00")
    with pytest.raises(HomeAssistantError, match="cannot answer yet"):
        await home.ask("get_forecast", setpoints=[{"temperature": 20}])


async def test_each_open_window_is_told_once_also_across_a_reload(hass, room):
    flows = hass.config_entries.subentries
    form = await flows.async_init((room.entry.entry_id, "watch"), context={"source": "user"})
    form = await flows.async_configure(form["flow_id"], {"preset": "open_window"})
    suggested = {str(key): key.description["suggested_value"] for key in form["data_schema"].schema}
    form = await flows.async_configure(form["flow_id"], suggested | {"name": " "})
    assert form["errors"] == {"name": "no_name"}
    await flows.async_configure(form["flow_id"], suggested)
    await room.settle()
    news = async_capture_events(hass, "weatherglass_watch")
    assert room.state("open_window", "binary_sensor").state == "off"
    assert room.state("open_window_probability") is None

    for _ in range(2):
        for colder in (0.6, 1.2, 1.8):
            await live(room, 1, colder=colder)
        await room.reload()
        alarm = room.state("open_window", "binary_sensor")
        assert (alarm.state, alarm.attributes["side"]) == ("on", "below")
        assert alarm.attributes["reading"] < alarm.attributes["lower"]
        await live(room, 20)
    assert [event.data["type"] for event in news] == ["started", "ended"] * 2
    assert news[0].data["expected"] - news[0].data["reading"] > 0.5


async def test_a_room_has_few_entities_and_writes_little(hass, room):
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await live(room, SLOTS_PER_DAY)
    assert sum("garden" in state.entity_id for state in hass.states.async_all()) == 21
    rows = sum("garden" in event.data["entity_id"] for event in changes)
    assert 500 < rows <= 1200, rows


async def test_off_is_off_and_a_thermostat_that_is_away_or_unlinked_is_not(hass, room):
    async def ahead(thermostat):
        for _ in range(4):
            report(room)
            show(room, "climate.room", thermostat)
            await room.wait(minutes=5)
        outlook = await room.ask("get_outlook", days=3)
        return room.value("temperature_in_24_h"), outlook["temperature"]["days"][2]["value"]

    usual = room.value("temperature_in_24_h"), ROOM.readings[AIR_TEMPERATURE].mean()
    assert await ahead("unavailable") == pytest.approx(usual, abs=1)
    assert all(off < on - 2 for off, on in zip(await ahead("off"), usual, strict=True))
    await live(room, 2)
    unlinked = {role: source for role, source in DATA.items() if role != "thermostat"}
    hass.config_entries.async_update_entry(room.entry, data=unlinked)
    await room.settle()
    assert await ahead("heat") == pytest.approx(usual, abs=1)
