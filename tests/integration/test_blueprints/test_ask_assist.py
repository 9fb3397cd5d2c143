import re

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from tests.integration.home import ATTRIBUTES

SHED = {"temperature": "sensor.shed", "placement": "indoor"}
UNKNOWN = "I have no forecast for a place of that name."


@pytest.fixture
async def shed(hass, home, automation):
    """Return an indoor place, which is added ahead of the garden."""
    assert await async_setup_component(hass, "conversation", {})
    hass.states.async_set("sensor.shed", "-5", ATTRIBUTES["temperature"])
    shed = await home.add(SHED, title="Garden shed")
    await home.add()
    await automation.create("ask_assist")
    return shed


async def ask(hass, text, language="en"):
    result = await conversation.async_converse(hass, text, None, Context(), language)
    return result.response.speech["plain"]["speech"]


def hide(hass, place):
    for entity in er.async_entries_for_config_entry(er.async_get(hass), place.entry_id):
        async_expose_entity(hass, "conversation", entity.entity_id, should_expose=False)


@pytest.mark.usefixtures("shed")
async def test_the_answers_are_those_of_the_actions(hass, home):
    hass.config.units, hass.config.country = US_CUSTOMARY_SYSTEM, "US"
    frost = {"quantity": "temperature", "direction": "below", "threshold": 32, "window": 21}
    chance = (await home.ask("get_probability", **frost))["probability"]
    assert await ask(hass, "Will there be frost tonight?") == (
        f"Garden: the chance of frost in the next 21 hours is {round(chance)} %."
    )
    forecast = (await home.ask("get_forecast"))["temperature"]
    for word, name, half in (("cold", "low", "AM"), ("warm", "high", "PM")):
        value = round(forecast[name]["value"])
        assert re.fullmatch(
            rf"Garden: the {name} .* should be {value} °F, at about \d+:\d\d {half}\.",
            await ask(hass, f"How {word} will the garden get?"),
        )


@pytest.mark.usefixtures("shed")
async def test_answers_in_the_language_of_the_question(hass):
    for language, question, start in (
        ("de-CH", "Gibt es heute Nacht Frost?", "Garden: Die Frostwahrscheinlichkeit"),
        ("fr", "Va-t-il geler cette nuit ?", "Garden : le risque de gel"),
        ("es", "¿Cuánto frío hará en el garden?", "Garden: la mínima"),
        ("nl", "Hoe warm wordt het?", "Garden: het maximum"),
    ):
        assert (await ask(hass, question, language)).startswith(start)


async def test_finds_a_place_by_its_name_or_area_while_it_is_exposed(hass, shed):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), shed.entry_id)
    area = ar.async_get(hass).async_create("Workshop")
    dr.async_get(hass).async_update_device(device.id, area_id=area.id)
    for name in ("garden shed", "workshop"):
        assert (
            await ask(hass, f"Will it freeze in the {name}?") == "Garden shed: it is freezing now."
        )
    assert await ask(hass, "How cold will the attic get?") == UNKNOWN
    hide(hass, shed)
    assert await ask(hass, "Will it freeze in the workshop?") == UNKNOWN


@pytest.mark.usefixtures("shed")
async def test_a_place_that_cannot_see_says_so(hass, home):
    await home.run(2, temperature="unavailable")
    assert "there is no forecast" in await ask(hass, "Will there be frost tonight?")
    await home.unload()
    assert "there is no forecast" in await ask(hass, "Will there be frost tonight?")


async def test_language_models_get_a_tool_for_exposed_places(hass, home, shed, caplog):
    assert await async_setup_component(hass, "llm", {})
    context = llm.LLMContext("test", Context(), "en", "conversation", None)

    def call(place):
        return llm.ToolInput("weatherglass__get_forecast", {"place": place})

    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    [answers] = (await api.async_call_tool(call("Garden"))).data["places"]
    assert answers["frost"] == await ask(hass, "Will there be frost tonight?")
    assert answers["low"] == await ask(hass, "How cold will it get?")

    hide(hass, shed)
    assert (await api.async_call_tool(call("Garden shed"))).error
    hide(hass, home.entry)
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    assert not [tool for tool in api.tools if "weatherglass" in tool.name]
    assert "Detected that" not in caplog.text
