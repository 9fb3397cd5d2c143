from unittest.mock import patch

from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from custom_components.weatherglass.runtime.worker import Worker
from tests.integration.home import ATTRIBUTES, FROST, watch
from tests.integration.test_config_flow import suggested


async def start(home, preset):
    flows = home.hass.config_entries.subentries
    flow = await flows.async_init((home.entry.entry_id, "watch"), context={"source": "user"})
    return await flows.async_configure(flow["flow_id"], {"preset": preset})


async def finish(home, flow, **changes):
    result = await home.hass.config_entries.subentries.async_configure(
        flow["flow_id"], suggested(flow) | changes
    )
    await home.settle()
    return result


def alarm(home, name="frost"):
    return home.state(name, "binary_sensor")


@pytest.mark.parametrize("preset", ["frost", "heat", "damp", "dry_air", "falling_pressure"])
async def test_each_preset_works_with_no_manual_reload(home, preset):
    await home.add()
    await finish(home, await start(home, preset))
    assert alarm(home, preset).state in ("on", "off")
    assert 0 <= home.value(f"{preset}_probability") <= 100
    assert home.state(f"{preset}_expected").attributes["device_class"] == "timestamp"


async def test_only_what_the_place_can_see_is_offered(hass, home):
    await home.add({"temperature": "sensor.thermometer", "placement": "indoor"})
    flow = await hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "watch"), context={"source": "user"}
    )
    assert flow["data_schema"].schema["preset"].config["options"] == [
        "frost",
        "heat",
        *("open_window", "heating_failed", "freezer_door", "unexpected"),
        "temperature",
    ]


async def test_a_fahrenheit_home_edits_and_removes_a_watch(hass, home):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await home.add(watches=[watch()])
    (key,) = home.entry.subentries
    flow = await home.entry.start_subentry_reconfigure_flow(hass, key)
    assert suggested(flow)["threshold"] == 32
    assert (await finish(home, flow, name=" "))["errors"] == {"name": "no_name"}
    await finish(home, flow, threshold=68)
    assert home.entry.subentries[key].data == FROST | {"threshold": 20}
    assert alarm(home).state == "on"
    assert (alarm(home).attributes["threshold"], alarm(home).attributes["threshold_unit"]) == (
        68,
        "°F",
    )

    hass.config_entries.async_remove_subentry(home.entry, key)
    await home.settle()
    assert not alarm(home)
    assert not er.async_get(hass).async_get("sensor.garden_frost_probability")


async def test_a_change_of_pressure_is_a_difference_in_inches(hass, home):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await home.add()
    flow = await start(home, "falling_pressure")
    assert suggested(flow)["threshold"] == pytest.approx(-0.0886)
    assert (await finish(home, flow))["data"]["threshold"] == -3


async def test_a_frost_is_caught_and_the_record_survives_a_restart(home):
    await home.add(watches=[watch(window=3)])
    await home.run(2)
    assert alarm(home).state == "off"
    for tenth in range(60, -15, -5):
        await home.run(minutes=15, temperature=tenth / 10)
    before = alarm(home)
    assert (before.state, before.attributes["happening"]) == ("on", True)
    assert (before.attributes["caught"], before.attributes["missed"]) == (1, 0)
    assert before.attributes["mean_warning_minutes"] >= 30
    await home.reload()
    assert alarm(home).attributes == before.attributes


async def test_a_wall_sensor(hass, home):
    await home.add()
    flow = await start(home, "humidity")
    answers = {"name": "Wall", "threshold": 95, "wall_temperature": "sensor.wall"}
    assert (await finish(home, flow, **answers))["errors"] == {"wall_temperature": "not_found"}
    hass.states.async_set("sensor.wall", "20", ATTRIBUTES["temperature"])
    await finish(home, flow, **answers)
    for wall, expected in (
        ("20", "off"),
        ("12", "off"),
        ("5", "off"),
        ("-2", "on"),
        ("unavailable", "unavailable"),
    ):
        hass.states.async_set("sensor.wall", wall, ATTRIBUTES["temperature"])
        await home.run(minutes=60)
        assert alarm(home, "wall").state == expected


async def test_a_duration_must_fit_into_the_hours_ahead(home):
    await home.add()
    flow = await finish(home, await start(home, "frost"), window=2, duration=3)
    assert flow["errors"] == {"duration": "longer_than_window"}


async def test_a_watch_whose_sensor_is_removed_is_a_repair(hass, home):
    await home.add(watches=[watch("Damp", quantity="humidity", direction="above", threshold=70)])
    data = dict(home.entry.data)
    del data["humidity"]
    hass.config_entries.async_update_entry(home.entry, data=data)
    await home.settle()
    assert home.repairs == {"watch_without_sensor": {"place": "Garden", "watch": "Damp"}}
    hass.config_entries.async_remove_subentry(home.entry, *home.entry.subentries)
    await home.settle()
    assert not home.repairs


async def test_a_watch_that_is_added_while_the_place_starts_is_not_lost(hass, home):
    async def add_meanwhile(worker, job):
        result = await run(worker, job)
        if not home.entry.subentries:
            hass.config_entries.async_add_subentry(home.entry, ConfigSubentry(**watch()))
        return result

    run = Worker.async_run
    with patch.object(Worker, "async_run", add_meanwhile):
        await home.add()
    assert home.state("frost", "binary_sensor").state in ("on", "off")
