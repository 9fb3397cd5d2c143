"""Blueprints and conditions in Home Assistant's own automation editor."""

from homeassistant.util.yaml import load_yaml_dict
from playwright.sync_api import expect
import pytest

from custom_components.weatherglass.runtime.bundle import FOLDER
from devtools.demo import THERMOSTAT

WATCH = "binary_sensor.garden_frost"
CONFIG = "/api/config/automation/config/edited"


@pytest.fixture
def edit(page, home):
    """Return a function that stores an automation and opens it in the editor."""

    def edit(config):
        home.rest(CONFIG, {"alias": "Edited", **config})
        page.goto("/config/automation/edit/edited")

    yield edit
    home.rest(CONFIG, method="DELETE")


def save(page, home):
    with page.expect_response(lambda reply: reply.request.method == "POST") as saved:
        page.get_by_role("button", name="Save").click()
    assert saved.value.ok
    return home.rest(CONFIG)


def test_every_blueprint_opens_and_saves(page, home, garden, edit):
    home.call("weatherglass.install_blueprints")
    needed = {"watch": WATCH, "dehumidifier": "switch.plug", "thermostats": [THERMOSTAT]}
    needed |= {"thermostat": THERMOSTAT, "temperature": 21}
    needed |= dict.fromkeys(("place", "room", "outdoors"), garden)
    for path in sorted(FOLDER.glob("blueprints/automation/*.yaml")):
        inputs = {}
        for name, given in load_yaml_dict(path)["blueprint"]["input"].items():
            inputs |= given.get("input", {name: given})
        chosen = {name: needed[name] for name in inputs.keys() & needed.keys()}
        edit({"use_blueprint": {"path": f"weatherglass/{path.name}", "input": chosen}})

        editor = page.locator("blueprint-automation-editor")
        expect(editor.locator("ha-blueprint-picker")).to_be_visible()
        numbers = [name for name, given in inputs.items() if "number" in given["selector"]]
        for name, section in {"cool_to": "Pre-cool", "fixed_minutes": "How early"}.items():
            if name in inputs:
                editor.get_by_text(section, exact=True).click()
        boxes = editor.locator("ha-selector-number input[type=number]")
        expect(boxes).to_have_count(len(numbers))
        for name, box in zip(numbers, boxes.all(), strict=True):
            chosen[name] = max(11, inputs[name]["selector"]["number"].get("min", 0))
            box.fill(str(chosen[name]))
        if "frost" in inputs:
            editor.get_by_text("Sentences", exact=True).click()
            editor.locator("ha-selector-text input").first.fill("any frost")
            chosen["frost"] = ["any frost", *inputs["frost"]["default"][1:]]
        elif not numbers:
            editor.locator("ha-selector-time input").first.fill("08")
            page.keyboard.press("Tab")
            chosen["earliest"] = "08:00:00"

        assert save(page, home)["use_blueprint"]["input"] == chosen
        home.wait_until(lambda: home.state("automation.edited")["state"] == "on")


def test_a_condition_is_filled_in_saved_and_answered(page, home, garden, edit):
    devices = home.websocket("config/device_registry/list")
    [device] = (d["id"] for d in devices if ["weatherglass", garden] in d["identifiers"])
    asked = {"domain": "weatherglass", "device_id": device, "type": "temperature_below"}
    condition = {"condition": "device", **asked, "threshold": -40}
    edit({"triggers": [], "conditions": [condition], "actions": []})
    assert home.websocket("test_condition", condition=condition) == {"result": False}

    page.get_by_text("Temperature is likely to fall below a threshold").first.click()
    form = page.locator("ha-automation-condition-device")
    expect(form).to_contain_text("°C")
    form.get_by_role("spinbutton", name="Threshold").fill("40")
    form.get_by_role("spinbutton", name="Within").fill("6")
    [saved] = save(page, home)["conditions"]
    assert saved == condition | {"threshold": 40, "window": 6}
    assert home.websocket("test_condition", condition=saved) == {"result": True}
