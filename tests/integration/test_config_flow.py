from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import entity_registry as er
import pytest

from tests.integration.home import ATTRIBUTES, FROST, GARDEN


async def start(hass, **answers):
    flow = await hass.config_entries.flow.async_init("weatherglass", context={"source": "user"})
    return await answer(hass, flow, **{"name": "Garden"} | GARDEN | answers)


async def answer(hass, flow, **answers):
    given = {key: value for key, value in answers.items() if value is not None}
    return await hass.config_entries.flow.async_configure(flow["flow_id"], given)


def suggested(flow):
    keys = flow["data_schema"].schema
    return {str(key): key.description["suggested_value"] for key in keys if key.description}


def add_weather(hass, name, features=2):
    hass.states.async_set(
        f"weather.{name}", "unavailable" if features else "sunny", {"supported_features": features}
    )


async def test_an_outdoor_place_starts_with_a_frost_watch(hass, home):
    flow = await start(hass)
    assert list(flow["data_schema"].schema) == ["weather"]
    result = await answer(hass, flow)
    await home.settle()
    assert (result["title"], result["data"]) == ("Garden", GARDEN)
    assert [(w.title, w.data) for w in result["result"].subentries.values()] == [("Frost", FROST)]
    assert home.state("frost", "binary_sensor").attributes["threshold"] == 0


async def test_an_indoor_place_links_its_heating(hass, home):
    hass.states.async_set("climate.room", "off")
    hass.states.async_set("sensor.outside", "unavailable")
    links = {"thermostat": "climate.room", "outdoor_temperature": "sensor.outside"}
    flow = await start(hass, placement="indoor", humidity=None, pressure=None)
    refused = await answer(hass, flow, outdoor_temperature="sensor.thermometer")
    assert refused["errors"] == {"outdoor_temperature": "same_entity"}
    result = await answer(hass, flow, **links)
    await home.settle()
    assert result["data"] == {"temperature": "sensor.thermometer", "placement": "indoor"} | links
    assert not result["result"].subentries
    assert home.state("temperature_in_3_h")
    assert not home.state("humidity_in_3_h")
    assert not hass.states.async_entity_ids("weather")


@pytest.mark.parametrize(
    ("role", "entity_id", "attributes", "error"),
    [
        ("temperature", "sensor.other", ATTRIBUTES["humidity"], "wrong_kind"),
        (
            "humidity",
            "sensor.other",
            {"device_class": "battery", "unit_of_measurement": "%"},
            "wrong_kind",
        ),
        ("temperature", "switch.other", ATTRIBUTES["temperature"], "wrong_kind"),
        ("temperature", "sensor.other", {"device_class": "temperature"}, "wrong_unit"),
        ("pressure", "sensor.other", {"unit_of_measurement": "°C"}, "wrong_unit"),
        ("pressure", "sensor.other", None, "not_found"),
    ],
)
async def test_a_wrong_source_is_refused_and_can_be_corrected(
    hass, home, role, entity_id, attributes, error
):
    if attributes:
        hass.states.async_set(entity_id, "20", attributes)
    flow = await start(hass, **{role: entity_id})
    assert flow["errors"] == {role: error}
    assert suggested(flow)[role] == entity_id
    assert (await answer(hass, flow, name="Garden", **GARDEN))["step_id"] == "links"


async def test_a_blank_name_our_own_forecast_and_a_duplicate_are_refused(hass, home):
    await home.add()
    flow = await start(hass, name=" ", temperature="sensor.garden_temperature_in_1_h")
    assert flow["errors"] == {"name": "no_name", "temperature": "own_forecast"}
    flow = await start(hass, name="Again", humidity=None)
    assert flow["errors"] == {"temperature": "in_use"}
    assert (flow["description_placeholders"]["place"], suggested(flow)["name"]) == (
        "Garden",
        "Again",
    )


async def test_of_two_forms_for_one_sensor_only_the_first_makes_a_place(hass, home):
    first, second = await start(hass), await start(hass)
    await answer(hass, first)
    await home.settle()
    assert (await answer(hass, second))["reason"] == "already_configured"


async def test_the_only_provider_is_suggested(hass, home):
    assert suggested(await start(hass)) == {}
    add_weather(hass, "home")
    add_weather(hass, "no_forecasts", 0)
    assert suggested(await start(hass)) == {"weather": "weather.home"}
    add_weather(hass, "away")
    assert suggested(flow := await start(hass)) == {}
    for entity_id, error in {
        "weather.no_forecasts": "no_forecast",
        "weather.gone": "not_found",
    }.items():
        assert (await answer(hass, flow, weather=entity_id))["errors"] == {"weather": error}


async def test_only_a_room_may_take_another_place_as_its_provider(hass, home):
    await home.add()
    hass.states.async_set("sensor.room", "20", ATTRIBUTES["temperature"])
    flow = await start(hass, temperature="sensor.room")
    assert (await answer(hass, flow, weather="weather.garden"))["errors"] == {
        "weather": "own_forecast"
    }
    flow = await start(hass, name="Room", temperature="sensor.room", placement="indoor")
    assert (await answer(hass, flow, weather="weather.garden"))[
        "type"
    ] is FlowResultType.CREATE_ENTRY

    flow = await home.entry.start_reconfigure_flow(hass)
    flow = await answer(hass, flow, name="Garden", **GARDEN | {"placement": "indoor"})
    assert (await answer(hass, flow, weather="weather.garden"))["errors"] == {
        "weather": "own_forecast"
    }


async def test_swapping_a_sensor_keeps_the_history(hass, home):
    await home.add()
    await home.teach(5)
    before = await home.history()
    hass.states.async_set("sensor.new", "45", {"unit_of_measurement": "°F"})

    flow = await home.entry.start_reconfigure_flow(hass)
    assert suggested(flow) == GARDEN | {"name": "Garden"}
    flow = await answer(
        hass,
        flow,
        name="Garden",
        temperature="sensor.new",
        humidity=GARDEN["humidity"],
        placement="outdoor",
    )
    assert (await answer(hass, flow))["reason"] == "reconfigure_successful"
    await home.settle()
    await home.run(3)

    assert (await home.history()).between(
        0, before.span[1]
    ).reports.tolist() == before.reports.tolist()
    assert home.state("status").state == "ready"
    assert home.value("temperature_forecast") == 7.22
    assert not er.async_get(hass).async_get("sensor.garden_pressure_in_3_h")


async def test_a_new_confidence_applies_at_once_and_keeps_the_model(hass, home):
    await home.add()
    await home.teach(5)
    before = home.state("temperature_in_6_h")
    flow = await hass.config_entries.options.async_init(home.entry.entry_id)
    assert flow["data_schema"].schema["tuning"].options["collapsed"]
    await hass.config_entries.options.async_configure(flow["flow_id"], {"confidence": 60})
    await home.settle()
    after = home.state("temperature_in_6_h")
    assert (after.state, after.attributes["confidence"]) == (before.state, 60)
    assert before.attributes["lower"] < after.attributes["lower"]
    assert after.attributes["upper"] < before.attributes["upper"]
