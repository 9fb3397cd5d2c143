"""The lists `sensors` and `solar`: their kinds, their errors and their changes."""

from homeassistant.components.device_automation import (
    DeviceAutomationType,
    async_get_device_automations,
)
from homeassistant.core import State
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from custom_components.weatherglass import device_condition
from custom_components.weatherglass.flows.sensor_kinds import Measure
from tests.integration.home import GARDEN
from tests.integration.house import AIR, METER, POWER, described, first_form, set_up, show, state


@pytest.mark.parametrize(
    ("attributes", "reading", "kind"),
    [
        (described("energy", "Wh", "total"), 5, "energy"),
        (described(None, "kwh", "total_increasing"), 5, "energy"),
        (described("energy", "kWh"), 5, "number"),
        (described("power", "kW"), -2, "power"),
        (described("gas", "ft³", "total_increasing"), 5, "gas"),
        (described("water", "m³", "total_increasing"), 5, "water"),
        (described("temperature", "°F"), 140, "water_temperature"),
        (described("temperature", "°C"), 220, "number"),
        (described("pressure", "bar"), 1.0, "number"),
        (described("pm25", "\N{GREEK SMALL LETTER MU}g/m³"), 7, "pm25"),
        (described("wind_speed", "km/h"), 7, "wind_speed"),
        (described("wind_speed", "Beaufort"), 7, "number"),
        (described("battery", "%"), 7, "battery"),
        (described("precipitation", "mm", "total_increasing"), 7, "count"),
        (described(None, None), 7, "number"),
    ],
)
def test_the_kind_follows_from_the_entity(attributes, reading, kind):
    assert Measure.of(State("sensor.a", str(reading), attributes), solar=False).kind.name == kind


@pytest.mark.parametrize(
    ("answers", "errors"),
    [
        ({}, {"base": "no_sensor"}),
        ({"sensors": ["sensor.gone"]}, {"sensors": "listed_not_found"}),
        ({"sensors": ["sensor.mood"]}, {"sensors": "listed_no_number"}),
        ({"sensors": ["sensor.garden_temperature_low"]}, {"sensors": "listed_own_forecast"}),
        ({"solar": [AIR]}, {"solar": "listed_not_solar"}),
        ({"sensors": [METER], "solar": [METER]}, {"solar": "same_entity"}),
        ({"sensors": [GARDEN["temperature"]]}, {"sensors": "in_use"}),
        ({"sensors": [f"sensor.n{n}" for n in range(13)]}, {"base": "too_many"}),
    ],
)
async def test_a_mistake_is_named_and_nothing_typed_is_lost(home, answers, errors):
    await home.add()
    for entity_id, reading in {METER: 5, AIR: 600, "sensor.mood": "fine"}.items():
        show(home, entity_id, reading)
    for n in range(13):
        show(home, f"sensor.n{n}", n)
    form = await first_form(home, **answers)
    assert form["errors"] == errors
    typed = {
        k: k.description["suggested_value"] for k in form["data_schema"].schema if k.description
    }
    assert typed == {"name": "House", **answers}


async def test_a_level_has_four_entities_a_watch_and_a_condition(hass, home):
    show(home, AIR, 1500)
    entry = await set_up(home, sensors=[AIR])
    assert {s.entity_id for s in hass.states.async_all() if "house" in s.entity_id} == {
        f"sensor.house_{name}"
        for name in ("status", "co2_forecast", "co2_in_1_h", "co2_low", "co2_high")
    }
    assert state(home, "co2_in_1_h").attributes["device_class"] == "carbon_dioxide"

    flows = hass.config_entries.subentries
    form = await flows.async_init((entry.entry_id, "watch"), context={"source": "user"})
    form = await flows.async_configure(form["flow_id"], {"preset": "stale_air"})
    details = {"name": "Air", "direction": "above", "threshold": 1400, "window": 3}
    await flows.async_configure(form["flow_id"], details | {"probability": 50})
    await home.settle()
    alarm = state(home, "air", "binary_sensor")
    assert (alarm.state, alarm.attributes["threshold_unit"]) == ("on", "ppm")

    device = er.async_get(hass).async_get("sensor.house_status").device_id
    assert dr.async_get(hass).async_get(device).name == "House"
    offered = await async_get_device_automations(hass, DeviceAutomationType.CONDITION, [device])
    (above,) = (one for one in offered[device] if one["type"] == "sensor_above")
    fields = (await device_condition.async_get_condition_capabilities(hass, above))["extra_fields"]
    assert fields.schema["quantity"].container == {"carbon_dioxide": "Co2 (ppm)"}
    for threshold, is_likely in ((1400, True), (9000, False)):
        asked = above | {"quantity": "carbon_dioxide", "threshold": threshold}
        assert device_condition.async_condition_from_config(hass, asked)(hass, None) is is_likely

    show(home, POWER, 5)
    await set_up(home, again=True, sensors=[POWER])
    assert state(home, "air", "binary_sensor").state == "unavailable"
    assert "watch_without_sensor" in home.repairs


async def test_a_sensor_keeps_its_series_and_no_other_inherits_it(hass, home):
    registry = er.async_get(hass)
    registry.async_get_or_create("sensor", "test", "load", suggested_object_id="load")
    show(home, POWER, 300)
    show(home, "sensor.car", 0, **described("power", "W"))

    def keys():
        return [target.key for target in home.entry.runtime_data.settings.targets]

    await set_up(home, sensors=[POWER])
    await set_up(home, again=True, sensors=["sensor.car"])
    assert keys() == ["power_2"]
    assert state(home, "load_forecast") is None
    await set_up(home, again=True, sensors=["sensor.car", POWER])
    assert keys() == ["power", "power_2"]

    show(home, "sensor.mains", 300, **described("power", "W"))
    hass.states.async_remove("sensor.mains")
    registry.async_update_entity(POWER, new_entity_id="sensor.mains")
    await home.settle()
    assert home.entry.data["sensors"] == ["sensor.car", "sensor.mains"]
    # It has no state for the moment, which must not block the form.
    await set_up(home, again=True, sensors=["sensor.mains"], solar=["sensor.car"])
    assert keys() == ["power", "solar_power"]


async def test_appliances_give_their_own_readings(hass, home):
    hass.config.units = US_CUSTOMARY_SYSTEM
    room = {"current_temperature": 68, "current_humidity": 45, "temperature": 70}
    hass.states.async_set("climate.hall", "heat", room)
    hass.states.async_set("water_heater.tank", "eco", {"current_temperature": 122})
    hass.states.async_set("humidifier.cellar", "on", {"current_humidity": 61})
    await set_up(
        home,
        temperature="climate.hall",
        humidity="climate.hall",
        sensors=["water_heater.tank", "humidifier.cellar"],
        links={"thermostat": "climate.hall"},
    )
    names = ("temperature", "humidity", "tank", "cellar")
    readings = [float(state(home, f"{name}_forecast").state) for name in names]
    assert readings == pytest.approx([68, 45, 122, 61], abs=0.05)
    assert not home.repairs


async def test_any_number_keeps_its_unit_when_the_entity_changes_its_own(home):
    show(home, "sensor.hive", 40, **described("weight", "kg"))
    await set_up(home, sensors=["sensor.hive"])
    for _ in range(4):
        show(home, "sensor.hive", 41_000, **described("weight", "g"))
        await home.wait(minutes=5)
    curve = state(home, "hive_forecast")
    assert (curve.state, curve.attributes["unit_of_measurement"]) == ("41.0", "kg")


async def test_a_light_sensor_may_be_silent_all_night(home):
    lux = described("illuminance", "lx")
    show(home, "sensor.light", 50, **lux)
    await set_up(home, sensors=["sensor.light"])
    for reading in range(10, -1, -1):
        show(home, "sensor.light", reading, **lux)
        await home.wait(minutes=5)
    for _ in range(4):
        await home.wait(minutes=55)
    assert state(home, "light_forecast").state == "0.0"


async def test_a_rain_gauge_is_forecast_by_the_hour_and_a_battery_warns_nobody(home):
    show(home, "sensor.rain", 40, **described("precipitation", "mm", "total_increasing"))
    show(home, "sensor.charge", 80, **described("battery", "%"))
    await set_up(home, sensors=["sensor.rain", "sensor.charge"])
    await home.wait(minutes=15)
    names = ("rain_forecast", "rain_expected_today", "charge_in_1_h")
    shown = [state(home, name).attributes for name in names]
    assert [one["unit_of_measurement"] for one in shown] == ["mm/h", "mm", "%"]
    assert not any("device_class" in one for one in shown)
    assert shown[-1]["upper"] <= 100
