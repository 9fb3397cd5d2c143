"""Run the YAML of docs/recipes.md against a real place."""

from datetime import datetime
import json
from pathlib import Path
import re
import shutil
import subprocess

from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml
import pytest

DOC = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text()
RECIPES = dict(re.findall(r"^## (.+?)\n.*?^```yaml\n(.*?)^```", DOC, re.DOTALL | re.MULTILINE))

# The card makes a function of each generator, with these parameters.
GENERATE = """
const { series, states } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const run = ({ entity, data_generator }) =>
  new Function("entity", "start", "end", "hass", "moment", data_generator)(states[entity]);
console.log(JSON.stringify(Object.fromEntries(series.map((one) => [one.name, run(one)]))));
"""


@pytest.fixture
async def forecast(home):
    await home.add()
    await home.teach(3)
    forecast = home.state("temperature_forecast").attributes["forecast"]
    assert len(forecast) == 24
    return forecast


async def follow(home, recipe):
    config = parse_yaml(RECIPES[recipe])
    for domain in config:
        assert await async_setup_component(home.hass, domain, config)
    await home.settle()


async def go_blind(home):
    await home.run(2, temperature="unavailable")


def test_every_recipe_has_a_test():
    assert list(RECIPES) == ["A template", "An ApexCharts card", "HAEO"]
    assert DOC.count("```yaml") == len(RECIPES)


async def test_template(hass, home, forecast):
    await follow(home, "A template")
    coolest = min(forecast, key=lambda point: point["value"])
    assert hass.states.get("sensor.coolest_hour").state == coolest["time"]
    await go_blind(home)
    assert hass.states.get("sensor.coolest_hour").state == "unavailable"


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
async def test_apexcharts(hass, home, forecast):
    def draw():
        states = {state.entity_id: state.as_dict() for state in hass.states.async_all("sensor")}
        given = json.dumps(parse_yaml(RECIPES["An ApexCharts card"]) | {"states": states})
        return json.loads(subprocess.check_output(["node", "-e", GENERATE], input=given.encode()))

    times = [1000 * datetime.fromisoformat(point["time"]).timestamp() for point in forecast]
    assert draw() == {
        name: [[time, point[key]] for time, point in zip(times, forecast, strict=True)]
        for name, key in {"Upper": "upper", "Forecast": "value", "Lower": "lower"}.items()
    }
    await go_blind(home)
    assert draw() == {"Upper": [], "Forecast": [], "Lower": []}


async def test_haeo(hass, home, forecast):
    def load(temperature):
        return pytest.approx(0.12 * max(16 - temperature, 0), abs=0.001)

    await follow(home, "HAEO")
    state = hass.states.get("sensor.heating_load")
    assert float(state.state) == load(home.value("temperature_forecast"))
    assert state.attributes["unit_of_measurement"] == "kW"
    assert state.attributes["forecast"] == [
        {"time": point["time"], "value": load(point["value"])} for point in forecast
    ]
    assert any(point["value"] > 0 for point in state.attributes["forecast"])
    await go_blind(home)
    assert hass.states.get("sensor.heating_load").state == "unavailable"
