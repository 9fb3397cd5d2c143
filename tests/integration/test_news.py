"""A watch's event entity and its device's triggers."""

from unittest.mock import patch

from homeassistant.components.device_automation import DeviceAutomationType
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_get_device_automations,
    async_mock_service,
)

from custom_components.weatherglass.engine import Place
from tests.integration.home import ATTRIBUTES, watch


@pytest.fixture
def told(hass):
    events = async_capture_events(hass, "weatherglass_watch")
    return lambda: [event.data["type"] for event in events]


def device_of(hass, entity_id):
    return er.async_get(hass).async_get(entity_id).device_id


async def cool(home, start, end):
    for temperature in range(start, end - 1, -1):
        await home.run(minutes=20, temperature=temperature)


async def test_the_event_entity_carries_the_figures(home):
    home.report(temperature=9)
    await home.add(watches=[watch(window=3)])
    assert home.state("frost_news", "event").state == "unknown"
    for temperature in range(8, 0, -1):
        await home.run(minutes=20, temperature=temperature)
        if (news := home.state("frost_news", "event").attributes)["event_type"]:
            break
    assert (news["event_type"], news["happening"]) == ("expected", False)
    assert news["probability"] == home.value("frost_probability") >= 30
    assert news["expected_at"] == home.state("frost_expected").state
    assert -5 < news["extreme"] < temperature


async def test_a_devices_trigger_fires_once_despite_a_reload_and_a_dropout(hass, home, told):
    home.report(temperature=9)
    await home.add(watches=[watch(window=3)])
    device, kind = device_of(hass, "binary_sensor.garden_frost"), DeviceAutomationType.TRIGGER
    offered = await async_get_device_automations(hass, kind, device)
    ours = {trigger["type"]: trigger for trigger in offered if trigger["domain"] == "weatherglass"}
    assert len(ours) == 6
    of_place = await async_get_device_automations(hass, kind, device_of(hass, "weather.garden"))
    assert "weatherglass" not in {trigger["domain"] for trigger in of_place}
    calls = async_mock_service(hass, "test", "warn")
    action = {"action": "test.warn", "data": {"chance": "{{ trigger.event.data.probability }}"}}
    automation = {"triggers": ours["expected"], "actions": action}
    assert await async_setup_component(hass, "automation", {"automation": automation})

    await cool(home, 8, -1)
    await home.reload()
    await home.run(3, temperature="unavailable")
    await home.run(3, temperature=-1)
    assert len(calls) == 1
    assert 30 <= calls[0].data["chance"] < 100
    assert told() == ["expected", "started"]

    await home.run(3, minutes=60, temperature="unavailable")
    await home.run(2, temperature=-1.5)
    assert told()[2:] == ["blind", "sees_again"]
    assert home.state("frost", "binary_sensor").attributes["caught"] == 1


async def test_news_waits_until_automations_can_hear_it(hass, home, told):
    hass.set_state(CoreState.starting)
    home.report(temperature=-2)
    await home.add(watches=[watch()])
    await home.reload()
    await home.run(temperature=-2)
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await home.settle()
    assert told() == []
    await home.wait(seconds=11)
    await home.run(temperature=-2)
    assert told() == ["expected", "started"]


async def test_nonsense_blinds_a_watch_at_the_second_report(home, told):
    home.report(temperature=41)
    await home.add(watches=[watch("Heat", direction="above", threshold=55, window=1)])
    await home.run(2, temperature=41)
    await home.run(2, temperature=-122)
    assert home.state("heat", "binary_sensor").state == "unavailable"
    assert told() == ["blind"]
    assert home.repairs["source_impossible"]["reading"] == "-122 °C"


async def test_a_step_that_fails_blinds_the_watches_until_one_works(home, told):
    await home.add(watches=[watch(threshold=-40)])
    with patch.object(Place, "step", side_effect=MemoryError):
        await home.run(8)
    assert (home.state("temperature_in_1_h").state, told()) == ("unavailable", ["blind"])
    await home.run(2)
    assert told() == ["blind", "sees_again"]


@pytest.mark.parametrize("gone", ["deleted", "disabled"])
async def test_a_place_that_goes_says_that_its_watches_are_blind(hass, home, told, gone):
    await home.add(watches=[watch(threshold=-40)])
    if gone == "deleted":
        await hass.config_entries.async_remove(home.entry.entry_id)
    else:
        await hass.config_entries.async_set_disabled_by(
            home.entry.entry_id, ConfigEntryDisabler.USER
        )
    await home.settle()
    assert told() == ["blind"]


async def test_a_higher_probability_turns_the_alarm_off_at_once(hass, home):
    await home.add()
    low = home.value("temperature_low")
    await hass.config_entries.async_remove(home.entry.entry_id)
    await home.add(watches=[watch(threshold=low + 0.5, window=24)])
    assert 45 < home.value("frost_probability") < 90
    assert home.state("frost", "binary_sensor").state == "on"
    (frost,) = home.entry.subentries.values()
    hass.config_entries.async_update_subentry(
        home.entry, frost, data=frost.data | {"probability": 90}
    )
    await home.settle()
    assert home.state("frost", "binary_sensor").state == "off"


@pytest.mark.parametrize(
    ("reports", "hours", "repair"),
    [
        ([], 27, "source_stale"),
        ([-127, -127], 0, "source_impossible"),
        ([0, 0], 0, "source_fault_code"),
    ],
)
async def test_a_wall_sensor_is_screened_like_any_other(hass, home, reports, hours, repair):
    def wall(value):
        hass.states.async_set("sensor.wall", str(value), ATTRIBUTES["temperature"])

    wall(17.7)
    mould = watch(
        "Mould",
        quantity="humidity",
        direction="above",
        threshold=95,
        wall_temperature="sensor.wall",
    )
    await home.add(watches=[mould])
    assert home.state("mould", "binary_sensor").state == "off"
    for value in reports:
        wall(value)
        await home.run()
    await home.run(hours, minutes=60)
    await home.reload()
    assert home.state("mould", "binary_sensor").state == "unavailable"
    assert home.repairs[repair]["entity_id"] == "sensor.wall"
    wall(17.5)
    await home.run()
    assert home.state("mould", "binary_sensor").state == "off"
    assert not home.repairs
