"""Meters, power and solar panels in Home Assistant."""

from datetime import timedelta

from homeassistant.components.energy.data import async_get_manager
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import numpy as np
import pytest

from custom_components.weatherglass.energy import async_get_solar_forecast
from custom_components.weatherglass.engine import KINDS
from custom_components.weatherglass.ingest.slot_figures import SlotFigures
from tests.integration.house import (
    METER,
    POWER,
    ROOF,
    hour_of,
    record_hours,
    set_up,
    show,
    state,
    sunshine,
    use,
)


@pytest.fixture
async def metered(recorder_mock, home):
    show(home, METER, 4711)
    await record_hours(home, METER, use, 14)
    await set_up(home, sensors=[METER])
    return home


async def test_statistics_alone_make_a_meter_ready_with_few_entities(hass, metered):
    entities = er.async_entries_for_config_entry(er.async_get(hass), metered.entry.entry_id)
    assert {entity.entity_id for entity in entities if not entity.disabled} == {
        f"sensor.house_{name}"
        for name in ("status", "meter_forecast", "meter_expected_today", "meter_expected_tomorrow")
    }
    assert state(metered, "status").state == "ready"
    assert not metered.repairs

    curve, tomorrow = state(metered, "meter_forecast"), state(metered, "meter_expected_tomorrow")
    assert curve.attributes["unit_of_measurement"] == "kW"
    points = curve.attributes["forecast"]
    assert len(points) == 48
    assert all((point["value"] > 0.7) == (hour_of(point) >= 18) for point in points)
    assert float(tomorrow.state) == pytest.approx(12, rel=0.08)
    assert 8 < tomorrow.attributes["lower"] < 12 < tomorrow.attributes["upper"] < 16

    midnight = dt_util.start_of_local_day() + timedelta(1)
    hours = [p for p in points if dt_util.parse_datetime(p["start"]) >= midnight][:24]
    assert sum(point["value"] for point in hours) == pytest.approx(float(tomorrow.state), abs=0.02)

    days = (await metered.ask("get_outlook", days=3))["energy"]["days"]
    assert (days[1]["value"], days[2]["value"]) == (float(tomorrow.state), pytest.approx(12, abs=1))

    scores = (await metered.ask("get_scorecard"))["targets"]["energy"]["replayed"]
    assert scores["tomorrow"]["unit"] == "kWh"
    assert 0 < scores["360min"]["persistence_error"] < 0.3, "as yesterday, not as now"


async def test_questions_about_a_meter(metered):
    async def chance(direction, threshold, window=24, **more):
        question = {"direction": direction, "threshold": threshold, "window": window, **more}
        answer = await metered.ask("get_probability", quantity="energy_total", **question)
        return answer["probability"]

    assert await chance("above", 7) > 95
    assert 20 < await chance("above", 12) < 80
    assert await chance("above", 12) + await chance("below", 12) == pytest.approx(100, abs=1)
    assert await chance("above", 20) < 5 < 90 < await chance("above", 18, window=48)
    with pytest.raises(ServiceValidationError, match="no duration"):
        await chance("above", 12, duration=1)
    with pytest.raises(ServiceValidationError, match="energy, energy_total"):
        await metered.ask("get_forecast", quantities=["sensor.meeter"])

    hourly, halves = [
        (await metered.ask("get_forecast", quantities=[METER], hours=48, step=step))[METER]
        for step in (60, 30)
    ]
    assert (hourly["unit"], len(halves["forecast"])) == ("kW", 96)
    assert sum(point["value"] for point in halves["forecast"]) / 2 == pytest.approx(
        sum(point["value"] for point in hourly["forecast"]), rel=0.02
    )


async def test_a_reset_a_dip_and_an_outage_are_no_hours_use(home):
    total = 100.0
    show(home, METER, total)
    await set_up(home, sensors=[METER])
    shown = []
    for step in range(90):
        total = 0 if step == 20 else total + 0.05
        is_away = 40 <= step < 65
        show(home, METER, "unavailable" if is_away else 0 if step == 30 else round(total, 2))
        await home.wait(minutes=5)
        shown.append(state(home, "meter_forecast").state)
    # Until its first whole slot, a new meter has counted nothing.
    assert set(shown[2:]) == {"0.6", "unavailable"}
    assert set(shown[2:40]) == set(shown[68:]) == {"0.6"}


async def test_power_that_never_changes_is_no_silent_sensor(home):
    show(home, POWER, 0)
    await set_up(home, sensors=[POWER])
    for _ in range(3):
        await home.wait(minutes=55)
    assert state(home, "status").state == "learning"
    assert state(home, "load_forecast").state == "0.0"
    assert not home.repairs


async def test_net_power_in_kilowatts_is_forecast_below_zero(home):
    show(home, POWER, -1.5, unit_of_measurement="kW")
    await set_up(home, sensors=[POWER])
    await home.wait(minutes=5)
    curve = state(home, "load_forecast")
    assert (curve.state, curve.attributes["unit_of_measurement"]) == ("-1.5", "kW")
    assert curve.attributes["forecast"][0]["value"] < -0.5


def test_a_reading_every_second_adds_up_as_the_meter_does():
    rng = np.random.default_rng(0)
    watts = np.where(rng.random(1440) < 0.05, 2000, 100).repeat(60)
    figures = SlotFigures(KINDS["power"])
    for second, value in enumerate(watts.tolist()):
        figures.add(3000 + second, value)
    means = [value for _, value in figures.take(10 + 288)]
    assert len(means) == 288
    assert np.mean(means) == pytest.approx(watts.mean())


def test_no_value_holds_across_a_jump_of_the_clock():
    figures = SlotFigures(KINDS["energy"], longest_hold=3600)
    figures.add(3000, 5)
    assert figures.take(12) == [(3300, 5), (3600, 5)]
    assert figures.take(100) == []
    figures.add(1500, 6)
    assert figures.take(6) == [(1800, 6)]


async def test_power_is_learned_from_hourly_means(recorder_mock, home):
    show(home, POWER, 250)
    await record_hours(home, POWER, lambda hours: 1000 * use(hours), 10)
    await set_up(home, sensors=[POWER])
    tomorrow = state(home, "load_expected_tomorrow")
    assert tomorrow.attributes["unit_of_measurement"] == "kWh"
    assert float(tomorrow.state) == pytest.approx(12, rel=0.1)


async def test_a_sleeping_inverter_is_forecast_for_the_energy_dashboard(recorder_mock, hass, home):
    assert await async_setup_component(hass, "energy", {})
    source = {"type": "solar", "stat_energy_from": ROOF, "config_entry_solar_forecast": None}
    await (await async_get_manager(hass)).async_update({"energy_sources": [source]})
    await home.set_clock(dt_util.start_of_local_day() + timedelta(hours=22, minutes=2))
    show(home, ROOF, "unavailable")
    await record_hours(home, ROOF, sunshine, 10)
    form = await hass.config_entries.flow.async_init("weatherglass", context={"source": "user"})
    suggested = {key: key.description for key in form["data_schema"].schema if key.description}
    assert suggested == {"solar": {"suggested_value": [ROOF]}}

    entry = await set_up(home, solar=[ROOF])
    for _ in range(2):
        await home.wait(minutes=40)
    assert state(home, "status").state == "ready"
    assert not home.repairs
    hours = (await async_get_solar_forecast(hass, entry.entry_id))["wh_hours"]
    local = {dt_util.as_local(dt_util.parse_datetime(start)): wh for start, wh in hours.items()}
    assert all(wh == 0 for start, wh in local.items() if not 5 < start.hour < 20)
    for day, name in enumerate(("today", "tomorrow")):
        date = dt_util.now().date() + timedelta(day)
        total = sum(wh for start, wh in local.items() if start.date() == date) / 1000
        expected = float(state(home, f"roof_expected_{name}").state)
        assert 6 < total == pytest.approx(expected, rel=0.01 if day else 0.25)

    await home.unload()
    assert await async_get_solar_forecast(hass, entry.entry_id) is None


async def test_a_place_with_no_roof_has_no_solar_forecast(hass, home):
    assert await async_get_solar_forecast(hass, (await home.add()).entry_id) is None
