from datetime import datetime, timedelta
from itertools import pairwise

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.home import ATTRIBUTES, GARDEN

HORIZONS = ("15_min", "1_h", "3_h", "6_h", "12_h", "24_h")
FORECASTS = [f"{target}_in_{horizon}" for target in ATTRIBUTES for horizon in HORIZONS]


def assert_in_bands(home):
    for name in FORECASTS:
        band = home.state(name).attributes
        assert band["lower"] <= home.value(name) <= band["upper"], name


async def test_a_new_place_forecasts_at_once(hass, home):
    await home.add()
    assert_in_bands(home)
    assert home.state("status").state == "learning"
    assert home.state("temperature_skill").state == "unknown"
    assert home.state("temperature_on_day_1").state == "unavailable"
    attributes = home.state("humidity_in_3_h").attributes
    assert (attributes["confidence"], attributes["target"], attributes["horizon_minutes"]) == (
        90,
        "humidity",
        180,
    )
    assert attributes["issued_at"] == dt_util.utcnow().isoformat()
    assert attributes["valid_at"] == (dt_util.utcnow() + timedelta(hours=3)).isoformat()
    assert "state_class" not in attributes
    (device,) = dr.async_entries_for_config_entry(dr.async_get(hass), home.entry.entry_id)
    assert (device.name, device.area_id) == ("Garden", None)


async def test_the_entities(hass, home, snapshot):
    await home.add()
    entries = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    assert [
        f"{e.entity_id} {e.unique_id.partition('_')[2]} {e.original_device_class} "
        f"{e.unit_of_measurement} {'disabled' if e.disabled else e.entity_category or 'shown'}"
        for e in entries
    ] == snapshot


async def test_bands_follow_the_displayed_unit(hass, home):
    await home.add()
    await home.teach(5)
    celsius = home.state("temperature_in_6_h")
    registry = er.async_get(hass)
    for name in FORECASTS:
        if unit := {"t": "°F", "p": "inHg"}.get(name[0]):
            registry.async_update_entity_options(
                home.state(name).entity_id, "sensor", {"unit_of_measurement": unit}
            )
    await home.settle()
    assert_in_bands(home)
    fahrenheit = home.state("temperature_in_6_h").attributes
    for bound in ("lower", "upper"):
        assert fahrenheit[bound] == pytest.approx(celsius.attributes[bound] * 1.8 + 32, abs=0.011)
    assert 29 < home.state("pressure_in_1_h").attributes["lower"] < 30


async def test_a_fahrenheit_home(hass, home):
    await home.add()
    await home.teach(5)
    error = home.state("temperature_skill").attributes["scorecard"]["180min"]["error"]
    departure = home.value("temperature_departure_from_normal")
    day = home.state("temperature_on_day_3").attributes
    await hass.config_entries.async_remove(home.entry.entry_id)

    hass.config.units = US_CUSTOMARY_SYSTEM
    await home.add()
    await home.teach(5)
    assert_in_bands(home)
    assert home.state("pressure_in_1_h").attributes["unit_of_measurement"] == "inHg"
    skill = home.state("temperature_skill").attributes
    assert skill["scorecard"]["180min"]["error"] == pytest.approx(1.8 * error, abs=0.01)
    assert home.value("temperature_departure_from_normal") == pytest.approx(1.8 * departure)
    shown = home.state("temperature_on_day_3").attributes
    assert shown["normal"] == pytest.approx(1.8 * day["normal"] + 32, abs=0.02)
    for difference in ("anomaly", "heating_degree_days"):
        assert shown[difference] == pytest.approx(1.8 * day[difference], abs=0.01)


@pytest.mark.parametrize("zone", ["Europe/Amsterdam", "Asia/Kolkata"])
async def test_the_curve_is_on_whole_clock_hours(hass, home, zone):
    await home.add()
    await hass.config.async_update(time_zone=zone)
    await home.settle()
    await home.run(3)
    curve = home.state("temperature_forecast").attributes["forecast"]
    times = [dt_util.as_local(datetime.fromisoformat(point["time"])) for point in curve]
    assert len(times) == 24
    assert {time.minute for time in times} == {0}
    assert {later - earlier for earlier, later in pairwise(times)} == {timedelta(hours=1)}
    assert all(point["lower"] <= point["value"] <= point["upper"] for point in curve)


async def test_the_curve_the_horizons_and_the_extremes_agree(home):
    await home.add()
    await home.teach(5)
    curve = {
        point["time"]: point for point in home.state("temperature_forecast").attributes["forecast"]
    }
    for horizon in HORIZONS[1:]:
        state = home.state(f"temperature_in_{horizon}")
        point = curve[state.attributes["valid_at"]]
        assert (point["value"], point["lower"]) == (float(state.state), state.attributes["lower"])
    values = [point["value"] for point in curve.values()]
    assert home.value("temperature_low") <= min(values)
    assert home.value("temperature_high") >= max(values)
    assert curve[home.state("temperature_low").attributes["at"]]["value"] < min(values) + 0.5


async def test_a_derived_sensor_can_be_enabled(hass, home):
    await home.add()
    for name in (
        "dew_point_in_3_h",
        "vapour_pressure_deficit_forecast",
        "absolute_humidity_in_1_h",
    ):
        er.async_get(hass).async_update_entity(f"sensor.garden_{name}", disabled_by=None)
    await home.reload()
    await home.run(3)
    dew = home.state("dew_point_in_3_h")
    assert dew.attributes["lower"] < float(dew.state) < home.value("temperature_in_3_h")
    assert 0 < home.value("vapour_pressure_deficit_forecast") < 1
    assert 3 < home.value("absolute_humidity_in_1_h") < 8


async def test_it_learns_while_every_entity_is_disabled(hass, home):
    await home.add()
    for entry in er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id):
        er.async_get(hass).async_update_entity(
            entry.entity_id, disabled_by=er.RegistryEntryDisabler.USER
        )
    await home.reload()
    await home.run(5, minutes=30)
    assert not home.state("status")
    assert (await home.ask("get_scorecard"))["targets"]["temperature"]["live"]["60min"][
        "count"
    ] == 1


async def test_places_run_side_by_side(hass, home):
    await home.add()
    hass.states.async_set("sensor.freezer", "-25", ATTRIBUTES["temperature"])
    await home.add({"temperature": "sensor.freezer", "placement": "indoor"}, title="Freezer")
    await home.run(2)
    assert float(hass.states.get("sensor.freezer_temperature_in_1_h").state) == pytest.approx(
        -25, abs=1
    )
    assert home.value("temperature_in_1_h") == pytest.approx(home.weather("temperature"), abs=2)


async def test_a_day_stays_within_the_recorders_budget(hass, home):
    await home.add()
    await home.teach(5)
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    await home.run(6 * 12)
    rows = [event for event in changes if event.data["entity_id"] not in GARDEN.values()]
    assert 1500 < 4 * len(rows) <= 4000


async def test_the_outlook_sensors_turn_over_at_local_midnight(home):
    await home.add()
    await home.teach(5)
    await home.run(10, minutes=60)
    await home.run(11)
    assert home.state("temperature_on_day_1").attributes["date"] == "2027-03-01"
    await home.run(2)
    assert home.state("temperature_on_day_1").attributes["date"] == "2027-03-02"
    assert home.state("temperature_on_day_7").attributes["date"] == "2027-03-08"
