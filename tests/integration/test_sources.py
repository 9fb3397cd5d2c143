"""Sensors that misbehave, and clocks that do."""

from datetime import UTC, datetime, timedelta
import json
import logging

from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE, HEATING_SETPOINT
from custom_components.weatherglass.ingest.sources import Source
from tests.integration.home import ATTRIBUTES, GARDEN, watch


def our_log(caplog):
    return [
        r.getMessage()
        for r in caplog.records
        if r.name == "custom_components.weatherglass" and r.levelno >= logging.INFO
    ]


@pytest.mark.parametrize("junk", ["unknown", "unavailable", "", "nan", "inf", "low battery"])
async def test_no_number_is_a_gap_and_one_log_line(home, caplog, junk):
    await home.add()
    await home.run(4, humidity=junk)
    assert home.state("humidity_in_12_h").state == "unavailable"
    assert home.state("status").state == "stale"
    assert home.state("status").attributes["stale_sources"] == ["sensor.hygrometer"]
    assert home.value("temperature_in_12_h")
    assert our_log(caplog) == ["sensor.hygrometer has no reading, so Garden goes without"]

    home.report()
    await home.wait(seconds=2)
    assert home.value("humidity_in_12_h")
    assert home.state("status").state == "learning"
    assert our_log(caplog)[1:] == ["sensor.hygrometer is back for Garden"]


async def test_an_hour_without_a_reading_is_a_repair(home):
    await home.add()
    await home.run(12, pressure="unavailable")
    assert not home.repairs
    await home.run(1, pressure="unavailable")
    assert home.repairs["source_unavailable"]["entity_id"] == "sensor.barometer"


async def test_a_spike_does_not_move_the_forecast_even_across_a_reload(home):
    await home.add()
    await home.run(3, temperature=7)
    await home.run(1, temperature=60)
    await home.reload()
    await home.run(1, temperature=None)
    assert home.value("temperature_in_15_min") == pytest.approx(7, abs=0.5)


async def test_a_repeated_report_confirms_a_jump(home):
    await home.add()
    await home.run(3, humidity=45)
    await home.run(2, humidity=95)
    assert home.value("humidity_in_15_min") > 85


async def test_a_sensor_that_stops_is_stale_and_clears_by_itself(home):
    await home.add(watches=[watch()])
    await home.run(10)
    await home.run(14, temperature=None)
    await home.reload()
    await home.ask("forget", end=dt_util.utcnow() - timedelta(days=1))
    assert home.state("status").state == "stale"
    assert home.state("frost", "binary_sensor").state == "unavailable"
    assert home.repairs["source_stale"]["entity_id"] == "sensor.thermometer"
    await home.run()
    assert home.state("status").state == "learning"
    assert not home.repairs


async def test_a_quiet_sensor_on_a_lively_device_is_not_stale(hass, home, device_registry):
    (other := MockConfigEntry(domain="test")).add_to_hass(hass)
    device = device_registry.async_get_or_create(
        config_entry_id=other.entry_id, identifiers={("test", "station")}
    )
    for name in ("thermometer", "hygrometer"):
        hass.states.async_remove(f"sensor.{name}")
        er.async_get(hass).async_get_or_create(
            "sensor", "test", name, suggested_object_id=name, device_id=device.id
        )
    home.report()
    await home.add()
    await home.run(10)
    await home.run(14, temperature=None)
    assert home.state("status").state == "learning"


async def test_a_fast_sensor_leaves_two_reports_a_step(home):
    await home.add()
    for report in range(600):
        home.set("temperature", 7 + report / 1000)
    await home.wait(minutes=5)
    reports = (await home.history()).reports
    assert reports["value"][reports["series"] == AIR_TEMPERATURE.key].tolist() == [7.6, 7.6]


@pytest.mark.parametrize(
    ("target", "value", "unit", "expected"),
    [
        ("temperature", 44.6, "°F", 7),
        ("temperature", 280.15, "K", 7),
        ("temperature", 7, "ºC", 7),
        ("pressure", 29.53, "inHg", 1000),
        ("pressure", 100_000, "Pa", 1000),
        ("pressure", 1000, "mb", 1000),
        ("pressure", 1000, "HPA", 1000),
        ("humidity", 66, "% RH", 66),
    ],
)
async def test_a_change_of_unit_changes_nothing(home, target, value, unit, expected):
    await home.add()
    home.set(target, value, unit_of_measurement=unit)
    await home.wait(minutes=5)
    reports = (await home.history()).reports
    assert reports["value"][reports["series"] == target][-1] == expected
    assert not home.repairs


@pytest.mark.parametrize("unit", [None, "bananas"])
async def test_an_unusable_unit_is_a_gap_and_a_repair(home, unit):
    await home.add()
    home.set("temperature", 45, unit_of_measurement=unit)
    await home.wait(minutes=5)
    assert home.state("temperature_in_1_h").state == "unavailable"
    assert home.repairs["source_unit"]["unit"] == (unit or "-")
    await home.run()
    assert not home.repairs


async def test_a_renamed_source_is_followed_and_a_removed_one_is_a_repair(hass, home):
    registry = er.async_get(hass)
    registry.async_get_or_create("sensor", "test", "1", suggested_object_id="old")
    hass.states.async_set("sensor.old", "7", ATTRIBUTES["temperature"])
    await home.add(
        GARDEN | {"temperature": "sensor.old"},
        watches=[watch(quantity="humidity", wall_temperature="sensor.old")],
    )
    registry.async_update_entity("sensor.old", name="Only a label")
    registry.async_update_entity("sensor.old", new_entity_id="sensor.new")
    hass.states.async_remove("sensor.old")
    hass.states.async_set("sensor.new", "8", ATTRIBUTES["temperature"])
    await home.settle()
    await home.run(3)
    assert home.value("temperature_forecast") == 8
    assert next(iter(home.entry.subentries.values())).data["wall_temperature"] == "sensor.new"

    hass.states.async_remove("sensor.new")
    await home.run(3)
    assert home.repairs["source_missing"]["entity_id"] == "sensor.new"
    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not home.repairs


async def test_sources_that_load_after_us_cause_no_complaint(hass, home, caplog):
    hass.set_state(CoreState.starting)
    for target in ATTRIBUTES:
        hass.states.async_remove(GARDEN[target])
    await home.add()
    await home.run(3, **dict.fromkeys(ATTRIBUTES))
    assert home.state("temperature_in_1_h").state == "unavailable"
    home.report()
    await home.wait(seconds=2)
    assert home.value("temperature_in_1_h")
    assert not home.repairs
    assert not our_log(caplog)
    hass.set_state(CoreState.running)


@pytest.mark.parametrize(
    ("mode", "attributes", "expected"),
    [
        ("heat", {"temperature": 21}, [21, np.nan]),
        ("cool", {"temperature": 24}, [np.nan, 24]),
        (
            "heat",
            {"temperature": None, "target_temp_low": 19, "target_temp_high": 25},
            [19, np.nan],
        ),
        ("heat_cool", {"target_temp_low": 19, "target_temp_high": 25}, [19, 25]),
        ("auto", {"temperature": 21}, [21, 21]),
        ("off", {"temperature": 21}, [np.nan, np.nan]),
        ("unavailable", {}, [np.nan, np.nan]),
    ],
)
async def test_a_thermostats_modes(hass, mode, attributes, expected):
    np.testing.assert_equal(
        Source.in_field("thermostat", "climate.room").read(hass, mode, attributes)[:2], expected
    )


async def test_an_unlinked_thermostat_stops_counting(hass, home):
    hass.states.async_set("input_number.target", "68", {"unit_of_measurement": "°F"})
    room = GARDEN | {"placement": "indoor"}
    await home.add(room | {"thermostat": "input_number.target"})
    await home.run(2)
    hass.config_entries.async_update_entry(home.entry, data=room)
    await home.settle()
    await home.reload()
    await home.run(2)
    reports = (await home.history()).reports
    np.testing.assert_equal(
        reports["value"][reports["series"] == HEATING_SETPOINT.key], [20, np.nan]
    )


@pytest.mark.parametrize(
    "wrong",
    [
        datetime(1970, 1, 2, tzinfo=UTC),
        datetime(2027, 2, 27, tzinfo=UTC),
        datetime(2029, 3, 1, tzinfo=UTC),
    ],
)
@pytest.mark.parametrize("restart", [False, True])
async def test_a_wrong_clock_leaves_history_unharmed(home, wrong, restart):
    await home.add()
    await home.teach(5)
    await home.run(2)
    right, before = dt_util.utcnow(), await home.history()
    for moment in (wrong, right + timedelta(minutes=20)):
        await home.set_clock(moment)
        if restart:
            await home.reload()
        await home.run(2)
        if moment < right:
            assert home.state("temperature_in_1_h").state == "unavailable"
            home.report(temperature=1)
    assert (await home.history()).between(
        0, before.span[1]
    ).reports.tolist() == before.reports.tolist()
    assert home.state("status").state == "ready"
    issued_at = datetime.fromisoformat(home.state("temperature_in_15_min").attributes["issued_at"])
    assert timedelta(0) <= dt_util.utcnow() - issued_at < timedelta(minutes=5)


@pytest.mark.parametrize("behind", [timedelta(hours=2), timedelta(days=3), timedelta(days=200)])
async def test_a_boot_with_the_clock_behind_and_no_model_stores_and_erases_nothing(home, behind):
    await home.add()
    await home.teach(5)
    await home.run(4, minutes=60)
    right, before = dt_util.utcnow(), (await home.history()).reports.tolist()
    await home.unload()
    issued = json.loads(home.files("record")[0].read_text())["data"]["track_record"]
    home.files("model")[0].unlink()
    home.freezer.move_to(right - behind)
    await home.load()
    await home.run(3, temperature=1)
    assert (await home.history()).reports.tolist() == before
    await home.unload()
    assert json.loads(home.files("record")[0].read_text())["data"]["track_record"] == issued


@pytest.mark.parametrize("days", [2, 30, 365])
async def test_after_a_long_stop_no_old_forecast_is_shown(home, days):
    await home.add()
    await home.teach(5)
    await home.unload()
    home.freezer.tick(timedelta(days=days))
    await home.load()
    assert home.state("temperature_in_1_h").state == "unavailable"
    home.report(temperature=3)
    await home.wait(seconds=2)
    assert home.value("temperature_in_15_min") == pytest.approx(3, abs=1)
    assert home.state("temperature_on_day_1").attributes["date"] == dt_util.now().date().isoformat()
