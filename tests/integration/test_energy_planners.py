"""Run the YAML of docs/energy-planners.md against real places."""

from datetime import datetime, timedelta
from itertools import pairwise
import json
from pathlib import Path
import re

from homeassistant.components.trace.util import async_list_traces
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import METRIC_SYSTEM, US_CUSTOMARY_SYSTEM
from homeassistant.util.yaml import parse_yaml
import pytest

from tests.integration.house import (
    AIR,
    METER,
    POWER,
    ROOF,
    record_hours,
    set_up,
    show,
    state,
    sunshine,
    use,
)

DOC = (Path(__file__).parents[2] / "docs" / "energy-planners.md").read_text()
EMHASS, PREDBAT, PREDBAT_APPS = re.findall(r"^```yaml\n(.*?)^```", DOC, re.DOTALL | re.MULTILINE)
EMHASS_URL = "http://localhost:5000/action/dayahead-optim"


async def follow(home, recipe):
    config = parse_yaml(recipe)
    for domain in config:
        assert await async_setup_component(home.hass, domain, config)
    await home.settle()


async def add_house(home, load, *, solar=()):
    """Add a house that draws 250 W, and 1,250 W from 18:00 to midnight."""
    show(home, load, 250)
    await record_hours(home, load, lambda hours: use(hours) * (1000 if load == POWER else 1), 4)
    for roof in solar:
        show(home, roof, 4711)
        await record_hours(home, roof, sunshine, 4)
    await set_up(home, sensors=[load], solar=list(solar))


async def plan(home):
    """Run the script, and return how its trace says that it ended."""
    await home.hass.services.async_call("script", "plan_with_emhass", blocking=True)
    traces = await async_list_traces(home.hass, "script", "script.plan_with_emhass")
    return traces[-1]["script_execution"]


async def lose(home, source):
    show(home, source, "unavailable")
    await home.run(2, minutes=40)


def local(time):
    return dt_util.as_local(datetime.fromisoformat(time))


@pytest.mark.parametrize(("load", "units"), [(METER, METRIC_SYSTEM), (POWER, US_CUSTOMARY_SYSTEM)])
async def test_emhass_gets_watts_and_celsius_by_the_start_of_each_step(
    recorder_mock, hass, home, aioclient_mock, load, units
):
    await home.add()
    await home.teach(1)
    garden = await home.ask("get_forecast", quantities="temperature", hours=48, step=30)
    await add_house(home, load, solar=[ROOF])
    house = await home.ask("get_forecast", quantities=[load, ROOF], hours=48, step=30)
    hass.config.units = units
    aioclient_mock.post(EMHASS_URL)
    await follow(home, EMHASS.replace(METER, load).replace(": {}", ": {soc_init: 0.5}"))
    assert await plan(home) == "finished"

    [(_, _, payload, headers)] = aioclient_mock.mock_calls
    assert headers["Content-Type"] == "application/json"
    watts = 1 if load == POWER else 1000
    celsius = {point["time"]: point["value"] for point in garden["temperature"]["forecast"]}
    sent = json.loads(payload)
    assert sent == {
        "soc_init": 0.5,
        "load_power_forecast": pytest.approx(
            {point["start"]: watts * point["value"] for point in house[load]["forecast"]}
        ),
        "pv_power_forecast": pytest.approx(
            {point["start"]: 1000 * point["value"] for point in house[ROOF]["forecast"]}
        ),
        "outdoor_temperature_forecast": pytest.approx(celsius, abs=0.02),
    }
    steps = {local(start): value for start, value in sent["load_power_forecast"].items()}
    assert len(steps) == 96
    assert min(steps) <= dt_util.now() < min(steps) + timedelta(minutes=30)
    assert all((value > 700) == (start.hour >= 18) for start, value in steps.items())


async def test_emhass_gets_all_or_nothing(home, aioclient_mock):
    show(home, METER, 4711)
    show(home, ROOF, 4711)
    await set_up(home, sensors=[METER], solar=[ROOF])
    await home.run(2)
    aioclient_mock.post(EMHASS_URL, status=400)
    await follow(home, re.sub(r".*sensor\.thermometer.*\n", "", EMHASS))
    assert await plan(home) == "aborted"

    await lose(home, ROOF)
    with pytest.raises(HomeAssistantError, match=r"sensor\.roof"):
        await plan(home)
    assert aioclient_mock.call_count == 1


async def test_emhass_gets_nothing_in_a_unit_that_the_recipe_does_not_know(home, aioclient_mock):
    show(home, POWER, 0.001, unit_of_measurement="MW")
    await set_up(home, sensors=[POWER])
    await home.run(2)
    await follow(home, EMHASS.replace(METER, POWER))
    with pytest.raises(HomeAssistantError, match="MW"):
        await plan(home)
    assert not aioclient_mock.call_count


@pytest.mark.parametrize("load", [METER, POWER])
async def test_predbat_gets_a_running_total_that_outlasts_an_outage(
    recorder_mock, hass, home, load
):
    name = f"{load.removeprefix('sensor.')}_forecast"
    await follow(home, PREDBAT.replace("meter_forecast", name))
    await add_house(home, load)
    settings = parse_yaml(PREDBAT_APPS)["pred_bat"]
    entity_id, attribute = settings["load_forecast"][0].split("$")

    totals = hass.states.get(entity_id).attributes[attribute]
    hours = state(home, name).attributes["forecast"]
    assert list(totals) == [hours[0]["start"], *(hour["time"] for hour in hours)]
    kilowatts = [hour["value"] / (1000 if load == POWER else 1) for hour in hours]
    used = [after - before for before, after in pairwise(totals.values())]
    assert used == pytest.approx(kilowatts, abs=0.002)
    assert sum(used) == pytest.approx(24, rel=0.1)
    end = local(hass.states.get(entity_id).state)
    assert end == local(max(totals)) > dt_util.now() + timedelta(hours=settings["forecast_hours"])

    await lose(home, load)
    assert state(home, name).state == "unavailable"
    assert len(hass.states.get(entity_id).attributes[attribute]) == 49


async def test_haeo_is_told_that_a_mean_holds_for_the_hour_before_its_time(home):
    show(home, METER, 4711)
    show(home, POWER, 250)
    show(home, AIR, 600)
    await set_up(home, sensors=[METER, POWER, AIR])
    await home.run(2)
    for name, unit in (("meter_forecast", "kW"), ("load_forecast", "W")):
        curve = state(home, name).attributes
        assert (curve["device_class"], curve["unit_of_measurement"]) == ("power", unit)
        assert curve["interpolation_mode"] == "next"
        assert len(curve["forecast"]) == 48
        for before, point in pairwise(curve["forecast"]):
            assert point["start"] == before["time"]
            # HAEO takes no other type.
            assert isinstance(point["value"], int | float)
    level = state(home, "co2_forecast").attributes
    assert level["forecast"]
    assert "interpolation_mode" not in level
