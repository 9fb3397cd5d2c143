"""What users see of readings that are possible but false, and of a sensor that is swapped."""

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest

from tests.integration.home import ATTRIBUTES, GARDEN, watch


async def vouch(home, kind):
    """Submit a repair's form."""
    assert await async_setup_component(home.hass, "repairs", {})
    (issue,) = (i for i in ir.async_get(home.hass).issues.values() if i.translation_key == kind)
    flows = repairs_flow_manager(home.hass)
    flow = await flows.async_init(
        "weatherglass", context={"issue_id": issue.issue_id}, data={"issue_id": issue.issue_id}
    )
    await flows.async_configure(flow["flow_id"], {})
    await home.settle()


@pytest.fixture
async def mild(home):
    home.report(temperature=17.7)
    await home.add(watches=[watch()])
    await home.run(3, temperature=17.7)
    return home


@pytest.mark.parametrize(
    ("value", "cause"), [(0, "fault_code"), (1.77, "wrong_scale"), (63.9, "wrong_unit")]
)
async def test_a_false_reading_withholds_the_forecast_and_says_why(mild, value, cause):
    await mild.run(6, temperature=value)
    await mild.reload()
    assert mild.state("temperature_low").state == "unavailable"
    assert mild.state("frost", "binary_sensor").state == "unavailable"
    status = mild.state("status").attributes
    assert (status["reason"], status["doubted_sources"]) == (
        "doubted",
        {GARDEN["temperature"]: cause},
    )
    assert mild.repairs[f"source_{cause}"]["reading"] == f"{value} °C"

    await mild.run(temperature=17.5)
    assert mild.value("temperature_forecast") == 17.5
    assert mild.state("frost", "binary_sensor").attributes["missed"] == 0
    assert not mild.repairs


async def test_the_user_can_confirm_a_reading_for_good(mild):
    await mild.run(2, temperature=63.9)
    await vouch(mild, "source_wrong_unit")
    assert mild.value("temperature_forecast") == 63.9
    await mild.run(2, temperature=64)
    await mild.unload()
    mild.files("model")[0].unlink()
    await mild.load()
    assert mild.value("temperature_forecast") == 64
    assert not mild.repairs


@pytest.mark.parametrize(
    ("value", "repair"), [(100_300, "source_mislabelled"), (2300, "source_impossible")]
)
async def test_a_barometer_that_cannot_be_one_is_named_as_such(home, value, repair):
    await home.add()
    await home.run(2, pressure=value)
    assert list(home.repairs) == [repair]


@pytest.mark.parametrize(
    ("value", "unit", "error"), [(2.3, "bar", "impossible"), (100_300, "hPa", "mislabelled")]
)
async def test_the_form_refuses_a_barometer_that_cannot_be_one(hass, home, value, unit, error):
    home.set("pressure", value, unit_of_measurement=unit, device_class="pressure")
    flow = await hass.config_entries.flow.async_init(
        "weatherglass", context={"source": "user"}, data=GARDEN | {"name": "Garden"}
    )
    assert flow["errors"] == {"pressure": error}


@pytest.mark.parametrize("reloads", [0, 1])
async def test_a_quiet_new_sensor_is_believed_at_once(hass, home, reloads):
    hass.states.async_set("sensor.quiet", "16", ATTRIBUTES["temperature"])
    await home.add()
    await home.run(12, temperature=7.2)
    hass.config_entries.async_update_entry(
        home.entry, data=GARDEN | {"temperature": "sensor.quiet"}
    )
    await home.settle()
    for _ in range(reloads):
        await home.reload()
    assert home.value("temperature_forecast") == 16
    await home.run(4, minutes=30)
    assert home.value("temperature_in_15_min") == pytest.approx(16, abs=0.7)
    assert not home.repairs


async def test_another_barometer_is_no_fall_in_pressure(hass, home):
    await home.add(watches=[watch("Storm", quantity="pressure_change", threshold=-3, window=1)])
    await home.teach(5)
    await home.run(3)
    before = home.value("pressure_in_24_h")
    lower = round(home.weather("pressure") - 13, 1)
    hass.states.async_set("sensor.other", str(lower), ATTRIBUTES["pressure"])
    hass.config_entries.async_update_entry(home.entry, data=GARDEN | {"pressure": "sensor.other"})
    await home.settle()
    await home.run(3)
    assert home.state("storm_news", "event").state == "unknown"
    assert home.value("pressure_in_24_h") == pytest.approx(before - 13, abs=1.5)


async def test_a_provider_that_is_gone_is_a_repair(hass, home):
    hass.states.async_set("weather.provider", "unavailable")
    await home.add(GARDEN | {"weather": "weather.provider"})
    await home.run(2, minutes=60)
    assert not home.repairs
    await home.run(2, minutes=60)
    assert list(home.repairs) == ["provider_silent"]
    hass.states.async_remove("weather.provider")
    await home.run()
    await home.reload()
    assert list(home.repairs) == ["provider_missing"]
    hass.config_entries.async_update_entry(home.entry, data=GARDEN)
    await home.settle()
    assert not home.repairs


async def test_the_user_can_confirm_a_clock_that_seems_behind(home):
    await home.add()
    await home.run(3)
    kept = len(await home.history())
    home.freezer.move_to("2026-12-01")
    await home.reload()
    await home.run(8)
    assert (home.state("status").state, len(await home.history())) == ("stale", kept)
    await vouch(home, "clock_behind")
    await home.run(2)
    assert home.value("temperature_in_1_h")
    assert len(await home.history()) > kept
