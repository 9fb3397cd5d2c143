from datetime import timedelta

from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
import numpy as np
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.weatherglass.engine.series.quantities import Channel, slot_of
from custom_components.weatherglass.engine.series.rows import Origin
from tests.integration.home import GARDEN, START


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
    return reports[(reports["channel"] == Channel.TEMPERATURE) & (reports["origin"] == origin)]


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
    hours = [{"start": first + timedelta(hours=hour), "mean": mean} for hour in range(21 * 24)]
    async_import_statistics(hass, metadata, hours)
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
    assert reports["value"][reports["channel"] == Channel.HEATING_SETPOINT].tolist() == [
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
