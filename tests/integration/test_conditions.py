from homeassistant.components.device_automation import (
    DeviceAutomationType,
    InvalidDeviceAutomationConfig,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import (
    async_get_device_automations,
    async_mock_service,
)

from custom_components.weatherglass.device_condition import async_validate_condition_config
from tests.integration.home import GARDEN, watch

THERMOMETER_ONLY = {key: GARDEN[key] for key in ("temperature", "placement")}


def devices(home):
    found = dr.async_entries_for_config_entry(dr.async_get(home.hass), home.entry.entry_id)
    return {device.name: device.id for device in found}


def likely(home, kind, threshold, **fields):
    base = {"condition": "device", "domain": "weatherglass", "device_id": devices(home)["Garden"]}
    return base | {"type": kind, "threshold": threshold, **fields}


async def automate(hass, **conditions):
    """Return a function that runs an automation for each condition, and names those that pass."""
    calls = async_mock_service(hass, "test", "passed")
    automations = [
        {
            "triggers": {"trigger": "event", "event_type": "go"},
            "conditions": condition,
            "actions": {"action": "test.passed", "data": {"name": name}},
        }
        for name, condition in conditions.items()
    ]
    assert await async_setup_component(hass, "automation", {"automation": automations})

    async def passing():
        calls.clear()
        hass.bus.async_fire("go")
        await hass.async_block_till_done()
        return {call.data["name"] for call in calls}

    return passing


async def test_a_place_offers_what_it_has_sensors_for_and_a_watch_nothing(hass, home):
    await home.add(THERMOMETER_ONLY, watches=[watch()])
    offered = {}
    for name, device in devices(home).items():
        found = await async_get_device_automations(hass, DeviceAutomationType.CONDITION, device)
        offered[name] = {c["type"] for c in found if c["domain"] == "weatherglass"}
    assert offered == {"Garden": {"temperature_below", "temperature_above"}, "Garden Frost": set()}


async def test_it_agrees_with_the_action_in_the_homes_unit(hass, home):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await home.add()
    low = (await home.ask("get_forecast"))["temperature"]["low"]["value"]
    question = {"quantity": "temperature", "direction": "below", "threshold": low}
    chance = (await home.ask("get_probability", **question))["probability"]
    passing = await automate(
        hass,
        enough=likely(home, "temperature_below", low, window=24, probability=chance - 1),
        too_unlikely=likely(home, "temperature_below", low, window=24, probability=chance + 1),
        too_soon=likely(home, "temperature_below", low, window=1, probability=chance - 1),
        above=likely(home, "temperature_above", low),
    )
    assert await passing() == {"enough", "above"}


async def test_a_place_that_cannot_see_is_never_safe(hass, home, caplog):
    await home.add()
    frost = likely(home, "temperature_below", -40)
    await home.unload()
    passing = await automate(hass, frost=frost, safe={"not": [frost]})
    assert await passing() == set()
    assert "not loaded" in caplog.text
    await home.load()
    assert await passing() == {"safe"}
    await home.run(2, temperature="unavailable")
    assert await passing() == set()
    assert "no current reading from sensor.thermometer" in caplog.text


async def test_an_impossible_threshold_is_refused(hass, home):
    await home.add()
    with pytest.raises(InvalidDeviceAutomationConfig, match="between 0 and 100 %"):
        await async_validate_condition_config(hass, likely(home, "humidity_above", 101))
    with pytest.raises(ServiceValidationError, match="between 0 and 100 %"):
        await home.ask("get_probability", quantity="humidity", direction="above", threshold=101)


async def test_an_error_names_the_quantity_in_words(home):
    await home.add(THERMOMETER_ONLY)
    with pytest.raises(ServiceValidationError, match="Pressure change over 3 hours"):
        await home.ask(
            "get_probability", quantity="pressure_change", direction="below", threshold=-3
        )
