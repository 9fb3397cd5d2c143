from datetime import timedelta
from unittest.mock import patch

from homeassistant.components.recorder import history
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy.exc import OperationalError

from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE, HEATING_SETPOINT
from custom_components.weatherglass.engine.series.rows import Origin
from custom_components.weatherglass.engine.series.slots import slot_of
from tests.integration.home import ATTRIBUTES, GARDEN, START


@pytest.fixture
async def recorded(recorder_mock, home):
    async def record(hours, *, minutes=30, also=lambda: None):
        for _ in range(hours * 60 // minutes):
            home.freezer.tick(timedelta(minutes=minutes))
            home.report()
            also()
        await async_wait_recording_done(home.hass)

    return record


async def temperatures(home, origin):
    reports = (await home.history()).reports
    return reports[(reports["series"] == AIR_TEMPERATURE.key) & (reports["origin"] == origin)]


def add_statistics(hass, days, unit="°C", unit_class="temperature", mean=5):
    """Give the thermometer hourly means from 20 days before the start, and return that time."""
    first = START.replace(second=0) - timedelta(days=20)
    metadata = {
        "statistic_id": GARDEN["temperature"],
        "source": "recorder",
        "name": None,
        "mean_type": StatisticMeanType.ARITHMETIC,
        "has_sum": False,
        "unit_class": unit_class,
        "unit_of_measurement": unit,
    }
    hours = [{"start": first + timedelta(hours=hour), "mean": mean} for hour in range(days * 24)]
    async_import_statistics(hass, metadata, hours)
    return first


async def test_a_new_place_learns_from_recorded_states(home, recorded):
    await recorded(5 * 24)
    await home.add()
    assert home.state("status").state == "ready"
    skill = home.state("temperature_skill")
    assert float(skill.state) > 0
    assert skill.attributes["basis"] == "replayed"
    assert len(skill.attributes["scorecard"]) == 8
    assert (await home.ask("get_scorecard"))["targets"]["temperature"]["live"] == {}


@pytest.mark.parametrize(
    ("unit", "unit_class", "mean"), [("°F", "temperature", 50), ("ºF", None, 50)]
)
async def test_statistics_fill_the_time_before_the_states(
    hass, home, recorded, unit, unit_class, mean
):
    first = add_statistics(hass, 21, unit, unit_class, mean)
    await recorded(24)
    await home.add()
    means, states = (
        await temperatures(home, Origin.STATISTIC),
        await temperatures(home, Origin.RECORDED),
    )
    assert set(means["value"]) == {10}
    assert means["slot"][0] == slot_of(first.timestamp() + 3600)
    assert len(means) == 20 * 24
    assert means["slot"][-1] < states["slot"][0]


async def test_each_state_is_read_in_the_unit_that_it_had(home, recorded):
    home.set("temperature", 50, unit_of_measurement="°F")
    await recorded(1)
    await home.add()
    assert (await temperatures(home, Origin.RECORDED))["value"][1] == 10


async def test_a_thermostat_is_backfilled(hass, home, recorded):
    targets = iter([17, 21] * 2)
    await recorded(
        2,
        also=lambda: hass.states.async_set("climate.room", "heat", {"temperature": next(targets)}),
    )
    home.freezer.tick(timedelta(minutes=5))
    await home.add(GARDEN | {"placement": "indoor", "thermostat": "climate.room"})
    reports = (await home.history()).reports
    assert reports["value"][reports["series"] == HEATING_SETPOINT.key].tolist() == [
        17,
        21,
        17,
        21,
    ]


async def test_a_restart_fills_its_gap_as_a_rebuild_would(home, recorded):
    await recorded(24)
    await home.add()
    await home.unload()
    gap = home.slot
    await recorded(12)
    await home.load()
    assert ((await temperatures(home, Origin.RECORDED))["slot"] > gap).sum() > 15
    caught_up = await home.ask("get_forecast")
    await home.unload()
    home.files("model")[0].unlink()
    await home.load()
    assert await home.ask("get_forecast") == caught_up


async def test_what_is_forgotten_is_not_refilled(home, recorded):
    await recorded(24)
    await home.add()
    await home.ask("forget", start=START + timedelta(hours=12))
    await home.unload()
    home.freezer.tick(timedelta(minutes=10))
    await home.load()
    slots = (await temperatures(home, Origin.RECORDED))["slot"]
    assert 0 < np.ptp(slots) < 12 * 12


async def test_an_export_comes_back_whole_although_statistics_cover_its_time(
    hass, home, recorded, tmp_path
):
    hass.config.allowlist_external_dirs = {str(tmp_path)}
    await recorded(1)
    await home.add()
    await home.teach(5)
    before = await temperatures(home, Origin.IMPORTED)
    await home.ask("export_history", path=(path := str(tmp_path / "garden.csv")))
    await hass.config_entries.async_remove(home.entry.entry_id)
    add_statistics(hass, days=20)
    await recorded(1)
    await home.add()
    await home.ask("import_history", path=path)
    assert (await temperatures(home, Origin.IMPORTED)).tolist() == before.tolist()
    assert (await temperatures(home, Origin.STATISTIC))["slot"][-1] < before["slot"][0]


async def test_a_failing_recorder_is_a_repair_and_costs_no_reading(home, recorded):
    await recorded(1)
    await home.add()
    await home.run(2)
    await home.unload()
    gap = home.slot
    await recorded(3)
    failure = OperationalError("SELECT", {}, Exception("database is locked"))
    with patch.object(history, "get_significant_states", side_effect=failure):
        await home.load()
        await home.run(5)
        await home.reload()
    assert home.value("temperature_in_1_h")
    assert "locked" in home.repairs["recorder_failed"]["error"]
    assert ((await temperatures(home, Origin.LIVE))["slot"] > gap).sum() >= 5
    await home.run(3)
    assert ((await temperatures(home, Origin.RECORDED))["slot"] > gap).sum() >= 4
    assert not home.repairs


async def test_gaps_are_still_filled_after_the_clock_ran_ahead(home, recorded):
    await recorded(1)
    await home.add()
    await home.run(2)
    right = dt_util.utcnow()
    for moment in (right + timedelta(365), right + timedelta(minutes=20)):
        await home.set_clock(moment)
        await home.run(2)
    await home.unload()
    gap = home.slot
    await recorded(6)
    await home.load()
    assert ((await temperatures(home, Origin.RECORDED))["slot"] > gap).sum() >= 8


@pytest.mark.parametrize("part", ["record", "decisions"])
async def test_a_truncated_file_brings_nothing_forgotten_back(home, recorded, part):
    await recorded(24)
    await home.add()
    await home.ask("forget", end=START + timedelta(hours=12))
    before = await temperatures(home, Origin.RECORDED)
    await home.unload()
    (path,) = home.files(part)
    path.write_text(path.read_text()[:100])
    await home.load()
    assert (await temperatures(home, Origin.RECORDED)).tolist() == before.tolist()


async def test_a_new_sensors_recorded_past_is_fetched(hass, home, recorded):
    def greenhouse():
        warmer = str(round(home.weather("temperature") + 9, 1))
        hass.states.async_set("sensor.greenhouse", warmer, ATTRIBUTES["temperature"])

    await recorded(5 * 24, also=greenhouse)
    await home.add()
    old = await temperatures(home, Origin.RECORDED)
    hass.config_entries.async_update_entry(
        home.entry, data=GARDEN | {"temperature": "sensor.greenhouse"}
    )
    await home.settle()
    new, kept = [await temperatures(home, origin) for origin in (Origin.RECORDED, Origin.REPLACED)]
    assert np.median(new["value"]) == pytest.approx(np.median(old["value"]) + 9, abs=0.3)
    assert len(kept) >= len(old) - 1
    assert home.state("status").state == "ready"
    await home.wait(minutes=15)
    assert home.value("temperature_forecast") == float(hass.states.get("sensor.greenhouse").state)
    assert home.value("temperature_in_24_h") == pytest.approx(
        home.value("temperature_forecast"), abs=3
    )
